import { render } from "preact";
import { App } from "./app";
import { PLAYERS_FRAGMENT, PlayersWindow } from "./table/players";
import "./styles/index.css";

const root = document.getElementById("page");
if (root) render(location.hash === PLAYERS_FRAGMENT ? <PlayersWindow /> : <App />, root);
