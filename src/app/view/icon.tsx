import type { VNode } from 'preact';

const PATHS = {
  back: 'M15 5l-7 7 7 7',
  menu: 'M4 6h16M4 12h16M4 18h16',
  chat: 'M4 5h16v11H10l-4 4v-4H4z',
  close: 'M6 6l12 12M18 6L6 18',
};

interface Props {
  icon: keyof typeof PATHS;
  label: string;
  onClick(): void;
}

export const IconButton = ({ icon, label, onClick }: Props): VNode => (
  <button type="button" class="icon" aria-label={label} title={label} onClick={onClick}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[icon]} />
    </svg>
  </button>
);
