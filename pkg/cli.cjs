#!/usr/bin/env node
"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));

// js/input-error.ts
var BRAND = /* @__PURE__ */ Symbol.for("prime-games.InputError");
var InputError = class _InputError extends Error {
  name = "InputError";
  /** @internal */
  constructor(message, code, line, column, fixes = []) {
    super(message);
    this.code = code;
    this.line = line;
    this.column = column;
    this.fixes = fixes;
  }
  /** The cause, such as `"count-mismatch"`. */
  code;
  /** Counted from 1. */
  line;
  /** Counted from 1, in characters. */
  column;
  /** Changes of argument under which the same text is read, the likeliest first. A stream's are guesses. */
  fixes;
  /** @internal */
  get [BRAND]() {
    return true;
  }
  /**
   * A program can load both the ESM and the CommonJS copy, and each must know the other's errors.
   * @internal
   */
  static [Symbol.hasInstance](value) {
    return this === _InputError ? BRAND in Object(value) : Function.prototype[Symbol.hasInstance].call(this, value);
  }
};

// js/modules/on-disk.ts
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");

// target/generated/full.js
function createBindings() {
  var bindings2 = (() => {
    var __defProp2 = Object.defineProperty;
    var __getOwnPropDesc2 = Object.getOwnPropertyDescriptor;
    var __getOwnPropNames2 = Object.getOwnPropertyNames;
    var __hasOwnProp2 = Object.prototype.hasOwnProperty;
    var __export = (target, all) => {
      for (var name in all)
        __defProp2(target, name, { get: all[name], enumerable: true });
    };
    var __copyProps2 = (to, from, except, desc) => {
      if (from && typeof from === "object" || typeof from === "function") {
        for (let key of __getOwnPropNames2(from))
          if (!__hasOwnProp2.call(to, key) && key !== except)
            __defProp2(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc2(from, key)) || desc.enumerable });
      }
      return to;
    };
    var __toCommonJS = (mod) => __copyProps2(__defProp2({}, "__esModule", { value: true }), mod);
    var stdin_exports = {};
    __export(stdin_exports, {
      bestMove: () => bestMove,
      check: () => check2,
      chefDivyamWinner: () => chefDivyamWinner2,
      continueStream: () => continueStream,
      dotaWinner: () => dotaWinner2,
      explain: () => explain2,
      generate: () => generate2,
      initSync: () => initSync,
      isPrime: () => isPrime2,
      listMoves: () => listMoves,
      outcomeTable: () => outcomeTable2,
      parseValue: () => parseValue2,
      playMove: () => playMove,
      primeCount: () => primeCount2,
      readCases: () => readCases2,
      shaktiWinner: () => shaktiWinner2,
      solve: () => solve2,
      startMatch: () => startMatch2,
      startStream: () => startStream,
      winShares: () => winShares2
    });
    var PlainEncoder2 = class {
      encode(text) {
        const wellFormed = text.replace(new RegExp("\\p{Surrogate}", "gu"), "\uFFFD");
        const binary = unescape(encodeURIComponent(wellFormed));
        return Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
      }
    };
    var PlainDecoder2 = class {
      decode(bytes = new Uint8Array()) {
        let binary = "";
        for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
        return decodeURIComponent(escape(binary));
      }
    };
    var TextEncoder2 = globalThis.TextEncoder ?? PlainEncoder2;
    var TextDecoder2 = globalThis.TextDecoder ?? PlainDecoder2;
    function bestMove(game, position, first_to_move) {
      const val2 = +first_to_move;
      const ptr0 = passArray64ToWasm0(position, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.bestMove(game, ptr0, len0, val2);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return BigInt.asUintN(64, ret[0]);
    }
    function check2(game, input, answers, options) {
      const ret = wasm.check(game, input, answers, options);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function chefDivyamWinner2(x, y, options) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.chefDivyamWinner(x, y, options);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function continueStream(game, state, chunk, is_end) {
      const val2 = +is_end;
      const ptr0 = passArray8ToWasm0(state, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.continueStream(game, ptr0, len0, chunk, val2);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function dotaWinner2(a, b) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.dotaWinner(a, b);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function explain2(game, values) {
      const ptr0 = passArrayJsValueToWasm0(values, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.explain(game, ptr0, len0);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function generate2(game, options) {
      const ret = wasm.generate(game, options);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function isPrime2(n) {
      const ret = wasm.isPrime(n);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return ret[0] !== 0;
    }
    function listMoves(game, position, first_to_move, limit) {
      const val2 = +first_to_move;
      const ptr0 = passArray64ToWasm0(position, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.listMoves(game, ptr0, len0, val2, limit);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function outcomeTable2(game, area) {
      const ret = wasm.outcomeTable(game, area);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      return v1;
    }
    function parseValue2(text) {
      const ret = wasm.parseValue(text);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return BigInt.asUintN(64, ret[0]);
    }
    function playMove(game, position, first_to_move, amount) {
      const val2 = +first_to_move;
      const ptr0 = passArray64ToWasm0(position, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.playMove(game, ptr0, len0, val2, amount);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function primeCount2(x) {
      const ret = wasm.primeCount(x);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return BigInt.asUintN(64, ret[0]);
    }
    function readCases2(game, input, options) {
      const ret = wasm.readCases(game, input, options);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function shaktiWinner2(n) {
      let deferred2_0;
      let deferred2_1;
      try {
        const ret = wasm.shaktiWinner(n);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
          ptr1 = 0;
          len1 = 0;
          throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
      } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
      }
    }
    function solve2(game, input, options) {
      const ret = wasm.solve(game, input, options);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function startMatch2(game, values) {
      const ptr0 = passArrayJsValueToWasm0(values, wasm.__wbindgen_malloc);
      const len0 = WASM_VECTOR_LEN;
      const ret = wasm.startMatch(game, ptr0, len0);
      if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
      }
      return takeFromExternrefTable0(ret[0]);
    }
    function startStream(game, options) {
      const ret = wasm.startStream(game, options);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
      return v1;
    }
    function winShares2(game, area) {
      const ret = wasm.winShares(game, area);
      if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
      }
      var v1 = getArrayF64FromWasm0(ret[0], ret[1]).slice();
      wasm.__wbindgen_free(ret[0], ret[1] * 8, 8);
      return v1;
    }
    function __wbg_get_imports() {
      const import0 = {
        __proto__: null,
        __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
          const ret = Error(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_Number_ff192a72a0dcdf6d: function(arg0) {
          const ret = Number(arg0);
          return ret;
        },
        __wbg_String_c4f2d5f642aa1d8d: function(arg0) {
          const ret = String(arg0);
          return ret;
        },
        __wbg___wbindgen_bigint_get_as_i64_11da4b52cd0aedef: function(arg0, arg1) {
          const v = arg1;
          const ret = typeof v === "bigint" ? v : void 0;
          getDataViewMemory0().setBigInt64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? BigInt(0) : ret, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
          const v = arg0;
          const ret = typeof v === "boolean" ? v : void 0;
          return isLikeNone(ret) ? 16777215 : ret ? 1 : 0;
        },
        __wbg___wbindgen_debug_string_f249a2a76caa9a55: function(arg0, arg1) {
          const ret = debugString(arg1);
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_is_bigint_5fa10641e039d3ef: function(arg0) {
          const ret = typeof arg0 === "bigint";
          return ret;
        },
        __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
          const ret = typeof arg0 === "function";
          return ret;
        },
        __wbg___wbindgen_is_null_c22311b1cc228e3a: function(arg0) {
          const ret = arg0 === null;
          return ret;
        },
        __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
          const val = arg0;
          const ret = typeof val === "object" && val !== null;
          return ret;
        },
        __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
          const ret = typeof arg0 === "string";
          return ret;
        },
        __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
          const ret = arg0 === void 0;
          return ret;
        },
        __wbg___wbindgen_jsval_eq_38d7bfbe4cc84039: function(arg0, arg1) {
          const ret = arg0 === arg1;
          return ret;
        },
        __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
          const obj = arg1;
          const ret = typeof obj === "number" ? obj : void 0;
          getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_shr_692b534b32c7458f: function(arg0, arg1) {
          const ret = arg0 >> arg1;
          return ret;
        },
        __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
          const obj = arg1;
          const ret = typeof obj === "string" ? obj : void 0;
          var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          var len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
          throw new Error(getStringFromWasm0(arg0, arg1));
        },
        __wbg___wbindgen_typeof_ee4990276e02f607: function(arg0) {
          const ret = typeof arg0;
          return ret;
        },
        __wbg_assign_6b6bb30388088072: function(arg0, arg1) {
          const ret = Object.assign(arg0, arg1);
          return ret;
        },
        __wbg_defineProperty_a5a9526e5e4e6fd7: function(arg0, arg1, arg2) {
          const ret = Object.defineProperty(arg0, arg1, arg2);
          return ret;
        },
        __wbg_error_757e9472f8410341: function(arg0, arg1) {
          let deferred0_0;
          let deferred0_1;
          try {
            deferred0_0 = arg0;
            deferred0_1 = arg1;
            console.error(getStringFromWasm0(arg0, arg1));
          } finally {
            wasm.__wbindgen_free(deferred0_0, deferred0_1, 1);
          }
        },
        __wbg_for_e12451d86fef973f: function(arg0, arg1) {
          const ret = Symbol.for(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_get_2080c49015e35254: function() {
          return handleError(function(arg0, arg1) {
            const ret = Reflect.get(arg0, arg1);
            return ret;
          }, arguments);
        },
        __wbg_isArray_bcf1376d0d732d08: function(arg0) {
          const ret = Array.isArray(arg0);
          return ret;
        },
        __wbg_isView_7c4f5a7c257b3a84: function(arg0) {
          const ret = ArrayBuffer.isView(arg0);
          return ret;
        },
        __wbg_join_0eb3fa0210561997: function(arg0, arg1, arg2) {
          const ret = arg0.join(getStringFromWasm0(arg1, arg2));
          return ret;
        },
        __wbg_length_186163212ffe79c3: function(arg0) {
          const ret = arg0.length;
          return ret;
        },
        __wbg_new_37eb45aaf5eeb820: function() {
          const ret = new Array();
          return ret;
        },
        __wbg_new_4416a2fe2fac9c65: function(arg0, arg1) {
          const ret = new TypeError(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_new_7075786089b89c5e: function() {
          const ret = /* @__PURE__ */ new Map();
          return ret;
        },
        __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
          const ret = new Error(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_new_8a1847cd91d0d7fb: function(arg0, arg1) {
          const ret = new RangeError(getStringFromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_new_bb74001155cb8ca8: function() {
          const ret = new Error();
          return ret;
        },
        __wbg_new_cd4348290afae586: function() {
          const ret = new Object();
          return ret;
        },
        __wbg_new_from_slice_b8daf545a41c6aa0: function(arg0, arg1) {
          const ret = new Uint8Array(getArrayU8FromWasm0(arg0, arg1));
          return ret;
        },
        __wbg_new_with_length_01b143a7e5dd5a3e: function(arg0) {
          const ret = new Uint8Array(arg0 >>> 0);
          return ret;
        },
        __wbg_of_e7ea0fcd535c1444: function(arg0, arg1) {
          const ret = Array.of(arg0, arg1);
          return ret;
        },
        __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
          Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
        },
        __wbg_push_c9f4893fc209f768: function(arg0, arg1) {
          const ret = arg0.push(arg1);
          return ret;
        },
        __wbg_set_2793479888329cb6: function() {
          return handleError(function(arg0, arg1, arg2) {
            const ret = Reflect.set(arg0, arg1, arg2);
            return ret;
          }, arguments);
        },
        __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
          const ret = arg0.set(arg1, arg2);
          return ret;
        },
        __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
          arg0[arg1 >>> 0] = arg2;
        },
        __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
          arg0[arg1] = arg2;
        },
        __wbg_set_feb3714f475485ba: function(arg0, arg1, arg2) {
          arg0.set(getArrayU8FromWasm0(arg1, arg2));
        },
        __wbg_slice_8c7f01d7eb703b4e: function(arg0, arg1, arg2) {
          const ret = arg0.slice(arg1 >>> 0, arg2 >>> 0);
          return ret;
        },
        __wbg_stack_575c4e0918581b9c: function(arg0, arg1) {
          const ret = arg1.stack;
          const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
          const len1 = WASM_VECTOR_LEN;
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
          getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg_subarray_58f388a9247ac0bb: function(arg0, arg1, arg2) {
          const ret = arg0.subarray(arg1 >>> 0, arg2 >>> 0);
          return ret;
        },
        __wbg_toStringTag_1bdd39ac5d866229: function() {
          const ret = Symbol.toStringTag;
          return ret;
        },
        __wbindgen_generic_0000000000000001: function(arg0) {
          const ret = arg0;
          return ret;
        },
        __wbindgen_generic_0000000000000002: function(arg0) {
          const ret = arg0;
          return ret;
        },
        __wbindgen_generic_0000000000000003: function(arg0, arg1) {
          const ret = getStringFromWasm0(arg0, arg1);
          return ret;
        },
        __wbindgen_generic_0000000000000004: function(arg0) {
          const ret = BigInt.asUintN(64, arg0);
          return ret;
        },
        __wbindgen_init_externref_table: function() {
          const table = wasm.__wbindgen_externrefs;
          table.set(0, void 0);
          table.set(1024, void 0);
          table.set(1025, null);
          table.set(1026, true);
          table.set(1027, false);
        }
      };
      return {
        __proto__: null,
        "./prime_games_bg.js": import0
      };
    }
    function addToExternrefTable0(obj) {
      const idx = wasm.__externref_table_alloc();
      wasm.__wbindgen_externrefs.set(idx, obj);
      return idx;
    }
    function debugString(val) {
      switch (typeof val) {
        // primitive types
        case "number":
        case "boolean":
        case "undefined":
          return `${val}`;
        case "string":
          return JSON.stringify(val);
        case "bigint":
          return `${val}n`;
        case "symbol":
          return val.description !== void 0 ? `Symbol(${val.description})` : "Symbol";
        case "function":
          return typeof val.name === "string" && val.name !== "" ? `Function(${val.name})` : "Function";
        case "object": {
          if (val === null) {
            return "null";
          }
          if (Array.isArray(val)) {
            return "[" + Array.from(val, debugString).join(", ") + "]";
          }
          if (val instanceof Error) {
            return `${val.name}: ${val.message}
${val.stack}`;
          }
          const toStringOutput = toString.call(val);
          const className = /\[object ([^\]]+)\]/.exec(toStringOutput)?.[1];
          if (className === void 0) {
            return toStringOutput;
          }
          if (className === "Object") {
            try {
              return "Object(" + JSON.stringify(val) + ")";
            } catch (_) {
              return "Object";
            }
          }
          return className;
        }
      }
    }
    function getArrayF64FromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      return getFloat64ArrayMemory0().subarray(ptr / 8, ptr / 8 + len);
    }
    function getArrayU8FromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
    }
    var cachedBigUint64ArrayMemory0 = null;
    function getBigUint64ArrayMemory0() {
      if (cachedBigUint64ArrayMemory0 === null || cachedBigUint64ArrayMemory0.byteLength === 0) {
        cachedBigUint64ArrayMemory0 = new BigUint64Array(wasm.memory.buffer);
      }
      return cachedBigUint64ArrayMemory0;
    }
    var cachedDataViewMemory0 = null;
    function getDataViewMemory0() {
      if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || cachedDataViewMemory0.buffer.detached === void 0 && cachedDataViewMemory0.buffer !== wasm.memory.buffer) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
      }
      return cachedDataViewMemory0;
    }
    var cachedFloat64ArrayMemory0 = null;
    function getFloat64ArrayMemory0() {
      if (cachedFloat64ArrayMemory0 === null || cachedFloat64ArrayMemory0.byteLength === 0) {
        cachedFloat64ArrayMemory0 = new Float64Array(wasm.memory.buffer);
      }
      return cachedFloat64ArrayMemory0;
    }
    function getStringFromWasm0(ptr, len) {
      ptr = ptr >>> 0;
      return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
    }
    var cachedUint8ArrayMemory0 = null;
    function getUint8ArrayMemory0() {
      if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
      }
      return cachedUint8ArrayMemory0;
    }
    function handleError(f, args) {
      try {
        return f.apply(this, args);
      } catch (e) {
        const idx = addToExternrefTable0(e);
        wasm.__wbindgen_exn_store(idx);
      }
    }
    function isLikeNone(x) {
      return x === void 0 || x === null;
    }
    function passArray64ToWasm0(arg, malloc) {
      const ptr = malloc(arg.length * 8, 8) >>> 0;
      getBigUint64ArrayMemory0().set(arg, ptr / 8);
      WASM_VECTOR_LEN = arg.length;
      return ptr;
    }
    function passArray8ToWasm0(arg, malloc) {
      const ptr = malloc(arg.length * 1, 1) >>> 0;
      getUint8ArrayMemory0().set(arg, ptr / 1);
      WASM_VECTOR_LEN = arg.length;
      return ptr;
    }
    function passArrayJsValueToWasm0(array, malloc) {
      const ptr = malloc(array.length * 4, 4) >>> 0;
      for (let i = 0; i < array.length; i++) {
        const add = addToExternrefTable0(array[i]);
        getDataViewMemory0().setUint32(ptr + 4 * i, add, true);
      }
      WASM_VECTOR_LEN = array.length;
      return ptr;
    }
    function passStringToWasm0(arg, malloc, realloc) {
      if (realloc === void 0) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr2 = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr2, ptr2 + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr2;
      }
      let len = arg.length;
      let ptr = malloc(len, 1) >>> 0;
      const mem = getUint8ArrayMemory0();
      let offset = 0;
      for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 127) break;
        mem[ptr + offset] = code;
      }
      if (offset !== len) {
        if (offset !== 0) {
          arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view);
        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
      }
      WASM_VECTOR_LEN = offset;
      return ptr;
    }
    function takeFromExternrefTable0(idx) {
      const value = wasm.__wbindgen_externrefs.get(idx);
      wasm.__externref_table_dealloc(idx);
      return value;
    }
    var cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
    cachedTextDecoder.decode();
    var MAX_SAFARI_DECODE_BYTES = 2146435072;
    var numBytesDecoded = 0;
    function decodeText(bytes) {
      numBytesDecoded += bytes.length;
      if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder2("utf-8", { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
      }
      return cachedTextDecoder.decode(bytes);
    }
    var cachedTextEncoder = new TextEncoder2();
    if (!("encodeInto" in cachedTextEncoder)) {
      cachedTextEncoder.encodeInto = function(arg, view) {
        const buf = cachedTextEncoder.encode(arg);
        view.set(buf);
        return {
          read: arg.length,
          written: buf.length
        };
      };
    }
    var WASM_VECTOR_LEN = 0;
    var wasmModule;
    var wasmInstance;
    var wasm;
    function __wbg_finalize_init(instance, module2) {
      wasmInstance = instance;
      wasm = instance.exports;
      wasmModule = module2;
      cachedBigUint64ArrayMemory0 = null;
      cachedDataViewMemory0 = null;
      cachedFloat64ArrayMemory0 = null;
      cachedUint8ArrayMemory0 = null;
      wasm.__wbindgen_start();
      return wasm;
    }
    function initSync(module2) {
      if (wasm !== void 0) return wasm;
      if (module2 !== void 0) {
        if (Object.getPrototypeOf(module2) === Object.prototype) {
          ({ module: module2 } = module2);
        } else {
          console.warn("using deprecated parameters for `initSync()`; pass a single object instead");
        }
      }
      const imports = __wbg_get_imports();
      if (!(module2 instanceof WebAssembly.Module)) {
        module2 = new WebAssembly.Module(module2);
      }
      const instance = new WebAssembly.Instance(module2, imports);
      return __wbg_finalize_init(instance, module2);
    }
    return __toCommonJS(stdin_exports);
  })();
  return { ...bindings2 };
}

// js/modules/on-disk.ts
var full = {
  createBindings,
  compile: () => new WebAssembly.Module((0, import_node_fs.readFileSync)((0, import_node_path.join)(__dirname, "prime-games.wasm")))
};

// js/instance.ts
var source = full;
var compiled;
var bindings;
var lane;
function callAny(work) {
  compiled ??= source.compile();
  try {
    if (!bindings) {
      const fresh = source.createBindings();
      lane = fresh.initSync({ module: compiled });
      bindings = fresh;
    }
    return work(bindings);
  } catch (thrown) {
    throw recover(thrown);
  }
}
function call(work) {
  if (source !== full) {
    source = full;
    compiled = bindings = lane = void 0;
  }
  return callAny((bindings2) => work(bindings2));
}
function recover(thrown) {
  const error = Object(thrown);
  if (/* @__PURE__ */ Symbol.for("prime-games.refusal") in error) {
    const { name, message: message2, code, line, column, fixes } = error;
    return name === "InputError" ? new InputError(message2, code, line, column, fixes) : error;
  }
  bindings = lane = void 0;
  const message = `prime-games stopped unexpectedly, perhaps for lack of memory (${error.message}). The next call starts afresh.`;
  return Object.assign(new Error(message), { code: "crashed", cause: thrown });
}

// js/options.ts
function copyOf(options, ...keys) {
  if (typeof options !== "object" || options === null || Array.isArray(options)) return options;
  return Object.fromEntries(keys.map((key) => [key, options[key]]));
}

// js/utf8.ts
var PlainEncoder = class {
  encode(text) {
    const wellFormed = text.replace(new RegExp("\\p{Surrogate}", "gu"), "\uFFFD");
    const binary = unescape(encodeURIComponent(wellFormed));
    return Uint8Array.from(binary, (byte) => byte.charCodeAt(0));
  }
};
var PlainDecoder = class {
  decode(bytes = new Uint8Array()) {
    let binary = "";
    for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return decodeURIComponent(escape(binary));
  }
};
var TextEncoder = globalThis.TextEncoder ?? PlainEncoder;
var TextDecoder = globalThis.TextDecoder ?? PlainDecoder;

// js/judge.ts
var STREAM_STEP = 1 << 18;
var SOLVE_KEYS = ["countLine", "strict", "countLimit"];
var bytesOf = (text) => typeof text === "string" ? new TextEncoder().encode(text) : text;
function solve(game, input, options) {
  const given = copyOf(options, ...SOLVE_KEYS);
  return call((wasm) => {
    const solution = wasm.solve(game, bytesOf(input), given);
    if (typeof input === "string") solution.output = new TextDecoder().decode(solution.output);
    return solution;
  });
}
function solveStream(game, options) {
  const given = copyOf(options, ...SOLVE_KEYS, "onNote");
  let state = call((wasm) => wasm.startStream(game, given));
  const onNote = given?.onNote;
  const feed = (bytes, isEnd, to) => {
    const [step, next] = call((wasm) => wasm.continueStream(game, state, bytes, isEnd));
    state = next;
    for (const note of step.notes) onNote?.(note);
    if (step.cases > 0) to.enqueue(step.output);
  };
  return new TransformStream({
    transform(chunk, to) {
      let rest = chunk;
      for (; ArrayBuffer.isView(rest) && rest.length > STREAM_STEP; rest = rest.subarray(STREAM_STEP)) {
        feed(rest.subarray(0, STREAM_STEP), false, to);
      }
      feed(rest, false, to);
    },
    flush: (to) => feed(new Uint8Array(), true, to)
  });
}
function readCases(game, input, options) {
  const given = copyOf(options, "countLine", "strict", "from", "count");
  return call((wasm) => wasm.readCases(game, bytesOf(input), given));
}
function check(game, input, answers, options) {
  const given = copyOf(options, ...SOLVE_KEYS, "limit");
  return call((wasm) => wasm.check(game, bytesOf(input), bytesOf(answers), given));
}
function generate(game, options) {
  const given = copyOf(options, "kind", "cases", "seed", "maxValue");
  return call((wasm) => wasm.generate(game, given));
}

// target/generated/games.ts
var descriptions = [{ "id": "shakti", "title": "Shaktiman and Kilwish", "rules": "Shaktiman moves first, then Kilwish. A move subtracts from N one of its divisors, other than N itself. Whoever is left with 1 cannot move and loses.", "players": { "first": "Shaktiman", "second": "Kilwish" }, "verdicts": { "first": "Thankyou Shaktiman", "second": "Sorry Shaktiman" }, "fields": [{ "name": "N", "meaning": "starting number", "judgeLimit": 1e6 }], "judgeCases": 99999, "sample": "2\n212\n424\n", "source": { "name": "SPOJ SHAKTI", "url": "https://www.spoj.com/problems/SHAKTI/" } }, { "id": "dota", "title": "God Li and Master Qiu", "rules": "God Li has A hit points and attacks first; Master Qiu has B. An attack takes from the opponent either 1 or a prime no larger than what the opponent has left. Whoever reaches 0 first loses.", "players": { "first": "God Li", "second": "Master Qiu" }, "verdicts": { "first": "God Li", "second": "Master Qiu" }, "fields": [{ "name": "A", "meaning": "God Li's hit points", "judgeLimit": 1e8 }, { "name": "B", "meaning": "Master Qiu's hit points", "judgeLimit": 1e8 }], "judgeCases": 1e3, "sample": "3\n2 4\n4 4\n99999989 4\n", "source": { "name": "A UESTC ACM team problem", "url": null } }, { "id": "chef-divyam", "title": "Chef and Divyam", "rules": "The board starts at X! (X factorial), and Chef moves first. A move subtracts a number, no larger than the board, that has at most Y distinct prime factors. Whoever writes 0 wins.", "players": { "first": "Chef", "second": "Divyam" }, "verdicts": { "first": "Chef", "second": "Divyam" }, "fields": [{ "name": "X", "meaning": "the board starts at X!", "judgeLimit": 1e6 }, { "name": "Y", "meaning": "most distinct primes in a move", "judgeLimit": 1e6 }], "judgeCases": 1e6, "sample": "3\n1 2\n3 1\n2021 42\n", "source": { "name": "CodeChef PRIGAME", "url": "https://www.codechef.com/problems/PRIGAME" } }];
var verdicts = { "shakti": ["Sorry Shaktiman", "Thankyou Shaktiman"], "dota": ["Master Qiu", "God Li"], "chef-divyam": ["Divyam", "Chef"] };

// js/strategy.ts
function deepFreeze(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}
var games = /* @__PURE__ */ deepFreeze(descriptions);
function explain(game, ...values) {
  const given = values.map((value) => copyOf(value, "countLimit"));
  return call((wasm) => wasm.explain(game, given));
}

// js/winners.ts
var { shakti: SHAKTI, dota: DOTA, "chef-divyam": CHEF_DIVYAM } = verdicts;
function parseValue(text) {
  return callAny((wasm) => wasm.parseValue(text));
}

// js/cli/failure.ts
var EXIT = { success: 0, wrongAnswers: 1, badInput: 2 };
var UsageError = class extends Error {
};
var CAUSES = {
  ENOENT: "it does not exist",
  ENOTDIR: "part of its path is not a folder",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  EADDRINUSE: "it is in use",
  ENOSPC: "the disk is full"
};
var causeOf = (error) => CAUSES[error.code ?? ""] ?? error.message;

// js/cli/command.ts
function gameOf({ positionals: [id] }) {
  const game = games.find((game2) => game2.id === id);
  if (game) return game;
  throw new UsageError(
    `The game must be one of ${games.map((game2) => game2.id).join(", ")}, but is ${JSON.stringify(id)}.`
  );
}
function valueFlag({ flags }, name, least2 = 1n, most = 2n ** 64n - 1n) {
  const text = flags[name];
  if (text === void 0) return void 0;
  try {
    const value = parseValue(text);
    if (value >= least2 && value <= most) return value;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  throw new UsageError(`--${name} must be a whole number from ${least2} to ${most}, but is ${JSON.stringify(text)}.`);
}
function wholeFlag(invocation, name, least2 = 0, most = Number.MAX_SAFE_INTEGER) {
  const value = valueFlag(invocation, name, BigInt(least2), BigInt(most));
  return value === void 0 ? void 0 : Number(value);
}
function readArguments(command, args) {
  const invocation = { positionals: [], flags: {}, rest: [] };
  const misuse = (problem) => new UsageError(`${problem}
Usage: prime-games ${command.usage}`);
  const queue = [...args];
  for (let arg = queue.shift(); arg !== void 0; arg = queue.shift()) {
    const [, name, attached] = /^--?([a-z][^=]*)(?:=(.*))?$/is.exec(arg) ?? [];
    if (arg === "--") {
      invocation[command.takesProgram ? "rest" : "positionals"].push(...queue.splice(0));
    } else if (name === void 0) {
      invocation.positionals.push(arg);
    } else if (Object.keys(command.flags).some((key) => key.startsWith(`${name} `))) {
      invocation.flags[name] = attached ?? queue.shift();
      if ([void 0, "--"].includes(invocation.flags[name])) throw misuse(`--${name} needs a value.`);
    } else if (Object.hasOwn(command.flags, name) && attached === void 0) {
      invocation.flags[name] = "";
    } else {
      throw misuse(`There is no option ${JSON.stringify(arg)}.`);
    }
  }
  const [least2, most] = command.positionals;
  if (invocation.positionals.length < least2) throw misuse("An argument is missing.");
  if (command.takesProgram && invocation.rest.length === 0) throw misuse("Give the program to run after --.");
  if (invocation.positionals.length > most)
    throw misuse(`${JSON.stringify(invocation.positionals[most])} is one argument too many.`);
  return invocation;
}

// js/cli/files.ts
var import_node_fs3 = require("node:fs");

// js/cli/terminal.ts
var import_node_fs2 = require("node:fs");
function isTerminal(descriptor) {
  return (0, import_node_fs2.fstatSync)(descriptor).isCharacterDevice() && require("node:tty").isatty(descriptor);
}
function waitIfBusy(error, doing) {
  if (error.code !== "EAGAIN") throw new UsageError(`Cannot ${doing}: ${causeOf(error)}.`);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
}
function writeAll(descriptor, data) {
  if (isTerminal(descriptor)) {
    (descriptor === 1 ? process.stdout : process.stderr).write(data);
    return true;
  }
  const bytes = typeof data === "string" ? Buffer.from(data) : data;
  for (let at = 0; at < bytes.length; ) {
    try {
      at += (0, import_node_fs2.writeSync)(descriptor, bytes, at);
    } catch (error) {
      const { code } = error;
      if (code === "EPIPE" || code === "ECONNRESET") return false;
      waitIfBusy(error, "write the output");
    }
  }
  return true;
}
function print(data) {
  clearProgress();
  if (!writeAll(1, data)) process.exit();
}
function writeAside(text) {
  try {
    writeAll(2, text);
  } catch {
  }
}
function say(message) {
  clearProgress();
  writeAside(`${message}
`);
}
function exit(status) {
  if (isTerminal(2)) process.stderr.write("", () => process.exit(status));
  else process.exit(status);
}
var sayNote = ({ line, message }) => say(`note: line ${line}: ${message}`);
var CLEAR_LINE = "\r\x1B[K";
var isProgressShown = false;
function showProgress(message) {
  isProgressShown = isTerminal(2);
  if (isProgressShown) writeAside(CLEAR_LINE + message);
}
function clearProgress() {
  if (isProgressShown) writeAside(CLEAR_LINE);
  isProgressShown = false;
}
var printable = (text) => text.replace(/(?![\n\t ])[\p{Cc}\p{Cf}\p{Z}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`);
var plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// js/cli/files.ts
function openInput(path) {
  try {
    const descriptor = path === "-" ? 0 : (0, import_node_fs3.openSync)(path, "r");
    if ((0, import_node_fs3.fstatSync)(descriptor).isDirectory()) throw new Error("it is a folder");
    if (isTerminal(descriptor))
      say(`Paste the text, then press ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"} on a new line.`);
    return descriptor;
  } catch (error) {
    throw new UsageError(`Cannot read ${JSON.stringify(path)}: ${causeOf(error)}.`);
  }
}
function readUpTo(descriptor, most) {
  let [bytes, length] = [Buffer.allocUnsafe(Math.min((0, import_node_fs3.fstatSync)(descriptor).size, most) + 65536), 0];
  while (length <= most) {
    if (length === bytes.length) bytes = Buffer.concat([bytes], Math.min(4 * length, most + 1));
    try {
      const read = (0, import_node_fs3.readSync)(descriptor, bytes, length, bytes.length - length, null);
      if (read === 0) break;
      length += read;
    } catch (error) {
      if (error.code === "EOF") break;
      waitIfBusy(error, "read the input");
    }
  }
  return bytes.subarray(0, length);
}
var LARGEST_WHOLE = 2 ** 30;
function readWhole(descriptor) {
  const bytes = (0, import_node_fs3.fstatSync)(descriptor).size <= LARGEST_WHOLE && readUpTo(descriptor, LARGEST_WHOLE);
  if (bytes && bytes.length <= LARGEST_WHOLE) return bytes;
  throw new UsageError("A file to check may be at most 1 GiB. Split it.");
}

// js/cli/findings.ts
function describeMismatch(game, { case: number, line, values, expected, got }) {
  const named = values.map((value, i) => `${game.fields[i].name} = ${value}`).join(", ");
  const given = got === null ? "nothing" : `"${printable(got)}"`;
  const reason = got === null ? "" : `  ${explain(game.id, ...values).reason}
`;
  return `Case ${number} (line ${line}), ${named}: expected "${expected}", got ${given}
${reason}`;
}
function describePattern({ pattern, cases, wrong }) {
  if (!pattern) return "";
  const others = `${wrong - pattern.wrong} of the other ${cases - pattern.cases}`;
  return `Pattern: ${pattern.description}: ${pattern.wrong} of ${pattern.cases} such cases are wrong, and ${others}.
`;
}

// js/cli/reading.ts
var READING_FLAGS = {
  "no-count-line": "the input is a list, with no count of cases",
  "count-line": "the first value is the count, whatever it looks like",
  strict: "take only the judge's exact format and limits, as a validator would"
};
function readOptionsOf({ flags }) {
  if ("count-line" in flags && "no-count-line" in flags)
    throw new UsageError("Give --count-line or --no-count-line, not both.");
  const countLine = "no-count-line" in flags ? false : "count-line" in flags || void 0;
  return { countLine, strict: "strict" in flags };
}
async function blamingTheCount(game, input, options, work) {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError && error.code === "too-many-cases")) throw error;
    const { readable, writable } = solveStream(game, { ...options, countLimit: 0 });
    const writer = writable.getWriter();
    await Promise.all([writer.write(input), writer.close(), readable.pipeTo(new WritableStream())]).catch((found) => {
      if (found.code !== "undecided") throw Object.assign(found, { fixes: error.fixes });
    });
    throw error;
  }
}
function quoted(word) {
  if (/^[\w./:=+@,-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
function commandFor(fix, name, { positionals, flags, rest }) {
  const [game, ...files] = positionals;
  const { "count-line": _with, "no-count-line": _without, ...others } = flags;
  const fixed = "game" in fix ? flags : { ...others, [fix.countLine ? "count-line" : "no-count-line"]: "" };
  return [
    ...["prime-games", name, "game" in fix ? fix.game : game],
    ...files.map((file) => file.replace(/^-(?=.)/, "./-")),
    ...Object.entries(fixed).flatMap(([flag, value]) => value ? [`--${flag}`, value] : [`--${flag}`]),
    ...rest.length > 0 ? ["--", ...rest] : []
  ].map(quoted).join(" ");
}

// js/cli/check.ts
var checkCommand = {
  usage: "check <game> <input> <answers> [--no-count-line] [--strict]",
  summary: 'List the cases that a file of answers gets wrong ("-" is standard input).',
  positionals: [3, 3],
  flags: READING_FLAGS,
  async run(invocation) {
    const [game, options] = [gameOf(invocation), readOptionsOf(invocation)];
    const paths = invocation.positionals.slice(1);
    if (paths.every((path) => path === "-")) throw new UsageError("Only one of the two files can be standard input.");
    const [input, answers] = paths.map(openInput).map(readWhole);
    const report = await blamingTheCount(game.id, input, options, () => check(game.id, input, answers, options));
    const { ok, cases, wrong, notes, mismatches } = report;
    notes.forEach(sayNote);
    process.exitCode = ok ? EXIT.success : EXIT.wrongAnswers;
    const unlisted = wrong > mismatches.length ? `; the first ${mismatches.length} are listed` : "";
    const right = `${cases} of ${cases} right${ok ? "" : ", but there are extra answers"}.`;
    const summary = wrong > 0 ? `${wrong} of ${cases} wrong${unlisted}.` : right;
    const listed = mismatches.map((mismatch) => describeMismatch(game, mismatch)).join("");
    print(`${listed}${summary}
${describePattern(report)}`);
  }
};

// js/cli/explain.ts
var explainCommand = {
  usage: "explain <game> <values\u2026> [--json]",
  summary: "Say who wins one case, and why.",
  positionals: [1, Number.POSITIVE_INFINITY],
  flags: { json: "print every detail as JSON, with 64-bit values as strings" },
  run(invocation) {
    const explanation = explain(gameOf(invocation).id, ...invocation.positionals.slice(1));
    const asJson = JSON.stringify(explanation, (_, value) => typeof value === "bigint" ? String(value) : value);
    print("json" in invocation.flags ? `${asJson}
` : `${explanation.verdict}
${explanation.reason}
`);
  }
};

// js/cli/generate.ts
var KINDS = ["random", "edge", "max"];
var MOST_CASES = 2e7;
var generateCommand = {
  usage: "generate <game> [--kind K] [--cases N] [--seed S] [--max-value V]",
  summary: "Write valid judge input.",
  positionals: [1, 1],
  flags: {
    "kind K": "random (the default), edge or max",
    "cases N": "how many cases to write",
    "seed S": "the same seed gives the same input (default 1)",
    "max-value V": "the largest value (default: the judge's limit)"
  },
  run(invocation) {
    const { kind: asked = KINDS[0] } = invocation.flags;
    const kind = KINDS.find((kind2) => kind2 === asked);
    if (!kind) throw new UsageError(`--kind must be one of ${KINDS.join(", ")}, but is ${JSON.stringify(asked)}.`);
    const [cases, seed] = [wholeFlag(invocation, "cases", 0, MOST_CASES), wholeFlag(invocation, "seed")];
    print(generate(gameOf(invocation).id, { kind, cases, seed, maxValue: valueFlag(invocation, "max-value") }));
  }
};

// js/cli/serve.ts
var import_node_fs4 = require("node:fs");
var import_node_path2 = require("node:path");
var HOST = "127.0.0.1";
var USUAL_PORT = 8080;
var SERVED = /^\/(www|pkg)(\/\w[\w.-]*)+$/;
var TYPES = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm"
};
function readServed(path) {
  try {
    return SERVED.test(path) ? (0, import_node_fs4.readFileSync)((0, import_node_path2.join)(__dirname, "..", path)) : void 0;
  } catch {
    return void 0;
  }
}
function respond(request, response) {
  const path = (request.url ?? "").split("?")[0].replace(/^\/www\/$/, "/www/index.html");
  const body = readServed(path);
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { allow: "GET, HEAD" }).end();
  } else if (path === "/" || path === "/www") {
    response.writeHead(302, { location: "/www/" }).end();
  } else if (body) {
    const type = TYPES[(0, import_node_path2.extname)(path)] ?? "text/plain; charset=utf-8";
    response.writeHead(200, { "content-type": type, "cache-control": "no-cache", "x-content-type-options": "nosniff" }).end(body);
  } else {
    response.writeHead(404, { "content-type": "text/plain" }).end("Not found\n");
  }
}
var serveCommand = {
  usage: "serve [--port N]",
  summary: "Serve the page on this computer, and print its address.",
  positionals: [0, 0],
  flags: { "port N": `0 picks a free port (default ${USUAL_PORT}, or a free one if that is taken)` },
  async run(invocation) {
    const chosen = wholeFlag(invocation, "port", 0, 65535);
    const server = (await import("node:http")).createServer(respond);
    const listen = (port) => new Promise((resolve, reject) => server.once("error", reject).listen(port, HOST, resolve));
    await listen(chosen ?? USUAL_PORT).catch((error) => {
      if (chosen === void 0) return listen(0);
      throw new UsageError(`Cannot use port ${chosen}: ${causeOf(error)}. --port 0 picks a free one.`);
    });
    print(`http://${HOST}:${server.address().port}/www/
`);
  }
};

