import { render } from "preact";
import { Page } from "./Page";
import "../styles/theme.css";
import "../styles/controls.css";
import "../styles/layout.css";
import "../styles/builds.css";

render(<Page />, document.body);
