/** A control for an option, a stat or a parameter, made from what the ruleset declares of it. */
import { useId, useState } from "preact/hooks";
import type { Domain, Value } from "strikerank/core";
import { spaced } from "./format";

interface Props {
  label: string;
  domain: Domain;
  value: Value | undefined;
  /** Undefined, when it is left empty. */
  onChange: (value: Value | undefined) => void;
  help?: string;
  required?: boolean;
  /** The names that a fighter may have, or that a weapon or spell is likely to. */
  names?: string[];
  /** The engine is left to say whether a number may have one, as 4.5 metres do. */
  fractions?: boolean;
  /** The id of a message that finds fault with it. */
  faultId?: string;
}

type ControlProps = Props & { id: string; describedBy?: string };

function Choice({ id, describedBy, domain, names, value, required, onChange }: ControlProps) {
  return (
    <select
      id={id}
      aria-describedby={describedBy}
      required={required}
      value={String(value ?? "")}
      onChange={(event) => onChange(event.currentTarget.value || undefined)}
    >
      {(!required || value === undefined) && <option value="">–</option>}
      {(domain.choices ?? names ?? []).map((choice) => (
        <option value={choice}>{domain.choices ? spaced(choice) : choice}</option>
      ))}
    </select>
  );
}

function Typed(props: ControlProps) {
  const { id, describedBy, domain, names, value, required, fractions, onChange } = props;
  // Half-typed text is no value, and must not be replaced by one under the typist's hands.
  const [draft, setDraft] = useState<string>();
  const isNumber = domain.type === "number";
  const shared = {
    id,
    required,
    "aria-describedby": describedBy,
    "aria-invalid": props.faultId !== undefined,
    autocomplete: "off",
    value: draft ?? String(value ?? ""),
    onBlur: () => setDraft(undefined),
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
      setDraft(currentTarget.value);
      const text = currentTarget.value.trim();
      if (text === "") onChange(undefined);
      else onChange(isNumber ? Number(text) : text);
    },
  };
  const step = fractions ? "any" : 1;
  if (isNumber)
    return <input type="number" min={domain.min} max={domain.max} step={step} {...shared} />;
  return (
    <>
      <input
        type="text"
        list={names && `${id}-names`}
        placeholder={domain.type === "dice" ? "e.g. 2D6" : undefined}
        {...shared}
      />
      {names && (
        <datalist id={`${id}-names`}>
          {names.map((name) => (
            <option value={name} />
          ))}
        </datalist>
      )}
    </>
  );
}

export function Field(props: Props) {
  const { label, domain, value, help, onChange } = props;
  const id = useId();
  const control = { ...props, id, describedBy: props.faultId ?? (help && `${id}-help`) };
  return (
    <div class={`field ${domain.type}`}>
      <label for={id}>{label}</label>
      {domain.type === "flag" ? (
        <input
          type="checkbox"
          id={id}
          aria-describedby={control.describedBy}
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      ) : domain.type === "choice" || domain.type === "fighter" ? (
        <Choice {...control} />
      ) : (
        <Typed {...control} />
      )}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

/** The values with one changed, or taken out if it is undefined. */
export function withValue(values: Record<string, Value>, key: string, value: Value | undefined) {
  if (value !== undefined) return { ...values, [key]: value };
  return Object.fromEntries(Object.entries(values).filter(([other]) => other !== key));
}

interface PlainProps<T> extends Omit<Props, "domain" | "value" | "onChange"> {
  value: T | undefined;
  onChange: (value: T | undefined) => void;
}

export function TextField({ onChange, ...props }: PlainProps<string>) {
  return <Field {...props} domain={{ type: "text" }} onChange={(it) => onChange(it?.toString())} />;
}

/** For a whole number from 1 up. */
export function CountField({ onChange, ...props }: PlainProps<number>) {
  const domain = { type: "number", min: 1 } as const;
  return <Field {...props} domain={domain} onChange={(it) => onChange(it as number | undefined)} />;
}

export function FlagField({
  onChange,
  ...props
}: Omit<PlainProps<boolean>, "onChange"> & { onChange: (value: boolean) => void }) {
  return <Field {...props} domain={{ type: "flag" }} onChange={(it) => onChange(it === true)} />;
}
