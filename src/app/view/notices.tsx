import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Notice } from '../context.js';

/** Long enough to read, and longer where there is a button to reach. */
const lifeOf = ({ text, action }: Notice): number =>
  (action ? 8000 : 2000) + Math.min(50 * text.length, 8000);

/** The live region is always there, or a screen reader would miss what comes into it. */
export function Notices({ notice }: { notice: Notice | undefined }): VNode {
  const [gone, setGone] = useState<Notice>();
  useEffect(() => {
    const timer = notice && setTimeout(() => setGone(notice), lifeOf(notice));
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div class="notices" role="status">
      {notice && notice !== gone && (
        <p class="notice">
          {notice.text}
          {notice.action && (
            <button onClick={() => (setGone(notice), notice.action?.run())}>
              {notice.action.label}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
