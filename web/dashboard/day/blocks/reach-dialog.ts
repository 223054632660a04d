// Asks whom a change is for, the first time that a routine's or a variant's block is changed.
import { html, nothing } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { LIST, showOnceDrawn } from "../../panels/controls.js";
import type { Question } from "./block-editor.js";

function originText({ lane, target: { block }, choices }: Question): string {
  const origins = [
    block.variantId !== null && `the variant “${block.variantId}”`,
    choices[0]?.reach === "everyone" && `the routine “${lane.npc.routineId}”`,
  ];
  return `This part of ${lane.replay.npcName(lane.npcId)}’s day comes from ${LIST.format(origins.filter((text) => text !== false))}.`;
}

export function reachDialog(question: Question | null): unknown {
  if (!question) return nothing;
  const { choices, answer } = question;
  const closed = ({ target }: Event & { target: HTMLDialogElement }): void =>
    answer(choices.find(({ reach }) => reach === target.returnValue)?.reach ?? null);
  // The focus starts on a choice that changes nobody else.
  const first = choices.find(({ reach }) => reach !== "everyone");
  return keyed(
    question,
    html`<dialog class="reach-dialog" aria-labelledby="reach-title" ${ref(showOnceDrawn)} @close=${closed}>
      <form method="dialog">
        <h2 id="reach-title">Who is this change for?</h2>
        <p>${originText(question)}</p>
        ${choices.map(
          (choice) => html`<button class="choice" value=${choice.reach} ?autofocus=${choice === first}>
            <span>${choice.label}<small>${choice.hint}</small></span></button>`,
        )}
        <div class="title-row">
          <p class="hint">Your answer is remembered. The inspector can change it.</p>
          <button value="">Cancel</button>
        </div>
      </form>
    </dialog>`,
  );
}
