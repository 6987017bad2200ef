test("works without TextEncoder or TransformStream", async () => {
  const { explain, InputError, solve } = require("prime-games");
  expect(typeof document).toBe("object");
  expect(require("./use.cjs").result).toBe(process.env.EXPECTED);
  expect(solve("dota", "输入 😀\n1\n4 4").notes[0].message).toContain("输入 😀");
  expect(explain("chef-divyam", 5, 1).reason).toContain("π(5) = 3");
  expect(() => solve("dota", "")).toThrow(InputError);
  expect(await require("./count.cjs").counted()).toBe(process.env.COUNTED);
});
