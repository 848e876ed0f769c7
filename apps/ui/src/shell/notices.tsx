import "./notices.css";
import logo from "../logo.svg?no-inline";
import { Icon } from "../pieces/icon.tsx";
import { trouble } from "../state.ts";
import { arrive } from "./place.ts";

export function Loading() {
  return (
    <div class="loading muted" role="status">
      <img src={logo} alt="" />
      Running the simulation…
    </div>
  );
}

export function Trouble() {
  if (trouble.value === undefined) return null;
  return (
    <div class="trouble" role="alert">
      <Icon name="warning" />
      <p>{trouble.value}</p>
      <button class="button" onClick={() => void arrive()}>
        Try again
      </button>
      <button class="tool" aria-label="Dismiss" onClick={() => (trouble.value = undefined)}>
        <Icon name="close" />
      </button>
    </div>
  );
}
