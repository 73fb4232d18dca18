import { render } from "preact";
import { App } from "./shell/App";
import { start } from "./state/links";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/code.css";

void start().then(() => render(<App />, document.body));