// js/cli/solve.ts
var import_node_fs5 = require("node:fs");
var HELD_BYTES = 32 << 20;
var WHOLE_BYTES = 16 << 20;
var PROGRESS_MS = 250;
async function solveAsStream(game, start2, descriptor, options) {
  const source2 = descriptor === 0 && !(0, import_node_fs5.fstatSync)(0).isFile() ? process.stdin : (0, import_node_fs5.createReadStream)("", { fd: descriptor, highWaterMark: 1 << 20 });
  const { readable, writable } = solveStream(game, { ...options, onNote: sayNote });
  const feed = async () => {
    const writer = writable.getWriter();
    let [read, shownAt] = [start2.length, Date.now()];
    await writer.write(start2);
    for await (const chunk of source2) {
      await writer.write(chunk);
      read += chunk.length;
      if (Date.now() - shownAt < PROGRESS_MS) continue;
      showProgress(`${(read / 1e6).toFixed(0)} MB read`);
      shownAt = Date.now();
    }
    await writer.close();
  };
  const held = [];
  const drain = async () => {
    let written = 0;
    for await (const chunk of readable) {
      held.push(chunk);
      written += chunk.length;
      if (written > HELD_BYTES) held.splice(0).forEach(print);
    }
  };
  await Promise.all([feed(), drain()]);
  clearProgress();
  held.forEach(print);
}
var solveCommand = {
  usage: "solve <game> [file] [--no-count-line] [--strict]",
  summary: "Answer judge input, from a file or standard input.",
  positionals: [1, 2],
  flags: READING_FLAGS,
  async run(invocation) {
    const [game, options] = [gameOf(invocation).id, readOptionsOf(invocation)];
    const descriptor = openInput(invocation.positionals[1] ?? "-");
    const input = readUpTo(descriptor, WHOLE_BYTES);
    if (input.length > WHOLE_BYTES) return solveAsStream(game, input, descriptor, options);
    const { output, notes } = await blamingTheCount(game, input, options, () => solve(game, input, options));
    notes.forEach(sayNote);
    print(output);
  }
};

