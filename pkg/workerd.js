var Kt=Object.defineProperty;var Qt=(o,i,f)=>i in o?Kt(o,i,{enumerable:!0,configurable:!0,writable:!0,value:f}):o[i]=f;var L=(o,i,f)=>Qt(o,typeof i!="symbol"?i+"":i,f);var ct=Symbol.for("prime-games.InputError"),F=class o extends Error{constructor(f,w,k,x){super(f);L(this,"name","InputError");L(this,"code");L(this,"line");L(this,"column");this.code=w,this.line=k,this.
column=x}get[ct](){return!0}static[Symbol.hasInstance](f){return this===o?ct in Object(f):Function.prototype[Symbol.hasInstance].call(this,f)}};import Ht from"./prime-games.wasm";var ut=()=>Ht;function dt(){var o=(()=>{var i=Object.defineProperty,f=Object.getOwnPropertyDescriptor,w=Object.getOwnPropertyNames,k=Object.prototype.hasOwnProperty,x=(n,t)=>{for(var e in t)i(n,e,{get:t[e],enumerable:!0})},
G=(n,t,e,r)=>{if(t&&typeof t=="object"||typeof t=="function")for(let a of w(t))!k.call(n,a)&&a!==e&&i(n,a,{get:()=>t[a],enumerable:!(r=f(t,a))||r.enumerable});return n},M=n=>G(i({},"__esModule",{value:!0}),
n),O={};x(O,{bestMove:()=>gt,check:()=>vt,chefDivyamWinner:()=>yt,continueStream:()=>bt,dotaWinner:()=>ht,explain:()=>wt,generate:()=>It,initSync:()=>Ft,isPrime:()=>kt,listMoves:()=>At,outcomeTable:()=>xt,
parseValue:()=>Tt,playMove:()=>St,primeCount:()=>Mt,readCases:()=>Ct,shaktiWinner:()=>Ot,solve:()=>jt,startMatch:()=>Gt,startStream:()=>Ut});var W=class{encode(n){let t=n.replace(/\p{Surrogate}/gu,"\uFFFD"),
e=unescape(encodeURIComponent(t));return Uint8Array.from(e,r=>r.charCodeAt(0))}},pt=class{decode(n=new Uint8Array){let t="";for(let e=0;e<n.length;e+=8192)t+=String.fromCharCode(...n.subarray(e,e+8192));
return decodeURIComponent(escape(t))}},mt=globalThis.TextEncoder??W,it=globalThis.TextDecoder??pt;function gt(n,t,e){let r=I(n);try{let _=s.__wbindgen_add_to_stack_pointer(-16)>>>0,l=+e,v=q(t,s.__wbindgen_malloc),
h=T;s.bestMove(_,r,v,h,l);var a=c().getBigInt64(_+0,!0),d=c().getInt32(_+8,!0),u=c().getInt32(_+12,!0);if(u)throw y(d);return BigInt.asUintN(64,a)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=
void 0}}function vt(n,t,e,r){let a=I(n),d=I(t),u=I(e);try{let h=s.__wbindgen_add_to_stack_pointer(-16)>>>0;s.check(h,a,d,u,m(r));var _=c().getInt32(h+0,!0),l=c().getInt32(h+4,!0),v=c().getInt32(h+8,!0);
if(v)throw y(l);return y(_)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0,g[b++]=void 0,g[b++]=void 0}}function yt(n,t){let e,r;try{let h=s.__wbindgen_add_to_stack_pointer(-16)>>>0;s.chefDivyamWinner(
h,m(n),m(t));var a=c().getInt32(h+0,!0),d=c().getInt32(h+4,!0),u=c().getInt32(h+8,!0),_=c().getInt32(h+12,!0),l=a,v=d;if(_)throw l=0,v=0,y(u);return e=l,r=v,S(l,v)}finally{s.__wbindgen_add_to_stack_pointer(
16),s.__wbindgen_free(e,r,1)}}function bt(n,t,e,r){let a=I(n),d=I(e);try{let v=s.__wbindgen_add_to_stack_pointer(-16)>>>0,h=+r,P=Dt(t,s.__wbindgen_malloc),N=T;s.continueStream(v,a,P,N,d,h);var u=c().getInt32(
v+0,!0),_=c().getInt32(v+4,!0),l=c().getInt32(v+8,!0);if(l)throw y(_);return y(u)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0,g[b++]=void 0}}function ht(n,t){let e,r;try{let h=s.__wbindgen_add_to_stack_pointer(
-16)>>>0;s.dotaWinner(h,m(n),m(t));var a=c().getInt32(h+0,!0),d=c().getInt32(h+4,!0),u=c().getInt32(h+8,!0),_=c().getInt32(h+12,!0),l=a,v=d;if(_)throw l=0,v=0,y(u);return e=l,r=v,S(l,v)}finally{s.__wbindgen_add_to_stack_pointer(
16),s.__wbindgen_free(e,r,1)}}function wt(n,t){let e=I(n);try{let u=s.__wbindgen_add_to_stack_pointer(-16)>>>0,_=at(t,s.__wbindgen_malloc),l=T;s.explain(u,e,_,l);var r=c().getInt32(u+0,!0),a=c().getInt32(
u+4,!0),d=c().getInt32(u+8,!0);if(d)throw y(a);return y(r)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0}}function It(n,t){let e=I(n);try{let u=s.__wbindgen_add_to_stack_pointer(-16)>>>0;
s.generate(u,e,m(t));var r=c().getInt32(u+0,!0),a=c().getInt32(u+4,!0),d=c().getInt32(u+8,!0);if(d)throw y(a);return y(r)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0}}function kt(n){let t=I(
n);try{let d=s.__wbindgen_add_to_stack_pointer(-16)>>>0;s.isPrime(d,t);var e=c().getInt32(d+0,!0),r=c().getInt32(d+4,!0),a=c().getInt32(d+8,!0);if(a)throw y(r);return e!==0}finally{s.__wbindgen_add_to_stack_pointer(
16),g[b++]=void 0}}function At(n,t,e,r){let a=I(n),d=I(r);try{let v=s.__wbindgen_add_to_stack_pointer(-16)>>>0,h=+e,P=q(t,s.__wbindgen_malloc),N=T;s.listMoves(v,a,P,N,h,d);var u=c().getInt32(v+0,!0),_=c().
getInt32(v+4,!0),l=c().getInt32(v+8,!0);if(l)throw y(_);return y(u)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0,g[b++]=void 0}}function xt(n,t){let e=I(n);try{let u=s.__wbindgen_add_to_stack_pointer(
-16)>>>0;s.outcomeTable(u,e,m(t));var r=c().getInt32(u+0,!0),a=c().getInt32(u+4,!0),d=c().getInt32(u+8,!0);if(d)throw y(a);return y(r)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0}}function Tt(n){
let t=I(n);try{let d=s.__wbindgen_add_to_stack_pointer(-16)>>>0;s.parseValue(d,t);var e=c().getBigInt64(d+0,!0),r=c().getInt32(d+8,!0),a=c().getInt32(d+12,!0);if(a)throw y(r);return BigInt.asUintN(64,
e)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0}}function St(n,t,e,r){let a=I(n),d=I(r);try{let v=s.__wbindgen_add_to_stack_pointer(-16)>>>0,h=+e,P=q(t,s.__wbindgen_malloc),N=T;s.playMove(
v,a,P,N,h,d);var u=c().getInt32(v+0,!0),_=c().getInt32(v+4,!0),l=c().getInt32(v+8,!0);if(l)throw y(_);return y(u)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0,g[b++]=void 0}}function Mt(n){
let t=I(n);try{let d=s.__wbindgen_add_to_stack_pointer(-16)>>>0;s.primeCount(d,t);var e=c().getBigInt64(d+0,!0),r=c().getInt32(d+8,!0),a=c().getInt32(d+12,!0);if(a)throw y(r);return BigInt.asUintN(64,
e)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0}}function Ct(n,t,e){let r=I(n),a=I(t);try{let l=s.__wbindgen_add_to_stack_pointer(-16)>>>0;s.readCases(l,r,a,m(e));var d=c().getInt32(l+0,
!0),u=c().getInt32(l+4,!0),_=c().getInt32(l+8,!0);if(_)throw y(u);return y(d)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0,g[b++]=void 0}}function Ot(n){let t,e;try{let v=s.__wbindgen_add_to_stack_pointer(
-16)>>>0;s.shaktiWinner(v,m(n));var r=c().getInt32(v+0,!0),a=c().getInt32(v+4,!0),d=c().getInt32(v+8,!0),u=c().getInt32(v+12,!0),_=r,l=a;if(u)throw _=0,l=0,y(d);return t=_,e=l,S(_,l)}finally{s.__wbindgen_add_to_stack_pointer(
16),s.__wbindgen_free(t,e,1)}}function jt(n,t,e){let r=I(n),a=I(t);try{let l=s.__wbindgen_add_to_stack_pointer(-16)>>>0;s.solve(l,r,a,m(e));var d=c().getInt32(l+0,!0),u=c().getInt32(l+4,!0),_=c().getInt32(
l+8,!0);if(_)throw y(u);return y(d)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0,g[b++]=void 0}}function Gt(n,t){let e=I(n);try{let u=s.__wbindgen_add_to_stack_pointer(-16)>>>0,_=at(t,s.
__wbindgen_malloc),l=T;s.startMatch(u,e,_,l);var r=c().getInt32(u+0,!0),a=c().getInt32(u+4,!0),d=c().getInt32(u+8,!0);if(d)throw y(a);return y(r)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0}}
function Ut(n,t){let e=I(n);try{let u=s.__wbindgen_add_to_stack_pointer(-16)>>>0;s.startStream(u,e,m(t));var r=c().getInt32(u+0,!0),a=c().getInt32(u+4,!0),d=c().getInt32(u+8,!0);if(d)throw y(a);return y(
r)}finally{s.__wbindgen_add_to_stack_pointer(16),g[b++]=void 0}}function Et(){return{__proto__:null,"./prime_games_bg.js":{__proto__:null,i6:function(t){let e=String(p(t));return m(e)},i39:function(t,e){
let r=p(e),a=typeof r=="bigint"?r:void 0;c().setBigInt64((t>>>0)+8,E(a)?BigInt(0):a,!0),c().setInt32((t>>>0)+0,!E(a),!0)},i36:function(t){let e=p(t),r=typeof e=="boolean"?e:void 0;return E(r)?16777215:
r?1:0},i31:function(t){return typeof p(t)=="bigint"},i37:function(t){return typeof p(t)=="function"},i29:function(t){return p(t)===null},i32:function(t){let e=p(t);return typeof e=="object"&&e!==null},
i33:function(t){return typeof p(t)=="string"},i38:function(t){return p(t)===void 0},i30:function(t,e){return p(t)===p(e)},i34:function(t,e){let r=p(e),a=typeof r=="number"?r:void 0;c().setFloat64((t>>>
0)+8,E(a)?0:a,!0),c().setInt32((t>>>0)+0,!E(a),!0)},i35:function(t,e){let r=p(e),a=typeof r=="string"?r:void 0;var d=E(a)?0:st(a,s.__wbindgen_malloc,s.__wbindgen_realloc),u=T;c().setInt32((t>>>0)+4,u,
!0),c().setInt32((t>>>0)+0,d,!0)},i27:function(t,e){throw new Error(S(t,e))},i28:function(t){let e=typeof p(t);return m(e)},i7:function(t,e,r){Reflect.defineProperty(p(t),p(e),p(r))},i10:function(t,e){
let r,a;try{r=t,a=e,console.error(S(t,e))}finally{s.__wbindgen_free(r,a,1)}},i24:function(t,e){let r=Symbol.for(S(t,e));return m(r)},i5:function(t,e){let r=Reflect.get(p(t),p(e));return m(r)},i13:function(t){
return Array.isArray(p(t))},i14:function(t){return ArrayBuffer.isView(p(t))},i2:function(t,e,r){let a=p(t).join(S(e,r));return m(a)},i18:function(t){return p(t).length},i12:function(){let t=new Array;
return m(t)},i21:function(t,e){let r=new TypeError(S(t,e));return m(r)},i19:function(t,e){let r=new Error(S(t,e));return m(r)},i20:function(t,e){let r=new RangeError(S(t,e));return m(r)},i8:function(){
let t=new Error;return m(t)},i11:function(){let t=new Object;return m(t)},i16:function(t,e){let r=new Uint8Array(J(t,e));return m(r)},i15:function(t){let e=new Uint8Array(t>>>0);return m(e)},i25:function(t,e,r){
Uint8Array.prototype.set.call(J(t,e),p(r))},i3:function(t,e){return p(t).push(p(e))},i1:function(t,e,r,a){Reflect.set(p(t),S(e,r),y(a))},i26:function(t,e,r){p(t).set(J(e,r))},i22:function(t,e,r){let a=p(
t).slice(e>>>0,r>>>0);return m(a)},i9:function(t,e){let r=p(e).stack,a=st(r,s.__wbindgen_malloc,s.__wbindgen_realloc),d=T;c().setInt32((t>>>0)+4,d,!0),c().setInt32((t>>>0)+0,a,!0)},i17:function(t,e,r){
let a=p(t).subarray(e>>>0,r>>>0);return m(a)},i23:function(){return m(Symbol.toStringTag)},i40:function(t){return m(t)},i41:function(t,e){let r=S(t,e);return m(r)},i42:function(t){let e=BigInt.asUintN(
64,t);return m(e)},i4:function(t){let e=p(t);return m(e)},i0:function(t){y(t)}}}}function m(n){R===g.length&&g.push(g.length+1);let t=R;return R=g[t],g[t]=n,t}function I(n){if(b==1)throw new Error("ou\
t of js stack");return g[--b]=n,b}function Wt(n){n<1028||(g[n]=R,R=n)}function J(n,t){return n=n>>>0,U().subarray(n/1,n/1+t)}var B=null;function Bt(){return(B===null||B.byteLength===0)&&(B=new BigUint64Array(
s.memory.buffer)),B}var j=null;function c(){return(j===null||j.buffer.detached===!0||j.buffer.detached===void 0&&j.buffer!==s.memory.buffer)&&(j=new DataView(s.memory.buffer)),j}function S(n,t){return n=
n>>>0,Vt(U().subarray(n,n+t))}var D=null;function U(){return(D===null||D.byteLength===0)&&(D=new Uint8Array(s.memory.buffer)),D}function p(n){return g[n]}var g=new Array(1024).fill(void 0);g.push(void 0,
null,!0,!1);var R=g.length;function E(n){return n==null}function q(n,t){let e=t(n.length*8,8)>>>0;return Bt().set(n,e/8),T=n.length,e}function Dt(n,t){let e=t(n.length*1,1)>>>0;return U().set(n,e/1),T=
n.length,e}function at(n,t){let e=t(n.length*4,4)>>>0,r=c();for(let a=0;a<n.length;a++)r.setUint32(e+4*a,m(n[a]),!0);return T=n.length,e}function st(n,t,e){if(e===void 0){let _=V.encode(n),l=t(_.length,
1)>>>0;return U().subarray(l,l+_.length).set(_),T=_.length,l}let r=n.length,a=t(r,1)>>>0,d=U(),u=0;for(;u<r;u++){let _=n.charCodeAt(u);if(_>127)break;d[a+u]=_}if(u!==r){u!==0&&(n=n.slice(u)),a=e(a,r,r=
u+n.length*3,1)>>>0;let _=U().subarray(a+u,a+r),l=V.encodeInto(n,_);u+=l.written,a=e(a,r,u,1)>>>0}return T=u,a}var b=1024;function y(n){let t=p(n);return Wt(n),t}var H=new it("utf-8",{ignoreBOM:!0});H.
decode();var Rt=2146435072,$=0;function Vt(n){return $+=n.length,$>=Rt&&(H=new it("utf-8",{ignoreBOM:!0}),H.decode(),$=n.length),H.decode(n)}var V=new mt;"encodeInto"in V||(V.encodeInto=function(n,t){
let e=V.encode(n);return t.set(e),{read:n.length,written:e.length}});var T=0,Pt,Nt,s;function Lt(n,t){return Nt=n,s=n.exports,Pt=t,B=null,j=null,D=null,s.__wbindgen_start(),s}function Ft(n){if(s!==void 0)
return s;n!==void 0&&(Object.getPrototypeOf(n)===Object.prototype?{module:n}=n:console.warn("using deprecated parameters for `initSync()`; pass a single object instead"));let t=Et();n instanceof WebAssembly.
Module||(n=new WebAssembly.Module(n));let e=new WebAssembly.Instance(n,t);return Lt(e,n)}return M(O)})();return{...o}}var Z,X,C;function A(o){Z??(Z=ut());try{if(!X){let i=dt();C=i.initSync({module:Z}),X=i}return o(X)}catch(i){throw K(i)}}function K(o){let i=Object(o);if(Symbol.for("prime-games.refusal")in i)return i.
name==="InputError"?new F(i.message,i.code,i.line,i.column):i;X=C=void 0;let f=`prime-games stopped unexpectedly, perhaps for lack of memory (${i.message}). The next call starts afresh.`;return Object.
assign(new Error(f),{code:"crashed",cause:o})}var tt=class{encode(i){let f=i.replace(/\p{Surrogate}/gu,"\uFFFD"),w=unescape(encodeURIComponent(f));return Uint8Array.from(w,k=>k.charCodeAt(0))}},et=class{decode(i=new Uint8Array){let f="";for(let w=0;w<
i.length;w+=8192)f+=String.fromCharCode(...i.subarray(w,w+8192));return decodeURIComponent(escape(f))}},ft=globalThis.TextEncoder??tt,lt=globalThis.TextDecoder??et;var nt=1<<18,Y=o=>typeof o=="string"?new ft().encode(o):o;function Xt(o,i,f){return A(w=>{let k=w.solve(o,Y(i),f);return typeof i=="string"&&(k.output=new lt().decode(k.output)),k})}function Yt(o,i){let f=A(
x=>x.startStream(o,i)),w=i?.onNote,k=(x,G,M)=>{let O=A(W=>W.continueStream(o,f,x,G));f=O.state;for(let W of O.notes)w?.(W);O.cases>0&&M.enqueue(O.output)};return new TransformStream({transform(x,G){let M=x;
for(;ArrayBuffer.isView(M)&&M.length>nt;M=M.subarray(nt))k(M.subarray(0,nt),!1,G);k(M,!1,G)},flush:x=>k(new Uint8Array,!0,x)})}function zt(o,i,f){return A(w=>w.readCases(o,Y(i),f))}function Jt(o,i,f,w){
return A(k=>k.check(o,Y(i),Y(f),w))}function qt(o,i){return A(f=>f.generate(o,i))}var z=[{id:"shakti",title:"Shaktiman and Kilwish",rules:"Shaktiman moves first, then Kilwish. A move subtracts from N one of its divisors, other than N itself. Whoever is left with 1 cannot move and l\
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
`,source:{name:"CodeChef PRIGAME",url:"https://www.codechef.com/problems/PRIGAME"}}];function rt(o){return typeof o=="object"&&o!==null&&Object.values(o).forEach(rt),Object.freeze(o)}var $t=rt(z);function Zt(o,...i){return A(f=>f.explain(o,i))}function te(o,i){return A(f=>f.outcomeTable(
o,i))}function _t(o,i){let f=BigUint64Array.from(i.position),w=i.turn==="first";return rt({...i,moves:k=>A(x=>x.listMoves(o,f,w,k)),bestMove:()=>A(k=>k.bestMove(o,f,w)),play:k=>_t(o,A(x=>x.playMove(o,
f,w,k)))})}function ee(o,...i){return _t(o,A(f=>f.startMatch(o,i)))}function ot(o){return z.filter(({id:i})=>i===o).flatMap(({verdicts:i})=>Object.values(i))}var ne=ot("shakti"),re=ot("dota"),oe=ot("chef-divyam"),Q=o=>typeof o=="number"&&(o|0)===o&&o>0,ie=o=>A(i=>i.shaktiWinner(
o)),ae=(o,i)=>A(f=>f.dotaWinner(o,i)),se=(o,i)=>A(f=>f.chefDivyamWinner(o,i));function ce(o){if(C===void 0||!Q(o))return ie(o);try{return ne[C.small_shakti(o)]}catch(i){throw K(i)}}function ue(o,i){if(C===
void 0||!Q(o)||!Q(i))return ae(o,i);try{return re[C.small_dota(o,i)]}catch(f){throw K(f)}}function de(o,i){if(C===void 0||!Q(o)||!Q(i))return se(o,i);try{return oe[C.small_chef_divyam(o,i)]}catch(f){throw K(
f)}}function fe(o){return A(i=>i.isPrime(o))}function le(o){return A(i=>i.primeCount(o))}function _e(o){return A(i=>i.parseValue(o))}export{F as InputError,Jt as check,de as chefDivyamWinner,ue as dotaWinner,Zt as explain,$t as games,qt as generate,fe as isPrime,te as outcomeTable,_e as parseValue,le as primeCount,zt as readCases,ce as shaktiWinner,
Xt as solve,Yt as solveStream,ee as startMatch};
