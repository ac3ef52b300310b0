import { useRef } from "preact/hooks";

interface Props {
  label: string;
  multiple?: boolean;
  onPick: (files: [File, ...File[]]) => void;
}

export function FileButton({ label, multiple, onPick }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        type="file"
        hidden
        multiple={multiple}
        ref={picker}
        onChange={({ currentTarget }) => {
          const [first, ...rest] = currentTarget.files ?? [];
          currentTarget.value = ""; // So that the same file can be picked again.
          if (first) onPick([first, ...rest]);
        }}
      />
    </>
  );
}