// js/cli/stress/inputs.ts
var LONE_TOPS = [1n, 2n, 3n];
var GROWING_TOPS = [4n, 7n, 13n, 25n, 49n, 97n, 997n];
var FEW_CASES = 200;
var SURVEY_CASES = 2e3;
var linesOf = (text) => text.split("\n").slice(1, -1);
var textOf = (lines) => `${lines.length}
${lines.join("\n")}
`;
var least = (a, b) => a < b ? a : b;
function largestValue(game, input) {
  let largest = 0n;
  for (const { values } of readCases(game, input, { count: 1e6 }))
    for (const value of values) if (value > largest) largest = value;
  return largest;
}
function generated({ game, seed, mostCases, maxValue }, kind) {
  const usual = generate(game.id, { kind, seed, maxValue });
  return Number.parseInt(usual, 10) <= mostCases ? usual : generate(game.id, { kind, seed, maxValue, cases: mostCases });
}
function boundaryCase(game, edges) {
  const verdicts2 = solve(game.id, edges).output.split("\n");
  const lost = linesOf(edges).filter((_, i) => verdicts2[i] === game.verdicts.second);
  return (lost.length > 0 ? lost : linesOf(edges)).sort(new Intl.Collator("en", { numeric: true }).compare).at(-1) ?? "";
}
function smallInputs(scope) {
  const { game, mostCases, maxValue } = scope;
  const edges = (top) => generated({ ...scope, maxValue: least(top, maxValue), mostCases: Math.min(mostCases, FEW_CASES) }, "edge");
  const inputs = [
    ...[...LONE_TOPS, maxValue].map((top) => ({ name: "a lone case", lines: [boundaryCase(game, edges(top))] })),
    ...GROWING_TOPS.map((top) => ({ name: "a small input", lines: linesOf(edges(top)) })),
    { name: "the sample", lines: linesOf(game.sample).slice(0, mostCases) }
  ];
  const texts = inputs.map(({ name, lines }) => ({ name, text: textOf(lines), largest: largestValue(game.id, textOf(lines)) })).filter(({ largest }) => largest <= maxValue).sort((a, b) => Number(a.largest - b.largest));
  return texts.filter(({ text }, i) => texts.findIndex((other) => other.text === text) === i);
}
function* roundInputs(scope, rounds) {
  for (let round = 1; round <= rounds; round++) {
    const kind = round === rounds && rounds >= 3 ? "max" : round % 10 === 1 ? "edge" : "random";
    const seed = scope.seed + round - 1;
    yield { name: `round ${round} (${kind} input, seed ${seed})`, text: generated({ ...scope, seed }, kind) };
  }
}
function* surveyInputs({ game, seed, mostCases, maxValue }) {
  const cases = Math.min(SURVEY_CASES, mostCases, game.judgeCases);
  for (const top of /* @__PURE__ */ new Set([maxValue, least(maxValue, 1000n)])) {
    const edges = linesOf(generate(game.id, { kind: "edge", seed, maxValue: top, cases: Math.ceil(cases / 2) }));
    yield textOf([...edges, ...linesOf(generate(game.id, { seed, maxValue: top, cases: cases - edges.length }))]);
  }
}

