import type { Category } from "./entry.js";

const LONE_NPC = `{
  "npcId": "mara",
  "entity": { "type": "NPC" }
}`;

export const EDIT: Category = {
  title: "Editing",
  entries: [
    {
      code: "not-editable",
      severity: "error",
      summary: "An edit cannot be written back to the town's files.",
      explanation:
        "The edit would change a workbook or part of one cell, or add something that the file's structure cannot hold. The issue points there, and no file is changed.",
      fix: "Make the change in your spreadsheet or text editor. A sheet that is saved as CSV can be edited.",
      example: {
        check: "edit",
        input: { "town.json": LONE_NPC, "edits.json": '[{ "kind": "addNpc", "npcId": "tom" }]' },
        fix: [
          '"npcId": "mara",\n  "entity": { "type": "NPC" }',
          '"npcs": [{ "npcId": "mara", "entity": { "type": "NPC" } }]',
        ],
      },
    },
  ],
};
