import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { LINE_LENGTH } from '../../../online/table-settings.js';
import { useApp } from '../../context.js';
import { Form, Problem } from '../../form/field.js';
import { Dialog } from '../../view/dialog.js';
import { singleClick } from '../../../ui/input/single-click.js';
import { problemOf } from '../problems.js';
import { useChanges, type Visit } from '../visit.js';

/** Each is said as a line like any other. */
export const REACTIONS = ['👍', '👏', '😂', '😮', '😢', '🤔'];

export function Chat({ visit, onReaction }: { visit: Visit; onReaction?: () => void }): VNode {
  const app = useApp();
  const { chat } = visit.client.table;
  const [draft, setDraft] = useState('');
  const [problem, setProblem] = useState('');
  const lines = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => lines.current?.scrollTo(0, lines.current.scrollHeight), [chat]);
  useLayoutEffect(() => {
    [visit.isReading, visit.unread] = [true, 0];
    return () => void (visit.isReading = false);
  }, []);

  /** Resolves to whether it was said. */
  function say(text: string): Promise<boolean> {
    setProblem('');
    return visit.client.say(text).then(
      () => true,
      (error) => (setProblem(problemOf(error, app)), false),
    );
  }
  function send(): void {
    const text = draft.replace(/\s+/g, ' ').trim();
    setDraft('');
    if (text) void say(text).then((isSaid) => isSaid || setDraft((typed) => typed || text));
  }
  const react = (text: string): void => void say(text).then((isSaid) => isSaid && onReaction?.());
  return (
    <div class="chat">
      <div ref={lines} class="lines" role="log" aria-label={app.say('chat')} tabIndex={0}>
        {chat.map(({ name, seat, text }) => (
          <p>
            <b>
              <bdi>
                {seat === null ? app.say('watcher', { name }) : app.book.seatName(seat, name)}
              </bdi>
            </b>{' '}
            <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <div class="reactions">
        {REACTIONS.map((text) => (
          <button onClick={singleClick(() => react(text))}>{text}</button>
        ))}
      </div>
      <Form onSend={send}>
        <div class="row">
          <input
            type="text"
            name="line"
            aria-label={app.say('yourLine')}
            placeholder={app.say('yourLine')}
            autocomplete="off"
            enterkeyhint="send"
            maxLength={LINE_LENGTH}
            value={draft}
            onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          />
          <button>{app.say('send')}</button>
        </div>
      </Form>
      <Problem text={problem} />
    </div>
  );
}

export function ChatDialog({ visit }: { visit: Visit }): VNode {
  const app = useApp();
  useChanges(visit.client);
  return (
    <Dialog title={app.say('chat')} isSmall>
      <div class="body">
        <Chat visit={visit} onReaction={() => app.open(null)} />
      </div>
    </Dialog>
  );
}
