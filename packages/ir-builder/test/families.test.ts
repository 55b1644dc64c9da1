import { addFamilies } from "ir-core/internal";

class Base {
  count = 1;
  describe() {
    return "base";
  }
}

class Doubling extends Base {
  get doubled() {
    return 2 * this.count;
  }
  override describe() {
    return `${super.describe()}, doubling`;
  }
}

describe("addFamilies", () => {
  test("copies methods and accessors, which still reach the base through super", () => {
    class Whole extends Base {}
    addFamilies(Whole, [Doubling]);
    const whole = new Whole();
    whole.count = 4;
    expect([whole.doubled, whole.describe()]).toEqual([8, "base, doubling"]);
    expect(whole.constructor).toBe(Whole);
  });

  test("refuses a name that is defined twice", () => {
    class Twin extends Base {
      doubled() {}
    }
    class Whole extends Base {}
    expect(() => addFamilies(Whole, [Doubling, Twin])).toThrow("Twin defines doubled, which Whole already has");
  });

  test("refuses a family that extends another", () => {
    class Deeper extends Doubling {}
    class Whole extends Base {}
    expect(() => addFamilies(Whole, [Deeper])).toThrow("Deeper must extend the same class as Whole");
  });
});
