// Choosing a picture from disk.
import type { ComponentChildren } from 'preact';
import { embed } from '../model/image-files.js';
import { FileButton } from './file-button.js';
import { Icon } from './icons.js';
import { TextInput, type InputProps } from './inputs.js';

interface WellProps {
  label: string;
  onPick: (file: File) => void;
  children?: ComponentChildren;
}

/** A button that opens the chooser, and takes a picture that is dropped on it. */
export function PictureWell({ label, onPick, children }: WellProps) {
  const take = ([file]: File[]) => file && onPick(file);
  return (
    <FileButton
      class={children ? 'picture-well' : 'picture-well quiet square'}
      aria-label={label}
      title="Choose a picture, or drop one here"
      accept="image/*"
      onFiles={take}
      onDrop={({ dataTransfer }) => take([...(dataTransfer?.files ?? [])])}
    >
      {children ?? <Icon name="picture" />}
    </FileButton>
  );
}

/** Gives the picture as a data URL. */
export const SpriteWell = ({
  onChange,
  ...rest
}: Omit<WellProps, 'onPick'> & { onChange: (url: string) => void }) => (
  <PictureWell {...rest} onPick={(file) => void embed(file).then((url) => url && onChange(url))} />
);

export function ImageInput({ label, value, onChange }: InputProps<string>) {
  const isEmbedded = value.startsWith('data:');
  return (
    <>
      <SpriteWell label={`Choose ${label.toLowerCase()}`} onChange={onChange}>
        {isEmbedded && <img src={value} alt="" />}
        Choose…
      </SpriteWell>
      <TextInput
        label={label}
        value={isEmbedded ? '' : value}
        placeholder={`${Math.ceil(value.length / 1024)} KB, or a URL`}
        onChange={onChange}
      />
    </>
  );
}
