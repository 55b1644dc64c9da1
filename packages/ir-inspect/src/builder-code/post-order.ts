/** A walk through a graph that comes to each item after those that it needs. */
export interface Walk<T> {
  /** What `item` needs. */
  needs(item: T): readonly T[];
  /** Whether `item` was visited, by this walk or an earlier one. */
  isDone(item: T): boolean;
  visit(item: T): void;
  /** Called when `item` is needed by something that it needs itself, and which is thus visited first. */
  onCycle?(item: T): void;
}

/** Visits `root` and all that it needs. It keeps its own stack, since a chain can have any length. */
export function postOrder<T>(root: T, walk: Walk<T>): void {
  if (walk.isDone(root)) return;
  const open = new Set([root]);
  const stack = [{ item: root, needs: walk.needs(root), next: 0 }];
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (top.next === top.needs.length) {
      stack.pop();
      open.delete(top.item);
      walk.visit(top.item);
      continue;
    }
    const item = top.needs[top.next++];
    if (open.has(item)) walk.onCycle?.(item);
    else if (!walk.isDone(item)) {
      open.add(item);
      stack.push({ item, needs: walk.needs(item), next: 0 });
    }
  }
}
