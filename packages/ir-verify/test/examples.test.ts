import { lint } from "irloom";
import { EXAMPLES } from "../../../test/examples";

test.each(EXAMPLES)("lint finds nothing in the example $name", async ({ build }) => {
  expect(lint(await build()).map(String)).toEqual([]);
});
