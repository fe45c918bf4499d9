import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

type Props = JSX.IntrinsicElements['button'] & {
  accept: string;
  multiple?: boolean;
  onFiles: (files: File[]) => void;
};

/** A button that opens the browser's chooser of files. */
export function FileButton({ accept, multiple, onFiles, ...button }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button {...button} onClick={() => picker.current!.click()} />
      <input
        ref={picker}
        type="file"
        hidden
        {...{ accept, multiple }}
        onChange={({ currentTarget }) => {
          onFiles([...currentTarget.files!]);
          currentTarget.value = '';
        }}
      />
    </>
  );
}
