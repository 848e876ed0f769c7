import type { StaleView } from "@orrery/ui-protocol";
import { Icon } from "../pieces/icon.tsx";

/** The column is narrow, and a field's path would otherwise break in the middle of a word. */
const breakableAtDots = (path: string) => path.split(/(?<=\.)/).flatMap((part) => [part, <wbr />]);

export function StaleCache({ stale }: { readonly stale: readonly StaleView[] }) {
  return (
    <section class="callout stale" aria-label="Stale cache">
      <h3>
        <Icon name="clock" /> It acted on a stale cache
      </h3>
      {stale.map(({ text, rows }) => (
        <>
          <p class="sentence">{text}</p>
          {rows.length > 0 && (
            <table>
              <thead>
                <tr>
                  <td />
                  <th scope="col">Its cache</th>
                  <th scope="col">The truth</th>
                </tr>
              </thead>
              <tbody>
                {rows.map(({ subject, held, actual }) => (
                  <tr>
                    <th scope="row">{breakableAtDots(subject)}</th>
                    <td class="held">{held}</td>
                    <td>{actual}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </>
      ))}
    </section>
  );
}
