import type { ComponentChildren } from 'preact';

/** A control that stands for no one field. */
export const Row = ({
  label,
  help,
  children,
}: {
  label: string;
  help: string;
  children: ComponentChildren;
}) => (
  <div class="row" data-help={help}>
    <span class="label">{label}</span>
    <span class="value">{children}</span>
    <span class="actions" />
  </div>
);
