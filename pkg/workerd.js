var Ee=Object.defineProperty;var We=(o,i,a)=>i in o?Ee(o,i,{enumerable:!0,configurable:!0,writable:!0,value:a}):o[i]=a;var U=(o,i,a)=>We(o,typeof i!="symbol"?i+"":i,a);var $=Symbol.for("prime-games.InputError"),j=class o extends Error{constructor(a,d,m,y){super(a);U(this,"name","InputError");U(this,"code");U(this,"line");U(this,"column");this.code=d,this.line=m,this.
column=y}get[$](){return!0}static[Symbol.hasInstance](a){return this===o?$ in Object(a):Function.prototype[Symbol.hasInstance].call(this,a)}};import De from"./prime-games.wasm";var Z=()=>De;function ee(){var o=(()=>{var i=Object.defineProperty,a=Object.getOwnPropertyDescriptor,d=Object.getOwnPropertyNames,m=Object.prototype.hasOwnProperty,y=(n,e)=>{for(var t in e)i(n,t,{get:e[t],enumerable:!0})},
A=(n,e,t,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let s of d(e))!m.call(n,s)&&s!==t&&i(n,s,{get:()=>e[s],enumerable:!(r=a(e,s))||r.enumerable});return n},v=n=>A(i({},"__esModule",{value:!0}),
n),x={};y(x,{bestMove:()=>se,check:()=>ae,chefDivyamWinner:()=>ce,continueStream:()=>ue,dotaWinner:()=>fe,explain:()=>le,generate:()=>de,initSync:()=>je,isPrime:()=>me,listMoves:()=>pe,outcomeTable:()=>he,
parseValue:()=>ye,playMove:()=>be,primeCount:()=>ge,readCases:()=>ve,shaktiWinner:()=>_e,solve:()=>we,startMatch:()=>xe,startStream:()=>Ie});var M=class{encode(n){let e=n.replace(/\p{Surrogate}/gu,"\uFFFD"),
t=unescape(encodeURIComponent(e));return Uint8Array.from(t,r=>r.charCodeAt(0))}},oe=class{decode(n=new Uint8Array){let e="";for(let t=0;t<n.length;t+=8192)e+=String.fromCharCode(...n.subarray(t,t+8192));
return decodeURIComponent(escape(e))}},ie=globalThis.TextEncoder??M,z=globalThis.TextDecoder??oe;function se(n,e,t){let r=+t,s=N(e,c.__wbindgen_malloc),l=b,u=c.bestMove(n,s,l,r);if(u[2])throw f(u[1]);
return BigInt.asUintN(64,u[0])}function ae(n,e,t,r){let s=c.check(n,e,t,r);if(s[2])throw f(s[1]);return f(s[0])}function ce(n,e){let t,r;try{let u=c.chefDivyamWinner(n,e);var s=u[0],l=u[1];if(u[3])throw s=
0,l=0,f(u[2]);return t=s,r=l,g(s,l)}finally{c.__wbindgen_free(t,r,1)}}function ue(n,e,t,r){let s=+r,l=Me(e,c.__wbindgen_malloc),u=b,p=c.continueStream(n,l,u,t,s);if(p[2])throw f(p[1]);return f(p[0])}function fe(n,e){
let t,r;try{let u=c.dotaWinner(n,e);var s=u[0],l=u[1];if(u[3])throw s=0,l=0,f(u[2]);return t=s,r=l,g(s,l)}finally{c.__wbindgen_free(t,r,1)}}function le(n,e){let t=J(e,c.__wbindgen_malloc),r=b,s=c.explain(
n,t,r);if(s[2])throw f(s[1]);return f(s[0])}function de(n,e){let t=c.generate(n,e);if(t[2])throw f(t[1]);return f(t[0])}function me(n){let e=c.isPrime(n);if(e[2])throw f(e[1]);return e[0]!==0}function pe(n,e,t,r){
let s=+t,l=N(e,c.__wbindgen_malloc),u=b,p=c.listMoves(n,l,u,s,r);if(p[2])throw f(p[1]);return f(p[0])}function he(n,e){let t=c.outcomeTable(n,e);if(t[2])throw f(t[1]);return f(t[0])}function ye(n){let e=c.
parseValue(n);if(e[2])throw f(e[1]);return BigInt.asUintN(64,e[0])}function be(n,e,t,r){let s=+t,l=N(e,c.__wbindgen_malloc),u=b,p=c.playMove(n,l,u,s,r);if(p[2])throw f(p[1]);return f(p[0])}function ge(n){
let e=c.primeCount(n);if(e[2])throw f(e[1]);return BigInt.asUintN(64,e[0])}function ve(n,e,t){let r=c.readCases(n,e,t);if(r[2])throw f(r[1]);return f(r[0])}function _e(n){let e,t;try{let l=c.shaktiWinner(
n);var r=l[0],s=l[1];if(l[3])throw r=0,s=0,f(l[2]);return e=r,t=s,g(r,s)}finally{c.__wbindgen_free(e,t,1)}}function we(n,e,t){let r=c.solve(n,e,t);if(r[2])throw f(r[1]);return f(r[0])}function xe(n,e){
let t=J(e,c.__wbindgen_malloc),r=b,s=c.startMatch(n,t,r);if(s[2])throw f(s[1]);return f(s[0])}function Ie(n,e){let t=c.startStream(n,e);if(t[2])throw f(t[1]);return f(t[0])}function Ae(){return{__proto__:null,
"./prime_games_bg.js":{__proto__:null,i4:function(e){return String(e)},i37:function(e,t){let r=t,s=typeof r=="bigint"?r:void 0;_().setBigInt64((e>>>0)+8,S(s)?BigInt(0):s,!0),_().setInt32((e>>>0)+0,!S(
s),!0)},i34:function(e){let t=e,r=typeof t=="boolean"?t:void 0;return S(r)?16777215:r?1:0},i29:function(e){return typeof e=="bigint"},i35:function(e){return typeof e=="function"},i27:function(e){return e===
null},i30:function(e){let t=e;return typeof t=="object"&&t!==null},i31:function(e){return typeof e=="string"},i36:function(e){return e===void 0},i28:function(e,t){return e===t},i32:function(e,t){let r=t,
s=typeof r=="number"?r:void 0;_().setFloat64((e>>>0)+8,S(s)?0:s,!0),_().setInt32((e>>>0)+0,!S(s),!0)},i33:function(e,t){let r=t,s=typeof r=="string"?r:void 0;var l=S(s)?0:q(s,c.__wbindgen_malloc,c.__wbindgen_realloc),
u=b;_().setInt32((e>>>0)+4,u,!0),_().setInt32((e>>>0)+0,l,!0)},i25:function(e,t){throw new Error(g(e,t))},i26:function(e){return typeof e},i5:function(e,t,r){Reflect.defineProperty(e,t,r)},i8:function(e,t){
let r,s;try{r=e,s=t,console.error(g(e,t))}finally{c.__wbindgen_free(r,s,1)}},i22:function(e,t){return Symbol.for(g(e,t))},i3:function(e,t){return Reflect.get(e,t)},i10:function(e){return Array.isArray(
e)},i11:function(e){return ArrayBuffer.isView(e)},i1:function(e,t,r){return e.join(g(t,r))},i15:function(e){return e.length},i9:function(){return new Array},i19:function(e,t){return new TypeError(g(e,
t))},i16:function(e,t){return new Error(g(e,t))},i18:function(e,t){return new RangeError(g(e,t))},i6:function(){return new Error},i17:function(){return new Object},i13:function(e,t){return new Uint8Array(
P(e,t))},i12:function(e){return new Uint8Array(e>>>0)},i23:function(e,t,r){Uint8Array.prototype.set.call(P(e,t),r)},i2:function(e,t){return e.push(t)},i0:function(e,t,r,s){Reflect.set(e,g(t,r),s)},i24:function(e,t,r){
e.set(P(t,r))},i20:function(e,t,r){return e.slice(t>>>0,r>>>0)},i7:function(e,t){let r=t.stack,s=q(r,c.__wbindgen_malloc,c.__wbindgen_realloc),l=b;_().setInt32((e>>>0)+4,l,!0),_().setInt32((e>>>0)+0,s,
!0)},i14:function(e,t,r){return e.subarray(t>>>0,r>>>0)},i21:function(){return Symbol.toStringTag},i39:function(e){return e},i40:function(e,t){return g(e,t)},i41:function(e){return BigInt.asUintN(64,e)},
i38:function(){let e=c.__wbindgen_externrefs;e.set(0,void 0),e.set(1024,void 0),e.set(1025,null),e.set(1026,!0),e.set(1027,!1)}}}}function Te(n){let e=c.__externref_table_alloc();return c.__wbindgen_externrefs.
set(e,n),e}function P(n,e){return n=n>>>0,T().subarray(n/1,n/1+e)}var C=null;function Se(){return(C===null||C.byteLength===0)&&(C=new BigUint64Array(c.memory.buffer)),C}var I=null;function _(){return(I===
null||I.buffer.detached===!0||I.buffer.detached===void 0&&I.buffer!==c.memory.buffer)&&(I=new DataView(c.memory.buffer)),I}function g(n,e){return n=n>>>0,ke(T().subarray(n,n+e))}var k=null;function T(){
return(k===null||k.byteLength===0)&&(k=new Uint8Array(c.memory.buffer)),k}function S(n){return n==null}function N(n,e){let t=e(n.length*8,8)>>>0;return Se().set(n,t/8),b=n.length,t}function Me(n,e){let t=e(
n.length*1,1)>>>0;return T().set(n,t/1),b=n.length,t}function J(n,e){let t=e(n.length*4,4)>>>0;for(let r=0;r<n.length;r++){let s=Te(n[r]);_().setUint32(t+4*r,s,!0)}return b=n.length,t}function q(n,e,t){
if(t===void 0){let p=G.encode(n),O=e(p.length,1)>>>0;return T().subarray(O,O+p.length).set(p),b=p.length,O}let r=n.length,s=e(r,1)>>>0,l=T(),u=0;for(;u<r;u++){let p=n.charCodeAt(u);if(p>127)break;l[s+
u]=p}if(u!==r){u!==0&&(n=n.slice(u)),s=t(s,r,r=u+n.length*3,1)>>>0;let p=T().subarray(s+u,s+r),O=G.encodeInto(n,p);u+=O.written,s=t(s,r,u,1)>>>0}return b=u,s}function f(n){let e=c.__wbindgen_externrefs.
get(n);return c.__externref_table_dealloc(n),e}var D=new z("utf-8",{ignoreBOM:!0});D.decode();var Ce=2146435072,L=0;function ke(n){return L+=n.length,L>=Ce&&(D=new z("utf-8",{ignoreBOM:!0}),D.decode(),
L=n.length),D.decode(n)}var G=new ie;"encodeInto"in G||(G.encodeInto=function(n,e){let t=G.encode(n);return e.set(t),{read:n.length,written:t.length}});var b=0,Ge,Oe,c;function Ue(n,e){return Oe=n,c=n.
exports,Ge=e,C=null,I=null,k=null,c.__wbindgen_start(),c}function je(n){if(c!==void 0)return c;n!==void 0&&(Object.getPrototypeOf(n)===Object.prototype?{module:n}=n:console.warn("using deprecated para\
meters for `initSync()`; pass a single object instead"));let e=Ae();n instanceof WebAssembly.Module||(n=new WebAssembly.Module(n));let t=new WebAssembly.Instance(n,e);return Ue(t,n)}return v(x)})();return{
...o}}var F,B,w;function h(o){F??(F=Z());try{if(!B){let i=ee();w=i.initSync({module:F}),B=i}return o(B)}catch(i){throw E(i)}}function E(o){let i=Object(o);if(Symbol.for("prime-games.refusal")in i)return i.name===
"InputError"?new j(i.message,i.code,i.line,i.column):i;B=w=void 0;let a=`prime-games stopped unexpectedly, perhaps for lack of memory (${i.message}). The next call starts afresh.`;return Object.assign(
new Error(a),{code:"crashed",cause:o})}var K=class{encode(i){let a=i.replace(/\p{Surrogate}/gu,"\uFFFD"),d=unescape(encodeURIComponent(a));return Uint8Array.from(d,m=>m.charCodeAt(0))}},Q=class{decode(i=new Uint8Array){let a="";for(let d=0;d<
i.length;d+=8192)a+=String.fromCharCode(...i.subarray(d,d+8192));return decodeURIComponent(escape(a))}},te=globalThis.TextEncoder??K,ne=globalThis.TextDecoder??Q;var X=1<<18,R=o=>typeof o=="string"?new te().encode(o):o;function Be(o,i,a){return h(d=>{let m=d.solve(o,R(i),a);return typeof i=="string"&&(m.output=new ne().decode(m.output)),m})}function Re(o,i){let a=h(
y=>y.startStream(o,i)),d=i?.onNote,m=(y,A,v)=>{let x=h(M=>M.continueStream(o,a,y,A));a=x.state;for(let M of x.notes)d?.(M);x.cases>0&&v.enqueue(x.output)};return new TransformStream({transform(y,A){let v=y;
for(;ArrayBuffer.isView(v)&&v.length>X;v=v.subarray(X))m(v.subarray(0,X),!1,A);m(v,!1,A)},flush:y=>m(new Uint8Array,!0,y)})}function Ve(o,i,a){return h(d=>d.readCases(o,R(i),a))}function Pe(o,i,a,d){return h(
m=>m.check(o,R(i),R(a),d))}function Ne(o,i){return h(a=>a.generate(o,i))}var V=[{id:"shakti",title:"Shaktiman and Kilwish",rules:"Shaktiman moves first, then Kilwish. A move subtracts from N one of its divisors, other than N itself. Whoever is left with 1 cannot move and l\
oses.",players:{first:"Shaktiman",second:"Kilwish"},verdicts:{first:"Thankyou Shaktiman",second:"Sorry Shaktiman"},fields:[{name:"N",meaning:"starting number",judgeLimit:1e6}],judgeCases:99999,sample:`\
2
212
424
`,source:{name:"SPOJ SHAKTI",url:"https://www.spoj.com/problems/SHAKTI/"}},{id:"dota",title:"God Li and Master Qiu",rules:"God Li has A hit points and attacks first; Master Qiu has B. An attack takes \
from the opponent either 1 or a prime no larger than what the opponent has left. Whoever reaches 0 first loses.",players:{first:"God Li",second:"Master Qiu"},verdicts:{first:"God Li",second:"Master Qi\
u"},fields:[{name:"A",meaning:"God Li's hit points",judgeLimit:1e8},{name:"B",meaning:"Master Qiu's hit points",judgeLimit:1e8}],judgeCases:1e3,sample:`3
2 4
4 4
99999989 4
`,source:{name:"A UESTC ACM team problem",url:null}},{id:"chef-divyam",title:"Chef and Divyam",rules:"The board starts at X! (X factorial), and Chef moves first. A move subtracts a number, no larger t\
han the board, that has at most Y distinct prime factors. Whoever writes 0 wins.",players:{first:"Chef",second:"Divyam"},verdicts:{first:"Chef",second:"Divyam"},fields:[{name:"X",meaning:"the board st\
arts at X!",judgeLimit:1e6},{name:"Y",meaning:"most distinct primes in a move",judgeLimit:1e6}],judgeCases:1e6,sample:`3
1 2
3 1
2021 42
`,source:{name:"CodeChef PRIGAME",url:"https://www.codechef.com/problems/PRIGAME"}}];function H(o){return typeof o=="object"&&o!==null&&Object.values(o).forEach(H),Object.freeze(o)}var Le=H(V);function Fe(o,...i){return h(a=>a.explain(o,i))}function Ke(o,i){return h(a=>a.outcomeTable(
o,i))}function re(o,i){let a=BigUint64Array.from(i.position),d=i.turn==="first";return H({...i,moves:m=>h(y=>y.listMoves(o,a,d,m)),bestMove:()=>h(m=>m.bestMove(o,a,d)),play:m=>re(o,h(y=>y.playMove(o,a,
d,m)))})}function Qe(o,...i){return re(o,h(a=>a.startMatch(o,i)))}function Y(o){return V.filter(({id:i})=>i===o).flatMap(({verdicts:i})=>Object.values(i))}var Xe=Y("shakti"),He=Y("dota"),Ye=Y("chef-divyam"),W=o=>typeof o=="number"&&(o|0)===o&&o>0,ze=o=>h(i=>i.shaktiWinner(
o)),Je=(o,i)=>h(a=>a.dotaWinner(o,i)),qe=(o,i)=>h(a=>a.chefDivyamWinner(o,i));function $e(o){if(w===void 0||!W(o))return ze(o);try{return Xe[w.small_shakti(o)]}catch(i){throw E(i)}}function Ze(o,i){if(w===
void 0||!W(o)||!W(i))return Je(o,i);try{return He[w.small_dota(o,i)]}catch(a){throw E(a)}}function et(o,i){if(w===void 0||!W(o)||!W(i))return qe(o,i);try{return Ye[w.small_chef_divyam(o,i)]}catch(a){throw E(
a)}}function tt(o){return h(i=>i.isPrime(o))}function nt(o){return h(i=>i.primeCount(o))}function rt(o){return h(i=>i.parseValue(o))}export{j as InputError,Pe as check,et as chefDivyamWinner,Ze as dotaWinner,Fe as explain,Le as games,Ne as generate,tt as isPrime,Ke as outcomeTable,rt as parseValue,nt as primeCount,Ve as readCases,$e as shaktiWinner,
Be as solve,Re as solveStream,Qe as startMatch};
