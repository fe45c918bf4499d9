import type { ComponentChildren } from 'preact';

/** Outlines on a grid of 16. */
const PATHS = {
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3v10M10.5 3v10',
  restart: 'M3.5 3v10M13 3.5v9L6.5 8z',
  back: 'M10 4 6 8l4 4',
  forward: 'M6 4l4 4-4 4',
  up: 'M8 13V3M4 7l4-4 4 4',
  down: 'M8 3v10M4 9l4 4 4-4',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  add: 'M8 3v10M3 8h10',
  close: 'M4.5 4.5l7 7M11.5 4.5l-7 7',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3V2.5h-8v8H3',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.7 9h6.6l.7-9',
  more: 'M3 5h10M3 8h10M3 11h10',
  camera: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10M8 7.9v.2',
  picture: 'M2.5 3h11v10h-11zM2.5 11l3.5-4 3 3.5 2-2 2.5 2.5M10.5 5.7v.1',
  include: 'M2.5 2.5h11v11h-11zM6 6h4v4H6z',
  code: 'M5.5 4.5 2 8l3.5 3.5M10.5 4.5 14 8l-3.5 3.5',
  spark: 'M8 1.5 9.6 6.4 14.5 8 9.6 9.6 8 14.5 6.4 9.6 1.5 8 6.4 6.4z',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  pressed?: boolean;
  children?: ComponentChildren;
}

export const IconButton = ({ icon, label, pressed, children, ...rest }: ButtonProps) => (
  <button
    class={children ? 'quiet' : 'quiet square'}
    title={label}
    aria-label={label}
    aria-pressed={pressed}
    {...rest}
  >
    <Icon name={icon} />
    {children}
  </button>
);
