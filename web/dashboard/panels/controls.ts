// Form controls, tabs and menus that the panels share.
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { type IconNode, X } from "lucide";
import { icon, iconButton } from "../../views/icons.js";

export type Option<Value extends string = string> = readonly [value: Value, label: unknown];

export const LIST = new Intl.ListFormat("en-GB");

export function fieldValue(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export interface OptionGroup {
  heading: string;
  options: readonly Option[];
}

export function select(
  label: string,
  options: readonly (Option | OptionGroup)[],
  value: string,
  choose: (value: string) => void,
  classes = "",
): TemplateResult {
  const draw = (entry: Option | OptionGroup): TemplateResult => {
    if ("heading" in entry) return html`<optgroup label=${entry.heading}>${entry.options.map(draw)}</optgroup>`;
    const [own, text] = entry;
    return html`<option value=${own} .selected=${live(own === value)}>${text}</option>`;
  };
  return html`<select class=${classes} aria-label=${label} @change=${(event: Event) => choose(fieldValue(event))}>
    ${options.map(draw)}
  </select>`;
}

export function field(label: string, control: TemplateResult): TemplateResult {
  return html`<label class="field"><span>${label}</span>${control}</label>`;
}

export function selectField(label: string, options: readonly Option[], value: string, choose: (value: string) => void) {
  return field(label, select(label, options, value, choose));
}

export function checkbox(label: string, isChecked: boolean, change: (isChecked: boolean) => void): TemplateResult {
  return html`<label class="check"><input type="checkbox" .checked=${isChecked}
    @change=${({ target }: Event & { target: HTMLInputElement }) => change(target.checked)}><span>${label}</span></label>`;
}

export function segmented<Value extends string>(
  label: string,
  options: readonly Option<Value>[],
  value: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${label}>
    ${options.map(
      ([own, text]) =>
        html`<button type="button" aria-pressed=${own === value} @click=${() => choose(own)}>${text}</button>`,
    )}
  </div>`;
}

/** A panel whose heading is a row of tabs. */
export function tabbedPanel<Value extends string>(
  name: string,
  tabs: readonly Option<Value>[],
  value: Value,
  choose: (value: Value) => void,
  body: unknown,
  tools: unknown = nothing,
): TemplateResult {
  const id = name.toLowerCase();
  const move = (event: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const index = (tabs.findIndex(([own]) => own === value) + step + tabs.length) % tabs.length;
    const tab = event.currentTarget.children[index] as HTMLElement;
    tab.click();
    tab.focus();
  };
  return html`<section class="panel ${id}" aria-label=${name}>
    <div class="panel-head">
      <div class="tabs" role="tablist" aria-label=${name} @keydown=${move}>
        ${tabs.map(
          ([own, text]) =>
            html`<button type="button" role="tab" id="${id}-${own}" aria-selected=${own === value}
              aria-controls="${id}-body" tabindex=${own === value ? 0 : -1} @click=${() => choose(own)}>${text}</button>`,
        )}
      </div>
      ${tools}
    </div>
    <div class="panel-body" id="${id}-body" role="tabpanel" aria-labelledby="${id}-${value}" tabindex="0">${body}</div>
  </section>`;
}

/** A button that opens a popover. A click on an `item` inside closes it. */
export function dropdown(id: string, content: unknown, body: unknown, classes = "quiet"): TemplateResult {
  const close = (event: Event & { currentTarget: HTMLElement }): void => {
    if ((event.target as Element).closest(".item")) event.currentTarget.hidePopover();
  };
  return html`<button type="button" class=${classes} popovertarget=${id}>${content}</button>
    <div class="dropdown" id=${id} popover @click=${close}>${body}</div>`;
}

export function item(content: unknown, action: () => void): TemplateResult {
  return html`<button type="button" class="item" @click=${action}>${content}</button>`;
}

/** A menu's item with a line of explanation. */
export function choice(title: string, hint: string, action: () => void): TemplateResult {
  return item(html`<span>${title}<small>${hint}</small></span>`, action);
}

/** A button of the header, whose label is hidden in a narrow window. */
export function actionButton(symbol: IconNode, label: string, hint: string, run: () => void): TemplateResult {
  return html`<button type="button" class="quiet" title=${hint} @click=${run}>${icon(symbol)}<span class="button-label">${label}</span></button>`;
}

/** Ignores the second click of a double click, which lands on whatever has moved into the place of what was closed. */
export function closeButton(label: string, action: () => void): TemplateResult {
  return iconButton(X, label, ({ detail }) => detail <= 1 && action(), { class: "small" });
}

/** Prose in which `backticks` mark code. */
export function prose(text: string): unknown {
  return text.split("`").map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

/** For a dialog's `ref`, which is called before the element is in the page. */
export function showOnceDrawn(dialog: Element | undefined, shown?: (dialog: HTMLDialogElement) => void): void {
  queueMicrotask(() => {
    if (!(dialog instanceof HTMLDialogElement) || !dialog.isConnected || dialog.open) return;
    dialog.showModal();
    shown?.(dialog);
  });
}
