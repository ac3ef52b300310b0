/** The one script that the page has in plain text. It unpacks main.tsx, and runs it. */
import { decompress } from "fzstd";
import { fromBase64 } from "./bytes";
import { vouchFor } from "./vouch";

const packed = document.getElementById("script")?.textContent ?? "";
const script = document.createElement("script");
script.text = vouchFor("Script", new TextDecoder().decode(decompress(fromBase64(packed))));
document.body.append(script);
