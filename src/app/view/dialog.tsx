import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useApp } from '../context.js';
import { IconButton } from './icon.js';

interface Props {
  title: string;
  /** A small one also closes at a tap beside it. A form does not, as the player would lose what they chose. */
  isSmall?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, isSmall, children }: Props): VNode {
  const app = useApp();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={isSmall ? 'small' : undefined}
      aria-labelledby="dialog-title"
      onCancel={() => app.open(null)}
      onClick={({ target, detail }) =>
        // The second half of a double click may land beside the dialog that the first half opened.
        isSmall && target === element.current && detail < 2 && app.open(null)
      }
    >
      <div class="heading">
        <h2 id="dialog-title">{title}</h2>
        <IconButton icon="close" label={app.say('close')} onClick={() => app.open(null)} />
      </div>
      {children}
    </dialog>
  );
}
