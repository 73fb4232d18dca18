import { render } from "preact";
import { App } from "./shell/App";
import { followLinks } from "./state/links";
import "./styles/theme.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/code.css";

followLinks();
render(<App />, document.body);
