/** Picks what to vary, and over which values. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Value } from "strikerank/core";
import { Field } from "../parts/field";
import { rangeAround } from "./variables";
import type { Owner, Variable } from "./variables";

interface Props {
  /** With what the engine takes as `vary`. */
  onSubmit: (vary: string) => void;
  /** The buttons. */
  children: ComponentChildren;
}

function firstValues({ domain, now }: Variable): string {
  if (domain.type === "flag") return "no, yes";
  return domain.choices?.join(", ") ?? (typeof now === "string" ? now : "");
}

function Values({ variable, onSubmit, children }: Props & { variable: Variable }) {
  const { what, domain } = variable;
  const [given, setGiven] = useState<Partial<Record<string, Value>>>({});
  const values = { ...rangeAround(variable), list: firstValues(variable), ...given };
  const { from, to, step, list } = values;
  const isRange = domain.type === "number";
  const field = (label: string, key: keyof typeof values, own = domain) => (
    <Field
      label={label}
      domain={own}
      required
      value={values[key]}
      onChange={(value) => setGiven({ ...given, [key]: value })}
    />
  );
  return (
    <form
      class="fields"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(`${what}=${isRange ? `${from}..${to}/${step}` : list}`);
      }}
    >
      {isRange && field("From", "from")}
      {isRange && field("To", "to")}
      {isRange && field("In steps of", "step", { type: "number", min: 1 })}
      {!isRange && field("Values, with commas between", "list", { type: "text" })}
      {children}
    </form>
  );
}

export function SweepForm({ owners, ...props }: Props & { owners: Owner[] }) {
  const [chosen, choose] = useState<{ owner?: string; what?: string }>({});
  const owner =
    owners.find(({ label }) => label === chosen.owner) ??
    owners.find(({ label, of, variables }) => label === of && variables[0]?.now !== 1) ??
    owners[0];
  const variables = owner?.variables ?? [];
  const variable = variables.find(({ what }) => what === chosen.what) ?? variables[0];
  return (
    <div class="fields">
      <div class="field">
        <label for="sweep-owner">Vary</label>
        <select
          id="sweep-owner"
          value={owner?.label}
          onChange={({ currentTarget }) => choose({ owner: currentTarget.value })}
        >
          {[...new Set(owners.map(({ of }) => of))].map((group) => (
            <optgroup label={group}>
              {owners.map(
                ({ label, of }) => of === group && <option value={label}>{label}</option>,
              )}
            </optgroup>
          ))}
        </select>
      </div>
      <div class="field">
        <label for="sweep-what">In what</label>
        <select
          id="sweep-what"
          value={variable?.what}
          onChange={({ currentTarget }) =>
            choose({ owner: owner?.label, what: currentTarget.value })
          }
        >
          {variables.map(({ label, what, now }) => (
            <option value={what}>
              {label}
              {(typeof now === "number" || typeof now === "string") && ` (now ${now})`}
            </option>
          ))}
        </select>
      </div>
      {variable && <Values key={variable.what} variable={variable} {...props} />}
    </div>
  );
}
