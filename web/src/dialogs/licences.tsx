import { Dialog } from "../parts/dialog";

export function LicencesDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Licences" wide onClose={onClose}>
      <pre class="licences" role="group" aria-label="Licence notices" tabIndex={0}>
        {document.getElementById("licences")?.textContent}
      </pre>
    </Dialog>
  );
}
