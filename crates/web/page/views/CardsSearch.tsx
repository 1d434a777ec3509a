// The alpha-beta search, step by step.

import type { CardsView, MoveOrder, Tree } from "../protocol";
import { advance, progress } from "../results";
import { say } from "../words";
import type { Settings } from "../work/pieces";
import { Button, Menu, Scroller, Slider, Switch, type View } from "./parts";

const ORDERS: MoveOrder[] = ["listed", "greedy", "best"];

const size = (tree: Tree, index: number): number => tree.nodes[index]?.children.reduce((sum, child) => sum + size(tree, child), 1) ?? 0;

/** A node's children appear when the search comes to it. */
function Branch({ tree, index }: { tree: Tree; index: number }): View {
  const node = tree.nodes[index];
  if (!node) return null;
  const { notation, action, isMax, children, window, value, isCut } = node;
  const isOpen = window !== null && children.length > 0;
  return (
    <li>
      <div class={`node ${isCut ? "cut" : window ? "" : "waiting"} ${index === tree.current ? "current" : ""} ${index === tree.returned ? "returned" : ""}`} title={action ?? undefined}>
        <span><code>{notation ?? say("root")}</code> {value !== null && <b>{value}</b>}</span>
        {isCut && <small>{say("cut", { nodes: size(tree, index) })}</small>}
        {isOpen && <small>{say(isMax ? "max" : "min")}</small>}
        {isOpen && progress.value.prunes && <small>α {window[0]} β {window[1]}</small>}
      </div>
      {isOpen && <ul>{children.map((child) => <Branch tree={tree} index={child} />)}</ul>}
    </li>
  );
}

function Counts({ tree: { nodes, visited, visitedByOrder } }: { tree: Tree }): View {
  const { prunes, order } = progress.value;
  const row = (name: string, count: number | undefined, isChosen: boolean): View => (
    <tr aria-current={isChosen}><th scope="row">{name}</th><td>{count}</td><td>{isChosen && say("so-far", { visited })}</td></tr>
  );
  return (
    <table id="counts">
      <caption>{say("nodes")}</caption>
      <tbody>
        {row(say("minimax"), nodes.length, !prunes)}
        {ORDERS.map((one, index) => row(say("pruned", { order: say(`order-${one}`) }), visitedByOrder[index], prunes && one === order))}
      </tbody>
    </table>
  );
}

export function CardsSearch({ view, tree, children }: { view: CardsView; tree: Tree; children: View }): View {
  const [{ prunes, order, depth }, { lastStep, nextCut }] = [progress.value, tree];
  const step = Math.min(progress.value.step, lastStep);
  const go = (to: number): void => advance({ step: to });
  const plant = (root: string): void => advance({ root, step: 0 });
  // At the end of one search, a switch leads to the end of the other, so that they can be compared.
  const change = (settings: Partial<Settings>): void => advance({ step: step === lastStep ? 1e6 : 0 }, settings);
  return (
    <div class="search">
      <p><small>{say("tree-key", { depth: tree.depth })}</small></p>
      <Scroller label="game-tree" class="tree" at={tree} follows={[".current", ".returned", ".current + ul > :last-child > .cut"]}><ul><Branch tree={tree} index={0} /></ul></Scroller>
      <div class="row controls steps">
        <Button label="previous-step" can={step > 0} act={() => go(step - 1)} />
        <Button label="next-step" class="primary" can={step < lastStep} act={() => go(step + 1)} />
        <Button label="next-cut" can={nextCut !== null} act={() => go(nextCut ?? step)} />
        <Slider label="step" at={step} last={lastStep} go={go} />
      </div>
      <p id="status" class="status" role="status">{view.status}</p>
      <div class="row controls">
        <Switch label="prune" isOn={prunes} turn={(isOn) => change({ prunes: isOn })} />
        <Menu label="order" all={ORDERS} chosen={order} name={(one) => say(`order-${one}`)} pick={(one) => change({ order: one })} />
        <Menu label="depth" all={[null, 1, 2, 3, 4]} chosen={depth} name={(one) => String(one ?? say("auto"))} pick={(one) => change({ depth: one })} />
      </div>
      <div class="workings">
        <Counts tree={tree} />
        <div>
          <p id="root"><b>{say(view.moves ? "root-after" : "root-start", { moves: view.moves })}</b></p>
          {children}
          <div class="row controls">
            <Button label="root-back" can={view.undone !== null} act={() => plant(view.undone ?? "")} />
            {view.undrawn.length > 1 && view.options.map(({ notation, action }) => (
              <button type="button" title={action} onClick={() => plant(`${view.moves} ${notation}`.trim())}><code>{notation}</code></button>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
