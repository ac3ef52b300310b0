/** The table: running the fight in hand, one thing at a time. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { describe } from "../engine/place";
import type { PanelProps } from "../panels/props";
import { classes } from "../parts/classes";
import { USUAL_SEATING } from "../work/work";
import type { Work } from "../work/work";
import { DeclareDialog } from "./declare";
import { HappeningDialog } from "./happening";
import { Now } from "./now";
import { atBlow } from "./plans";
import { usePosting } from "./players";
import { TableSession } from "./session";
import { Settings } from "./settings";
import { Start } from "./start";
import { Tracker } from "./tracker";

type Props = Pick<PanelProps, "workspace" | "opener" | "notify"> & { prepare: () => void };

function useSession({ workspace }: Props): TableSession {
  const [, setChanges] = useState(0);
  const session = useMemo(() => {
    const { opened } = workspace;
    const work = () => workspace.entry.work;
    return new TableSession(
      {
        work,
        keep: (save, change) => {
          // A press may be answered after other work has been opened.
          if (workspace.opened !== opened) return;
          workspace.edit((it) => ({
            ...it,
            table: save ?? it.table,
            seating: { ...USUAL_SEATING, ...it.seating, ...change },
          }));
        },
        changed: () => setChanges((count) => count + 1),
      },
      work().seating ?? USUAL_SEATING,
    );
  }, []);
  useEffect(() => () => session.close(), []);
  return session;
}

function useKeys(session: TableSession): void {
  useEffect(() => {
    const actions = new Map([
      ["n", (isRepeat: boolean) => session.next(isRepeat)],
      ["a", () => void session.say({ kind: "again" })],
      ["u", () => session.undo()],
      ["r", () => session.redo()],
    ]);
    const onKey = (event: KeyboardEvent) => {
      // A number's field has no use for letters, so the keys work while a roll is asked for.
      const isTyping = (event.target as Element).closest(
        "dialog, select, input:not([type=number])",
      );
      const action = actions.get(event.key.toLowerCase());
      if (!action || isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action(event.repeat);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

function Running(props: Props) {
  const { workspace, opener, notify } = props;
  const session = useSession(props);
  const [dialog, show] = useState<{ Form: typeof DeclareDialog; name: string }>();
  useKeys(session);
  usePosting(session);
  const { rolling, news, failure } = session;
  // A press draws the page several times, and the tracker is most of it.
  const { view, tracker } = useMemo(() => {
    const view = session.view && atBlow(session.view, rolling ? news : []);
    const controls = {
      session,
      declare: (name: string) => show({ Form: DeclareDialog, name }),
      befall: (name: string) => show({ Form: HappeningDialog, name }),
    };
    return { view, tracker: view && <Tracker view={view} controls={controls} /> };
  }, [session.view]);
  const { work } = workspace.entry;
  const startAgain = () => {
    const fresh: Work = { ...work, table: undefined, seating: USUAL_SEATING };
    opener.replace(fresh, "Left the fight at the table");
  };
  if (!view) {
    return (
      <main class={classes("table", !failure && "busy")}>
        <div class="card start">
          <p role="status" class={failure && "fault"}>
            {failure ? describe(failure) : "Opening the fight…"}
          </p>
          {failure && <button onClick={startAgain}>Start again</button>}
        </div>
      </main>
    );
  }
  const fighter = view.fighters.find(({ name }) => name === dialog?.name);
  return (
    <main class={classes("table running", session.waiting > 0 && "busy")}>
      <Now session={session} view={view} />
      {tracker}
      <Settings session={session} view={view} work={work} notify={notify} startAgain={startAgain} />
      {dialog && fighter && (
        <dialog.Form
          session={session}
          view={view}
          fighter={fighter}
          onClose={() => show(undefined)}
        />
      )}
    </main>
  );
}

export function Table(props: Props) {
  const { edit, entry } = props.workspace;
  if (entry.work.table !== undefined) return <Running {...props} />;
  return (
    <main class="table">
      <Start work={entry.work} edit={edit} prepare={props.prepare} />
    </main>
  );
}