// js/cli/stress/report.ts
var import_node_path6 = require("node:path");

// js/cli/stress/program.ts
var import_node_fs9 = require("node:fs");
var import_node_path5 = require("node:path");

// js/cli/stress/scratch.ts
var import_node_fs6 = require("node:fs");
var import_node_path3 = require("node:path");
function writeTemporary(files) {
  const parent = require("node:os").tmpdir();
  let folder;
  try {
    folder = (0, import_node_fs6.mkdtempSync)((0, import_node_path3.join)(parent, "prime-games-"));
    for (const [name, content] of Object.entries(files)) (0, import_node_fs6.writeFileSync)((0, import_node_path3.join)(folder, name), content);
    return folder;
  } catch (error) {
    if (folder) (0, import_node_fs6.rmSync)(folder, { recursive: true });
    const variable = process.platform === "win32" ? "TEMP" : "TMPDIR";
    const problem = `Cannot write to the temporary folder ${JSON.stringify(parent)}: ${causeOf(error)}.`;
    throw new UsageError(`${problem} Set ${variable} to a folder that can be written.`);
  }
}

// js/cli/stress/unrunnable.ts
var import_node_fs7 = require("node:fs");
var import_node_path4 = require("node:path");
function faultOfFile(path) {
  if ((0, import_node_fs7.statSync)(path).isDirectory()) return "it is a folder.";
  try {
    (0, import_node_fs7.accessSync)(path, import_node_fs7.constants.X_OK);
  } catch {
    return "it is not executable. Compile it, give its interpreter before it, or use chmod +x.";
  }
  const [line, interpreter] = /^#![ \t]*(\S*)[^\n]*/.exec((0, import_node_fs7.readFileSync)(path).toString("utf8", 0, 256)) ?? [];
  if (line?.endsWith("\r")) return "its first line ends in a carriage return. Save it with LF line ends.";
  if (interpreter && !(0, import_node_fs7.existsSync)(interpreter)) return `its first line names ${interpreter}, which is not there.`;
}
function whyUnrunnable(command) {
  const apart = /\s/.test(command) ? " No shell is used: give each argument apart." : "";
  if (/[\\/]/.test(command)) return (0, import_node_fs7.existsSync)(command) ? faultOfFile(command) : `it does not exist.${apart}`;
  const found = (process.env.PATH ?? "").split(import_node_path4.delimiter).map((folder) => (0, import_node_path4.join)(folder, command)).find((path) => command && (0, import_node_fs7.existsSync)(path));
  if (found) return faultOfFile(found);
  return `it is not on the PATH.${(0, import_node_fs7.existsSync)(command) ? ` For the file in this folder, give ./${command}.` : apart}`;
}

