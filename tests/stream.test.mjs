// What the streams of the main entry and of `prime-games/async` both do.
import assert from "node:assert/strict";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { describe, test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { games, generate, internals, solveStream as mainStream } from "prime-games";
import { solveStream as asyncStream } from "prime-games/async";
import { SLOW } from "./slow.mjs";
import { detached, MIB, outputOf } from "./support.mjs";

/** Both entries use this one instance, and no test here may take it past 16 MiB. */
const memory = () => internals.callExports((wasm) => wasm.memory.buffer.byteLength);

async function turns(count) {
  for (let turn = 0; turn < count; turn++) await setImmediate();
}

const chunksOf = (bytes, size) =>
  Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) => bytes.subarray(i * size, (i + 1) * size));

const listOf = (maxValue) => Buffer.from(generate("dota", { cases: 1e6, maxValue }).replace(/.*/, ""));

for (const [entry, solveStream] of Object.entries({ main: mainStream, async: asyncStream })) {
  const through = (game, chunks, options) => ReadableStream.from(chunks).pipeThrough(solveStream(game, options));
  const answer = (game, chunks, options) => text(through(game, chunks, options));

  describe(`the ${entry} stream`, () => {
    test("several run at once", async () => {
      const inputs = games.map(({ id }) => generate(id, { cases: 2000 }));
      const outputs = await Promise.all(games.map(({ id }, i) => answer(id, chunksOf(Buffer.from(inputs[i]), 100))));
      assert.deepEqual(
        outputs,
        games.map(({ id }, i) => outputOf(id, inputs[i])),
      );
    });

    test("it is a TransformStream, which Node's pipeline takes, and it tells its notes", async () => {
      const notes = [];
      const stream = solveStream("dota", { onNote: (note) => notes.push(note.line) });
      assert.ok(stream instanceof TransformStream);
      const output = await pipeline(Readable.from([Buffer.from("Input\n1\n2 4")]), stream, text);
      assert.deepEqual([output, notes], ["Master Qiu\n", [1]]);
    });

    test("it stops pulling when nobody reads", async () => {
      let pulls = 0;
      const endless = new ReadableStream({ pull: (to) => to.enqueue(Buffer.from(`${++pulls}\n`.repeat(100))) });
      const reader = endless.pipeThrough(solveStream("shakti", { countLine: false })).getReader();
      await reader.read();
      await turns(20);
      assert.ok(pulls < 6, `${pulls} chunks were pulled`);
      await reader.cancel();
    });

    test("it stops within one large chunk when nobody reads", async (t) => {
      const takes = t.mock.method(internals.call((wasm) => wasm.StreamedText).prototype, "take").mock;
      const reader = through("dota", [Buffer.alloc(4 * MIB, "2 4\n")]).getReader();
      await reader.read();
      await turns(50);
      assert.ok(takes.callCount() <= 2, `${takes.callCount()} parts were answered`);
      await reader.cancel();
    });

    test("input within the judges' limits takes under 16 MiB, in chunks of any size", SLOW, async () => {
      const small = listOf(1e6);
      const large = listOf(1e8);
      for (const [game, chunks] of [
        ["chef-divyam", [small]],
        ["dota", [small, large, large]],
      ]) {
        let lines = 0;
        for await (const output of through(game, chunks)) lines += output.filter((byte) => byte === 10).length;
        assert.equal(lines, chunks.length * 1e6);
      }
      assert.ok(memory() < 16 * MIB, `${memory()} bytes`);
    });

    test("bad options fail at once, and a bad chunk fails the stream", async () => {
      assert.throws(() => solveStream("chess"), RangeError);
      assert.throws(() => solveStream("dota", { onNote: 1 }), TypeError);
      assert.throws(() => solveStream("dota", { append: true }), { code: "invalid-value" });
      await assert.rejects(answer("dota", ["1\n2 4\n"]), { name: "TypeError", code: "invalid-type" });
      await assert.rejects(answer("dota", [detached(Buffer.from("2 4\n"))]), { code: "invalid-value" });
    });

    test("a quoted cell may be long, and one past a row's limit is refused in flat memory", async () => {
      const withCell = (size) =>
        answer("dota", [Buffer.from('A,note,B\n2,"'), Buffer.alloc(size, "7,7,so\n"), Buffer.from('",4\n')]);
      assert.equal(await withCell(MIB / 4), "Master Qiu\n");
      await assert.rejects(withCell(20 * MIB), { code: "too-long", line: 2 });
      assert.ok(memory() < 16 * MIB, `${memory()} bytes`);
    });

    test("a case is answered as soon as its line has ended", async () => {
      for (const start of ["9\n2 4\n", "2 4\n", "Input\nA,B\n2,4\n"]) {
        const { readable, writable } = solveStream("dota");
        const [{ value }] = await Promise.all([
          readable.getReader().read(),
          writable.getWriter().write(Buffer.from(start)),
        ]);
        assert.equal(`${Buffer.from(value)}`, "Master Qiu\n");
      }
    });

    test("it is freed once, however it ends", async (t) => {
      const frees = t.mock.method(internals.call((wasm) => wasm.StreamedText).prototype, "free").mock;
      const begun = async (options) => {
        const { readable, writable } = solveStream("dota", options);
        const ends = { reader: readable.getReader(), writer: writable.getWriter() };
        await Promise.all([ends.reader.read(), ends.writer.write(Buffer.from("Input\n2 4\n"))]);
        return ends;
      };
      const endings = [
        () => answer("dota", [Buffer.from("2 4\n")]),
        () => assert.rejects(answer("dota", [Buffer.from("2 4\n2 x\n")])),
        () => assert.rejects(answer("dota", [Buffer.from("3\n2 4\n")])),
        () => assert.rejects(begun({ onNote: () => assert.fail() })),
        async () => (await begun()).reader.cancel(),
        async () => (await begun()).writer.abort(),
        async () => (await begun()).writer.close(),
        () => solveStream("dota").readable.cancel(),
        () => solveStream("dota").writable.abort(),
      ];
      for (const [index, end] of endings.entries()) {
        await end();
        await turns(1);
        assert.equal(frees.callCount(), index + 1, `${end}`);
      }
    });

    test("where there is no TransformStream, the error has a code", (t) => {
      const usual = Object.getOwnPropertyDescriptor(globalThis, "TransformStream");
      t.after(() => Object.defineProperty(globalThis, "TransformStream", usual));
      delete globalThis.TransformStream;
      assert.throws(() => solveStream("dota"), { code: "unsupported-runtime" });
    });
  });
}
