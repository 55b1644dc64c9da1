// Builds a linked list on malloc, then reverses, prints and frees it.
import { constNull, defineFunction, functionType, i32, i64, Module, namedStruct, ptr, voidType } from "irloom";
import { showIR } from "./support/show";

// Pointers are opaque, so a struct that links to its own kind needs no forward declaration.
const Node = namedStruct("Node", { value: i32, next: ptr });

export function build(): Module {
  const m = new Module("linked-list");
  const printf = m.addFunction("printf", functionType(i32, [ptr], { varArg: true }));
  const push = m.addFunction("push", functionType(ptr, [ptr, i32]), { argNames: ["list", "value"] });
  const reverse = m.addFunction("reverse", functionType(ptr, [ptr]), { argNames: ["list"] });
  const consume = m.addFunction("consume", functionType(voidType, [ptr]), { argNames: ["list"] });

  defineFunction(push, (b, list, value) => {
    const node = b.place(Node, b.createMalloc(i64, Node, undefined, undefined, "node"));
    node.field("value").store(value);
    node.field("next").store(list);
    b.return(node.address);
  });

  defineFunction(reverse, (b, list) => {
    const reversed = b.variable(constNull(ptr), "reversed");
    const node = b.variable(list, "node");
    b.while(
      () => node.get().ne(null),
      () => {
        const link = node.get().deref(Node).field("next");
        const next = link.load();
        link.store(reversed.get());
        reversed.set(node.get());
        node.set(next);
      },
    );
    b.return(reversed.get());
  });

  defineFunction(consume, (b, list) => {
    b.if(list.eq(null), () => b.return());
    const node = list.deref(Node);
    b.call(printf, b.createGlobalString("%d\n", "format"), node.field("value").load());
    b.call(consume, node.field("next").load());
    b.createFree(list);
  });

  defineFunction(m.addFunction("main", functionType(i32, [])), (b) => {
    const list = b.variable(constNull(ptr), "list");
    b.range(1, i32.const(6), (i) => list.set(b.call(push, list.get(), i.mul(i))));
    b.call(consume, b.call(reverse, list.get()));
    b.return(0);
  });
  return m;
}

if (require.main === module) showIR(build());
