import "./theme.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { followAddress } from "./shell/place.ts";

followAddress();
render(<App />, document.body);
