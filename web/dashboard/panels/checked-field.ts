// The <checked-field> element: a field whose text is checked before it is applied. It shows either the value in force,
// or what was typed with the reason why that was refused.
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import type { Scenario } from "../../../wasm/api/index.js";
import { engine } from "../engine/client.js";
import { notify } from "../state/notices.js";
import type { Done } from "../state/span-queue.js";
import { field } from "./controls.js";

export interface NumberRange {
  min?: number;
  max?: number;
  step?: number | "any";
  placeholder?: string;
}

type Apply = (text: string, done: Done) => void;

let lastId = 0;

export class CheckedField extends LitElement {
  static override properties = {
    label: { attribute: false },
    value: { attribute: false },
    range: { attribute: false },
    apply: { attribute: false },
    complaint: { state: true },
  };

  declare label: string;
  /** The value in force. */
  declare value: string;
  /** Makes it a field for a number. The range only guides the arrow keys: `apply` does the checking. */
  declare range: NumberRange | undefined;
  declare apply: Apply;
  declare complaint: string | null | undefined;

  readonly #complaintId = `complaint-${++lastId}`;
  #isTyping = false;
  /** How many texts have been sent and not yet answered. */
  #waiting = 0;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  get #input(): HTMLInputElement {
    return this.querySelector("input") as HTMLInputElement;
  }

  override focus(): void {
    this.#input.focus();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.closest("[popover]")?.addEventListener("toggle", this.#giveUpIfHidden);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#giveUpIfHidden();
  }

  /** Out of sight, the field goes back to the value in force, and a notice takes its complaint. */
  readonly #giveUpIfHidden = (): void => {
    if (!this.complaint || this.#input.checkVisibility()) return;
    const { value } = this.#input;
    notify(`${this.label} was not changed${value && ` to “${value}”`}. ${this.complaint}`);
    this.complaint = null;
  };

  #send(): void {
    const { value, validity } = this.#input;
    this.#isTyping = false;
    this.#waiting++;
    // A number field gives "" for text that is no number, which must not pass for an emptied field.
    this.apply(validity.badInput ? "NaN" : value, (complaint) => {
      if (--this.#waiting > 0) return;
      this.complaint = complaint;
      this.#giveUpIfHidden();
      this.requestUpdate();
    });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    // The value was changed by other means, such as a drag, so the refused text is out of date.
    if (changed.has("value")) this.complaint = null;
  }

  protected override updated(): void {
    if (!this.#isTyping && this.#waiting === 0 && !this.complaint) this.#input.value = this.value;
  }

  protected override render(): TemplateResult {
    const { complaint, range } = this;
    const typed = (): void => {
      this.#isTyping = true;
    };
    const commit = (): unknown => this.#isTyping && this.#send();
    // Enter also tries a refused text again, because the cause may have been in another field.
    const key = ({ key }: KeyboardEvent): unknown => key === "Enter" && (this.#isTyping || complaint) && this.#send();
    return html`${field(
      this.label,
      html`<input type=${range ? "number" : "text"} min=${range?.min ?? nothing} max=${range?.max ?? nothing}
        step=${range?.step ?? nothing} placeholder=${range?.placeholder ?? nothing} autocomplete="off"
        aria-invalid=${Boolean(complaint)} aria-describedby=${complaint ? this.#complaintId : nothing}
        @input=${typed} @change=${commit} @blur=${commit} @keydown=${key}>`,
    )}
      ${complaint ? html`<p class="complaint" id=${this.#complaintId} role="alert">${this.label} was not changed. ${complaint}</p>` : nothing}`;
  }
}

customElements.define("checked-field", CheckedField);

export function checkedField(label: string, value: string | number, apply: Apply, range?: NumberRange): TemplateResult {
  return html`<checked-field .label=${label} .value=${`${value}`} .apply=${apply} .range=${range}></checked-field>`;
}

export function readNumber(text: string): number {
  if (text === "" || !Number.isFinite(Number(text))) throw new Error("This must be a number.");
  return Number(text);
}

/** Reads a day of the run, counted from 1. */
export function readDay(text: string, lastDay: number): number {
  const day = readNumber(text);
  if (!Number.isInteger(day) || day < 1 || day > lastDay) throw new Error(`This must be a day from 1 to ${lastDay}.`);
  return day;
}

/** Rejects with the core's reason if it does not accept the value of `key` in this scenario. */
export async function checkValue(scenario: Scenario, key: string): Promise<void> {
  const fault = await engine.call("scenarioFault", scenario, key);
  if (fault) throw new Error(fault.replace(`"${key}"`, "This"));
}
