// What a child has coloured but not yet sent, and their pencilled plan. Both outlast a reload of the tab.

import { recall, remember } from "../js/table/storage.js";

const KEY = "capture-draft";

// An ordered set of section ids that can be undone a stroke at a time.
export class Marks {
  constructor({ ids = [], earlier = [] } = {}) {
    this.ids = ids;
    this.earlier = earlier;
  }

  beginStroke() {
    this.earlier = [...this.earlier.slice(-99), this.ids];
  }

  set(id, isOn) {
    if (isOn !== this.ids.includes(id)) this.ids = isOn ? [...this.ids, id] : this.ids.filter((each) => each !== id);
  }

  undo() {
    this.ids = this.earlier.pop() ?? this.ids;
  }

  clear() {
    if (this.ids.length) this.beginStroke();
    this.ids = [];
  }

  keepOnly(isFree) {
    this.ids = this.ids.filter(isFree);
  }
}

export class Draft {
  constructor(place) {
    const kept = recall(KEY);
    const { colouring, plan, ownTurn } = kept?.place === place ? kept : {};
    Object.assign(this, { place, ownTurn, colouring: new Marks(colouring), plan: new Marks(plan) });
  }

  // A plan lasts into the child's own turn, as a guide. Both are wiped once that turn is over.
  follow(turn, isOwn) {
    if (this.ownTurn && this.ownTurn !== turn) Object.assign(this, { colouring: new Marks(), plan: new Marks() });
    this.ownTurn = isOwn ? turn : null;
  }

  save() {
    remember(KEY, this);
  }
}
