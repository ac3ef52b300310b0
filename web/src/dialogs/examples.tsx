import { Dialog } from "../parts/dialog";
import { blurbOf, examples, titleOf } from "../work/examples";

interface Props {
  open: (name: string) => void;
  onClose: () => void;
}

export function ExamplesDialog({ open, onClose }: Props) {
  const menu = (ofHouseRules: boolean) => (
    <ul class="menu">
      {examples
        .filter(({ ofHouseRule }) => ofHouseRule === ofHouseRules)
        .map((example) => (
          <li>
            <button onClick={() => open(example.name)}>
              <b>{titleOf(example)}</b> <small>{blurbOf(example)}</small>
            </button>
          </li>
        ))}
    </ul>
  );
  return (
    <Dialog title="Examples" wide onClose={onClose}>
      <h3>Fights</h3>
      {menu(false)}
      <h3>Published house rules, each beside RQ:G</h3>
      {menu(true)}
    </Dialog>
  );
}