// js/cli/stress/usage.ts
var import_node_fs8 = require("node:fs");
var TICKS_A_SECOND = 100;
function orNone(read) {
  try {
    return read();
  } catch {
    return [];
  }
}
var idsIn = (folder) => orNone(() => (0, import_node_fs8.readdirSync)(folder).filter((name) => /^\d+$/.test(name)));
var statusOf = (path) => orNone(
  () => (0, import_node_fs8.readFileSync)(`${path}/stat`, "latin1").replace(/^.*\) /s, "").split(" ")
);
function usageOf(group) {
  const usage = { seconds: 0, isBusy: false };
  for (const id of idsIn("/proc")) {
    const status = statusOf(`/proc/${id}`);
    if (Number(status[2]) !== group) continue;
    for (const ticks of status.slice(11, 15)) usage.seconds += Number(ticks) / TICKS_A_SECOND;
    usage.isBusy ||= idsIn(`/proc/${id}/task`).some((thread) => statusOf(`/proc/${id}/task/${thread}`)[0] === "R");
  }
  return usage;
}

// js/cli/stress/program.ts
var stallSeconds = (seconds) => 3 * seconds + 1;
var IS_POSIX = process.platform !== "win32";
var SIGNALS = ["SIGINT", "SIGQUIT", "SIGTERM", "SIGHUP"];
var STREAMS = ["input", "output", "errors", "times"];
var WATCH_MS = 100;
var KEPT_ERROR_BYTES = 4e3;
var MOST_ERROR_BYTES = 2 ** 28;
var WRAPPER = `exec 4>&2 2>/dev/null
ulimit -S -s "$(ulimit -H -s)"
ulimit -t "$1"
shift
(exec "$@" 2>&4 3>&- 4>&-)
status=$?
times >&3
exit $status`;
var NOT_STARTED = [126, 127];
function start(program, stdio, seconds) {
  const { spawn } = require("node:child_process");
  if (!IS_POSIX) return spawn(program[0], program.slice(1), { stdio: stdio.slice(0, 3) });
  return spawn("/bin/sh", ["-c", WRAPPER, "sh", `${Math.ceil(seconds) + 1}`, ...program], { stdio, detached: true });
}
function kill(child) {
  try {
    if (IS_POSIX && child.pid) process.kill(-child.pid, "SIGKILL");
    else child.kill();
  } catch {
  }
}
function watch(child, stdio, limits, onEnd) {
  let [idleMs, last] = [0, performance.now()];
  const timer = setInterval(() => {
    const [{ seconds, isBusy }, now] = [usageOf(child.pid ?? -1), performance.now()];
    [idleMs, last] = [idleMs + (isBusy ? 0 : now - last), now];
    if ((0, import_node_fs9.fstatSync)(stdio[1]).size > limits.outputBytes || (0, import_node_fs9.fstatSync)(stdio[2]).size > MOST_ERROR_BYTES) onEnd("flood");
    else if (seconds > limits.seconds) onEnd("time-out");
    else if (idleMs > 1e3 * stallSeconds(limits.seconds)) onEnd(IS_POSIX ? "stall" : "time-out");
    else return;
    kill(child);
  }, WATCH_MS);
  return () => clearInterval(timer);
}
function readPart(descriptor, from, most) {
  const bytes = Buffer.alloc(Math.min(most, (0, import_node_fs9.fstatSync)(descriptor).size - from));
  return bytes.subarray(0, (0, import_node_fs9.readSync)(descriptor, bytes, 0, bytes.length, from));
}
function readEnds(descriptor) {
  const tail = (0, import_node_fs9.fstatSync)(descriptor).size - KEPT_ERROR_BYTES;
  if (tail <= KEPT_ERROR_BYTES) return `${readPart(descriptor, 0, 2 * KEPT_ERROR_BYTES)}`;
  return `${readPart(descriptor, 0, KEPT_ERROR_BYTES)}
\u2026
${readPart(descriptor, tail, KEPT_ERROR_BYTES)}`;
}
function reportedSeconds(times) {
  const found = [...times.matchAll(/(\d+)m *(\d+)[.,](\d+)s/g)].slice(2);
  const seconds = found.map(([, minutes, whole, fraction]) => 60 * Number(minutes) + Number(`${whole}.${fraction}`));
  return seconds.length === 2 ? seconds[0] + seconds[1] : void 0;
}
function describeEnd(status, signal) {
  const { signals } = require("node:os").constants;
  const name = signal ?? Object.entries(signals).find(([, number]) => IS_POSIX && number + 128 === status)?.[0];
  return name ? `signal ${name}` : `exit status ${status}`;
}
async function runProgram(program, input, limits) {
  const folder = writeTemporary({ input });
  const stdio = STREAMS.map((name) => (0, import_node_fs9.openSync)((0, import_node_path5.join)(folder, name), name === "input" ? "r" : "w+"));
  const cannotRun = (cause) => new UsageError(`Cannot run ${JSON.stringify(program[0])}: ${cause}`);
  const [child, startedAt] = [start(program, stdio, limits.seconds), performance.now()];
  let stoppedFor;
  const unwatch = watch(child, stdio, limits, (why) => stoppedFor ??= why);
  const cleanUp = () => {
    unwatch();
    kill(child);
    for (const signal of SIGNALS) process.off(signal, passOn);
    stdio.forEach(import_node_fs9.closeSync);
    (0, import_node_fs9.rmSync)(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  const passOn = (signal) => {
    cleanUp();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, passOn);
  try {
    const [status, signal] = await new Promise((resolve, reject) => {
      child.on("error", (error) => reject(cannotRun(whyUnrunnable(program[0]) ?? `${causeOf(error)}.`)));
      child.on("exit", (...end) => resolve(end));
    });
    const cause = IS_POSIX && NOT_STARTED.includes(status ?? 0) && whyUnrunnable(program[0]);
    if (cause) throw cannotRun(cause);
    const reported = reportedSeconds((0, import_node_fs9.readFileSync)((0, import_node_path5.join)(folder, "times"), "latin1"));
    const seconds = reported ?? (IS_POSIX ? 0 : (performance.now() - startedAt) / 1e3);
    const output = readPart(stdio[1], 0, limits.outputBytes + 1);
    if (output.length > limits.outputBytes) stoppedFor = "flood";
    const ending = stoppedFor ?? (seconds > limits.seconds ? "time-out" : status === 0 ? "finished" : "crash");
    return { ending, how: describeEnd(status, signal), seconds, output, errors: readEnds(stdio[2]) };
  } finally {
    cleanUp();
  }
}

// js/cli/stress/report.ts
var PRINTED_LINES = 20;
var END_COLUMNS = 120;
var JUDGE_LIMITS = {
  shakti: { judge: "SPOJ", seconds: 1 }
};
function section(title, text) {
  const all = text.trimEnd().split(/\r?\n/);
  const half = PRINTED_LINES / 2;
  const lines = all.length > PRINTED_LINES + 1 ? [...all.slice(0, half), "\u2026", ...all.slice(-half)] : all;
  const shortened = lines.map(
    (line) => line.length > 2 * END_COLUMNS ? `${line.slice(0, END_COLUMNS)}\u2026${line.slice(-END_COLUMNS)}` : line
  );
  return `
${title}:
${printable(shortened.join("\n")) || "(nothing)"}
`;
}
function headline({ verdict, run: run2 }, seconds) {
  if (verdict === "crash") return `Crash (${run2.how})`;
  if (verdict === "flood") return "Too much output";
  if (verdict === "time-out") return `Time-out (over ${seconds} s of processor time)`;
  if (verdict === "stall") return `Time-out (still waiting after ${+stallSeconds(seconds).toFixed(2)} s)`;
  return run2.ending === "finished" ? "Wrong answer" : "Wrong answer, and then a time-out,";
}
function describeSlowness({ input, report }, game, progress) {
  const largest = largestValue(game, input);
  const right = progress.cases + report.cases - report.wrong;
  return `${right > 0 ? `It was right so far, on ${plural(right, "case")}. ` : ""}It ran out of time on ${plural(report.cases, "case")} with values up to ${largest}.
To test only its answers, lower --cases or --max-value, or raise --time-limit.
`;
}
function hints({ run: run2 }, progress) {
  if (run2.output.includes("\0") && !run2.output.includes("\0\0"))
    return "Its output looks like UTF-16. A judge compares bytes, so print ASCII.\n";
  if (run2.output.length > 0 || progress.inputs > 0) return "";
  return `It printed nothing. Does it use files, as with freopen? If that depends on ONLINE_JUDGE, define it, as with
g++ -DONLINE_JUDGE.
`;
}
function describeInput({ input, report, run: run2 }, game, isOwnFile) {
  if (report.cases < PRINTED_LINES) {
    const expected = `${Buffer.from(solve(game, input).output)}`;
    return section("Input", `${input}`) + section("Expected", expected) + section("Actual", `${run2.output}`);
  }
  if (isOwnFile) return "";
  const file = (0, import_node_path6.join)(writeTemporary({ [`${game}.in`]: input }), `${game}.in`);
  return `The input has ${report.cases} cases. For --input to replay, it is saved to ${file}
`;
}
function describeFailure({ trial, where, pattern, isOwnFile }, { game, seconds }, progress) {
  const { verdict, report, run: run2 } = trial;
  return [
    `${headline(trial, seconds)} on ${where}.
`,
    verdict === "wrong" && report.mismatches[0] ? describeMismatch(game, report.mismatches[0]) : "",
    pattern,
    verdict === "time-out" || verdict === "stall" ? describeSlowness(trial, game.id, progress) : "",
    hints(trial, progress),
    describeInput(trial, game.id, isOwnFile),
    run2.errors && section("Its standard error", run2.errors)
  ].join("");
}
function describePass({ inputs, cases, slowest }, game) {
  const limit = JUDGE_LIMITS[game];
  const warning = limit && slowest.seconds > limit.seconds && `Warning: ${limit.judge} allows ${limit.seconds} s.
`;
  return `No failure in ${plural(inputs, "input")} and ${plural(cases, "case")}.
The slowest run took ${slowest.seconds.toFixed(2)} s, on ${plural(slowest.cases, "case")}.
${warning || ""}`;
}

// js/cli/stress/shrink.ts
var FEW_CASES2 = 12;
async function bisect(failing, fails) {
  let [passing, least2] = [0, failing];
  while (least2 - passing > 1) {
    const middle = passing + least2 >> 1;
    if (await fails(middle)) least2 = middle;
    else passing = middle;
  }
  return least2;
}
async function fewerCases(all, suspect, fails) {
  if (suspect !== void 0 && await fails([all[suspect]])) return [all[suspect]];
  const start2 = all.slice(0, await bisect(all.length, (count) => fails(all.slice(0, count))));
  let cases = start2.slice(-await bisect(start2.length, (count) => fails(start2.slice(-count))));
  if (cases.length > 2 && await fails([cases[0], cases[cases.length - 1]]))
    return [cases[0], cases[cases.length - 1]];
  for (let i = cases.length - 2; i > 0 && cases.length <= FEW_CASES2; i--) {
    const without = cases.toSpliced(i, 1);
    if (await fails(without)) cases = without;
  }
  return cases;
}
async function smallerValue(start2, fails) {
  for (let tiny = 1n; tiny <= 4n && tiny < start2; tiny++) if (await fails(tiny)) return tiny;
  let value = start2;
  for (let step = 1n << BigInt(start2.toString(2).length - 1); step > 0n; step >>= 1n) {
    if (value - step > 4n && await fails(value - step)) value -= step;
  }
  return value;
}
async function smallerValues(only, fails) {
  const values = only.split(" ").map(BigInt);
  for (let field = 0, settled = 0; settled < values.length; field = (field + 1) % values.length) {
    const smaller = await smallerValue(values[field], (value) => fails([values.with(field, value).join(" ")]));
    settled = smaller < values[field] ? 1 : settled + 1;
    values[field] = smaller;
  }
}
async function shrink(cases, suspect, fails) {
  const few = await fewerCases(cases, suspect, fails);
  if (few.length === 1) await smallerValues(few[0], fails);
}

// js/cli/stress/trial.ts
var OUTPUT_BYTES_A_CASE = 64;
var asJudged = (output) => `${output}`.replace(/[^\t-\r -~]+/g, printable);
function isWrongSoFar({ mismatches: [first, next] }) {
  if (!first || first.got === null) return false;
  return !first.expected.startsWith(first.got) || next !== void 0 && next.got !== null;
}
async function tryInput({ game, program, seconds }, input, countLimit) {
  const { cases, notes } = solve(game.id, input, { countLimit });
  const run2 = await runProgram(program, input, { seconds, outputBytes: 2 ** 20 + OUTPUT_BYTES_A_CASE * cases });
  const report = check(game.id, input, asJudged(run2.output), { limit: 2 });
  const isCutOff = run2.ending === "time-out" || run2.ending === "stall";
  const unfinished = isCutOff && isWrongSoFar(report) ? "wrong" : run2.ending;
  const verdict = unfinished === "finished" ? report.ok ? "right" : "wrong" : unfinished;
  return { verdict, input, run: run2, report, notes: report.notes.slice(notes.length) };
}

// js/cli/stress/command.ts
var DEFAULT_ROUNDS = 20;
var DEFAULT_SECONDS = 2;
var MOST_SECONDS = 86400;
var SHRINK_MS = 3e4;
function secondsOf({ flags }) {
  const seconds = Number(flags["time-limit"] ?? DEFAULT_SECONDS);
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const found = JSON.stringify(flags["time-limit"]);
  throw new UsageError(`--time-limit must be a number of seconds above 0 and up to ${MOST_SECONDS}, but is ${found}.`);
}
function ownInput(game, path) {
  const text = readWhole(openInput(path));
  try {
    solve(game, text, { strict: true });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (error.code === "not-strict") say(`note: the input is passed on as it is. ${error.message}`);
  }
  return { name: JSON.stringify(path), text };
}
function* generatedInputs(scope, rounds) {
  yield* smallInputs(scope);
  yield* roundInputs(scope, rounds);
}
async function shrunk(first, contestant) {
  if (first.verdict !== "wrong" && first.verdict !== "crash") return first;
  let [smallest, runs] = [first, 0];
  const deadline = Date.now() + SHRINK_MS;
  const wrongCase = first.report.mismatches[0]?.case;
  await shrink(linesOf(`${first.input}`), wrongCase && wrongCase - 1, async (lines) => {
    if (Date.now() > deadline) return false;
    showProgress(`Shrinking: run ${++runs}`);
    const trial = await tryInput(contestant, textOf(lines), 0).catch((error) => {
      if (error.code !== "undecided") throw error;
    });
    if (trial?.verdict === first.verdict) smallest = trial;
    return trial === smallest;
  });
  return smallest;
}
async function patternOf(first, contestant, scope) {
  if (first.verdict !== "wrong") return "";
  showProgress("Looking for a pattern");
  for (const input of surveyInputs(scope)) {
    const { run: run2, report } = await tryInput(contestant, input);
    if (run2.ending !== "finished") continue;
    return describePattern(report.wrong >= first.report.wrong || report.pattern ? report : first.report);
  }
  return describePattern(first.report);
}
var stressCommand = {
  usage: "stress <game> [options] -- <command> [args\u2026]",
  summary: "Run your program on generated input, and shrink the first input that it fails.",
  positionals: [1, 1],
  takesProgram: true,
  flags: {
    "seed S": "the first round's seed (default 1)",
    "rounds N": `how many inputs to try after the small ones (default ${DEFAULT_ROUNDS})`,
    "cases N": "the most cases in one input (default: the judge's limit)",
    "max-value V": "the largest value (default: the judge's limit)",
    "time-limit SECONDS": `processor time for each run (default ${DEFAULT_SECONDS})`,
    "input FILE": "run this input alone"
  },
  async run(invocation) {
    const game = gameOf(invocation);
    const contestant = { game, program: invocation.rest, seconds: secondsOf(invocation) };
    const rounds = wholeFlag(invocation, "rounds", 1) ?? DEFAULT_ROUNDS;
    const scope = {
      game,
      seed: wholeFlag(invocation, "seed", 0, Number.MAX_SAFE_INTEGER - rounds) ?? 1,
      mostCases: wholeFlag(invocation, "cases", 1) ?? game.judgeCases,
      maxValue: valueFlag(invocation, "max-value") ?? BigInt(Math.min(...game.fields.map((field) => field.judgeLimit)))
    };
    const { input: path } = invocation.flags;
    const isOwnFile = path !== void 0;
    const progress = { inputs: 0, cases: 0, slowest: { seconds: 0, cases: 0 } };
    let layoutNote;
    for (const { name, text } of isOwnFile ? [ownInput(game.id, path)] : generatedInputs(scope, rounds)) {
      showProgress(`Trying ${name}`);
      const first = await tryInput(contestant, text);
      if (first.verdict !== "right") {
        process.exitCode = EXIT.wrongAnswers;
        const trial = isOwnFile ? first : await shrunk(first, contestant);
        const pattern = isOwnFile ? describePattern(first.report) : await patternOf(first, contestant, scope);
        if (trial.run.ending === "finished") trial.notes.forEach(sayNote);
        const where = trial.input === first.input ? name : `${name}, shrunk here`;
        return print(describeFailure({ trial, where, pattern, isOwnFile }, contestant, progress));
      }
      const [{ seconds }, { cases }] = [first.run, first.report];
      progress.inputs++;
      progress.cases += cases;
      if (seconds >= progress.slowest.seconds) progress.slowest = { seconds, cases };
      layoutNote ??= first.notes[0];
    }
    if (layoutNote) sayNote(layoutNote);
    print(describePass(progress, game.id));
  }
};

// js/cli/main.ts
var COMMANDS = /* @__PURE__ */ new Map([
  ["solve", solveCommand],
  ["check", checkCommand],
  ["generate", generateCommand],
  ["stress", stressCommand],
  ["explain", explainCommand],
  ["serve", serveCommand]
]);
function columns(rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}
`).join("");
}
function overview() {
  return `Usage: prime-games <command> [arguments]

Commands:
${columns([...COMMANDS].map(([name, { summary }]) => [name, summary]))}
Games:
${columns(games.map(({ id, title, fields }) => [id, `${title}; a case is ${fields.map(({ name }) => name).join(" ")}`]))}
prime-games <command> --help shows a command's options, and --version the version.
Exit status: 0 for success, 1 for wrong answers, 2 for bad input or usage.
`;
}
function helpFor({ usage, summary, flags }) {
  const options = columns(Object.entries(flags).map(([flag, meaning]) => [`--${flag}`, meaning]));
  return `Usage: prime-games ${usage}

${summary}

Options:
${options}`;
}
async function run(name, command, args) {
  const invocation = readArguments(command, args);
  try {
    await command.run(invocation);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fixes = error.fixes.filter((fix) => "game" in fix || "count-line" in command.flags);
    const offers = fixes.map((fix, i) => `${i === 0 ? "Try" : " or"}: ${printable(commandFor(fix, name, invocation))}`);
    throw new UsageError([error.message, ...offers].join("\n"));
  }
}
async function main(args) {
  const own = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  const command = COMMANDS.get(args[args[0] === "help" ? 1 : 0]);
  if (args[0] === "help" || own.includes("--help") || own.includes("-h"))
    return print(command ? helpFor(command) : overview());
  if (own.includes("--version") || own.includes("-V")) return print(`${"1.1.0"}
`);
  showProgress("Working\u2026");
  if (command) return run(args[0], command, args.slice(1));
  const problem = args.length === 0 ? "Give a command." : `There is no command ${JSON.stringify(args[0])}.`;
  throw new UsageError(`${problem}

${overview().trimEnd()}`);
}
function fail(error) {
  say(`prime-games: ${error instanceof UsageError || "code" in error ? error.message : error.stack}`);
  exit(EXIT.badInput);
}
process.on("uncaughtException", fail);
main(process.argv.slice(2)).catch(fail);
