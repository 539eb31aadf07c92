const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["./later-ja-BrrkCc_n.js","./lit-iv3z9mOn.js","./lit-localize-C2CFDusx.js","./ja-_9R3cQpU.js","./diff-colours-AnE1XB5h.js","./highlighter-DMiDc4Ki.js","./rolldown-runtime-BLXQ4ufn.js","./highlighter-BqQSJwIJ.js"])))=>i.map(i=>d[i]);
import{i as e,n as t,r as n,t as r}from"./lit-localize-C2CFDusx.js";import{a as i,c as a,l as o,n as s,o as c,r as l,t as u,u as d}from"./lit-iv3z9mOn.js";var f=250,p=4e3,m=()=>window.agentPanelPost!==void 0,h=e=>e.split(`/`)[1]??``;function g(){if(m())return{surface:`window`,open(e){window.addEventListener(`message`,({source:t,origin:n,data:r})=>{t===window&&n===location.origin&&typeof r==`string`&&e.received(r)}),e.opened()},post:e=>window.agentPanelPost?.(e)};let e=new URL(`socket`,location.href);return e.protocol=`ws:`,ee(()=>new WebSocket(e))}function _(e){window.agentPanelPost?.(JSON.stringify({epoch:0,messages:[e]}))}function ee(e,t=setTimeout){let n,r=f;function i(a){n=e(),n.addEventListener(`open`,()=>a.opened()),n.addEventListener(`message`,({data:e})=>{r=f,typeof e==`string`&&a.received(e)}),n.addEventListener(`close`,()=>{a.closed(),t(()=>i(a),r),r=Math.min(r*2,p)})}return{surface:`tab`,open:i,post(e){n?.readyState===WebSocket.OPEN&&n.send(e)}}}async function v(e){m()?_({type:`copy`,text:e.toWellFormed()}):await navigator.clipboard.writeText(e)}var te=class{constructor(e){this.__litLocalizeEventHandler=e=>{e.detail.status===`ready`&&this.host.requestUpdate()},this.host=e}hostConnected(){window.addEventListener(e,this.__litLocalizeEventHandler)}hostDisconnected(){window.removeEventListener(e,this.__litLocalizeEventHandler)}},ne=e=>e.addController(new te(e)),y=e=>(t,n)=>{n===void 0?customElements.define(e,t):n.addInitializer(()=>{customElements.define(e,t)})},re={attribute:!0,type:String,converter:o,reflect:!1,hasChanged:a},ie=(e=re,t,n)=>{let{kind:r,metadata:i}=n,a=globalThis.litPropertyMetadata.get(i);if(a===void 0&&globalThis.litPropertyMetadata.set(i,a=new Map),r===`setter`&&((e=Object.create(e)).wrapped=!0),a.set(n.name,e),r===`accessor`){let{name:r}=n;return{set(n){let i=t.get.call(this);t.set.call(this,n),this.requestUpdate(r,i,e,!0,n)},init(t){return t!==void 0&&this.C(r,void 0,e,t),t}}}if(r===`setter`){let{name:r}=n;return function(n){let i=this[r];t.call(this,n),this.requestUpdate(r,i,e,!0,n)}}throw Error(`Unsupported decorator location: `+r)};function b(e){return(t,n)=>typeof n==`object`?ie(e,t,n):((e,t,n)=>{let r=t.hasOwnProperty(n);return t.constructor.createProperty(n,e),r?Object.getOwnPropertyDescriptor(t,n):void 0})(e,t,n)}function ae(e){return b({...e,state:!0,attribute:!1})}var oe=(e,t,n)=>(n.configurable=!0,n.enumerable=!0,Reflect.decorate&&typeof t!=`object`&&Object.defineProperty(e,t,n),n);function se(e,t){return(n,r,i)=>{let a=t=>t.renderRoot?.querySelector(e)??null;if(t){let{get:e,set:t}=typeof r==`object`?n:i??(()=>{let e=Symbol();return{get(){return this[e]},set(t){this[e]=t}}})();return oe(n,r,{get(){let n=e.call(this);return n===void 0&&((n=a(this))!==null||this.hasUpdated)&&t.call(this,n),n}})}return oe(n,r,{get(){return a(this)}})}}var ce={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},x=e=>(...t)=>({_$litDirective$:e,values:t}),S=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,n){this._$Ct=e,this._$AM=t,this._$Ci=n}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}},{I:le}=c,ue=e=>e,de=e=>e.strings===void 0,fe=()=>document.createComment(``),pe=(e,t,n)=>{let r=e._$AA.parentNode,i=t===void 0?e._$AB:t._$AA;if(n===void 0)n=new le(r.insertBefore(fe(),i),r.insertBefore(fe(),i),e,e.options);else{let t=n._$AB.nextSibling,a=n._$AM,o=a!==e;if(o){let t;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(t=e._$AU)!==a._$AU&&n._$AP(t)}if(t!==i||o){let e=n._$AA;for(;e!==t;){let t=ue(e).nextSibling;ue(r).insertBefore(e,i),e=t}}}return n},C=(e,t,n=e)=>(e._$AI(t,n),e),me={},he=(e,t=me)=>e._$AH=t,ge=e=>e._$AH,_e=e=>{e._$AR(),e._$AA.remove()},et=x(class extends S{constructor(){super(...arguments),this.key=s}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(he(e),this.key=t),n}}),tt=d`(width < 340px), (height < 480px)`,nt=d`
  :root {
    color-scheme: dark;
    --window: light-dark(#c8c8c8, #383838);
    --toolbar: light-dark(#cbcbcb, #3c3c3c);
    --raised: light-dark(#d6d6d6, #414141);
    --field: light-dark(#f0f0f0, #2a2a2a);
    --code: light-dark(#e6e6e6, #2b2b2b);
    --hover: light-dark(#bcbcbc, #494949);
    --border: light-dark(#999999, #232323);
    --rule: light-dark(#adadad, #525252);
    --divider: light-dark(#bdbdbd, #353535);
    --button: light-dark(#e4e4e4, #585858);
    --button-hover: light-dark(#efefef, #656565);
    --button-border: light-dark(#9c9c9c, #303030);
    --button-text: light-dark(#090909, #eeeeee);
    --primary: light-dark(#33689f, #2c5d87);
    --primary-hover: light-dark(#2b5b8c, #356e9f);
    --selection: light-dark(#a3c4ea, #2c5d87);
    --accent: light-dark(#1a5fb0, #6aa9ee);
    --focus: var(--accent);
    --scrollbar: light-dark(#8f8f8f, #686868);

    --text: light-dark(#111111, #d6d6d6);
    --text-strong: light-dark(#000000, #f0f0f0);
    --text-muted: light-dark(#474747, #b8b8b8);
    --link: light-dark(#0b47a1, #8fbfff);
    --success: light-dark(#14571f, #86d38f);
    --warning: light-dark(#664400, #f4c430);
    --warning-mark: light-dark(#b07d00, #f4c430);
    --error: light-dark(#9a0f0f, #ffa099);
    --added: light-dark(#c4e5c7, #26402b);
    --removed: light-dark(#f2cdcb, #4d2b2b);
    --added-words: light-dark(#8fd198, #2f6b3a);
    --removed-words: light-dark(#eba19d, #873636);
    --found: light-dark(#f0dc82, #66561c);
    --found-current: #ffb347;
    --shadow: 0 1px 6px rgb(0 0 0 / 35%);

    --syntax-comment: light-dark(#3a5c33, #8fae82);
    --syntax-keyword: light-dark(#0d3fc4, #7db4f0);
    --syntax-type: light-dark(#0b6270, #5fd0b8);
    --syntax-function: light-dark(#6d4c12, #dcdca0);
    --syntax-string: light-dark(#9c1f1f, #e0a585);
    --syntax-number: light-dark(#6b2fa8, #cfa9ee);

    --font-japanese:
      'Yu Gothic UI', 'Meiryo UI', Meiryo, 'Hiragino Sans', 'Hiragino Kaku Gothic ProN',
      'Noto Sans CJK JP', 'Noto Sans JP';
    --font: Inter, 'Segoe UI', -apple-system, BlinkMacSystemFont, var(--font-japanese), sans-serif;
    --font-code:
      Consolas, Menlo, 'DejaVu Sans Mono', 'BIZ UDGothic', var(--font-japanese), monospace;
    --size: 12px;
    --size-small: 11px;
    --size-prose: 13px;
    --composing-filter: invert(1);
    --radius: 3px;
    --gutter: 10px;
    /* Keeps a readable column in the middle of a wide window. */
    --column-padding: max(var(--gutter), (100vw - 780px) / 2);
  }

  :root[data-skin='light'] {
    color-scheme: light;
    --composing-filter: none;
  }

  :root[data-unfocused] {
    --focus: var(--border);
    caret-animation: manual;
    caret-color: transparent;
  }

  html,
  body {
    height: 100%;
    margin: 0;
    overflow: hidden;
  }

  body {
    background: var(--window);
    color: var(--text);
    font: var(--size) / 1.5 var(--font);
    scrollbar-color: var(--scrollbar) transparent;
    tab-size: 4;
  }
`,rt=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),it=function(e,t){return new URL(e,t).href},at={},ot={},st=function(e){return e.pathname.endsWith(`.css`)},ct=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},lt=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=it(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=st(i);return ct(at,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?ot[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:rt,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete ot[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(ot[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})};async function ut({templates:t}){Object.assign(t,(await lt(async()=>{let{templates:e}=await import(`./later-ja-BrrkCc_n.js`);return{templates:e}},__vite__mapDeps([0,1,2]),import.meta.url)).templates);let n={status:`ready`,readyLocale:dt()};window.dispatchEvent(new CustomEvent(e,{detail:n}))}var{getLocale:dt,setLocale:ft}=r({sourceLocale:`en`,targetLocales:[`ja`],async loadLocale(){let e=await lt(()=>import(`./ja-_9R3cQpU.js`),__vite__mapDeps([3,1,2]),import.meta.url);return ut(e).catch(e=>console.warn(`Part of the page stays in English.`,e)),e}}),pt=Object.defineProperty,mt=(e,t,n)=>t in e?pt(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n,ht=(e,t,n)=>(mt(e,typeof t==`symbol`?t:t+``,n),n),gt=(e,t,n)=>{if(!t.has(e))throw TypeError(`Cannot `+n)},_t=(e,t)=>{if(Object(t)!==t)throw TypeError(`Cannot use the "in" operator on this value`);return e.has(t)},en=(e,t,n)=>{if(t.has(e))throw TypeError(`Cannot add the same private member more than once`);t instanceof WeakSet?t.add(e):t.set(e,n)},tn=(e,t,n)=>(gt(e,t,`access private method`),n);function nn(e,t){return Object.is(e,t)}var w=null,rn=!1,an=1,on=Symbol(`SIGNAL`);function sn(e){let t=w;return w=e,t}function cn(){return rn}var ln={version:0,lastCleanEpoch:0,dirty:!1,producerNode:void 0,producerLastReadVersion:void 0,producerIndexOfThis:void 0,nextProducerIndex:0,liveConsumerNode:void 0,liveConsumerIndexOfThis:void 0,consumerAllowSignalWrites:!1,consumerIsAlwaysLive:!1,producerMustRecompute:()=>!1,producerRecomputeValue:()=>{},consumerMarkedDirty:()=>{},consumerOnSignalRead:()=>{}};function un(e){if(rn)throw Error(typeof ngDevMode<`u`&&ngDevMode?`Assertion error: signal read during notification phase`:``);if(w===null)return;w.consumerOnSignalRead(e);let t=w.nextProducerIndex++;tr(w),t<w.producerNode.length&&w.producerNode[t]!==e&&er(w)&&_n(w.producerNode[t],w.producerIndexOfThis[t]),w.producerNode[t]!==e&&(w.producerNode[t]=e,w.producerIndexOfThis[t]=er(w)?gn(e,w,t):0),w.producerLastReadVersion[t]=e.version}function dn(e){(e.dirty||e.lastCleanEpoch!==an)&&(!e.producerMustRecompute(e)&&!hn(e)?(e.dirty=!1,e.lastCleanEpoch=an):(e.producerRecomputeValue(e),e.dirty=!1,e.lastCleanEpoch=an))}function fn(e){if(e.liveConsumerNode===void 0)return;let t=rn;rn=!0;try{for(let t of e.liveConsumerNode)t.dirty||pn(t)}finally{rn=t}}function pn(e){var t;e.dirty=!0,fn(e),(t=e.consumerMarkedDirty)==null||t.call(e.wrapper??e)}function mn(e,t){if(sn(t),e&&e.producerNode!==void 0&&e.producerIndexOfThis!==void 0&&e.producerLastReadVersion!==void 0){if(er(e))for(let t=e.nextProducerIndex;t<e.producerNode.length;t++)_n(e.producerNode[t],e.producerIndexOfThis[t]);for(;e.producerNode.length>e.nextProducerIndex;)e.producerNode.pop(),e.producerLastReadVersion.pop(),e.producerIndexOfThis.pop()}}function hn(e){tr(e);for(let t=0;t<e.producerNode.length;t++){let n=e.producerNode[t],r=e.producerLastReadVersion[t];if(r!==n.version||(dn(n),r!==n.version))return!0}return!1}function gn(e,t,n){var r;if(nr(e),tr(e),e.liveConsumerNode.length===0){(r=e.watched)==null||r.call(e.wrapper);for(let t=0;t<e.producerNode.length;t++)e.producerIndexOfThis[t]=gn(e.producerNode[t],e,t)}return e.liveConsumerIndexOfThis.push(n),e.liveConsumerNode.push(t)-1}function _n(e,t){var n;if(nr(e),tr(e),typeof ngDevMode<`u`&&ngDevMode&&t>=e.liveConsumerNode.length)throw Error(`Assertion error: active consumer index ${t} is out of bounds of ${e.liveConsumerNode.length} consumers)`);if(e.liveConsumerNode.length===1){(n=e.unwatched)==null||n.call(e.wrapper);for(let t=0;t<e.producerNode.length;t++)_n(e.producerNode[t],e.producerIndexOfThis[t])}let r=e.liveConsumerNode.length-1;if(e.liveConsumerNode[t]=e.liveConsumerNode[r],e.liveConsumerIndexOfThis[t]=e.liveConsumerIndexOfThis[r],e.liveConsumerNode.length--,e.liveConsumerIndexOfThis.length--,t<e.liveConsumerNode.length){let n=e.liveConsumerIndexOfThis[t],r=e.liveConsumerNode[t];tr(r),r.producerIndexOfThis[n]=t}}function er(e){return e.consumerIsAlwaysLive||(e?.liveConsumerNode?.length??0)>0}function tr(e){e.producerNode??=[],e.producerIndexOfThis??=[],e.producerLastReadVersion??=[]}function nr(e){e.liveConsumerNode??=[],e.liveConsumerIndexOfThis??=[]}function rr(e){if(dn(e),un(e),e.value===sr)throw e.error;return e.value}function ir(e){let t=Object.create(cr);t.computation=e;let n=()=>rr(t);return n[on]=t,n}var ar=Symbol(`UNSET`),or=Symbol(`COMPUTING`),sr=Symbol(`ERRORED`),cr={...ln,value:ar,dirty:!0,error:null,equal:nn,producerMustRecompute(e){return e.value===ar||e.value===or},producerRecomputeValue(e){var t;if(e.value===or)throw Error(`Detected cycle in computations.`);let n=e.value;e.value=or;let r=((t=e)&&(t.nextProducerIndex=0),sn(t)),i,a=!1;try{i=e.computation.call(e.wrapper),a=n!==ar&&n!==sr&&e.equal.call(e.wrapper,n,i)}catch(t){i=sr,e.error=t}finally{mn(e,r)}a?e.value=n:(e.value=i,e.version++)}},lr=function(){throw Error()};function ur(e){let t=Object.create(pr);t.value=e;let n=()=>(un(t),t.value);return n[on]=t,n}function dr(){return un(this),this.value}function fr(e,t){w?.consumerAllowSignalWrites!==!1||lr(),e.equal.call(e.wrapper,e.value,t)||(e.value=t,function(e){e.version++,an++,fn(e)}(e))}var pr={...ln,equal:nn,value:void 0},T=Symbol(`node`),E;(e=>{var t,n,r,i;class a{constructor(r,i={}){en(this,n),ht(this,t);let a=ur(r)[on];if(this[T]=a,a.wrapper=this,i){let t=i.equals;t&&(a.equal=t),a.watched=i[e.subtle.watched],a.unwatched=i[e.subtle.unwatched]}}get(){if(!(0,e.isState)(this))throw TypeError(`Wrong receiver type for Signal.State.prototype.get`);return dr.call(this[T])}set(t){if(!(0,e.isState)(this))throw TypeError(`Wrong receiver type for Signal.State.prototype.set`);if(cn())throw Error(`Writes to signals not permitted during Watcher callback`);fr(this[T],t)}}t=T,n=new WeakSet,e.isState=e=>typeof e==`object`&&_t(n,e),e.State=a;class o{constructor(t,n){en(this,i),ht(this,r);let a=ir(t)[on];if(a.consumerAllowSignalWrites=!0,this[T]=a,a.wrapper=this,n){let t=n.equals;t&&(a.equal=t),a.watched=n[e.subtle.watched],a.unwatched=n[e.subtle.unwatched]}}get(){if(!(0,e.isComputed)(this))throw TypeError(`Wrong receiver type for Signal.Computed.prototype.get`);return rr(this[T])}}r=T,i=new WeakSet,e.isComputed=e=>typeof e==`object`&&_t(i,e),e.Computed=o,(t=>{var n,r,i,a;t.untrack=function(e){let t,n=null;try{n=sn(null),t=e()}finally{sn(n)}return t},t.introspectSources=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isWatcher)(t))throw TypeError(`Called introspectSources without a Computed or Watcher argument`);return t[T].producerNode?.map(e=>e.wrapper)??[]},t.introspectSinks=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isState)(t))throw TypeError(`Called introspectSinks without a Signal argument`);return t[T].liveConsumerNode?.map(e=>e.wrapper)??[]},t.hasSinks=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isState)(t))throw TypeError(`Called hasSinks without a Signal argument`);let n=t[T].liveConsumerNode;return n?n.length>0:!1},t.hasSources=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isWatcher)(t))throw TypeError(`Called hasSources without a Computed or Watcher argument`);let n=t[T].producerNode;return n?n.length>0:!1};class o{constructor(e){en(this,r),en(this,i),ht(this,n);let t=Object.create(ln);t.wrapper=this,t.consumerMarkedDirty=e,t.consumerIsAlwaysLive=!0,t.consumerAllowSignalWrites=!1,t.producerNode=[],this[T]=t}watch(...t){if(!(0,e.isWatcher)(this))throw TypeError(`Called unwatch without Watcher receiver`);tn(this,i,a).call(this,t);let n=this[T];n.dirty=!1;let r=sn(n);for(let e of t)un(e[T]);sn(r)}unwatch(...t){if(!(0,e.isWatcher)(this))throw TypeError(`Called unwatch without Watcher receiver`);tn(this,i,a).call(this,t);let n=this[T];tr(n);for(let e=n.producerNode.length-1;e>=0;e--)if(t.includes(n.producerNode[e].wrapper)){_n(n.producerNode[e],n.producerIndexOfThis[e]);let t=n.producerNode.length-1;if(n.producerNode[e]=n.producerNode[t],n.producerIndexOfThis[e]=n.producerIndexOfThis[t],n.producerNode.length--,n.producerIndexOfThis.length--,n.nextProducerIndex--,e<n.producerNode.length){let t=n.producerIndexOfThis[e],r=n.producerNode[e];nr(r),r.liveConsumerIndexOfThis[t]=e}}}getPending(){if(!(0,e.isWatcher)(this))throw TypeError(`Called getPending without Watcher receiver`);return this[T].producerNode.filter(e=>e.dirty).map(e=>e.wrapper)}}n=T,r=new WeakSet,i=new WeakSet,a=function(t){for(let n of t)if(!(0,e.isComputed)(n)&&!(0,e.isState)(n))throw TypeError(`Called watch/unwatch without a Computed or State argument`)},e.isWatcher=e=>_t(r,e),t.Watcher=o,t.currentComputed=function(){return w?.wrapper},t.watched=Symbol(`watched`),t.unwatched=Symbol(`unwatched`)})(e.subtle||={})})(E||={});var mr=!1,hr=new E.subtle.Watcher(()=>{mr||(mr=!0,queueMicrotask(()=>{mr=!1;for(let e of hr.getPending())e.get();hr.watch()}))});new FinalizationRegistry(e=>{e.unwatch(...E.subtle.introspectSources(e))});var gr=(e,t)=>{let n=e._$AN;if(n===void 0)return!1;for(let e of n)e._$AO?.(t,!1),gr(e,t);return!0},_r=e=>{let t,n;do{if((t=e._$AM)===void 0)break;(n=t._$AN).delete(e),e=t}while(n?.size===0)},ei=e=>{for(let t;t=e._$AM;e=t){let n=t._$AN;if(n===void 0)t._$AN=n=new Set;else if(n.has(e))break;n.add(e),ri(t)}};function ti(e){this._$AN===void 0?this._$AM=e:(_r(this),this._$AM=e,ei(this))}function ni(e,t=!1,n=0){let r=this._$AH,i=this._$AN;if(i!==void 0&&i.size!==0){if(t){if(Array.isArray(r))for(let e=n;e<r.length;e++)gr(r[e],!1),_r(r[e]);else r!=null&&(gr(r,!1),_r(r))}else gr(this,e)}}var ri=e=>{e.type==ce.CHILD&&(e._$AP??=ni,e._$AQ??=ti)},ii=class extends S{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,t,n){super._$AT(e,t,n),ei(this),this.isConnected=e._$AU}_$AO(e,t=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),t&&(gr(this,e),_r(this))}setValue(e){if(de(this._$Ct))this._$Ct._$AI(e,this);else{let t=[...this._$Ct._$AH];t[this._$Ci]=e,this._$Ct._$AI(t,this,0)}}disconnected(){}reconnected(){}},ai=!1,oi=new E.subtle.Watcher(async()=>{ai||(ai=!0,queueMicrotask(()=>{ai=!1;for(let e of oi.getPending())e.get();oi.watch()}))});E.State,E.Computed;function D(e,t,n,r){var i=arguments.length,a=i<3?t:r===null?r=Object.getOwnPropertyDescriptor(t,n):r,o;if(typeof Reflect==`object`&&typeof Reflect.decorate==`function`)a=Reflect.decorate(e,t,n,r);else for(var s=e.length-1;s>=0;s--)(o=e[s])&&(a=(i<3?o(a):i>3?o(t,n,a):o(t,n))||a);return i>3&&a&&Object.defineProperty(t,n,a),a}var si=class extends u{#e=new E.State({});#t=new E.Computed(()=>{this.#e.get(),super.performUpdate()});#n=new E.subtle.Watcher(()=>this.requestUpdate());constructor(){super(),ne(this)}connectedCallback(){super.connectedCallback(),this.#n.watch(this.#t),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.#n.unwatch(this.#t)}performUpdate(){this.isUpdatePending&&(this.#e.set({}),this.#n.watch(),this.#t.get())}},ci=class extends si{};D([b({attribute:!1})],ci.prototype,`panel`,void 0);var O=class extends si{createRenderRoot(){return this}};function li(e){let t=e.getRootNode();return t instanceof ShadowRoot&&t.host instanceof ci?t.host.panel:null}var ui={},di=x(class extends S{constructor(){super(...arguments),this.ot=ui}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((e,t)=>e===this.ot[t]))return l}else if(this.ot===t)return l;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}}),fi={xmlns:`http://www.w3.org/2000/svg`,width:24,height:24,viewBox:`0 0 24 24`,fill:`none`,stroke:`currentColor`,"stroke-width":2,"stroke-linecap":`round`,"stroke-linejoin":`round`},pi=([e,t,n])=>{let r=document.createElementNS(`http://www.w3.org/2000/svg`,e);return Object.keys(t).forEach(e=>{r.setAttribute(e,String(t[e]))}),n?.length&&n.forEach(e=>{let t=pi(e);r.appendChild(t)}),r},mi=(e,t={})=>pi([`svg`,{...fi,...t},e]),hi={arrowDown:[[`path`,{d:`M12 5v14`}],[`path`,{d:`m19 12-7 7-7-7`}]],asset:[[`path`,{d:`M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z`}],[`path`,{d:`M14 2v5a1 1 0 0 0 1 1h5`}]],automatic:[[`path`,{d:`M15.914 4a1.5 1.5 0 0 0-2.474-1.561l-9 9A1.5 1.5 0 0 0 5.5 14h4.002a.5.5 0 0 1 .471.666L8.086 20a1.5 1.5 0 0 0 2.475 1.56l9-9A1.5 1.5 0 0 0 18.5 10h-3.997a.5.5 0 0 1-.472-.667z`}]],ban:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M4.929 4.929 19.07 19.071`}]],bot:[[`path`,{d:`M12 8V4H8`}],[`rect`,{width:`16`,height:`12`,x:`4`,y:`8`,rx:`2`}],[`path`,{d:`M2 14h2`}],[`path`,{d:`M20 14h2`}],[`path`,{d:`M15 13v2`}],[`path`,{d:`M9 13v2`}]],bug:[[`path`,{d:`M12 20v-9`}],[`path`,{d:`M14 7a4 4 0 0 1 4 4v3a6 6 0 0 1-12 0v-3a4 4 0 0 1 4-4z`}],[`path`,{d:`M14.12 3.88 16 2`}],[`path`,{d:`M21 21a4 4 0 0 0-3.81-4`}],[`path`,{d:`M21 5a4 4 0 0 1-3.55 3.97`}],[`path`,{d:`M22 13h-4`}],[`path`,{d:`M3 21a4 4 0 0 1 3.81-4`}],[`path`,{d:`M3 5a4 4 0 0 0 3.55 3.97`}],[`path`,{d:`M6 13H2`}],[`path`,{d:`m8 2 1.88 1.88`}],[`path`,{d:`M9 7.13V6a3 3 0 1 1 6 0v1.13`}]],chat:[[`path`,{d:`M22 17a2 2 0 0 1-2 2H6.828a2 2 0 0 0-1.414.586l-2.202 2.202A.71.71 0 0 1 2 21.286V5a2 2 0 0 1 2-2h16a2 2 0 0 1 2 2z`}]],check:[[`path`,{d:`M20 6 9 17l-5-5`}]],chevron:[[`path`,{d:`m9 18 6-6-6-6`}]],clock:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M12 6v6l4 2`}]],close:[[`path`,{d:`M18 6 6 18`}],[`path`,{d:`m6 6 12 12`}]],copy:[[`rect`,{width:`14`,height:`14`,x:`8`,y:`8`,rx:`2`,ry:`2`}],[`path`,{d:`M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2`}]],done:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`m16 9-5.5 5.5L8 12`}]],down:[[`path`,{d:`m6 9 6 6 6-6`}]],download:[[`path`,{d:`M12 15V3`}],[`path`,{d:`M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4`}],[`path`,{d:`m7 10 5 5 5-5`}]],error:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`line`,{x1:`12`,x2:`12`,y1:`8`,y2:`12`}],[`line`,{x1:`12`,x2:`12.01`,y1:`16`,y2:`16`}]],external:[[`path`,{d:`M15 3h6v6`}],[`path`,{d:`M10 14 21 3`}],[`path`,{d:`M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6`}]],failed:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`m15 9-6 6`}],[`path`,{d:`m9 9 6 6`}]],history:[[`path`,{d:`M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8`}],[`path`,{d:`M3 3v5h5`}],[`path`,{d:`M12 7v5l4 2`}]],image:[[`rect`,{width:`18`,height:`18`,x:`3`,y:`3`,rx:`2`,ry:`2`}],[`circle`,{cx:`9`,cy:`9`,r:`2`}],[`path`,{d:`m21 15-3.086-3.086a2 2 0 0 0-2.828 0L6 21`}]],info:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M12 16v-4`}],[`path`,{d:`M12 8h.01`}]],minus:[[`path`,{d:`M5 12h14`}]],object:[[`path`,{d:`M21 8a2 2 0 0 0-1-1.73l-7-4a2 2 0 0 0-2 0l-7 4A2 2 0 0 0 3 8v8a2 2 0 0 0 1 1.73l7 4a2 2 0 0 0 2 0l7-4A2 2 0 0 0 21 16Z`}],[`path`,{d:`m3.3 7 8.7 5 8.7-5`}],[`path`,{d:`M12 22V12`}]],pending:[[`circle`,{cx:`12`,cy:`12`,r:`10`}]],plan:[[`path`,{d:`M13 5h8`}],[`path`,{d:`M13 12h8`}],[`path`,{d:`M13 19h8`}],[`path`,{d:`m3 17 2 2 4-4`}],[`path`,{d:`m3 7 2 2 4-4`}]],play:[[`path`,{d:`M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z`}]],plus:[[`path`,{d:`M5 12h14`}],[`path`,{d:`M12 5v14`}]],question:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5`}],[`path`,{d:`M12 17h.01`}]],receipt:[[`path`,{d:`M13 16H8`}],[`path`,{d:`M14 8H8`}],[`path`,{d:`M16 12H8`}],[`path`,{d:`M4 3a1 1 0 0 1 1-1 1.3 1.3 0 0 1 .7.2l.933.6a1.3 1.3 0 0 0 1.4 0l.934-.6a1.3 1.3 0 0 1 1.4 0l.933.6a1.3 1.3 0 0 0 1.4 0l.933-.6a1.3 1.3 0 0 1 1.4 0l.934.6a1.3 1.3 0 0 0 1.4 0l.933-.6A1.3 1.3 0 0 1 19 2a1 1 0 0 1 1 1v18a1 1 0 0 1-1 1 1.3 1.3 0 0 1-.7-.2l-.933-.6a1.3 1.3 0 0 0-1.4 0l-.934.6a1.3 1.3 0 0 1-1.4 0l-.933-.6a1.3 1.3 0 0 0-1.4 0l-.933.6a1.3 1.3 0 0 1-1.4 0l-.934-.6a1.3 1.3 0 0 0-1.4 0l-.933.6a1.3 1.3 0 0 1-.7.2 1 1 0 0 1-1-1z`}]],rewind:[[`path`,{d:`M9 14 4 9l5-5`}],[`path`,{d:`M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11`}]],running:[[`path`,{d:`M10.1 2.182a10 10 0 0 1 3.8 0`}],[`path`,{d:`M13.9 21.818a10 10 0 0 1-3.8 0`}],[`path`,{d:`M17.609 3.721a10 10 0 0 1 2.69 2.7`}],[`path`,{d:`M2.182 13.9a10 10 0 0 1 0-3.8`}],[`path`,{d:`M20.279 17.609a10 10 0 0 1-2.7 2.69`}],[`path`,{d:`M21.818 10.1a10 10 0 0 1 0 3.8`}],[`path`,{d:`M3.721 6.391a10 10 0 0 1 2.7-2.69`}],[`path`,{d:`M6.391 20.279a10 10 0 0 1-2.69-2.7`}]],scene:[[`path`,{d:`M12.83 2.18a2 2 0 0 0-1.66 0L2.6 6.08a1 1 0 0 0 0 1.83l8.58 3.91a2 2 0 0 0 1.66 0l8.58-3.9a1 1 0 0 0 0-1.83z`}],[`path`,{d:`M2 12a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 12`}],[`path`,{d:`M2 17a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 17`}]],script:[[`path`,{d:`M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z`}],[`path`,{d:`M14 2v5a1 1 0 0 0 1 1h5`}],[`path`,{d:`M10 12.5 8 15l2 2.5`}],[`path`,{d:`m14 12.5 2 2.5-2 2.5`}]],search:[[`path`,{d:`m21 21-4.34-4.34`}],[`circle`,{cx:`11`,cy:`11`,r:`8`}]],selection:[[`path`,{d:`M13.97 15.76a3 3 0 0 1 1.8-1.8l5.71-2.08a1 1 0 0 0-.1-1.8l-17-7a1 1 0 0 0-1.3 1.3l7 17a1 1 0 0 0 1.86-.04z`}]],send:[[`path`,{d:`M22 12H6`}],[`path`,{d:`M3.1 5.43a1 1 0 0 1 1.28-1.35l17 7a1 1 0 0 1 0 1.84l-17 7a1 1 0 0 1-1.28-1.35l2.5-5.28a3 3 0 0 0 0-2.58z`}]],settings:[[`path`,{d:`M9.671 4.136a2.34 2.34 0 0 1 4.659 0 2.34 2.34 0 0 0 3.319 1.915 2.34 2.34 0 0 1 2.33 4.033 2.34 2.34 0 0 0 0 3.831 2.34 2.34 0 0 1-2.33 4.033 2.34 2.34 0 0 0-3.319 1.915 2.34 2.34 0 0 1-4.659 0 2.34 2.34 0 0 0-3.32-1.915 2.34 2.34 0 0 1-2.33-4.033 2.34 2.34 0 0 0 0-3.831A2.34 2.34 0 0 1 6.35 6.051a2.34 2.34 0 0 0 3.319-1.915`}],[`circle`,{cx:`12`,cy:`12`,r:`3`}]],shield:[[`path`,{d:`M20 13c0 5-3.5 7.5-7.66 8.95a1 1 0 0 1-.67-.01C7.5 20.5 4 18 4 13V6a1 1 0 0 1 1-1c2 0 4.5-1.2 6.24-2.72a1.17 1.17 0 0 1 1.52 0C14.51 3.81 17 5 19 5a1 1 0 0 1 1 1z`}],[`path`,{d:`M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5`}],[`path`,{d:`M12 17h.01`}]],stop:[[`rect`,{width:`18`,height:`18`,x:`3`,y:`3`,rx:`2`}]],tools:[[`path`,{d:`M14.7 6.3a1 1 0 0 0 0 1.4l1.6 1.6a1 1 0 0 0 1.4 0l3.106-3.105c.32-.322.863-.22.983.218a6 6 0 0 1-8.259 7.057l-7.91 7.91a1 1 0 0 1-2.999-3l7.91-7.91a6 6 0 0 1 7.057-8.259c.438.12.54.662.219.984z`}]],up:[[`path`,{d:`m18 15-6-6-6 6`}]],warning:[[`path`,{d:`m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3`}],[`path`,{d:`M12 9v4`}],[`path`,{d:`M12 17h.01`}]]},gi=e=>di([e],()=>mi(hi[e],{class:`icon icon-${e}`,"aria-hidden":`true`})),_i=/((?![\t\n \u3000])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;function ea(e){return`U+${(e.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,`0`)}`}function k(e){let t=e.split(_i);return t.length===1?e:t.map((e,t)=>t%2==0?e:i`<span class="invisible-character">${ea(e)}</span>`)}var ta=e=>e.replace(new RegExp(_i,`gu`),e=>`‹${ea(e)}›`),na=(e,t)=>i`<div class="help-box ${e}">
    ${gi(e)}
    <div>${t}</div>
  </div>`,ra=e=>e?i`<pre class="verbatim inset">${k(e.replaceAll(`\r
`,`
`))}</pre>`:s,ia=d`
  :host {
    display: block;
  }

  *,
  ::before {
    box-sizing: border-box;
    scrollbar-width: thin;
  }

  [hidden],
  :host([hidden]) {
    display: none !important;
  }

  ::selection {
    background: var(--selection);
  }

  :focus-visible {
    outline: 2px solid var(--focus);
    outline-offset: -1px;
  }

  h1,
  h2,
  h3,
  p,
  pre,
  dl,
  dd {
    margin: 0;
  }

  h1,
  h2,
  h3 {
    color: var(--text-strong);
    font-size: inherit;
    font-weight: 600;
  }

  h2,
  b {
    word-break: auto-phrase;
  }

  a {
    color: var(--link);
  }

  code,
  pre {
    font: var(--size) / 1.5 var(--font-code);
  }

  .icon {
    flex: none;
    width: 14px;
    height: 14px;
  }

  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
    min-height: 22px;
    padding: 1px 10px;
    border: 1px solid var(--button-border);
    border-radius: var(--radius);
    background: var(--button);
    color: var(--button-text);
    font: inherit;
    user-select: none;
  }

  button:hover:enabled {
    background: var(--button-hover);
  }

  button:disabled {
    opacity: 0.5;
  }

  button.primary {
    background: var(--primary);
    color: white;
  }

  button.primary:hover:enabled {
    background: var(--primary-hover);
  }

  button.flat {
    padding: 1px 6px;
    border-color: transparent;
    background: none;
    color: var(--text);
  }

  button.flat:hover:enabled,
  button.flat[aria-pressed='true'] {
    background: var(--hover);
  }

  input[type='text'],
  textarea {
    width: 100%;
    padding: 2px 5px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
    color: var(--text);
    font: inherit;
  }

  input[type='text']:focus {
    outline-width: 1px;
  }

  ::placeholder {
    color: light-dark(#666666, #9a9a9a);
  }

  /* In the dark skin these are drawn inverted, which turns the IME's yellow ground blue. */
  :is(input[type='text'], textarea)[data-composing] {
    outline-color: light-dark(#1a5fb0, #955611);
    background: light-dark(#f0f0f0, #d5d5d5);
    color: #0f0f0f;
    filter: var(--composing-filter);
  }

  .option {
    display: flex;
    align-items: center;
    gap: 6px;
    width: fit-content;
    min-height: 24px;
    user-select: none;
  }

  .option input {
    flex: none;
    margin: 0;
    accent-color: var(--accent);
    outline-offset: 1px;
  }

  .late-click {
    color: var(--warning);
    font-size: var(--size-small);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }

  .muted {
    color: var(--text-muted);
  }

  .ellipsis {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .verbatim {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .inset {
    padding: 4px 7px;
    border-radius: var(--radius);
    background: var(--code);
  }

  .invisible-character {
    margin: 0 1px;
    padding: 0 2px;
    border: 1px solid;
    border-radius: 2px;
    color: var(--warning);
    font-size: 10px;
    white-space: nowrap;
  }

  .for-screen-readers {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
    user-select: none;
  }

  .help-box {
    display: flex;
    gap: 7px;
    padding: 6px 8px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
    overflow-wrap: anywhere;
  }

  .help-box > .icon {
    width: 16px;
    height: 16px;
    margin-top: 1px;
    color: var(--text-muted);
  }

  .help-box.warning > .icon {
    color: var(--warning);
  }

  .help-box.error > .icon {
    color: var(--error);
  }

  .help-box > div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }

  .plain-list {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  button.small {
    min-height: 22px;
    padding: 0 6px;
    font-size: var(--size-small);
  }

  /* The docked window cannot show a native tooltip. */
  .tip {
    position: relative;
  }

  .tip:is(:hover, :focus-visible):not([aria-pressed='true'])::after {
    position: absolute;
    z-index: 5;
    inset: var(--tip-place, calc(100% + 3px) 0 auto auto);
    padding: 1px 6px;
    border: 1px solid var(--scrollbar);
    border-radius: var(--radius);
    background: var(--field);
    color: var(--text);
    font-size: var(--size-small);
    white-space: nowrap;
    content: attr(aria-label);
    pointer-events: none;
  }

  .meter {
    display: block;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--rule);
  }

  .meter > span {
    display: block;
    height: 100%;
    background: var(--accent);
  }

  .meter.warning > span {
    background: var(--warning-mark);
  }

  ap-blob-image {
    display: block;
  }

  ap-blob-image img {
    display: block;
    max-width: 100%;
    border-radius: var(--radius);
  }

  .file-link {
    color: var(--link);
    text-decoration: underline;
    text-underline-offset: 2px;
    cursor: pointer;
  }
`,aa=class extends Event{constructor(){super(`ap-done`,{bubbles:!0,composed:!0})}},oa=class extends Event{constructor(){super(`ap-sent`,{bubbles:!0,composed:!0})}},sa=class extends Event{constructor(e){super(`ap-collapse`,{bubbles:!0,composed:!0}),this.collapsed=e}},ca=class extends Event{constructor(e){super(`ap-switch-chat`,{bubbles:!0,composed:!0}),this.intent=e}},la=class extends Event{constructor(e){super(`ap-open-page`,{bubbles:!0,composed:!0}),this.page=e}},ua=229,da=e=>e.isComposing||e.keyCode===ua,fa=e=>e.key===`Enter`&&!e.shiftKey&&!da(e),pa=(e,t)=>fa(e)&&(t===`enter`||e.ctrlKey||e.metaKey),ma=e=>!e.repeat&&!da(e)&&![`Control`,`Alt`,`AltGraph`,`Meta`].some(t=>e.getModifierState(t)),ha=e=>e.detail>1,ga=`first`,_a=1e6,eo=31457280,to={changes:500,errors:20},no=8e3,ro={page:[],draft:[],scroll:[],tail:[],edit:[],card:[],rewind:[]},io=[],ao=e=>typeof e==`object`&&!!e,oo=e=>ao(e)&&Number.isInteger(e.version)?Number(e.version):0,so=e=>e.length+1,co=(e,t)=>({...t,version:so(e)}),lo=(e,t)=>oo(t)>so(e);function uo(e,t){let n=oo(t);if(!ao(t)||n<1||lo(e,t))return null;try{return co(e,e.slice(n-1).reduce((e,t)=>t(e),t))}catch(e){return console.warn(`A stored record could not be migrated.`,e),null}}var fo=[`selection`,`scene`,`errors`,`asset`,`object`];function po(e){if(!ao(e))return!1;let t=(...t)=>t.every(t=>typeof e[t]==`string`);return e.kind===`image`?t(`id`,`label`,`blob`,`thumbnail`):e.kind===`text`&&fo.includes(e.source)&&t(`id`,`label`,`text`)}var mo=e=>Array.isArray(e)?e.filter(po):[],ho=e=>e.kind===`text`?e.text:e.blob;function go(e,t){let n=[...e];for(let e of t)n.some(t=>t.id===e.id||ho(t)===ho(e))||n.push(e);return n}var _o={text:``,attachments:[],selectionStart:0,selectionEnd:0,pending:null,revision:0};function es(e){let{text:t,revision:n,pending:r}=e;if(typeof t!=`string`||typeof n!=`number`)return null;let i=e=>typeof e==`number`?e:t.length;return{text:t,attachments:mo(e.attachments),selectionStart:i(e.selectionStart),selectionEnd:i(e.selectionEnd),pending:ao(r)&&typeof r.id==`string`&&typeof r.text==`string`?{id:r.id,text:r.text,attachmentIds:Array.isArray(r.attachmentIds)?r.attachmentIds.map(String):[]}:null,revision:n}}var ts=({text:e,attachments:t})=>!e.trim()&&t.length===0,ns=e=>e.map(({id:e})=>e);function rs(e,{text:t,attachmentIds:n}){let r=e.attachments.filter(({id:e})=>!n.includes(e)),i=e.text.indexOf(t);if(i<0)return{...e,attachments:r};let a=e=>e<=i?e:Math.max(i,e-t.length);return{...e,attachments:r,text:e.text.slice(0,i)+e.text.slice(i+t.length),selectionStart:a(e.selectionStart),selectionEnd:a(e.selectionEnd)}}var is=(e,t,n)=>{let r=new Map;for(let i=t;i<=n;i++)r.set(e[i],i);return r},as=x(class extends S{constructor(e){if(super(e),e.type!==ce.CHILD)throw Error(`repeat() can only be used in text expressions`)}dt(e,t,n){let r;n===void 0?n=t:t!==void 0&&(r=t);let i=[],a=[],o=0;for(let t of e)i[o]=r?r(t,o):o,a[o]=n(t,o),o++;return{values:a,keys:i}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,r]){let i=ge(e),{values:a,keys:o}=this.dt(t,n,r);if(!Array.isArray(i))return this.ut=o,a;let s=this.ut??=[],c=[],u,d,f=0,p=i.length-1,m=0,h=a.length-1;for(;f<=p&&m<=h;)if(i[f]===null)f++;else if(i[p]===null)p--;else if(s[f]===o[m])c[m]=C(i[f],a[m]),f++,m++;else if(s[p]===o[h])c[h]=C(i[p],a[h]),p--,h--;else if(s[f]===o[h])c[h]=C(i[f],a[h]),pe(e,c[h+1],i[f]),f++,h--;else if(s[p]===o[m])c[m]=C(i[p],a[m]),pe(e,i[f],i[p]),p--,m++;else if(u===void 0&&(u=is(o,m,h),d=is(s,f,p)),u.has(s[f])){if(u.has(s[p])){let t=d.get(o[m]),n=t===void 0?null:i[t];if(n===null){let t=pe(e,i[f]);C(t,a[m]),c[m]=t}else c[m]=C(n,a[m]),pe(e,i[f],n),i[t]=null;m++}else _e(i[p]),p--}else _e(i[f]),f++;for(;m<=h;){let t=pe(e,c[h+1]);C(t,a[m]),c[m++]=t}for(;f<=p;){let e=i[f++];e!==null&&_e(e)}return this.ut=o,he(e,c),l}}),os=e=>e instanceof Error?e.message:String(e),ss=class{constructor(e){this.host=e,this.error=null,this.loading=!1}async follow(e){this.latest=e,this.loading=!0,this.error=null,this.host.requestUpdate();let[t]=await Promise.allSettled([e]);e===this.latest&&(this.value=t.status===`fulfilled`?t.value:void 0,this.error=t.status===`rejected`?os(t.reason):null,this.loading=!1,this.host.requestUpdate())}},cs=()=>i`<p class="muted loading">${t(`Loading…`)}</p>`,ls=(e,n,r)=>i`<div role="alert">
    ${na(`error`,i`<p>${e}</p>
        ${ra(n)}
        <div class="actions"><button @click=${r}>${t(`Try again`)}</button></div>`)}
  </div>`,us=class extends O{constructor(...e){super(...e),this.blob=``,this.description=``,this.deferred=!1,this.dataUrl=new ss(this),this.sight=new IntersectionObserver(e=>{e.some(({isIntersecting:e})=>e)&&(this.sight.disconnect(),this.load())})}willUpdate(e){e.has(`blob`)&&(this.deferred?this.sight.observe(this):this.load())}render(){let{value:e,error:n,loading:r}=this.dataUrl;return n===null?r||!e?cs():i`<img src=${e} alt=${this.description} />`:ls(t(`The image could not be loaded.`),n,()=>this.load())}load(){let e=li(this)?.worker.query(`readBlob`,{id:this.blob});e&&this.dataUrl.follow(e)}};D([b({attribute:!1})],us.prototype,`blob`,void 0),D([b({attribute:!1})],us.prototype,`description`,void 0),D([b({type:Boolean})],us.prototype,`deferred`,void 0),us=D([y(`ap-blob-image`)],us);var ds={session:()=>t(`Until Claude Code restarts`),local:()=>t(`For you, in this project`),project:()=>t(`For everyone in this project`),user:()=>t(`For you, in every project`),managed:()=>t(`Set by your organisation`),other:()=>t(`From another source`)},fs=new Map([[`default`,()=>t(`Default`)],[`acceptEdits`,()=>t(`Accept edits`)],[`plan`,()=>t(`Plan`)],[`bypassPermissions`,()=>t(`Bypass permissions`)]]),ps=e=>fs.get(e)?.()??e,ms=120,hs=class extends ci{constructor(...e){super(...e),this.chats=[]}static{this.styles=[ia,d`
      ul {
        margin: 4px 0 0;
        padding: 0;
        list-style: none;
      }

      button.flat {
        justify-content: flex-start;
        gap: 7px;
        width: 100%;
        min-height: 26px;
      }

      .draft {
        flex: none;
        margin-left: auto;
        font-size: var(--size-small);
      }
    `]}render(){return i`<ul>
      ${this.chats.map(({id:e,title:t})=>this.item(e,t))}
    </ul>`}item(e,n){let r=this.panel.drafts.get(e),a=r.text.trim().slice(0,ms)||r.attachments[0]?.label;return i`<li>
      <button
        class="flat"
        ?disabled=${!this.panel.view.active.get()}
        @click=${()=>this.dispatchEvent(new ca({type:`openChat`,conversation:e}))}
      >
        ${gi(`chat`)}
        <span class="ellipsis">${n||a||t(`Untitled chat`)}</span>
        ${ts(r)?s:i`<span class="draft muted">${t(`Draft`)}</span>`}
      </button>
    </li>`}};D([b({attribute:!1})],hs.prototype,`chats`,void 0),hs=D([y(`ap-recent-chats`)],hs);var gs=()=>document.documentElement.lang||`en`,_s=e=>e.toLocaleString(gs()),ec=e=>e.toLocaleString(gs(),{maximumSignificantDigits:Math.abs(e)<1e3?3:15,maximumFractionDigits:Math.abs(e)<1e3?3:0,roundingPriority:`lessPrecision`}),tc=e=>`${Math.round(e*100)}%`;function nc(e){let t=new Date(e),n=new Date,r=t.toDateString()===n.toDateString();return t.toLocaleString(gs(),{...t.getFullYear()!==n.getFullYear()&&{year:`numeric`},...!r&&{month:`short`,day:`numeric`},hour:`numeric`,minute:`2-digit`})}var rc=new WeakMap,ic=x(class extends ii{render(e){return s}update(e,[t]){let n=t!==this.G;return n&&this.rt(void 0),(n||this.lt!==this.ct)&&(this.G=t,this.ht=e.options?.host,this.rt(this.ct=e.element)),s}rt(e){if(this.G!==void 0){if(this.isConnected||(e=void 0),typeof this.G==`function`){let t=this.ht??globalThis,n=rc.get(t);n===void 0&&(n=new WeakMap,rc.set(t,n)),n.get(this.G)!==void 0&&this.G.call(this.ht,void 0),n.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}}get lt(){return typeof this.G==`function`?rc.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}}),ac=.8;function oc(e,t=!1){let n=`${Math.min(1,Math.max(0,e))*100}%`,r=ic(e=>e?.style.setProperty(`width`,n));return i`<span class="meter ${t?`warning`:``}" aria-hidden="true"
    ><span ${r}></span
  ></span>`}var sc=d`
  [data-syntax~='comment'],
  [data-syntax~='inserted'] {
    color: var(--syntax-comment);
  }

  [data-syntax~='keyword'],
  [data-syntax~='boolean'],
  [data-syntax~='property'],
  [data-syntax~='key'],
  [data-syntax~='tag'] {
    color: var(--syntax-keyword);
  }

  [data-syntax~='class-name'],
  [data-syntax~='builtin'],
  [data-syntax~='attr-name'],
  [data-syntax~='selector'],
  [data-syntax~='variable'] {
    color: var(--syntax-type);
  }

  [data-syntax~='function'] {
    color: var(--syntax-function);
  }

  [data-syntax~='string'],
  [data-syntax~='char'],
  [data-syntax~='attr-value'],
  [data-syntax~='deleted'] {
    color: var(--syntax-string);
  }

  [data-syntax~='number'],
  [data-syntax~='constant'] {
    color: var(--syntax-number);
  }
`,cc=d`
  ap-markdown {
    display: block;
    line-height: 1.6;
    overflow-wrap: anywhere;

    .blocks {
      contain-intrinsic-block-size: auto 1600px;
    }

    .blocks:not(:last-child) {
      content-visibility: auto;
    }

    :is(p, ul, ol, blockquote, .table, hr, ap-code-block) {
      margin: 0 0 8px;
    }

    .blocks:last-child > :last-child,
    blockquote > :last-child,
    li > :is(ul, ol) {
      margin-bottom: 0;
    }

    h2 {
      margin: 12px 0 4px;
      line-height: 1.35;
    }

    .blocks:first-child > h2:first-child {
      margin-top: 0;
    }

    .depth-1 {
      font-size: 1.25em;
    }

    .depth-2 {
      font-size: 1.12em;
    }

    strong {
      color: var(--text-strong);
      font-weight: 600;
    }

    :is(ul, ol) {
      padding-left: 1.9em;
    }

    .plus {
      list-style-type: '+ ';
    }

    .task-item {
      list-style: none;
    }

    .task {
      display: inline-block;
      width: 13px;
      height: 13px;
      margin: 0 6px 0 -19px;
      border: 1px solid var(--scrollbar);
      border-radius: 2px;
      background: var(--field);
      font-size: 11px;
      line-height: 11px;
      text-align: center;
      vertical-align: text-top;
      translate: 0 2px;
    }

    .task.checked::before {
      content: '✓';
    }

    blockquote {
      padding-left: 9px;
      border-left: 3px solid var(--rule);
      color: var(--text-muted);
    }

    hr {
      border: 0;
      border-top: 1px solid var(--rule);
    }

    :not(pre) > code {
      padding: 1px 4px;
      border-radius: var(--radius);
      background: var(--code);
    }

    .table {
      overflow-x: auto;
    }

    table {
      border-collapse: collapse;
      font-size: var(--size);
      overflow-wrap: normal;
    }

    :is(th, td) {
      min-width: 4em;
      padding: 3px 8px;
      border: 1px solid var(--rule);
      text-align: left;
    }

    th {
      background: var(--raised);
      font-weight: 600;
    }

    .center {
      text-align: center;
    }

    .right {
      text-align: right;
    }
  }

  ap-code-block {
    display: block;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--code);
    color: var(--text);

    .code-head {
      display: flex;
      align-items: center;
      justify-content: space-between;
      padding: 1px 1px 0 8px;
      color: var(--text-muted);
      font-size: var(--size-small);
      user-select: none;
    }

    pre {
      padding: 0 8px 7px;
      overflow-x: auto;
      overflow-wrap: normal;
    }

    code {
      display: block;
      width: max-content;
      contain-intrinsic-size: auto 0 auto 50lh;
    }

    code:not(:last-child) {
      content-visibility: auto;
    }
  }

  ${sc}
`,lc=d`
  .change-object {
    display: flex;
    gap: 5px;
    margin-top: 4px;
    font-weight: 600;

    .icon {
      margin-top: 2px;
      color: var(--text-muted);
    }

    .namesake {
      color: var(--text-muted);
      font-weight: normal;
    }
  }

  .change {
    display: flex;
    align-items: start;
    gap: 6px;
    padding: 2px 0 2px 19px;
  }

  .change-words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 1px 7px;
    min-width: 0;
    overflow-wrap: anywhere;

    b {
      font-weight: 600;
    }

    code {
      /* A value moves to the next line whole, if it fits there. */
      display: inline-block;
      padding: 0 4px;
      border-radius: var(--radius);
    }

    .old {
      background: var(--removed);
    }

    .new {
      background: var(--added);
    }

    .destroys {
      color: var(--error);
    }
  }

  .swatch {
    width: 20px;
    height: 12px;
    margin-right: 4px;
    outline: 1px solid var(--text-muted);
    vertical-align: -1px;
  }

  .change-words code .file-link {
    color: inherit;
  }

  .change-note {
    flex: 100%;
    color: var(--warning);
    font-size: var(--size-small);
  }
`,uc=String.raw`(?:Assets|Packages|ProjectSettings|UapStaging)[/\\]`,dc=String.raw`\.[A-Za-z]\w{0,19}(?!\w|\.\w|[/\\])`,fc=`cs|shader|shadergraph|hlsl|cginc|compute|unity|prefab|mat|asset|asmdef|anim|controller|uxml|uss|inputactions`,pc=String.raw`(?:(?::|:line |#L)(?<line>\d{1,7})(?:[:-]L?\d+)?|\((?<compilerLine>\d{1,7})(?:,\d+)?\))?`,mc=[String.raw`(?<=["'“「])${uc}[^\n"'”」:*?<>|]{1,240}?${dc}(?=["'”」:(])`,String.raw`(?<=^|\(at )${uc}[^\n":*?<>|.]{1,240}\.cs(?=:\d|\(\d)`,String.raw`(?<![\w.-])${uc}[\p{L}\p{N}\p{M}_./\\@+~-]{1,240}?${dc}`,String.raw`(?<![\w./\\-])\w[\w./-]{0,160}?\.(?:${fc})(?!\w|\.\w|/)`],hc=RegExp(`(?<name>${mc.join(`|`)})${pc}`,`gmu`),gc=new RegExp(String.raw`^(?<name>${uc}[^\n":*?<>|]{1,240}?|[^\s":*?<>|()]{1,240}?\.(?:${fc}))${pc}$`,`u`);function _c(e){let{name:t=``,line:n,compilerLine:r}=e.groups??{};return{text:e[0],name:t.replaceAll(`\\`,`/`),line:Number(n??r)||null}}function el(e){let t=gc.exec(e);return t&&_c(t)}function tl(e){let t=[],n=0;for(let r of e.matchAll(hc))t.push(e.slice(n,r.index),_c(r)),n=r.index+r[0].length;return[...t,e.slice(n)]}var nl=class extends O{constructor(...e){super(...e),this.label=``}render(){let{text:e,name:t}=this.reference;return li(this)?.links.pathOf(t)?i`<span class="file-link" role="link" tabindex="0" @click=${this.open} @keydown=${this.openOnEnter}>${this.label||e}</span>`:e}open(){li(this)?.links.open(this.reference.name,this.reference.line)}openOnEnter(e){e.key===`Enter`&&!e.repeat&&this.open()}};D([b({attribute:!1})],nl.prototype,`reference`,void 0),D([b({attribute:!1})],nl.prototype,`label`,void 0),nl=D([y(`ap-file-link`)],nl);var rl=(e,t=``)=>i`<ap-file-link .reference=${e} .label=${t}></ap-file-link>`;function il(e){let t=tl(e);return t.length===1?e:t.map(e=>typeof e==`string`?e:rl(e))}function al(e){let t=el(e);return t?rl(t):il(e)}var ol=`important`,sl=` !`+ol,cl=x(class extends S{constructor(e){if(super(e),e.type!==ce.ATTRIBUTE||e.name!==`style`||e.strings?.length>2)throw Error("The `styleMap` directive must be used in the `style` attribute and must be the only part in the attribute.")}render(e){return Object.keys(e).reduce((t,n)=>{let r=e[n];return r==null?t:t+`${n=n.includes(`-`)?n:n.replace(/(?:^(webkit|moz|ms|o)|)(?=[A-Z])/g,`-$&`).toLowerCase()}:${r};`},``)}update(e,[t]){let{style:n}=e.element;if(this.ft===void 0)return this.ft=new Set(Object.keys(t)),this.render(t);for(let e of this.ft)t[e]??(this.ft.delete(e),e.includes(`-`)?n.removeProperty(e):n[e]=null);for(let e in t){let r=t[e];if(r!=null){this.ft.add(e);let t=typeof r==`string`&&r.endsWith(sl);e.includes(`-`)||t?n.setProperty(e,t?r.slice(0,-11):r,t?ol:``):n[e]=r}}return l}}),ll={context:` `,added:`+`,removed:`-`},ul=new E.State(null),dl;function fl(){return dl??=lt(()=>import(`./diff-colours-AnE1XB5h.js`).then(e=>ul.set(e.colourLines),e=>console.warn(`The highlighter did not load, so diffs stay plain.`,e)),__vite__mapDeps([4,5,6,1]),import.meta.url),ul.get()}var pl=({text:e})=>e.replace(/\r$/,``),A=class extends O{constructor(){super(),this.hunk=[],this.from=0,this.path=``,this.eager=!1,this.near=null,this.addEventListener(`contentvisibilityautostatechange`,e=>{this.near=!e.skipped})}render(){let{hunk:e,from:t,near:n}=this,r=e.slice(t,t+50);if(this.style.containIntrinsicBlockSize=`auto ${r.length}lh`,!n&&!this.eager){let e=r.map(e=>`${ll[e.kind]} ${pl(e)}`).join(`
`);return i`<div class="far verbatim">${ta(e)}</div>`}let a=n?fl()?.(e,t,t+r.length,this.path):null;return r.map((e,t)=>hl(e,a?.[t]))}};D([b({attribute:!1})],A.prototype,`hunk`,void 0),D([b({attribute:!1})],A.prototype,`from`,void 0),D([b({attribute:!1})],A.prototype,`path`,void 0),D([b({attribute:!1})],A.prototype,`eager`,void 0),D([ae()],A.prototype,`near`,void 0),A=D([y(`ap-diff-lines`)],A);var ml=({text:e,syntax:t,changed:n})=>t||n?i`<span class=${n?`changed`:s} data-syntax=${n?s:t}
        >${k(e)}</span
      >`:k(e);function hl(e,t){let n=pl(e),r=n.includes(`	`)?`${n.startsWith(`		`)?8:4}ch`:`min(${n.search(/[^ ]|$/)+2}ch, 25cqi)`;return i`<div class="diff-line ${e.kind}">
    <span class="line-number" aria-hidden="true">${e.number}</span>
    <span class="sign">${ll[e.kind]}</span>
    <span class="verbatim" style=${cl({"--hang":r})}
      >${t?.map(ml)??k(n)}</span
    >
  </div>`}var gl=2e3,j=class extends O{constructor(...e){super(...e),this.hunks=[],this.path=``,this.far=!1,this.shown=gl}render(){let e=0,r=this.hunks.map(t=>{let n=[];for(let r=0;r<t.length&&e<this.shown;r+=50){let a=!this.far&&e<50;n.push(i`<ap-diff-lines
            .hunk=${t}
            .from=${r}
            .path=${this.path}
            .eager=${a}
          ></ap-diff-lines>`),e+=Math.min(50,t.length-r)}return n.length?i`<div class="hunk">${n}</div>`:s}),a=this.hunks.flat(),o=a.reduce((e,{number:t})=>Math.max(e,t??0),10);this.style.setProperty(`--digits`,`${String(o).length}ch`);let c=i`<p class="diff-note">
      <button @click=${()=>this.shown+=gl}>
        ${t(n`${_s(a.length-e)} more lines…`)}
      </button>
    </p>`;return i`${r}${e<a.length?c:s}`}};D([b({attribute:!1,hasChanged:function(e,t){let[n,r]=[e.flat(),t?.flat()];return n.length!==r?.length||n.some(({kind:e,text:t,number:n},i)=>e!==r?.[i]?.kind||t!==r[i].text||n!==r[i].number)}})],j.prototype,`hunks`,void 0),D([b({attribute:!1})],j.prototype,`path`,void 0),D([b({attribute:!1})],j.prototype,`far`,void 0),D([ae()],j.prototype,`shown`,void 0),j=D([y(`ap-diff-hunks`)],j);var _l=4;function eu(e,n){return i`${n?i`<div class="diff">
    <div class="diff-head">
      <code class="verbatim">${tu(n.path)}</code>
      ${n.basis===`new`?i`<span class="muted">${t(`New file`)}</span>`:s}
      ${ru(n)}
    </div>
    ${iu(n)}
  </div>`:s}${e.length?function(e){return i`<dl class="fields">
    ${e.map(({name:e,value:t})=>i`<dt>${k(e)}</dt>
          <dd><pre class="verbatim">${k(t)}</pre></dd>`)}
  </dl>`}(e):s}`}function tu(e){let t=k(e);return t===e?al(e):t}var nu=(e,t)=>i`<span class="added-count">+${e}</span> <span class="removed-count">−${t}</span>`;function ru({hunks:e}){let t=e.flat(),n=e=>t.filter(t=>t.kind===e).length;return nu(n(`added`),n(`removed`))}function iu({path:e,basis:r,hunks:a,lineEndings:o},c=0){let l=t(`The file could not be compared, so this shows only the requested text.`),u=o&&t(n`This changes the file’s line endings from ${o.from} to ${o.to}.`),d=r===`unread`?l:u;return i`${d?i`<p class="diff-note">${d}</p>`:s}
    <ap-diff-hunks .hunks=${a} .path=${e} .far=${c>=_l}></ap-diff-hunks>`}var au=d`
  .fields {
    padding: 2px 8px 6px;
  }

  .fields dt {
    margin-top: 4px;
    color: var(--text-muted);
    font-size: var(--size-small);
    overflow-wrap: anywhere;
  }

  .diff-head,
  .diff-aside,
  .diff-note {
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding: 3px 8px;
    font-size: var(--size-small);
  }

  .diff-head code {
    flex: 1;
    font-size: inherit;
  }

  .added-count {
    color: var(--success);
  }

  .removed-count {
    color: var(--error);
  }

  .diff-aside {
    color: var(--text-muted);
  }

  .diff-note {
    color: var(--warning);
  }

  ap-diff-hunks {
    display: block;
  }

  .hunk {
    border-top: 1px solid var(--rule);
    font: var(--size) / 1.5 var(--font-code);
  }

  .hunk + .hunk {
    border-top-style: dashed;
  }

  ap-diff-lines {
    display: block;
    container-type: inline-size;
    content-visibility: auto;
  }

  .far {
    padding: 0 6px 0 calc(var(--digits) + 1ch);
  }

  .diff-line {
    display: grid;
    grid-template-columns: calc(var(--digits) + 1ch) 2ch minmax(0, 1fr);
    padding-right: 6px;

    > .verbatim {
      padding-left: var(--hang);
      text-indent: calc(-1 * var(--hang));
    }

    .changed {
      border-radius: 2px;
      background: var(--words);
      color: var(--text-strong);
    }
  }

  .diff-line.added {
    background: var(--added);
    --words: var(--added-words);
  }

  .diff-line.removed {
    background: var(--removed);
    --words: var(--removed-words);
  }

  .line-number,
  .sign {
    color: var(--text-muted);
    text-align: right;
    user-select: none;
  }

  .sign {
    text-align: center;
  }

  ${sc}
`,ou=d`
  summary {
    display: flex;
    align-items: center;
    gap: 5px;
    min-height: 24px;
    border-radius: var(--radius);
    cursor: pointer;
    user-select: none;
  }

  summary > .icon {
    color: var(--text-muted);
  }

  [open] > summary > .icon-chevron,
  [aria-expanded='true'] > .icon-chevron {
    rotate: 90deg;
  }
`;function su(e,t){return Array.from({length:Math.ceil(e.length/t)},(n,r)=>e.slice(r*t,(r+1)*t))}var cu=2e3,lu=class extends si{constructor(...e){super(...e),this.text=``,this.label=``,this.outcome=null,this.timer=0}static{this.styles=[ia,d`
      button.flat {
        display: flex;
        font: var(--size-small) var(--font);
        white-space: nowrap;
      }
    `]}render(){let e={copied:t(`Copied`),failed:t(`Could not copy`)};return i`<button
      class="flat"
      aria-label=${!this.outcome&&this.label||s}
      @click=${this.copy}
    >
      ${gi(this.outcome===`copied`?`check`:`copy`)}
      <span aria-live="polite">${this.outcome?e[this.outcome]:t(`Copy`)}</span>
    </button>`}async copy(){this.outcome=await v(this.text).then(()=>`copied`,()=>`failed`),clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.outcome=null,cu)}};D([b({attribute:!1})],lu.prototype,`text`,void 0),D([b({attribute:!1})],lu.prototype,`label`,void 0),D([ae()],lu.prototype,`outcome`,void 0),lu=D([y(`ap-copy-button`)],lu);var uu=`Committed:`,du=e=>e.replace(/[_-]+|(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z\d])(?=[A-Z][a-z])/g,` `).trim().replace(/(?<=^| )[a-z]/g,e=>e.toUpperCase())||e,M=(e,t=``)=>({action:e,detail:t,weight:`read`}),fu=e=>e.trim().replace(/^(.{0,160})([^]*)$/u,(e,t,n)=>t+(n&&`…`));function N(e){if(typeof e!=`string`)return``;let t=e.split(/[\\/]/).findLast(Boolean)??``;return/^(#-?\d|\$|UapStaging$)/.test(t)?``:fu(t)}var pu=e=>e.replace(/[^\s"'=]+/g,e=>e.replace(/^(.*[\\/])?UapStaging([\\/]chat-\d+)?([\\/]|$)/i,(...[,,,e])=>e?``:`…`).replace(/^(.*[\\/])?Agent-?Panel[\\/](.*[\\/])?/i,`…/`));function mu({fields:e=[],status:t}){let n=t=>e.find(e=>e.name===t)?.value??``;return{text:e=>fu(n(e)),named:e=>N(n(e)),list(e){try{return[JSON.parse(n(e))].flat()}catch{return/^[^[{]/.test(n(e))?[n(e)]:[]}},known:e.length>0||(t??`running`)!==`running`}}function hu(e){return t(e===void 0?`Apply script changes`:e===1?`Apply 1 script change`:n`Apply ${e} script changes`)}var gu=e=>e||t(`an object`),_u=e=>t(n`Create ${e}`),ed=e=>t(n`Delete ${e}`),td=e=>e.map(N).join(`, `),nd=e=>e.text(`label`)||e.text(`run`),rd={uap_ping:()=>M(t(`Check that Unity answers`)),uap_job_status:()=>M(t(`Check on earlier work`)),uap_scripts_commit(e,{scripts:n,output:r=``}){return!n&&e.list(`discard`).length&&!r.includes(`Committed:`)?{action:t(`Discard script changes`),detail:td(e.list(`discard`))}:{action:hu(n?.length),detail:td(n??[]),pending:!r.includes(uu)}},uap_compile:()=>({action:t(`Compile scripts`)}),uap_play_mode:function(e){switch(e.text(`action`).toLowerCase()||e.known&&`status`){case`status`:return M(t(`Check Play mode`));case`start`:return{action:t(`Start Play mode`)};case`stop`:return{action:t(`Stop Play mode`)};case`pause`:return{action:t(`Pause the game`)};case`resume`:return{action:t(`Resume the game`)};case`step`:return{action:t(`Advance the game by one frame`)};default:return{action:t(`Control Play mode`)}}},uap_playtest:e=>({action:t(`Run a playtest`),detail:nd(e)}),uap_profile:e=>({action:t(`Profile the game`),detail:nd(e)}),uap_console_logs:e=>M(t(`Read the Console`),e.text(`contains`)),uap_console_clear:()=>({action:t(`Clear the Console`)}),uap_screenshot:function(e){return e.known?e.text(`object`)?{action:t(n`Take a picture of ${gu(e.named(`object`))}`)}:e.text(`view`).toLowerCase()===`scene`?{action:t(`Take a picture of the Scene view`)}:{action:t(`Take a picture of the Game view`)}:{action:t(`Take a picture`)}},uap_game_view_size(e){let n=[e.text(`width`),e.text(`height`)].filter(Boolean).join(` × `);return e.known&&!n?M(t(`Check the Game view’s size`)):{action:t(`Resize the Game view`),detail:n}},uap_run_tests:e=>({action:t(`Run tests`),detail:[`mode`,`filter`,`category`,`assembly`].map(e.text).filter(Boolean).join(`, `)}),uap_query_hierarchy:e=>M(t(`Read the Hierarchy`),[`root`,`name`,`component`].map(e.named).filter(Boolean).join(`, `)),uap_object_inspect(e,{status:r,output:i=``}){let a=r===`done`?N(/^(.+?) #-?\d/.exec(i)?.[1]):``,o=gu(e.named(`object`)||a);return M(t(n`Inspect ${o}`),e.named(`component`))},uap_find:function(e){let r=e.text(`query`);switch(e.text(`kind`).toLowerCase()){case`references`:return M(t(n`Look for what uses ${gu(e.named(`query`))}`));case`values`:return M(t(`Look for stored values`),r);case`components`:return M(t(`Look for components`),r);case`packages`:return M(t(`Look for packages`),r);default:return M(t(`Look for assets`),r)}},uap_edit:function(e){let r=e.list(`steps`).map(e=>Object(e)),i=r.map(({each:e,object:t,name:n,prefab:r,primitive:i})=>e?``:N(t??n??r??i)),[a,...o]=new Set(i),s=e.text(`label`);if(!a||o.length>0)return{action:t(`Change objects`),detail:s||[a,...o].filter(Boolean).join(`, `)};let c=(...e)=>r.length===1&&e.includes(r[0]?.op);return{action:c(`create`,`instantiate`)?_u(a):c(`delete`)?ed(a):c(`duplicate`)?t(n`Duplicate ${a}`):t(n`Change ${a}`),detail:s}},uap_asset:function(e){let[r,i,a]=[e.named(`path`),gu(e.named(`object`)),e.text(`to`)],o=a&&`→ ${a}`;switch(e.text(`action`).toLowerCase()){case`create`:return{action:_u(r)};case`copy`:return{action:t(n`Copy ${r}`),detail:o};case`move`:return{action:t(n`Move ${r}`),detail:o};case`trash`:return{action:t(n`Move ${r} to the trash`)};case`saveprefab`:return{action:t(n`Save ${i} as a prefab`),detail:r};case`applyprefab`:return{action:t(n`Apply the overrides of ${i} to its prefab`)};case`revertprefab`:return{action:t(n`Discard the prefab overrides of ${i}`)};case`openscene`:return{action:t(n`Open the scene ${r}`)};case`savescene`:return{action:t(`Save the scene`),detail:o||r};default:return{action:t(`Change assets and scenes`)}}},uap_menu:function(e){let[r,i]=[e.named(`item`),e.list(`select`)],a=i.length>1?t(n`${i.length} objects`):gu(N(i[0]));return r?{action:i.length?t(n`Run menu item ${r} on ${a}`):t(n`Run menu item ${r}`)}:i.length?{action:t(n`Select ${a}`)}:e.text(`select`)?{action:t(`Change the selection`)}:e.known?M(t(`Check the selection`)):{action:t(`Run a menu item`)}},uap_avatar_rank:e=>({action:t(`Measure the avatar’s rank`),detail:e.named(`object`)}),uap_run_csharp:e=>e.text(`recipe`)?M(t(`Read an example`),e.text(`recipe`)):{action:t(`Run C# in Unity`)},uap_package(e){let[n,r]=[e.text(`add`),e.text(`remove`)];return n?{action:t(`Add a package`),detail:n}:r?{action:t(`Remove a package`),detail:r}:{action:t(`Change packages`)}}},id=({subject:e})=>N(e)||t(`a file`),ad=(e,r)=>({action:t(n`Edit ${id(r)}`)}),od=(e,{subject:n})=>({action:t(`Run a command`),detail:e.text(`description`)||n}),sd=(e,{subject:n})=>({action:t(`Ask a subagent`),detail:e.text(`description`)||n}),cd=(e,t=``)=>({action:e,detail:t,weight:`minor`}),ld=e=>cd(t(`Update the task list`),e.text(`subject`)),ud=e=>({action:e,weight:`plumbing`}),dd=()=>ud(t(`Look for tools`)),fd=()=>ud(t(`Read the task list`)),pd=()=>M(t(`Check on earlier work`)),md=()=>({action:t(`Stop background work`)}),hd=e=>M(t(`Read a server’s data`),e.text(`uri`)||e.text(`server`)),gd={Read:(e,r)=>M(t(n`Read ${id(r)}`)),Edit:ad,MultiEdit:ad,NotebookEdit:ad,Write:(e,r)=>({action:r.diff?.basis===`new`?_u(id(r)):t(n`Write ${id(r)}`)}),Bash:od,PowerShell:od,Monitor:od,Grep:e=>M(t(`Search in files`),e.text(`pattern`)),Glob:e=>M(t(`Look for files`),e.text(`pattern`)),LSP:()=>M(t(`Look for definitions in the code`)),WebFetch:e=>M(t(`Read a web page`),e.text(`url`)),WebSearch:e=>M(t(`Search the web`),e.text(`query`)),Agent:sd,Task:sd,SendMessage:sd,Skill:e=>({action:t(`Use a skill`),detail:e.text(`skill`)}),AskUserQuestion(e){let{question:n}=Object(e.list(`questions`)[0]);return{action:t(`Ask a question`),detail:typeof n==`string`?n:``}},EnterPlanMode:()=>({action:t(`Start planning`)}),ExitPlanMode:()=>({action:t(`Propose a plan`)}),TaskCreate:ld,TaskUpdate:ld,TodoWrite:ld,TaskGet:fd,TaskList:fd,TaskOutput:pd,BashOutput:pd,TaskStop:md,KillShell:md,ToolSearch:dd,RefreshMcpTools:dd,WaitForMcpServers:dd,ListMcpResourcesTool:hd,ReadMcpResourceTool:hd,ReadMcpResourceDirTool:hd},_d=new Map(Object.entries({...rd,...gd}));function ef(e,r=``){let[,i,a=``]=/^mcp__(.+?)(?:__(.*))?$/s.exec(e)??[];if(i===void 0){let i=/^project_(.*)/s.exec(e)?.[1];return{action:t(i?n`Run the project’s tool ${du(i)}`:n`Use ${du(e.replace(/^uap_/,``))}`),detail:r}}let o=du(i.replace(/^claude_ai_/,``)),s=/^\*?$/.test(a)?t(`any tool`):du(a);return{action:t(n`Use ${s} in ${o}`),detail:r}}function tf(e){let t=e.name.replace(/^mcp__unity__(?=uap_|project_)/,``),n=/^[[{]/.test(e.subject??``)?``:e.subject,r=_d.get(t)?.(mu(e),e)??ef(t,n);return{...r,detail:fu(pu(r.detail??``))}}var nf=new Map([[`Read`,`Read`],[`Run`,`Ran`],[`Stop`,`Stopped`],[`Take`,`Took`],[`Write`,`Wrote`]]);function rf(e){var t;let n=tf(e);return e.status===`done`&&!n.pending?{...n,action:(t=n.action,dt()===`en`?t.replace(/^\w+/,e=>nf.get(e)??`${e.replace(/y$/,`i`).replace(/e$/,``)}ed`):t)}:n}var af=e=>t(n`${e}?`),of=e=>e.kind===`tool`&&![`waiting`,`denied`].includes(e.status)&&tf(e).weight===`plumbing`,sf=({name:e})=>e===`uap_playtest`||e===`uap_profile`,cf=({name:e,status:t,output:n})=>e===`uap_scripts_commit`&&t===`failed`&&n.includes(`Nothing was committed.`),lf=({name:e,status:t,output:n})=>e===`AskUserQuestion`&&t===`done`&&n.startsWith(`The user did not answer`),uf=({status:e,output:t})=>e===`failed`&&t.startsWith(`Not run, because of an earlier call:`);function df(){return{async:!1,breaks:!1,extensions:null,gfm:!0,hooks:null,pedantic:!1,renderer:null,silent:!1,tokenizer:null,walkTokens:null}}var P=df();function ff(e){P=e}var F={exec:()=>null};function I(e){let t=[];return n=>{let r=Math.max(0,Math.min(3,n-1)),i=t[r];return i||(i=e(r),t[r]=i),i}}function L(e,t=``){let n=typeof e==`string`?e:e.source,r={replace:(e,t)=>{let i=typeof t==`string`?t:t.source;return i=i.replace(R.caret,`$1`),n=n.replace(e,i),r},getRegex:()=>new RegExp(n,t)};return r}var pf=((e=``)=>{try{return!!RegExp(`(?<=1)(?<!1)`+e)}catch{return!1}})(),mf=`^ *([^\\n ].*)\\n {0,3}((?:\\| *)?:?-+:? *(?:\\| *:?-+:? *)*(?:\\| *)?)`,R={codeRemoveIndent:/^(?: {0,3}\t| {1,4})/gm,listInterruptsParagraph:/^ {0,3}(?:[*+-]|0{0,8}1[.)])[ \t]+[^ \t\n]/,indentCodeCompensation:/^( {1,3})(?:`{3}|~{3})/,beginningSpace:/^[ \t]{1,3}/,endingHash:/#$/,startingSpaceChar:/^ /,endingSpaceChar:/ $/,endingSpaceTabChar:/[ \t]$/,nonSpaceChar:/[^ ]/,newLineCharGlobal:/\n/g,tabCharGlobal:/\t/g,leadingSpaceTab:/^[ \t]+/,leadingSpaceTabGlobal:/^[ \t]+/gm,multipleSpaceGlobal:/\s+/g,multipleSpaceTabGlobal:/[ \t\r\n]+/g,blankLine:/^[ \t]*$/,doubleBlankLine:/\n[ \t]*\n[ \t]*$/,textIndentedContinuation:/^(?:\n(?: {4}| {0,3}\t)[ \t]*[^ \t\n][^\n]*)+/,blockquoteStart:/^ {0,3}>/,blockquoteSetextReplace:/\n {0,3}((?:=+|-+)[ \t]*)(?=\n|$)/g,blockquoteSetextReplace2:/^ {0,3}>[ \t]?/gm,blockquoteMarkerWhitespace:/^( {0,3}>)(\t[ \t]*)/gm,blockquoteFenceOpen:/^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/,blockquoteFenceClose:/^ {0,3}(`{3,}|~{3,})[ \t]*$/,blockquoteListItemStart:/^ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)/,nestedBlockMarker:/^ {0,3}(?:(?:[*+-]|\d{1,9}[.)])(?: |$)|> ?)/,listSetextUnderline:/^ {0,3}(?:=+|-+)[ \t]*$/,setextContinuationIndent:/\n[ \t]+/g,listReplaceNesting:/^ {1,4}(?=( {4})*[^ ])/g,listIsTask:/^\[[ xX]\][ \t]+\S/,listReplaceTask:/^\[[ xX]\][ \t]+/,listTaskCheckbox:/\[[ xX]\]/,anyLine:/\n.*\n/,hrefBrackets:/^<(.*)>$/,tableHeader:RegExp(mf+`(?:\\n|$)`),tableDelimiter:/[:|]/,tableContent:/[^ \t\r\n]/,tableAlignChars:/^\||\| *$/g,tableRowBlankLine:/\n[ \t]*$/,tableAlignRight:/^ *-+: *$/,tableAlignCenter:/^ *:-+: *$/,tableAlignLeft:/^ *:-+ *$/,startATag:/^<a /i,endATag:/^<\/a>/i,startPreScriptTag:/^<(pre|code|kbd|script)(\s|>)/i,endPreScriptTag:/^<\/(pre|code|kbd|script)(\s|>)/i,startAngleBracket:/^</,endAngleBracket:/>$/,pedanticHrefTitle:/^([^'"]*[^\s])\s+(['"])(.*)\2/,unicodeAlphaNumeric:/[\p{L}\p{N}]/u,numericCharacterReference:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));/,numericCharacterReferenceOrAmpersand:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,escapeTest:/[&<>"']/,escapeReplace:/[&<>"']/g,escapeTestNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/,escapeReplaceNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,caret:/(^|[^\[])\^/g,percentDecode:/%25/g,findPipe:/\|/g,splitPipe:/ \|/,slashPipe:/\\\|/g,carriageReturn:/\r\n|\r/g,spaceLine:/^ +$/gm,notSpaceStart:/^\S*/,endingNewline:/\n$/,listItemRegex:e=>RegExp(`^( {0,3}${e})((?:[	 ][^\\n]*)?(?:\\n|$))`),nextBulletRegex:I(e=>RegExp(`^ {0,${e}}(?:[*+-]|\\d{1,9}[.)])((?:[ 	][^\\n]*)?(?:\\n|$))`)),hrRegex:I(e=>RegExp(`^ {0,${e}}((?:-[ 	]*){3,}|(?:_[ 	]*){3,}|(?:\\*[ 	]*){3,})(?:\\n+|$)`)),fencesBeginRegex:I(e=>RegExp(`^ {0,${e}}(?:\`{3,}(?=[^\`\\n]*(?:\\n|$))|~~~)`)),headingBeginRegex:I(e=>RegExp(`^ {0,${e}}#{1,6}(?:[ \\t\\n]|$)`)),pedanticHeadingBeginRegex:I(e=>RegExp(`^ {0,${e}}#`)),htmlBeginRegex:I(e=>RegExp(`^ {0,${e}}(?:</?(?:${ip})(?:[ \\t]+|\\n|$|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`,`i`)),blockquoteBeginRegex:I(e=>RegExp(`^ {0,${e}}>`)),nestedContainerMarkers:/^(?: {0,3}(?:(?:[*+-]|\d{1,9}[.)])[ \t]+|>[ \t]?))+/,listTextInterrupt:/^(?:[><]|#{1,6}(?:[ \t]|$)|```|~~~|(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)|(?:=+|-+)[ \t]*$|(?:[-*_][ \t]*){3,}$)|\|/},hf=/^(?:[ \t]*(?:\n|$))+/,gf=/^((?: {4}| {0,3}\t)[^\n]+(?:\n(?:[ \t]*(?:\n|$))*)?)+/,_f=/^ {0,3}(`{3,}(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)(?:\n|$)(?:|([\s\S]*?)(?:\n|$))(?: {0,3}(?:(?=`)\1`*|(?=~)\1~*)[ \t]*(?=\n|$)|$)/,ep=/^ {0,3}((?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/,tp=/^ {0,3}(#{1,6})(?=[ \t\n]|$)(.*)(?:\n+|$)/,np=/ {0,3}#{1,6}(?:[ \t\n]|$)/,rp=/ {0,3}(?:[*+-]|\d{1,9}[.)])/,ip=`address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|meta|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul`,ap=L(` {0,3}(?:</?(?:tag)(?:[ \\t]+|\\n|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`).replace(`tag`,ip).getRegex(),op=/^(?!bull |blockCode|fences|blockquote|heading|html|table)((?:.|\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html|table))+?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/,sp=(e,t=R.listInterruptsParagraph)=>L(op).replace(`listInterrupt`,t).replace(/bull/g,rp).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,e).replace(/hr/g,/ {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/\|table/g,``).replace(/html/g,ap).getRegex(),cp=sp(np),lp=L(op).replace(`listInterrupt`,R.listInterruptsParagraph).replace(/bull/g,rp).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,np).replace(/hr/g,/ {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/table/g,/ {0,3}\|?(?:[:\- ]*\|)+[\:\- ]*\n/).replace(/html/g,ap).getRegex(),up=/^([^\n]+(?:\n(?!hr|heading|lheading|blockquote|fences|list|html|table|[ \t]+\n)[^\n]+)*)/,dp=/^[^\n]+/,fp=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\\n]|\n(?![ \t]*\n))+/,pp=L(/^ {0,3}\[(label)\]: *(?:\n[ \t]*)?([^<\s][^\s]*|<(?:\\.|[^\n<>\\])*>)(?:(?: +(?:\n[ \t]*)?| *\n[ \t]*)(title))? *(?:\n+|$)/).replace(`label`,fp).replace(`title`,/(?:"(?:\\[^\n]|\\(?=\n)|[^"\\\n]|\n(?![ \t]*\n))*"|'(?:\\[^\n]|\\(?=\n)|[^'\\\n]|\n(?![ \t]*\n))*'|\((?:\\[^\n]|\\(?=\n)|[^()\\\n]|\n(?![ \t]*\n))*\))/).getRegex(),mp=L(/^(bull)([ \t][^\n]*?)?(?:\n|$)/).replace(/bull/g,rp).getRegex(),hp=/<!--(?:-?>|[\s\S]*?(?:-->|$))/,gp=L(`^ {0,3}(?:<(script|pre|style|textarea)(?:[\\s>]|$)[\\s\\S]*?(?:</(?:script|pre|style|textarea)>[^\\n]*\\n*|$)|comment[^\\n]*(\\n+|$)|<(?=\\?)[\\s\\S]*?(?:\\?>[^\\n]*\\n*|$)|<![A-Z][\\s\\S]*?(?:>[^\\n]*\\n*|$)|<!\\[CDATA\\[[\\s\\S]*?(?:\\]\\]>[^\\n]*\\n*|$)|</?(tag)(?:[ \\t]+|\\n|/?>|$)[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|<(?!(?:script|pre|style|textarea)(?![a-z0-9-]))([a-z][a-z0-9-]*)(?:attribute)*?[ \\t]*/?>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|</[a-z][a-z0-9-]*[ \\t]*>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$))`,`i`).replace(`comment`,hp).replace(`tag`,ip).replace(`attribute`,/[ \t]+[a-zA-Z:_][\w.:-]*(?:[ \t]*=[ \t]*"[^"\n]*"|[ \t]*=[ \t]*'[^'\n]*'|[ \t]*=[ \t]*[^\s"'=<>`]+)?/).getRegex(),_p=(e,t=np)=>L(up).replace(`hr`,ep).replace(`heading`,t).replace(`|lheading`,``).replace(`|table`,``).replace(`blockquote`,` {0,3}>`).replace(`fences`," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace(`list`,e).replace(`html`,ap).getRegex(),em=_p(R.listInterruptsParagraph),tm=/ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|\n|$)/,nm=_p(tm),rm=/ {0,3}> ?(?:(?!blank)(paragraph)|[^\n]*)(?:\n|$)/,im=e=>L(/^(first)(?:next)*/).replace(`first`,L(rm).replace(`blank`,/[ \t]*(?:\n|$)| {4}/).getRegex()).replace(`next`,L(rm).replace(`blank`,/[ \t]*(?:\n|$)/).getRegex()).replace(/paragraph/g,e).getRegex(),am={blockquote:im(nm),code:gf,def:pp,fences:_f,heading:tp,hr:ep,html:gp,lheading:cp,lheadingAfterDef:L(cp).replace(`(?: {4}| {0,3}\\t)|`,``).getRegex(),list:mp,newline:hf,paragraph:em,table:F,text:dp},om=L(mf+`(?:\\n((?:(?! *\\n|hr|heading|blockquote|code|fences|list|html).*(?:\\n|$))*)\\n*|$)`).replace(`hr`,ep).replace(`heading`,np).replace(`blockquote`,` {0,3}>`).replace(`code`,`(?: {4}| {0,3}	)[^\\n]`).replace(`fences`," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace(`list`,tm).replace(`html`,ap).getRegex(),sm={...am,lheading:lp,lheadingAfterDef:L(lp).replace(`(?: {4}| {0,3}\\t)|`,``).getRegex(),table:om,paragraph:L(up).replace(`hr`,ep).replace(`heading`,np).replace(`|lheading`,``).replace(`table`,R.tableHeader).replace(`blockquote`,` {0,3}>`).replace(`fences`," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace(`list`,R.listInterruptsParagraph).replace(`html`,ap).getRegex()},cm=/ {0,3}#{1,6}(?:\s|$)/,lm=sp(cm,/bull /),um={...am,blockquote:im(_p(tm,cm)),html:L(`^ *(?:comment(?: *\\n|\\s*$)|<(tag)[\\s\\S]+?</\\1>(?: *\\n{2,}|\\s*$)|<tag(?:"[^"]*"|'[^']*'|\\s[^'"/>\\s]*)*?/?>(?: *\\n{2,}|\\s*$))`).replace(`comment`,hp).replace(/tag/g,`(?!(?:a|em|strong|small|s|cite|q|dfn|abbr|data|time|code|var|samp|kbd|sub|sup|i|b|u|mark|ruby|rt|rp|bdi|bdo|span|br|wbr|ins|del|img)\\b)\\w+(?!:|[^\\w\\s@]*@)\\b`).getRegex(),def:/^ *\[([^\]]+)\]: *<?([^\s>]+)>?(?: +(["(][^\n]+[")]))? *(?:\n+|$)/,heading:/^(#{1,6})(.*)(?:\n+|$)/,fences:F,lheading:/^(.+?)\n {0,3}(=+|-+) *(?:\n+|$)/,paragraph:L(up).replace(`hr`,ep).replace(`heading`,` *#{1,6} *[^
]`).replace(`|table`,``).replace(`blockquote`,` {0,3}>`).replace(`|fences`,``).replace(`|list`,``).replace(`|html`,``).replace(`lheading`,lm).getRegex()},dm=/^\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/,fm=/^(`+)([^`]|[^`][\s\S]*?[^`])\1(?!`)/,pm=/^( {2,}|\\)\n(?!\s*$)[ \t]*/,mm=/^(`+|[^`])(?:(?= {2,}\n)|[\s\S]*?(?:(?=[\\<!\[`*_]|\b_|$)|[^ ](?= {2,}\n)))/,z=/[\p{P}\p{S}]/u,B=/[\s\p{P}\p{S}]/u,V=/[^\s\p{P}\p{S}]/u,hm=L(/^((?![*_])punctSpace)/,`u`).replace(/punctSpace/g,B).getRegex(),gm=/[\p{Pi}\p{Ps}"']/u,_m=/(?!~)[\p{P}\p{S}]/u,eh=/(?!~)[\s\p{P}\p{S}]/u,th=/(?:[^\s\p{P}\p{S}]|~)/u,nh=L(/link|precode-code|html/,`g`).replace(`link`,/\[(?:[^\[\]`]|(?<a>`+)[^`]+\k<a>(?!`))*?\]\((?:\\[\s\S]|[^\\\(\)]|\((?:\\[\s\S]|[^\\\(\)])*\))*\)/).replace(`precode-`,pf?"(?<!`)()":"(^^|[^`])").replace(`code`,/(?<b>`+)[^`]+\k<b>(?!`)/).replace(`html`,/<(?! )(?:[^<>]*?>|(?=[^<>]*<))/).getRegex(),rh=/^(?:\*+(?:((?!\*)punct)|([^\s*]))?)|^_+(?:((?!_)punct)|([^\s_]))?/,ih=L(rh,`u`).replace(/punct/g,z).getRegex(),ah=L(rh,`u`).replace(/punct/g,_m).getRegex(),oh=L(/^(?:\*+(?:((?!\*)(?!openQuote)punct)|([^\s*]))?)|^_+(?:((?!_)(?!openQuote)punct)|([^\s_]))?/,`u`).replace(/openQuote/g,gm).replace(/punct/g,z).getRegex(),sh=`^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)punctSpace(\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|notPunctSpace(\\*+)(?=notPunctSpace)`,ch=L(sh,`gu`).replace(/notPunctSpace/g,V).replace(/punctSpace/g,B).replace(/punct/g,z).getRegex(),lh=L(sh,`gu`).replace(/\(\?=\[\\s\]\|\$\)/g,`(?=~*(?:[\\s]|$))`).replace(/\(\?=punctSpace\|\$\)/g,`(?=~*(?:punctSpace|$))`).replace(/\(\?=notPunctSpace\)/g,`(?=~*${V.source})`).replace(/\(\?=punct\)/g,`(?=~*punct)`).replace(/notPunctSpace/g,th).replace(/punctSpace/g,eh).replace(/punct/g,_m).getRegex(),uh=L(`^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)[\\s](\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|(?:(?!\\*)punct|notPunctSpace)(\\*+)(?!\\*)(?=notPunctSpace)`,`gu`).replace(/notPunctSpace/g,V).replace(/punctSpace/g,B).replace(/punct/g,z).getRegex(),dh=L(`^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)punctSpace(_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)`,`gu`).replace(/notPunctSpace/g,V).replace(/punctSpace/g,B).replace(/punct/g,z).getRegex(),fh=L(`^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)[\\s](_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)|(?:(?!_)punct|notPunctSpace)(_+)(?!_)(?=notPunctSpace)`,`gu`).replace(/notPunctSpace/g,V).replace(/punctSpace/g,B).replace(/punct/g,z).getRegex(),ph=L(/^~~?(?:((?!~)punct)|[^\s~])/,`u`).replace(/punct/g,z).getRegex(),mh=L(`^[^~]+(?=[^~])|(?!~)punct(~~?)(?=[\\s]|$)|notPunctSpace(~~?)(?!~)(?=punctSpace|$)|(?!~)punctSpace(~~?)(?=notPunctSpace)|[\\s](~~?)(?!~)(?=punct)|(?!~)punct(~~?)(?!~)(?=punct)|notPunctSpace(~~?)(?=notPunctSpace)`,`gu`).replace(/notPunctSpace/g,V).replace(/punctSpace/g,B).replace(/punct/g,z).getRegex(),hh=/\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/g,gh=L(/(`+)(?:[^`]|[^`][\s\S]*?[^`])\1(?!`)|`+|\\(punct)/,`gu`).replace(/punct/g,z).getRegex(),_h=L(/^<(scheme:[^ \x00-\x1f<>]*|email)>/).replace(`scheme`,/[a-zA-Z][a-zA-Z0-9+.-]{1,31}/).replace(`email`,/[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+(@)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)+(?![-_])/).getRegex(),eg=L(hp).replace(`(?:-->|$)`,`-->`).getRegex(),tg=L(`^comment|^</[a-zA-Z][a-zA-Z0-9-]*\\s*>|^<[a-zA-Z][a-zA-Z0-9-]*(?:attribute)*?\\s*/?>|^<\\?[\\s\\S]*?\\?>|^<![a-zA-Z]+\\s[\\s\\S]*?>|^<!\\[CDATA\\[[\\s\\S]*?\\]\\]>`).replace(`comment`,eg).replace(`attribute`,/\s+[a-zA-Z:_][\w.:-]*(?:\s*=\s*"[^"]*"|\s*=\s*'[^']*'|\s*=\s*[^\s"'=<>`]+)?/).getRegex(),ng=/\[(?:\\[\s\S]|[^\[\]\\])*\]/,rg=L(/(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\])|[^\[\]\\`])*?/).replace(`brackets`,ng).getRegex(),ig=/\\[^ \t\n\x00-\x1f]|\\(?=[ \t\n])|[^ \t\n\x00-\x1f\\()]/,ag=L(/\((?:char)*\)/).replace(`char`,ig).getRegex(),og=L(/\((?:char|p1)*\)/).replace(`char`,ig).replace(`p1`,ag).getRegex(),sg=L(/\((?:char|p2)*\)/).replace(`char`,ig).replace(`p2`,og).getRegex(),cg=L(/(?!<)(?:char|p3)+/).replace(`char`,ig).replace(`p3`,sg).getRegex(),lg=L(/^!?\[(label)\]\([ \t\n]*(href)(?:(?:[ \t]+(?:\n[ \t]*)?|\n[ \t]*)(title))?[ \t\n]*\)/).replace(`label`,rg).replace(`href`,L(/<(?:\\.|[^\n<>\\])*>|bareHref|(?=\))/).replace(`bareHref`,cg).getRegex()).replace(`title`,/"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|\((?:\\[\s\S]|[^()\\])*\)/).getRegex(),ug=L(/^!?\[(label)\]\[(ref)\]/).replace(`label`,rg).replace(`ref`,fp).getRegex(),dg=L(/^!?\[(ref)\](?:\[\])?/).replace(`ref`,fp).getRegex(),fg=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\]){1,999}/,pg=L(/(?:[^\[\]\\`]*(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\]))){0,999}?[^\[\]\\`]*?/).replace(`brackets`,ng).getRegex(),mg=L(`reflink|nolink(?!\\()`,`g`).replace(`reflink`,L(/^!?\[(label)\]\[(ref)\]/).replace(`label`,pg).replace(`ref`,fg).getRegex()).replace(`nolink`,L(/^!?\[(ref)\](?:\[\])?/).replace(`ref`,fg).getRegex()).getRegex(),hg=/[hH][tT][tT][pP][sS]?|[fF][tT][pP]/,gg=/[a-zA-Z0-9-_]+(?:\.[a-zA-Z0-9-_]*[a-zA-Z0-9])+(?![\w-])/,_g=L(/[A-Za-z0-9._+-]+@domain/).replace(`domain`,gg).getRegex(),e_=L(/(?:mailto:email|xmpp:email(?:\/[A-Za-z0-9@.]+)?)/).replace(/email/g,_g).getRegex(),t_={_backpedal:F,anyPunctuation:hh,anyPunctuationOutsideCode:gh,autolink:_h,blockSkip:nh,br:pm,code:fm,del:F,delLDelim:F,delRDelim:F,emStrongLDelim:ih,emStrongRDelimAst:ch,emStrongRDelimUnd:dh,escape:dm,link:lg,nolink:dg,punctuation:hm,reflink:ug,reflinkSearch:mg,tag:tg,text:mm,url:F},n_={...t_,emStrongLDelim:oh,emStrongRDelimAst:uh,emStrongRDelimUnd:fh,link:L(/^!?\[(label)\]\((.*?)\)/).replace(`label`,rg).getRegex(),reflink:L(/^!?\[(label)\]\s*\[([^\]]*)\]/).replace(`label`,rg).getRegex()};function r_(e){return L(/^(?:emailHead[^a-zA-Z0-9](?=emailProtocol)|(`+|~+|[^`~])(?:(?=[`~])|(?= {2,}\n)|emailAhead[\s\S]*?(?:(?=[\\<!\[`*~_]|\b_|protocolStart(?:protocol):\/\/|wwwStart|$)|[^ ](?= {2,}\n)|[^a-zA-Z0-9](?=emailProtocol)emailTail)))/).replace(`emailHead`,e?/[A-Za-z0-9.+-]+(?=@)|/:``).replace(`emailAhead`,e?/(?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)|/:``).replace(`emailTail`,e?/|[^a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-](?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)/:``).replace(`protocolStart`,pf?`(?<![a-zA-Z])`:``).replace(`protocol`,hg).replace(/emailProtocol/g,/(?:mailto|xmpp):/).replace(`wwwStart`,pf?`(?<![^\\s*_~(])www\\.`:`www\\.`).getRegex()}function i_(e){return L(e).replace(`\\b_`,`\\b_| {2,}\\n`).replace(/\{2,\}/g,`*`).getRegex()}var a_={...t_,emStrongRDelimAst:lh,emStrongLDelim:ah,delLDelim:ph,delRDelim:mh,url:L(/^emailProtocol|^((?:protocol):\/\/|www\.)(?:[a-zA-Z0-9\-]+\.?)+[^\s<]*|^email/).replace(`emailProtocol`,e_).replace(`protocol`,hg).replace(`email`,L(_g).replace(`@`,`(@)`).getRegex()).getRegex(),_backpedal:/(?:[^?!.,:;*_'"~()&]+|\([^)]*\)|&(?![a-zA-Z0-9]+;$)|[?!.,:;*_'"~)]+(?!$))+/,del:/^(~~?)(?=[^\s~])((?:\\[\s\S]|[^\\])*?(?:\\[\s\S]|[^\s~\\]))\1(?=[^~]|$)/,text:r_(!0)},o_={...a_,br:L(pm).replace(`{2,}`,`*`).getRegex(),text:i_(a_.text)},s_={bare:L(/(^|[^A-Za-z0-9._+-])[A-Za-z0-9._+-]+(?=@domain)/,`g`).replace(`domain`,gg).getRegex(),urlStart:L(/^(?:(?:protocol):\/\/|www\.[a-zA-Z0-9-]|(?:mailto|xmpp):)/).replace(`protocol`,hg).getRegex(),text:r_(!1)},c_={...s_,text:i_(s_.text)};function l_(e){if(e.url===a_.url){if(e.text===a_.text)return s_;if(e.text===o_.text)return c_}}var u_={normal:am,gfm:sm,pedantic:um},d_={normal:t_,gfm:a_,breaks:o_,pedantic:n_},f_={"&":`&amp;`,"<":`&lt;`,">":`&gt;`,'"':`&quot;`,"'":`&#39;`},p_=e=>f_[e];function H(e,t){if(t){if(R.escapeTest.test(e))return e.replace(R.escapeReplace,p_)}else if(R.escapeTestNoEncode.test(e))return e.replace(R.escapeReplaceNoEncode,p_);return e}function m_(e){return R.numericCharacterReference.test(e)?e.replace(R.numericCharacterReferenceOrAmpersand,(e,t,n)=>{if(t===void 0&&n===void 0)return`&amp;`;let r=t===void 0?Number.parseInt(n,16):Number.parseInt(t,10);return r===0||r>1114111||r>=55296&&r<=57343?`�`:r===38?`&amp;`:String.fromCodePoint(r)}):e}function h_(e){try{e=encodeURI(e).replace(R.percentDecode,`%`)}catch{return null}return e}function g_(e,t){let n=e.replace(R.findPipe,(e,t,n)=>{let r=!1,i=t;for(;--i>=0&&n[i]===`\\`;)r=!r;return r?`|`:` |`}).split(R.splitPipe);if(R.tableContent.test(n[0])||n.shift(),n.length>0&&!R.tableContent.test(n[n.length-1])&&n.pop(),t){if(n.length>t)n.splice(t);else for(;n.length<t;)n.push(``)}for(let e=0;e<n.length;e++){let t=n[e],r=t.search(R.tableContent);if(r===-1){n[e]=``;continue}let i=t.length;for(;!R.tableContent.test(t[i-1]);)i--;n[e]=t.slice(r,i).replace(R.slashPipe,`|`)}return n}function U(e,t,n){let r=e.length;if(r===0)return``;let i=0;for(;i<r;){let a=e.charAt(r-i-1);if(a===t&&!n)i++;else if(a!==t&&n)i++;else break}return e.slice(0,r-i)}function __(e){let t=e.length;for(;t>0;){let n=e.charCodeAt(t-1);if(n!==32&&n!==9&&n!==10)break;t--}return e.slice(0,t)}function e1(e){let t=e.split(`
`),n=t.length-1;for(;n>=0&&R.blankLine.test(t[n]);)n--;return t.length-n<=2?e:t.slice(0,n+1).join(`
`)}function t1(e,t=!1){let n=t?R.multipleSpaceGlobal:R.multipleSpaceTabGlobal;return e.trim().replace(n,` `).toLowerCase().toUpperCase().toLowerCase()}function n1(e,t){if(e.indexOf(t[0])===-1&&e.indexOf(t[1])===-1)return-1;let n=0;for(let r=0;r<e.length;r++)if(e[r]===`\\`)r++;else if(e[r]===t[0])n++;else if(e[r]===t[1]&&--n<0)return r;return n>0?-2:-1}var W=new WeakMap;function r1(e){let t={"*":-1,_:-1},n=-1,r=e.length;for(let i=0;i<r;i++){let a=e[i];if(a!==`*`&&a!==`_`&&a!==`~`)continue;let o=i===0?`
`:e[i-1],s=i+1;for(;s<r&&e[s]===a;)s++;o!==` `&&o!==`	`&&o!==`
`&&o!==`\r`&&o!==`\f`&&(a===`~`?n=i:t[a]=i),i=s-1}return{maskedSrc:e,lastPossibleEmStrongCloserIndex:t,lastPossibleDelCloserIndex:n}}function i1(e,t){let n=r1(t),r=W.get(e);r?r.push(n):W.set(e,[n])}function a1(e){let t=W.get(e);t&&(t.pop(),t.length===0&&W.delete(e))}function o1(e,t,n){let r=W.get(e)?.at(-1);return r&&r.maskedSrc===t?r.lastPossibleEmStrongCloserIndex[n]:r1(t).lastPossibleEmStrongCloserIndex[n]}function s1(e,t){let n=W.get(e)?.at(-1);return n&&n.maskedSrc===t?n.lastPossibleDelCloserIndex:r1(t).lastPossibleDelCloserIndex}function c1(e,t=0){let n=t,r=``;for(let t of e)if(t===`	`){let e=4-n%4;r+=` `.repeat(e),n+=e}else r+=t,n++;return r}function l1(e){let t,n=!1;return e.map(e=>{if(n)return e;let{depth:r,expanded:i,keptIndent:a,content:o}=u1(e,t?.depth??1/0);if(t?.depth!==r&&(t=void 0),t){let e=R.blockquoteFenceClose.exec(o)?.[1];return!e||e[0]!==t.marker[0]||e.length<t.marker.length?a:(t=void 0,i)}if(n=R.blockquoteListItemStart.test(o))return e;let s=R.blockquoteFenceOpen.exec(o)?.[1];return s&&(t={marker:s,depth:r}),i}).join(`
`)}function u1(e,t){let n=0,r=0,i=0,a=0,o=``;for(;i<t;){let t=n,s=r;for(;e[t]===` `||e[t]===`	`;)s+=d1(e[t],s),t++;if(e[t]!==`>`||s-a>3)break;o+=` `.repeat(s-r)+`>`,i++,n=t+1,r=s+1,a=e[n]===` `||e[n]===`	`?r+1:r}if(i===0)return{depth:i,expanded:e,keptIndent:e,content:e};let s=``,c=``;for(;(e[n]===` `||e[n]===`	`)&&r<a+4;){let t=d1(e[n],r);s+=` `.repeat(t),c+=r<a&&t>1?` `.repeat(t):e[n],r+=t,n++}let l=e.slice(n);return{depth:i,expanded:o+s+l,keptIndent:o+c+l,content:` `.repeat(Math.max(0,r-a))+l}}function d1(e,t){return e===`	`?4-t%4:1}function f1(e,t){let n=``;for(let r=0;r<e.length;r++){if(e[r]==="`"){let i=t.inline.code.exec(e.slice(r));if(i){n+=i[0],r+=i[0].length-1;continue}}e[r]===`\\`&&(e[r+1]===`[`||e[r+1]===`]`)?(n+=e[r+1],r++):n+=e[r]}return n}function p1(e,t,n,r,i){let a=t.href,o=t.title||null,s=f1(e[1],i),c=e[0].charAt(0)===`!`,l=r.state.inLink,u=r.state.linkEmitted,d=r.state.inRawBlock;r.state.inLink=!0,r.state.linkEmitted=!1;let f=r.inlineTokens(e[1]),p=r.state.linkEmitted;if(r.state.linkEmitted=u,r.state.inLink=l,!c){if(p){r.state.inRawBlock=d;return}r.state.linkEmitted=!0}return{type:c?`image`:`link`,raw:n,href:a,title:o,text:s,tokens:f}}function m1(e,t,n,r){let i=n.other.indentCodeCompensation.exec(e);if(i===null)return t;let a=i[1].length;return t.split(`
`).map(t=>{let i=n.other.beginningSpace.exec(t);if(i===null)return t;let[o]=i,s=o.indexOf(`	`);if(s!==-1&&s<a){if(r)return` `.repeat(4-a)+t.slice(s+1);if(e[a]===`~`)return t}return t.slice(Math.min(o.length,a))}).join(`
`)}function h1(e,t,n){if(e===`?`)return e;if(e){let r=n.other.blockquoteFenceClose.exec(t);return r&&r[1][0]===e[0]&&r[1].length>=e.length?``:e}let r=0;for(;r<3&&t[r]===` `;)r++;return t[r]===`<`||n.other.blockquoteStart.test(t)||n.other.blockquoteListItemStart.test(t)?`?`:t[r]!=="`"&&t[r]!==`~`?``:n.other.blockquoteFenceOpen.exec(t)?.[1]??``}function g1(e,t,n){let r=e,i;for(;!t.test(r)&&(i=n.other.nestedBlockMarker.exec(r));)r=r.slice(i[0].length);return r}function _1(e,t,n,r){if(!t.includes(`<`))return!1;for(let i=0;i<t.length;i++){if(t[i]===`\\`){i++;continue}if(t[i]==="`"){let e=r.inline.code.exec(t.slice(i));if(e){i+=e[0].length-1;continue}}if(t[i]!==`<`)continue;let a=e.slice(n+i),o=r.inline.tag.exec(a)||r.inline.autolink.exec(a);if(o){if(o[0].length>t.length-i)return!0;i+=o[0].length-1}}return!1}var G=class{options;rules;lexer;constructor(e){this.options=e||P}space(e){let t=this.rules.block.newline.exec(e);if(t&&t[0].length>0)return{type:`space`,raw:t[0]}}code(e){if(!this.options.pedantic&&this.lexer?.state.lastToken?.type===`def`)return;let t=this.rules.block.code.exec(e);if(t){let e=this.options.pedantic?t[0]:e1(t[0]);return{type:`code`,raw:e,codeBlockStyle:`indented`,text:e.replace(this.rules.other.codeRemoveIndent,``)}}}fences(e){let t=this.rules.block.fences.exec(e);if(t){let e=t[0],n=m1(e,t[3]||``,this.rules,this.lexer.state.top&&!this.lexer.state.inBlockquote);t[3]!==void 0&&(n===``||n.endsWith(`
`))&&(n+=`
`);let r=t[2];if(r){let e=0,t=r.length;for(;e<t&&(r[e]===` `||r[e]===`	`);)e++;for(;t>e&&(r[t-1]===` `||r[t-1]===`	`);)t--;r=r.slice(e,t).replace(this.rules.inline.anyPunctuation,`$1`)}return{type:`code`,raw:e,lang:r,text:n}}}heading(e){let t=this.rules.block.heading.exec(e);if(t){let e=t[2].trim();if(this.rules.other.endingHash.test(e)){let t=U(e,`#`);(this.options.pedantic||!t||this.rules.other.endingSpaceTabChar.test(t))&&(e=t.trim())}return{type:`heading`,raw:U(t[0],`
`),depth:t[1].length,text:e,tokens:this.lexer.inline(e)}}}hr(e){let t=this.rules.block.hr.exec(e);if(t)return{type:`hr`,raw:U(t[0],`
`)}}blockquote(e){let t=this.rules.block.blockquote.exec(e);if(t){let e=U(t[0],`
`).split(`
`),n=``,r=``,i=[];for(;e.length>0;){let t=!1,a=[],o=0;for(;o<e.length;o++)if(this.rules.other.blockquoteStart.test(e[o]))a.push(e[o]),t=!0;else if(!t)a.push(e[o]);else break;e=e.slice(o);let s=a.join(`
`),c=(this.lexer.state.top&&!this.lexer.state.inBlockquote&&s.includes(`	`)?l1(a):s).replace(this.rules.other.blockquoteMarkerWhitespace,(e,t,n)=>n.startsWith(` `)?t+` `+n.slice(1):t+c1(n,t.length)).replace(this.rules.other.blockquoteSetextReplace,`
    $1`).replace(this.rules.other.blockquoteSetextReplace2,``);n=n?`${n}
${s}`:s,r=r?`${r}
${c}`:c;let l=this.lexer.state.top,u=this.lexer.state.inBlockquote,d=this.lexer.state.lastToken;if(this.lexer.state.top=!0,this.lexer.state.inBlockquote=!0,this.lexer.blockTokens(c,i,!0),this.lexer.state.top=l,this.lexer.state.inBlockquote=u,e.length===0)break;let f=i.length-1;for(;!this.options.pedantic&&f>=0&&i[f].type===`space`;)f--;let p=i[f],m=i.slice(f+1).map(e=>e.raw).join(``);if(p?.type===`code`||p?.type===`heading`||p?.type===`hr`||p?.type===`html`||p?.type===`table`)break;if(p?.type===`blockquote`){let t=p,a=e.join(`
`),o=t.raw+m+`
`+a.replace(this.rules.other.blockquoteSetextReplace2,``);this.lexer.state.inBlockquote=!0,this.lexer.state.lastToken=i[f-1];let s=this.blockquote(o);this.lexer.state.inBlockquote=u,this.lexer.state.lastToken=d,i.splice(f,i.length-f,s);let c=o.slice(s.raw.length),l=c.startsWith(`
`)?c.slice(1):c,h=l?l.split(`
`).length:0,g=h?e.slice(0,-h):e;if(g.length>0&&(n=`${n}
${g.join(`
`)}`),r=r.substring(0,r.length-m.length-t.text.length)+s.text,e=e.slice(g.length),e.length>0&&this.rules.other.blockquoteStart.test(e[0]))continue;break}if(p?.type===`list`){let t=p,a=e=>(e.includes(`	`)?e.replace(this.rules.other.blockquoteMarkerWhitespace,(e,t,n)=>n.startsWith(` `)?t+` `+n.slice(1):t+c1(n,t.length)):e).replace(this.rules.other.blockquoteSetextReplace2,``),o=t.raw+m+`
`+a(e.join(`
`));this.lexer.state.inBlockquote=!0,this.lexer.state.lastToken=i[f-1];let s=this.list(o);this.lexer.state.top=l,this.lexer.state.inBlockquote=u,this.lexer.state.lastToken=d,i.splice(f,i.length-f,s);let c=t.raw.length+m.length,h=s.raw.length>c?o.slice(c+1,s.raw.length).split(`
`).length:0;if(h>0){let t=e.slice(0,h).join(`
`);n=`${n}
${t}`,r=`${r}
${a(t)}`}if(e=e.slice(h),e.length>0&&!this.rules.other.blockquoteStart.test(e[0]))break}}return{type:`blockquote`,raw:n,tokens:i,text:r}}}list(e){let t=this.rules.block.list.exec(e);if(t){if(!this.options.pedantic&&this.lexer.state.lastToken?.type===`text`&&!this.rules.other.listInterruptsParagraph.test(e))return;let n=e,r=()=>n.length-e.length,i=t[1].trim(),a=i.length>1,o={type:`list`,raw:``,ordered:a,start:a?+i.slice(0,-1):``,loose:!1,items:[]};i=a?`\\d{1,9}\\${i.slice(-1)}`:`\\${i}`,this.options.pedantic&&(i=a?i:`[*+-]`);let s=this.rules.other.listItemRegex(i),c=!1;for(;e;){let i=!1,a=``;if(!(t=s.exec(e))||this.rules.block.hr.test(e))break;let l=r();e=e.substring(t[0].length);let u=t[2].split(`
`,1)[0],d=t[1].length,f=this.options.pedantic?c1(u,d):u.replace(this.rules.other.leadingSpaceTab,e=>c1(e,d)),p=e.split(`
`,1)[0],m=this.rules.other.blankLine.test(f),h=0;if(this.options.pedantic?(h=2,a=f.replace(this.rules.other.leadingSpaceTab,``)):m?h=d+1:(h=f.search(this.rules.other.nonSpaceChar),h=h>4?1:h,a=f.slice(h),f=a,h+=d),m&&this.rules.other.blankLine.test(p)){do e=e.substring(p.length+1),p=e.split(`
`,1)[0];while(e&&this.rules.other.blankLine.test(p));i=!0}if(!i){let t=this.rules.other.nextBulletRegex(h),n=this.rules.other.hrRegex(h),r=this.rules.other.fencesBeginRegex(h),i=this.options.pedantic?this.rules.other.pedanticHeadingBeginRegex(h):this.rules.other.headingBeginRegex(h),o=this.rules.other.htmlBeginRegex(h),s=this.rules.other.blockquoteBeginRegex(h),c=!1,l=this.options.pedantic?-2:-1,u=0,d=0,g=``,_=0;for(;e;){let ee=e.split(`
`,1)[0],v;if(p=ee,this.options.pedantic?(p=p.replace(this.rules.other.listReplaceNesting,`  `),v=p):v=p.replace(this.rules.other.leadingSpaceTab,e=>c1(e)),r.test(p)||i.test(p)||o.test(p)||s.test(p)||t.test(p)||n.test(p))break;if(v.search(this.rules.other.nonSpaceChar)>=h||this.rules.other.blankLine.test(p))a+=`
`+v.slice(h),c=!1;else{if(m)break;if(!this.options.pedantic&&!c&&g!==`?`){for(let e of a.slice(_).split(`
`))g=h1(g,e,this.rules);if(_=a.length+1,g&&g!==`?`)break}if(l>-2&&d<=a.length){for(let e of a.slice(d).split(`
`)){let t=e.search(this.rules.other.nonSpaceChar);if(l>=0&&t>=0&&(t>=l+4||!this.rules.other.listTextInterrupt.test(e.slice(t))))continue;l=-1;let r=e.includes(`	`)?e:g1(e,n,this.rules),i=r.search(this.rules.other.nonSpaceChar);if(i<0||i>3)continue;let a=r.slice(i);if(!this.rules.other.listTextInterrupt.test(a))l=e.length-a.length,u=r===e?l+4:0;else if("`~<".includes(a[0])){l=-2;break}}d=a.length+1}let e=f;if(!this.options.pedantic&&!a.includes(`
`)&&!f.includes(`	`)&&(e=g1(f,n,this.rules),this.rules.other.blankLine.test(e)))break;let t=!c&&e.replace(this.rules.other.tabCharGlobal,`    `).search(this.rules.other.nonSpaceChar)>=4;if(!c){if(t&&l<0||r.test(e)||i.test(e)||o.test(e)||n.test(e))break;if(!this.options.pedantic){let e=f.replace(this.rules.other.nestedContainerMarkers,``);if(this.rules.block.fences.test(e)||this.rules.block.heading.test(e)||this.rules.block.hr.test(e))break}}let s=!this.options.pedantic&&this.rules.other.listSetextUnderline.test(p)&&(t||c||!p.includes(`	`)&&this.rules.block.lheading.test(`${f}
${p}`))?` `.repeat(t?u:l>=0&&!u?0:4)+p.trimStart():p,h=!this.options.pedantic&&!c&&v.startsWith(`    `)?this.rules.block.list.exec(f):null;if(h?.[2]){let e=h[1].length,t=h[2].replace(this.rules.other.leadingSpaceTab,t=>c1(t,e)),n=t.search(this.rules.other.nonSpaceChar);n>0&&n<=4&&!this.rules.other.nestedBlockMarker.test(t.slice(n))&&v.search(this.rules.other.nonSpaceChar)>=e+n&&this.rules.other.listInterruptsParagraph.test(v.slice(e+n))&&(s=`    ${v}`)}a+=`
`+s,d=a.length+1,_=d,c=!0}m=this.rules.other.blankLine.test(p),e=e.substring(ee.length+1),f=v.slice(h)}}let g=n.slice(l,r());o.loose||(c?o.loose=!0:this.rules.other.doubleBlankLine.test(g)&&(c=!0)),o.items.push({type:`list_item`,raw:g,task:!!this.options.gfm&&this.rules.other.listIsTask.test(a),loose:!1,text:a,tokens:[]})}let l=o.items.at(-1);if(l)l.raw=__(l.raw),l.text=__(l.text);else return;o.raw=__(n.slice(0,r()));let u=[],d=this.lexer.state.top;for(let e of o.items)if(this.lexer.state.top=!1,u.push(this.lexer.inlineQueue.length),e.tokens=this.lexer.blockTokens(e.text,[]),!o.loose){let t=e.tokens.filter(e=>e.type===`space`);o.loose=t.length>0&&t.some(e=>this.rules.other.anyLine.test(e.raw))}this.lexer.state.top=d;for(let e=0;e<o.items.length;e++){let t=o.items[e],n=t.tokens[0];if(t.task&&(n?.type===`text`||n?.type===`paragraph`)){t.text=t.text.replace(this.rules.other.listReplaceTask,``),n.raw=n.raw.replace(this.rules.other.listReplaceTask,``),n.text=n.text.replace(this.rules.other.listReplaceTask,``);let r=this.lexer.inlineQueue;for(let t=u[e];t<r.length;t++)if(r[t].tokens===n.tokens){r[t].src=r[t].src.replace(this.rules.other.listReplaceTask,``);break}let i=this.rules.other.listTaskCheckbox.exec(t.raw);if(i){let e={type:`checkbox`,raw:i[0]+` `,checked:i[0]!==`[ ]`};t.checked=e.checked,o.loose?n.tokens?(n.raw=e.raw+n.raw,n.text=e.raw+n.text,n.tokens.unshift(e)):t.tokens.unshift({type:`paragraph`,raw:e.raw,text:e.raw,tokens:[e]}):t.tokens.unshift(e)}}else t.task&&=!1}if(o.loose)for(let e of o.items){e.loose=!0;for(let t of e.tokens)t.type===`text`&&(t.type=`paragraph`)}return o}}html(e){let t=this.rules.block.html.exec(e);if(t){let n=this.lexer.state.lastToken?.type;if(!this.options.pedantic&&(n===`paragraph`||n===`text`)&&!this.rules.other.htmlBeginRegex(4).test(e))return;let r=e1(t[0]);return{type:`html`,block:!0,raw:r,pre:t[1]===`pre`||t[1]===`script`||t[1]===`style`,text:r}}}def(e){let t=this.rules.block.def.exec(e);if(t){if(!this.rules.other.startAngleBracket.test(t[2])&&n1(t[2],`()`)!==-1)return;let e=t1(t[1],this.options.pedantic),n=t[2]?t[2].replace(this.rules.other.hrefBrackets,`$1`).replace(this.rules.inline.anyPunctuation,`$1`):``,r=t[3]?t[3].substring(1,t[3].length-1).replace(this.rules.inline.anyPunctuation,`$1`):t[3];return{type:`def`,tag:e,raw:U(t[0],`
`),href:n,title:r}}}table(e){let t,n;if(this.options.gfm&&!this.options.pedantic){let r=this.rules.other.tableHeader.exec(e);if(!r||!this.rules.other.tableDelimiter.test(r[2])||(t=g_(r[1]),n=r[2].replace(this.rules.other.tableAlignChars,``).split(`|`),t.length!==n.length))return}let r=this.rules.block.table.exec(e);if(!r||!this.rules.other.tableDelimiter.test(r[2]))return;t??=g_(r[1]),n??=r[2].replace(this.rules.other.tableAlignChars,``).split(`|`);let i=this.rules.other.tableContent.test(r[3]??``)?r[3].replace(this.rules.other.tableRowBlankLine,``).split(`
`):[],a={type:`table`,raw:U(r[0],`
`),header:[],align:[],rows:[]};if(t.length===n.length){for(let e of n)this.rules.other.tableAlignRight.test(e)?a.align.push(`right`):this.rules.other.tableAlignCenter.test(e)?a.align.push(`center`):this.rules.other.tableAlignLeft.test(e)?a.align.push(`left`):a.align.push(null);for(let e=0;e<t.length;e++)a.header.push({text:t[e],tokens:this.lexer.inline(t[e]),header:!0,align:a.align[e]});for(let e of i)a.rows.push(g_(e,a.header.length).map((e,t)=>({text:e,tokens:this.lexer.inline(e),header:!1,align:a.align[t]})));return a}}lheading(e){let t=(!this.options.pedantic&&this.lexer?.state.lastToken?.type===`def`?this.rules.block.lheadingAfterDef:this.rules.block.lheading).exec(e);if(t){let e=t[1].trim();return!this.options.pedantic&&e.includes(`
`)&&(e=e.replace(this.rules.other.setextContinuationIndent,`
`)),{type:`heading`,raw:U(t[0],`
`),depth:t[2].charAt(0)===`=`?1:2,text:e,tokens:this.lexer.inline(e)}}}paragraph(e){let t=this.rules.block.paragraph.exec(e);if(t){let e=t[1].charAt(t[1].length-1)===`
`?t[1].slice(0,-1):t[1],n=e.indexOf(`
`)===-1&&e.charCodeAt(0)>32?e:e.replace(this.rules.other.leadingSpaceTabGlobal,``);return{type:`paragraph`,raw:t[0],text:n,tokens:this.lexer.inline(n)}}}text(e){let t=this.rules.block.text.exec(e);if(t){let n=t[0],r=t[0],i=this.rules.other.textIndentedContinuation.exec(e.slice(n.length));return i&&(n+=i[0],r+=i[0].replace(this.rules.other.codeRemoveIndent,``)),{type:`text`,raw:n,text:r,tokens:this.lexer.inline(r)}}}escape(e){if(e.charCodeAt(0)!==92)return;let t=this.rules.inline.escape.exec(e);if(t)return{type:`escape`,raw:t[0],text:t[1]}}tag(e){if(e.charCodeAt(0)!==60)return;let t=this.rules.inline.tag.exec(e);if(t)return!this.lexer.state.inLink&&this.rules.other.startATag.test(t[0])?this.lexer.state.inLink=!0:this.lexer.state.inLink&&this.rules.other.endATag.test(t[0])&&(this.lexer.state.inLink=!1),!this.lexer.state.inRawBlock&&this.rules.other.startPreScriptTag.test(t[0])?this.lexer.state.inRawBlock=!0:this.lexer.state.inRawBlock&&this.rules.other.endPreScriptTag.test(t[0])&&(this.lexer.state.inRawBlock=!1),{type:`html`,raw:t[0],inLink:this.lexer.state.inLink,inRawBlock:this.lexer.state.inRawBlock,block:!1,text:t[0]}}link(e){if(this.lexer.state.linkParenPossible===!1)return;let t=e.charCodeAt(0);if(t!==91&&t!==33)return;let n=this.rules.inline.link.exec(e);if(n){let t=n[0].charAt(0)===`!`?2:1;if(!this.options.pedantic&&_1(e,n[1],t,this.rules))return;let r=n[2].trim();if(!this.options.pedantic&&this.rules.other.startAngleBracket.test(r)){if(!this.rules.other.endAngleBracket.test(r))return;let e=U(r.slice(0,-1),`\\`);if((r.length-e.length)%2==0)return}else{let e=n1(n[2],`()`);if(e===-2)return;if(e>-1){let t=(n[0].charAt(0)===`!`?5:4)+n[1].length+e;n[2]=n[2].substring(0,e),n[0]=n[0].substring(0,t).trim(),n[3]=``}}let i=U(n[0].slice(0,-1),`\\`);if((n[0].length-i.length)%2==0)return;let a=n[2],o=``;if(this.options.pedantic){let e=this.rules.other.pedanticHrefTitle.exec(a);e&&(a=e[1],o=e[3])}else o=n[3]?n[3].slice(1,-1):``;return this.options.pedantic&&(a=a.trim()),this.rules.other.startAngleBracket.test(a)&&(a=this.options.pedantic&&!this.rules.other.endAngleBracket.test(r)?a.slice(1):a.slice(1,-1)),p1(n,{href:a&&a.replace(this.rules.inline.anyPunctuation,`$1`),title:o&&o.replace(this.rules.inline.anyPunctuation,`$1`)},n[0],this.lexer,this.rules)}}reflink(e,t){let n=e.charCodeAt(0),r;if((n===91||n===33)&&((r=this.rules.inline.reflink.exec(e))||(r=this.rules.inline.nolink.exec(e)))){let n=r[0].charAt(0)===`!`?2:1;if(!this.options.pedantic&&_1(e,r[1],n,this.rules))return;let i=t[t1(r[2]||r[1],this.options.pedantic)];if(!i){let e=r[0].charAt(0);return{type:`text`,raw:e,text:e}}return p1(r,i,r[0],this.lexer,this.rules)}}emStrong(e,t,n=``){let r=this.rules.inline.emStrongLDelim.exec(e);if(!r||!r[1]&&!r[2]&&!r[3]&&!r[4])return;let i=r[0][0],a=n===i,o=t.length-e.length,s=o;for(;!this.options.pedantic&&s>0&&t[s-1]===i;)s--;let c=[...t.slice(Math.max(0,s-2),s)].at(-1)??``,l=c===`*`||c===`_`||this.rules.inline.punctuation.test(c);s<o&&(n=c);let u=s<o?l:n===`*`||n===`_`||this.rules.inline.punctuation.test(n);if(r[4]&&this.rules.other.unicodeAlphaNumeric.test(n))return;let d=r[1]||r[3]||``;if(!d||!n||u){let n=[...r[0]].length-1,u,f,p=n,m=0,h=0,g=0,_=0,ee=i===`*`?`_`:`*`,v=o-s+n,te=!this.options.pedantic&&!!c.trim()&&(!!d||i===`*`&&!l);if(i!==`*`&&i!==`_`)return;let ne=i===`*`?this.rules.inline.emStrongRDelimAst:this.rules.inline.emStrongRDelimUnd,y=o1(this,t,i),re=t.length-e.length+n;if(y<re)return;t=t.slice(-1*e.length+n);let ie=y-re;for(ne.lastIndex=0;(r=ne.exec(t))!==null&&!(r.index>ie);){if(!(u=r[1]||r[2]||r[3]||r[4]||r[5]||r[6]))continue;f=[...u].length;let i=f>p-n,o=f<=h&&!!((g+f)%3||!(g%3||f%3));if(o){for(;_<r.index&&t[_]!==ee;)_++;o=_>=r.index}if(r[3]||r[4]){p+=f;continue}if((r[5]||r[6]||te&&i)&&v%3&&!((v+f)%3)){if(a&&(r[5]||r[6]))break;o?(m-=f,h-=f):(m+=f,!this.options.pedantic&&(r[5]||r[6])&&(h+=f,g=f));continue}if(o&&p<=f)break;if(p-=f,i&&(h=0),p>0)continue;f=Math.min(f,f+p+m);let s=[...r[0]][0].length,c=e.slice(0,n+r.index+s+f);if(Math.min(n,f)%2){let e=c.slice(1,-1);return{type:`em`,raw:c,text:e,tokens:this.lexer.inlineTokens(e)}}let l=c.slice(2,-2);return{type:`strong`,raw:c,text:l,tokens:this.lexer.inlineTokens(l)}}}}codespan(e){if(e.charCodeAt(0)!==96)return;let t=this.rules.inline.code.exec(e);if(t){let e=t[2].replace(this.rules.other.newLineCharGlobal,` `),n=this.rules.other.nonSpaceChar.test(e),r=this.rules.other.startingSpaceChar.test(e)&&this.rules.other.endingSpaceChar.test(e);return n&&r&&(e=e.substring(1,e.length-1)),{type:`codespan`,raw:t[0],text:e}}}br(e){let t=e.charCodeAt(0);if(t!==32&&t!==92&&t!==10)return;let n=this.rules.inline.br.exec(e);if(n)return{type:`br`,raw:n[0]}}del(e,t,n=``){if(e.charCodeAt(0)!==126)return;let r=this.rules.inline.delLDelim.exec(e);if(r&&(!r[1]||!n||this.rules.inline.punctuation.test(n))){let n=[...r[0]].length-1,i,a,o=n,s=this.rules.inline.delRDelim,c=s1(this,t),l=t.length-e.length+n;if(c<l)return;t=t.slice(-1*e.length+n);let u=c-l;for(s.lastIndex=0;(r=s.exec(t))!==null&&!(r.index>u);){if(!(i=r[1]||r[2]||r[3]||r[4]||r[5]||r[6])||(a=[...i].length)!==n)continue;if(r[3]||r[4]){o+=a;continue}if((o-=a)>0)continue;a=Math.min(a,a+o);let t=[...r[0]][0].length,s=e.slice(0,n+r.index+t+a),c=s.slice(n,-n);return{type:`del`,raw:s,text:c,tokens:this.lexer.inlineTokens(c)}}}}autolink(e){if(e.charCodeAt(0)!==60)return;let t=this.rules.inline.autolink.exec(e);if(t){let e,n;return t[2]===`@`?(e=t[1],n=`mailto:`+e):(e=t[1],n=e),{type:`link`,raw:t[0],text:e,href:n,autolink:!0,tokens:[{type:`text`,raw:e,text:e}]}}}url(e){let t;if(t=this.rules.inline.url.exec(e)){let e,n;if(t[2]===`@`)e=t[0],n=`mailto:`+e;else{let r;do r=t[0],t[0]=this.rules.inline._backpedal.exec(t[0])?.[0]??``;while(r!==t[0]);e=t[0],n=t[1]===`www.`?`http://`+t[0]:t[0]}return{type:`link`,raw:t[0],text:e,href:n,autolink:!0,tokens:[{type:`text`,raw:e,text:e}]}}}inlineText(e){return e0(e,this.rules.inline.text,this.lexer.state.inRawBlock)}};function e0(e,t,n){let r=t.exec(e);if(r)return{type:`text`,raw:r[0],text:n?r[0]:m_(r[0]),escaped:n}}var K=class e{tokens;options;state;inlineQueue;tokenizer;constructor(e){this.tokens=[],this.tokens.links=Object.create(null),this.options=e||P,this.options.tokenizer=this.options.tokenizer||new G,this.tokenizer=this.options.tokenizer,this.tokenizer.options=this.options,this.tokenizer.lexer=this,this.inlineQueue=[],this.state={inLink:!1,inRawBlock:!1,linkEmitted:!1,linkParenPossible:!0,top:!0,inBlockquote:!1};let t={other:R,block:u_.normal,inline:d_.normal};this.options.pedantic?(t.block=u_.pedantic,t.inline=d_.pedantic):this.options.gfm&&(t.block=u_.gfm,t.inline=this.options.breaks?d_.breaks:d_.gfm),this.tokenizer.rules=t}static get rules(){return{block:u_,inline:d_}}static lex(t,n){return new e(n).lex(t)}static lexInline(t,n){let r=new e(n);return t.includes(`\r`)&&(t=t.replace(R.carriageReturn,`
`)),r.inlineTokens(t)}lex(e){e=e.replace(R.carriageReturn,`
`),this.blockTokens(e,this.tokens);for(let e=0;e<this.inlineQueue.length;e++){let t=this.inlineQueue[e];this.state.inRawBlock=!1,this.inlineTokens(t.src,t.tokens)}return this.inlineQueue=[],this.tokens}blockTokens(e,t=[],n=!1){this.tokenizer.lexer=this;let r=this.state.lastToken;this.options.pedantic&&(e=e.replace(R.tabCharGlobal,`    `).replace(R.spaceLine,``));let i=1/0,a,o=this.options.gfm&&!this.options.pedantic&&this.tokenizer.paragraph===G.prototype.paragraph;for(;e;){if(e.length<i)i=e.length;else{this.#a(e.charCodeAt(0));break}this.state.lastToken=t.at(-1);let r;if(this.options.extensions?.block?.some(n=>(r=n.call({lexer:this},e,t))?(e=e.substring(r.raw.length),t.push(r),!0):!1))continue;if(r=this.tokenizer.space(e)){e=e.substring(r.raw.length);let n=t.at(-1);r.raw.length===1&&n!==void 0?n.raw+=`
`:t.push(r);continue}if(r=this.tokenizer.code(e)){e=e.substring(r.raw.length);let n=t.at(-1);n?.type===`paragraph`||n?.type===`text`?(n.raw+=(n.raw.endsWith(`
`)?``:`
`)+r.raw,n.text+=`
`+r.text,this.inlineQueue.at(-1).src=n.text):t.push(r);continue}if((r=this.tokenizer.fences(e))||(r=this.tokenizer.heading(e))||(r=this.tokenizer.hr(e))||(r=this.tokenizer.blockquote(e))||(r=this.tokenizer.list(e))||(r=this.tokenizer.html(e))){e=e.substring(r.raw.length),t.push(r);continue}if(r=this.tokenizer.def(e)){e=e.substring(r.raw.length);let n=t.at(-1);n?.type===`paragraph`||n?.type===`text`?(n.raw+=(n.raw.endsWith(`
`)?``:`
`)+r.raw,n.text+=`
`+r.raw,this.inlineQueue.at(-1).src=n.text):(this.tokens.links[r.tag]||(this.tokens.links[r.tag]={href:r.href,title:r.title}),t.push(r));continue}if((r=this.tokenizer.table(e))||(r=this.tokenizer.lheading(e))){e=e.substring(r.raw.length),t.push(r);continue}let s=e;if(this.options.extensions?.startBlock){let t=1/0,n=e.slice(1),r;this.options.extensions.startBlock.forEach(e=>{typeof(r=e.call({lexer:this},n))==`number`&&r>=0&&(t=Math.min(t,r))}),t<1/0&&t>=0&&(s=e.substring(0,t+1))}if(this.state.top&&(r=this.tokenizer.paragraph(s))){let i=t.at(-1);(n||i===a&&o)&&i?.type===`paragraph`?(i.raw+=(i.raw.endsWith(`
`)?``:`
`)+r.raw,i.text+=`
`+r.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=i.text,a=i):(t.push(r),a=r),n=s.length!==e.length,e=e.substring(r.raw.length)}else if(r=this.tokenizer.text(e)){e=e.substring(r.raw.length);let n=t.at(-1);n?.type===`text`?(n.raw+=(n.raw.endsWith(`
`)?``:`
`)+r.raw,n.text+=`
`+r.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=n.text):t.push(r)}else if(e){this.#a(e.charCodeAt(0));break}}return this.state.top=!0,this.state.lastToken=r,t}inline(e,t=[]){return this.inlineQueue.push({src:e,tokens:t}),t}#e(e){if(!e.includes(`[`))return!1;let t=this.tokenizer.rules.inline.link;for(let n of e.matchAll(this.tokenizer.rules.inline.blockSkip))if(t.test(n[0])&&e.charAt(n.index-1)!==`!`)return!0;for(let t of e.matchAll(this.tokenizer.rules.inline.reflinkSearch)){let e=t[0],n=e.lastIndexOf(`[`);if(e.charAt(0)!==`!`&&Object.hasOwn(this.tokens.links,t1(e.slice(n+1,-1),this.options.pedantic))&&!(n>1&&this.#e(e.slice(1,n-1))))return!0}return!1}inlineTokens(e,t=[]){this.tokenizer.lexer=this;let n=this.state.linkParenPossible;this.state.linkParenPossible=e.includes(`)`);try{return this.#t(e,t)}finally{this.state.linkParenPossible=n}}#t(e,t){let n=e.includes(`*`)||e.includes(`_`)||e.includes(`~`),r=n||this.options.hooks?.emStrongMask||this.tokenizer.emStrong!==G.prototype.emStrong||this.tokenizer.del!==G.prototype.del?this.#i(e):e;if(!n)return this.#n(e,r,t);i1(this.tokenizer,r);try{return this.#n(e,r,t)}finally{a1(this.tokenizer)}}#n(e,t,n){let r=this.tokenizer.url===G.prototype.url&&this.tokenizer.inlineText===G.prototype.inlineText&&l_(this.tokenizer.rules.inline),i=e.length,a=r&&e.includes(`@`)?e.matchAll(r.bare):void 0,o=a?.next().value,s=!1,c=``,l=1/0;for(;e;){if(e.length<l)l=e.length;else{this.#a(e.charCodeAt(0));break}s||(c=``),s=!1;let u;if(this.options.extensions?.inline?.some(t=>(u=t.call({lexer:this},e,n))?(e=e.substring(u.raw.length),n.push(u),!0):!1))continue;if((u=this.tokenizer.escape(e))||(u=this.tokenizer.tag(e))||(u=this.tokenizer.link(e))){e=e.substring(u.raw.length),n.push(u);continue}if(u=this.tokenizer.reflink(e,this.tokens.links)){e=e.substring(u.raw.length);let t=n.at(-1);u.type===`text`&&t?.type===`text`?(t.raw+=u.raw,t.text+=u.text):n.push(u);continue}let d=e[0];if(d===`*`||d===`_`){let r=t.length-e.length;if(o1(this.tokenizer,t,d)<=r){let t=1;for(;t<e.length&&e.charCodeAt(t)===d.charCodeAt(0);)t++;let r=e.substring(0,t),i=n.at(-1);i?.type===`text`&&!!i.escaped===this.state.inRawBlock?(i.raw+=r,i.text+=r):n.push({type:`text`,raw:r,text:r,escaped:this.state.inRawBlock}),e=e.substring(t),c=d,s=!0;continue}}else if(d===`~`){let r=t.length-e.length;if(s1(this.tokenizer,t)<=r){let t=1;for(;t<e.length&&e.charCodeAt(t)===126;)t++;let r=e.substring(0,t),i=n.at(-1);i?.type===`text`&&!!i.escaped===this.state.inRawBlock?(i.raw+=r,i.text+=r):n.push({type:`text`,raw:r,text:r,escaped:this.state.inRawBlock}),e=e.substring(t),c=d,s=!0;continue}}if((u=this.tokenizer.emStrong(e,t,c))||(u=this.tokenizer.codespan(e))||(u=this.tokenizer.br(e))||(u=this.tokenizer.del(e,t,c))||(u=this.tokenizer.autolink(e))){e=e.substring(u.raw.length),n.push(u);continue}let f=1/0,p=1/0;if(a&&!this.state.inLink){let t=i-e.length;for(;o&&o.index+o[0].length<=t;)o=a.next().value;o&&(f=o.index+o[1].length-t,p=o.index+o[0].length-t)}if(!this.state.inLink&&(!r||f<=0||r.urlStart.test(e))&&(u=this.tokenizer.url(e))){e=e.substring(u.raw.length),n.push(u);continue}let m=e;if(this.options.extensions?.startInline){let t=1/0,n=e.slice(1),r;this.options.extensions.startInline.forEach(e=>{typeof(r=e.call({lexer:this},n))==`number`&&r>=0&&(t=Math.min(t,r))}),t<1/0&&t>=0&&(m=e.substring(0,t+1))}if(f>0&&p<m.length&&(m=m.slice(0,f)),u=r?e0(m,r.text,this.state.inRawBlock):this.tokenizer.inlineText(m)){if(e=e.substring(u.raw.length),u.raw.slice(-1)!==`_`){let e=u.raw,t=e.charCodeAt(e.length-1);c=t>=56320&&t<=57343&&e.length>=2&&e.charCodeAt(e.length-2)>=55296&&e.charCodeAt(e.length-2)<=56319?e.slice(-2):e.slice(-1)}s=!0;let t=n.at(-1);t?.type===`text`?(t.raw+=u.raw,t.text+=u.text):n.push(u)}else if(e){this.#a(e.charCodeAt(0));break}}return n}#r(e,t){let{blockSkip:n,tag:r,autolink:i}=this.tokenizer.rules.inline,a=``,o=0,s,c=t.lastIndexOf(`>`),l;for(n.lastIndex=0;s=n.exec(e);){let u=s.index+(s[2]?s[2].length:0),d=s.index+s[0].length;if(e.charAt(u)===`<`){if(s[0]===`<`&&(l??=[t.lastIndexOf(`-->`),t.lastIndexOf(`?>`),t.lastIndexOf(`]]>`)]),u>c||l&&s[0]===`<`&&(t.startsWith(`<!--`,u)&&l[0]<u||t.startsWith(`<?`,u)&&l[1]<u||t.startsWith(`<![CDATA[`,u)&&l[2]<u)){n.lastIndex=u+1;continue}let e=t.slice(u),a=r.exec(e)||i.exec(e);if(!a){n.lastIndex=u+1;continue}d=u+a[0].length,n.lastIndex=d}a+=e.slice(o,u)+`[`+`a`.repeat(d-u-2)+`]`,o=d}return a+e.slice(o)}#i(e){let t=e;if(this.tokens.links&&e.includes(`[`)){let e=this.tokenizer.rules.inline.reflinkSearch,n=t=>{let r=t.lastIndexOf(`[`);if(!Object.hasOwn(this.tokens.links,t1(t.slice(r+1,-1),this.options.pedantic)))return t;if(r>1&&t.charAt(0)!==`!`){let i=t.slice(1,r-1);if(this.#e(i))return`[`+i.replace(e,n)+`][`+`a`.repeat(t.length-r-2)+`]`}return`[`+`a`.repeat(t.length-2)+`]`};t=t.replace(e,n)}return t=t.replace(this.tokenizer.rules.inline.anyPunctuationOutsideCode,(e,t,n)=>n?`+`.repeat(e.length):t?t+e.slice(t.length,-t.length).replaceAll("`",`+`)+t:e),t=this.#r(t,e),t=this.options.hooks?.emStrongMask?.call({lexer:this},t)??t}#a(e){let t=`Infinite loop on byte: `+e;if(this.options.silent)console.error(t);else throw Error(t)}};function t0(e,t=!1){let n;for(let r=0;r<e.length;r++){let i=e[r],a=i;if(i.type===`codespan`||i.type===`escape`||t&&i.type===`text`){let e=H(i.text,!0);e!==i.text&&(a={...i,text:e})}else if(i.type===`link`&&i.autolink){let e=H(i.text,!0),t=i.tokens,n=t&&(t.length===1&&t[0].type===`text`&&t[0].text===i.text?e===i.text?t:[{...t[0],text:e}]:t0(t,!0));(e!==i.text||n!==t)&&(a=n===t?{...i,text:e}:{...i,text:e,tokens:n})}else if(`tokens`in i&&i.tokens){let e=t0(i.tokens,t);e!==i.tokens&&(a={...i,tokens:e})}a===i?n&&n.push(i):(n||=e.slice(0,r)).push(a)}return n||e}var n0=class{options;parser;constructor(e){this.options=e||P}space(e){return``}code({text:e,lang:t,escaped:n}){let r=(t||``).trim().match(R.notSpaceStart)?.[0],i=e?e.replace(R.endingNewline,``)+`
`:``;return r?`<pre><code class="language-`+H(r)+`">`+(n?i:H(i,!0))+`</code></pre>
`:`<pre><code>`+(n?i:H(i,!0))+`</code></pre>
`}blockquote({tokens:e}){return`<blockquote>
${this.parser.parse(e)}</blockquote>
`}html({text:e}){return e}def(e){return``}heading({tokens:e,depth:t}){return`<h${t}>${this.parser.parseInline(e)}</h${t}>
`}hr(e){return`<hr>
`}list(e){let t=e.ordered,n=e.start,r=``;for(let t=0;t<e.items.length;t++){let n=e.items[t];r+=this.listitem(n)}let i=t?`ol`:`ul`,a=t&&n!==1?` start="`+n+`"`:``;return`<`+i+a+`>
`+r+`</`+i+`>
`}listitem(e){return`<li>${this.parser.parse(e.tokens)}</li>
`}checkbox({checked:e}){return`<input `+(e?`checked="" `:``)+`disabled="" type="checkbox"> `}paragraph({tokens:e}){return`<p>${this.parser.parseInline(e)}</p>
`}table(e){let t=``,n=``;for(let t=0;t<e.header.length;t++)n+=this.tablecell(e.header[t]);t+=this.tablerow({text:n});let r=``;for(let t=0;t<e.rows.length;t++){let i=e.rows[t];n=``;for(let e=0;e<i.length;e++)n+=this.tablecell(i[e]);r+=this.tablerow({text:n})}return r&&=`<tbody>${r}</tbody>`,`<table>
<thead>
`+t+`</thead>
`+r+`</table>
`}tablerow({text:e}){return`<tr>
${e}</tr>
`}tablecell(e){let t=this.parser.parseInline(e.tokens),n=e.header?`th`:`td`;return(e.align?`<${n} align="${e.align}">`:`<${n}>`)+t+`</${n}>
`}strong({tokens:e}){return`<strong>${this.parser.parseInline(e)}</strong>`}em({tokens:e}){return`<em>${this.parser.parseInline(e)}</em>`}codespan({text:e}){return`<code>${H(e,!0)}</code>`}br(e){return`<br>`}del({tokens:e}){return`<del>${this.parser.parseInline(e)}</del>`}link({href:e,title:t,text:n,tokens:r,autolink:i}){let a=i?H(n,!0):this.parser.parseInline(r),o=h_(e);if(o===null)return a;e=H(o,i);let s=`<a href="`+e+`"`;return t&&(s+=` title="`+H(t)+`"`),s+=`>`+a+`</a>`}image({href:e,title:t,text:n,tokens:r}){r&&(n=this.parser.parseInline(t0(r),this.parser.textRenderer));let i=h_(e);if(i===null)return H(n);e=i;let a=`<img src="${H(e)}" alt="${H(n)}"`;return t&&(a+=` title="${H(t)}"`),a+=`>`}text(e){return`tokens`in e&&e.tokens?this.parser.parseInline(e.tokens):`escaped`in e&&e.escaped?e.text:H(e.text)}},r0=class{parser;strong({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}em({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}codespan({text:e}){return e}del({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}html({text:e}){return e}text({text:e}){return e}link({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}image({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}br(){return`
`}checkbox({raw:e}){return e}},q=class e{options;renderer;textRenderer;constructor(e){this.options=e||P,this.options.renderer=this.options.renderer||new n0,this.renderer=this.options.renderer,this.renderer.options=this.options,this.renderer.parser=this,this.textRenderer=new r0,this.textRenderer.parser=this}static parse(t,n){return new e(n).parse(t)}static parseInline(t,n){return new e(n).parseInline(t)}parse(e){this.renderer.parser=this;let t=``;for(let n=0;n<e.length;n++){let r=e[n],i=this.options.extensions?.renderers;if(i&&Object.hasOwn(i,r.type)&&i[r.type]){let e=r,n=i[e.type].call({parser:this},e);if(n!==!1||![`space`,`hr`,`heading`,`code`,`table`,`blockquote`,`list`,`checkbox`,`html`,`def`,`paragraph`,`text`].includes(e.type)){t+=n===!1?``:n??``;continue}}let a=r;switch(a.type){case`space`:t+=this.renderer.space(a);break;case`hr`:t+=this.renderer.hr(a);break;case`heading`:t+=this.renderer.heading(a);break;case`code`:t+=this.renderer.code(a);break;case`table`:t+=this.renderer.table(a);break;case`blockquote`:t+=this.renderer.blockquote(a);break;case`list`:t+=this.renderer.list(a);break;case`checkbox`:t+=this.renderer.checkbox(a);break;case`html`:t+=this.renderer.html(a);break;case`def`:t+=this.renderer.def(a);break;case`paragraph`:t+=this.renderer.paragraph(a);break;case`text`:t+=this.renderer.text(a);break;default:{let e=`Token with "`+a.type+`" type was not found.`;if(this.options.silent)return console.error(e),``;throw Error(e)}}}return t}parseInline(e,t=this.renderer){t.parser=this;let n=``;for(let r=0;r<e.length;r++){let i=e[r],a=this.options.extensions?.renderers;if(a&&Object.hasOwn(a,i.type)&&a[i.type]){let e=a[i.type].call({parser:this},i);if(e!==!1||![`escape`,`html`,`link`,`image`,`checkbox`,`strong`,`em`,`codespan`,`br`,`del`,`text`].includes(i.type)){n+=e===!1?``:e??``;continue}}let o=i;switch(o.type){case`escape`:n+=t.text(o);break;case`html`:n+=t.html(o);break;case`link`:n+=t.link(o);break;case`image`:n+=t.image(o);break;case`checkbox`:n+=t.checkbox(o);break;case`strong`:n+=t.strong(o);break;case`em`:n+=t.em(o);break;case`codespan`:n+=t.codespan(o);break;case`br`:n+=t.br(o);break;case`del`:n+=t.del(o);break;case`text`:n+=t.text(o);break;default:{let e=`Token with "`+o.type+`" type was not found.`;if(this.options.silent)return console.error(e),``;throw Error(e)}}}return n}},J=class{options;block;constructor(e){this.options=e||P}static passThroughHooks=new Set([`preprocess`,`postprocess`,`processAllTokens`,`emStrongMask`]);static passThroughHooksRespectAsync=new Set([`preprocess`,`postprocess`,`processAllTokens`]);preprocess(e){return e}postprocess(e){return e}processAllTokens(e){return e}emStrongMask(e){return e}provideLexer(e=this.block){return e?K.lex:K.lexInline}provideParser(e=this.block){return e?q.parse:q.parseInline}},i0=new Set([`options`,`parser`]),a0=new Set([`options`,`rules`,`lexer`]),o0=new Set([`options`,`block`]);function Y(e,t){if(Array.isArray(t))for(let n=0;n<t.length;n++)e.push(t[n]);else e.push(t)}var s0=class{#e=0;defaults=df();options=this.setOptions;parse=this.#t(!0);parseInline=this.#t(!1);Parser=q;Renderer=n0;TextRenderer=r0;Lexer=K;Tokenizer=G;Hooks=J;constructor(...e){this.use(...e)}walkTokens(e,t){return this.walkTokensWithExtensions(e,t,this.defaults.extensions)}walkTokensWithExtensions(e,t,n){let r=[];for(let i of e)switch(Y(r,t.call(this,i)),i.type){case`table`:{let e=i;for(let i of e.header)Y(r,this.walkTokensWithExtensions(i.tokens,t,n));for(let i of e.rows)for(let e of i)Y(r,this.walkTokensWithExtensions(e.tokens,t,n));break}case`list`:{let e=i;Y(r,this.walkTokensWithExtensions(e.items,t,n));break}default:{let e=i,a=n?.childTokens&&Object.hasOwn(n.childTokens,e.type)?n.childTokens[e.type]:void 0;a?a.forEach(i=>{if(e[i]){let a=e[i].flat(1/0);Y(r,this.walkTokensWithExtensions(a,t,n))}}):e.tokens&&Y(r,this.walkTokensWithExtensions(e.tokens,t,n))}}return r}use(...e){let t=this.defaults.extensions||{renderers:Object.create(null),childTokens:Object.create(null)};return e.forEach(e=>{let n={...e};if(n.async=this.defaults.async||n.async||!1,e.extensions&&(e.extensions.forEach(e=>{if(!e.name)throw Error(`extension name required`);if(`renderer`in e&&e.renderer){let n=e.renderer,r=t.renderers[e.name];r?t.renderers[e.name]=function(...e){let t=n.apply(this,e);return t===!1&&(t=r.apply(this,e)),t}:t.renderers[e.name]=n}if(`tokenizer`in e&&e.tokenizer){if(!e.level||e.level!==`block`&&e.level!==`inline`)throw Error(`extension level must be 'block' or 'inline'`);let n=t[e.level];n?n.unshift(e.tokenizer):t[e.level]=[e.tokenizer],e.start&&(e.level===`block`?t.startBlock?t.startBlock.push(e.start):t.startBlock=[e.start]:e.level===`inline`&&(t.startInline?t.startInline.push(e.start):t.startInline=[e.start]))}`childTokens`in e&&e.childTokens&&(t.childTokens[e.name]=e.childTokens)}),n.extensions=t),e.renderer){let t=this.defaults.renderer||new n0(this.defaults);for(let n in e.renderer){if(!(n in t)||n in Object.prototype)throw Error(`renderer '${n}' does not exist`);if(i0.has(n))continue;let r=n,i=e.renderer[r];if(i===void 0)continue;let a=t[r];t[r]=(...e)=>{let n=i.apply(t,e);return n===!1&&(n=a.apply(t,e)),n===!1?``:n??``}}n.renderer=t}if(e.tokenizer){let t=this.defaults.tokenizer||new G(this.defaults);for(let n in e.tokenizer){if(!(n in t)||n in Object.prototype)throw Error(`tokenizer '${n}' does not exist`);if(a0.has(n))continue;let r=n,i=e.tokenizer[r];if(i===void 0)continue;let a=t[r];t[r]=(...e)=>{let n=i.apply(t,e);return n===!1&&(n=a.apply(t,e)),n}}n.tokenizer=t}if(e.hooks){let t=this.defaults.hooks||new J;for(let n in e.hooks){if(!(n in t)||n in Object.prototype)throw Error(`hook '${n}' does not exist`);if(o0.has(n))continue;let r=n,i=e.hooks[r];if(i===void 0)continue;let a=t[r];if(J.passThroughHooks.has(n)){let e=J.passThroughHooksRespectAsync.has(n);t[r]=function(n){let r=(this&&typeof this==`object`?`options`in this&&this.options?this:`lexer`in this?this.lexer?.options?.hooks:void 0:void 0)??t;if(e&&r.options.async)return(async()=>{let e=await i.call(r,n);return a.call(r,e)})();let o=i.call(r,n);return a.call(r,o)}}else t[r]=function(...e){let n=this&&typeof this==`object`&&this.options?this:t;if(n.options.async)return(async()=>{let t=await i.apply(n,e);return t===!1&&(t=await a.apply(n,e)),t})();let r=i.apply(n,e);return r===!1&&(r=a.apply(n,e)),r}}n.hooks=t}if(e.walkTokens){let t=this.defaults.walkTokens,r=e.walkTokens;n.walkTokens=function(e){let n=[];return Y(n,r.call(this,e)),t&&Y(n,t.call(this,e)),n}}this.defaults={...this.defaults,...n}}),this}setOptions(e){return this.defaults={...this.defaults,...e},this}lexer(e,t){return K.lex(e,t??this.defaults)}parser(e,t){return q.parse(e,t??this.defaults)}#t(e){return(t,n)=>{let r={...n},i={...this.defaults,...r},a=this.#n(!!i.silent,!!i.async);if(this.defaults.async===!0&&r.async===!1)return a(Error(`marked(): The async option was set to true by an extension. Remove async: false from the parse options object to return a Promise.`));if(typeof t>`u`||t===null)return a(Error(`marked(): input parameter is undefined or null`));if(typeof t!=`string`)return a(Error(`marked(): input parameter is of type `+Object.prototype.toString.call(t)+`, string expected`));if(i.hooks&&((i.async||this.#e||i.hooks!==this.defaults.hooks)&&Object.getPrototypeOf(i.hooks)===J.prototype&&(i.hooks=Object.assign(Object.create(J.prototype),i.hooks)),i.hooks.options=i,i.hooks.block=e),i.async)return(async()=>{let n=i.hooks?await i.hooks.preprocess(t):t,r=await(i.hooks?await i.hooks.provideLexer(e):e?K.lex:K.lexInline)(n,i),a=i.hooks?await i.hooks.processAllTokens(r):r;i.walkTokens&&await Promise.all(this.walkTokensWithExtensions(a,i.walkTokens,i.extensions));let o=await(i.hooks?await i.hooks.provideParser(e):e?q.parse:q.parseInline)(a,i);return i.hooks?await i.hooks.postprocess(o):o})().catch(a);let o=i.hooks;try{o&&(this.#e++,t=o.preprocess(t));let n=(i.hooks?i.hooks.provideLexer(e):e?K.lex:K.lexInline)(t,i);i.hooks&&(n=i.hooks.processAllTokens(n)),i.walkTokens&&this.walkTokensWithExtensions(n,i.walkTokens,i.extensions);let r=(i.hooks?i.hooks.provideParser(e):e?q.parse:q.parseInline)(n,i);return i.hooks&&(r=i.hooks.postprocess(r)),r}catch(e){return a(e)}finally{o&&this.#e--}}}#n(e,t){return n=>{let r=n instanceof Error?n:Error(String(n)),i=r.message+`
Please report this to https://github.com/markedjs/marked.`;if(e){let e=`<p>An error occurred:</p><pre>`+H(i,!0)+`</pre>`;return t?Promise.resolve(e):e}try{r.message=i}catch{}if(t)return Promise.reject(r);throw r}}},X=new s0;function Z(e,t){return X.parse(e,t)}Z.options=Z.setOptions=function(e){return X.setOptions(e),Z.defaults=X.defaults,ff(Z.defaults),Z},Z.getDefaults=df,Z.defaults=P,Z.use=function(...e){return X.use(...e),Z.defaults=X.defaults,ff(Z.defaults),Z},Z.walkTokens=function(e,t){return X.walkTokens(e,t)},Z.parseInline=function(e,t){return X.parseInline(e,t)},Z.Parser=q,Z.parser=q.parse,Z.Renderer=n0,Z.TextRenderer=r0,Z.Lexer=K,Z.lexer=K.lex,Z.Tokenizer=G,Z.Hooks=J,Z.parse=Z,Z.options,Z.setOptions,Z.walkTokens,Z.parseInline,q.parse,K.lex;var Q=`\\u1100-\\u11ff\\u20a9\\u2329-\\u232a\\u2630-\\u2637\\u268a-\\u268f\\u2e80-\\u2e99\\u2e9b-\\u2ef3\\u2f00-\\u2fd5\\u2ff0-\\u303e\\u3041-\\u3096\\u3099-\\u30ff\\u3105-\\u312f\\u3131-\\u318e\\u3190-\\u31e5\\u31ef-\\u321e\\u3220-\\u3247\\u3250-\\ua48c\\ua490-\\ua4c6\\ua960-\\ua97c\\uac00-\\ud7a3\\ud7b0-\\ud7c6\\ud7cb-\\ud7fb\\uf900-\\ufaff\\ufe10-\\ufe19\\ufe30-\\ufe52\\ufe54-\\ufe66\\ufe68-\\ufe6b\\uff01-\\uffbe\\uffc2-\\uffc7\\uffca-\\uffcf\\uffd2-\\uffd7\\uffda-\\uffdc\\uffe0-\\uffe6\\uffe8-\\uffee\\u{16fe0}-\\u{16fe4}\\u{16ff0}-\\u{16ff6}\\u{17000}-\\u{18cda}\\u{18cff}-\\u{18d20}\\u{18d80}-\\u{18df2}\\u{18e00}-\\u{19191}\\u{191a0}-\\u{191d2}\\u{1aff0}-\\u{1aff3}\\u{1aff5}-\\u{1affb}\\u{1affd}-\\u{1affe}\\u{1b000}-\\u{1b128}\\u{1b132}\\u{1b150}-\\u{1b152}\\u{1b155}\\u{1b164}-\\u{1b168}\\u{1b170}-\\u{1b2fb}\\u{1d300}-\\u{1d356}\\u{1d360}-\\u{1d376}\\u{1f1ae}\\u{1f200}\\u{1f202}\\u{1f210}-\\u{1f219}\\u{1f21b}-\\u{1f22e}\\u{1f230}-\\u{1f231}\\u{1f237}\\u{1f23b}\\u{1f240}-\\u{1f248}\\u{1f260}-\\u{1f265}\\u{1f7da}\\u{20000}-\\u{3fffd}`,c0=RegExp(`[${Q}]`,`u`),l0=RegExp(`^((?![*_])[\\s\\p{P}\\p{S}${Q}])`,`u`);function u0(e,t,n){return RegExp(`^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)${e}(\\*+)(?=[\\s]|$)|${n}(\\*+)(?!\\*)(?=${t}|$)|(?!\\*)${t}(\\*+)(?=${n})|[\\s](\\*+)(?!\\*)(?=${e})|(?!\\*)${e}(\\*+)(?!\\*)(?=${e})|${n}(\\*+)(?=${n})`,`gu`)}var d0=`[\\p{P}\\p{S}${Q}]`,f0=`[\\s\\p{P}\\p{S}${Q}]`,p0=`[^\\s\\p{P}\\p{S}${Q}]`,m0=`(?![*_])[\\p{P}\\p{S}${Q}]`,h0=`(?![*_])[\\s\\p{P}\\p{S}${Q}]`,g0=`(?:[^\\s\\p{P}\\p{S}${Q}]|[*_])`,_0=`(?!~)[\\p{P}\\p{S}${Q}]`,ev=`(?!~)[\\s\\p{P}\\p{S}${Q}]`,tv=`(?:[^\\s\\p{P}\\p{S}${Q}]|~)`,nv=u0(d0,f0,p0),rv=u0(_0,ev,tv),iv=function(e,t,n){return RegExp(`^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)${e}(_+)(?=[\\s]|$)|${n}(_+)(?!_)(?=${t}|$)|(?!_)${t}(_+)(?=${n})|[\\s](_+)(?!_)(?=${e})|(?!_)${e}(_+)(?!_)(?=${e})`,`gu`)}(d0,f0,p0),av=function(e,t,n){return RegExp(`^[^~]+(?=[^~])|(?!~)${e}(~~?)(?=[\\s]|$)|${n}(~~?)(?!~)(?=${t}|$)|(?!~)${t}(~~?)(?=${n})|[\\s](~~?)(?!~)(?=${e})|(?!~)${e}(~~?)(?!~)(?=${e})|${n}(~~?)(?=${n})`,`gu`)}(m0,h0,g0);function ov(e,t,n){let r=l0.test(e);if(!r&&e){let e=t.length-n.length;if(e>=1){let n=e-1,i=t.charCodeAt(n);if(i>=65024&&i<=65038&&n>=1&&(n--,i=t.charCodeAt(n)),(i&64512)==56320&&n>=1){let e=t.codePointAt(n-1);e!==void 0&&e>65535&&(r=e>=917760&&e<=917999||c0.test(String.fromCodePoint(e)))}else r=c0.test(String.fromCharCode(i))}}return r}function sv(e,t){if(!(e[1]||e[2]||e[3]||e[4]))return!1;let n=String.fromCodePoint(e[0].codePointAt(0)),r=e.index+e[0].length,i=r<t.length?String.fromCodePoint(t.codePointAt(r)):``;return c0.test(n)||c0.test(i)}function cv(e){return e.length>=5}function lv(e){let t=e.length,n=t-1;for(let r=0;r<n;){let n=e.charCodeAt(r++);if(n<55296||56320<=n)continue;let i=e.charCodeAt(r);i<56320||57344<=i||(r++,t--)}return t}var uv=/[:%.]\\|\\\\|\\[\p{L}\p{N}]|(Assets|Packages|Library)\\/u,dv=/[\p{L}\p{N}]/u,fv=/[\w/\\)\]]/,pv=e=>({type:`text`,raw:e,text:e});function mv(e,t,n){let{raw:r}=e,[i,a]=[t.slice(-1),n.slice(0,1)];switch(e.type){case`escape`:return/[*_`#~[\]<>]/.test(r)&&!uv.test(t+r+n)&&!(dv.test(i)&&dv.test(a));case`del`:return r.startsWith(`~~`)&&!/\d/.test(i);case`em`:case`strong`:return r.startsWith(`_`)?!/^__\w+__$|[/\\]/.test(r)&&!fv.test(i)&&!/^(\.\w|[/\\(])/.test(n):e.type===`strong`?!(fv.test(i)&&/^\*+[\w/(]/.test(r)):!dv.test(i)&&!fv.test(i)&&!/^\*[./]|\/\*$/.test(r)&&!/\w/.test(a);default:return!0}}function hv(e){if(e.type!==`em`&&e.type!==`strong`&&e.type!==`del`)return[pv(e.raw)];let t=pv(e.raw.slice(0,(e.raw.length-e.text.length)/2));return[t,...e.tokens,t]}function gv(e,t){let n=[],r=0;for(let i of t){let t=r;r+=i.raw.length;let a=mv(i,/\S*$/.exec(e.slice(Math.max(0,t-100),t))?.[0]??``,/^\S*/.exec(e.slice(r,r+100))?.[0]??``)?[i]:hv(i);i.type===`br`&&i.raw.startsWith(`\\`)&&a.unshift(pv(`\\`));for(let e of a){let t=n.at(-1);t?.type===`text`&&e.type===`text`?n.splice(-1,1,pv(t.raw+e.raw)):n.push(e)}}return n}var _v=/\\.|(`+)(?:(?!\1).)+\1|\|/g;function ey(e,t){let[n,r,...i]=e.split(`
`);return[n,r,...i.map(e=>{let n=1;return e.replace(_v,(r,i,a)=>r===`|`?!e.slice(0,a).trim()||!e.slice(a+1).trim()||n++<t?r:`\\|`:r.startsWith("`")?r.replace(/(?<!\\)\|/g,`\\|`):r)})].join(`
`)}var{defaults:ty}=new s0({gfm:!0,breaks:!0},{tokenizer:{emStrong(e,t,n=``){let{rules:r}=this,i=r.inline.emStrongLDelim.exec(e);if(!i)return!1;let a=cv(i);if(a&&!(i[1]||i[2]||i[3]||i[4]))return;if((cv(i)?i[4]:i[3])&&n.match(r.other.unicodeAlphaNumeric))return!1;let o=cv(i)?i[1]||i[3]||``:i[1]||i[2]||``,s=ov(n,t,e);if(!o||!n||r.inline.punctuation.exec(n)||s||c0.test(o)){let o=lv(i[0])-1,s,c,l=o,u=0,d=a&&n===i[0][0],f=r.inline.emStrongRDelimAst.source.includes(`(?!~)`),p;p=i[0][0]===`*`?f?rv:nv:iv,p.lastIndex=0;let m=t.slice(-1*e.length+o),h;for(;(h=p.exec(m))!=null;){if(!(s=h[1]||h[2]||h[3]||h[4]||h[5]||h[6]))continue;c=lv(s);let t=sv(h,m),n=!!(h[3]||h[4]),r=!!(h[5]||h[6]);if(n&&!t){l+=c;continue}if(r||t){if(o%3&&!((o+c)%3)){u+=c;continue}if(d&&r)break}if((l-=c)>0)continue;c=Math.min(c,c+l+u);let i=h[0].codePointAt(0)>65535?2:1,a=e.slice(0,o+h.index+i+c);if(Math.min(o,c)%2){let e=a.slice(1,-1);return{type:`em`,raw:a,text:e,tokens:this.lexer.inlineTokens(e)}}let f=a.slice(2,-2);return{type:`strong`,raw:a,text:f,tokens:this.lexer.inlineTokens(f)}}}},del(e,t,n=``){let{rules:r}=this,i=r.inline.delLDelim.exec(e);if(!i)return!1;let a=i[1]||``,o=ov(n,t,e);if(!a||!n||r.inline.punctuation.exec(n)||o||c0.test(a)){let n=lv(i[0])-1,r,a,o=n;av.lastIndex=0;let s=t.slice(-1*e.length+n),c;for(;(c=av.exec(s))!=null;){if(!(r=c[1]||c[2]||c[3]||c[4]||c[5]||c[6])||(a=lv(r))!==n)continue;let t=sv(c,s);if((c[3]||c[4])&&!t){o+=a;continue}if((o-=a)>0)continue;a=Math.min(a,a+o);let i=c[0].codePointAt(0)>65535?2:1,l=e.slice(0,n+c.index+i+a),u=l.slice(n,-n);return{type:`del`,raw:l,text:u,tokens:this.lexer.inlineTokens(u)}}}}}},{tokenizer:{html:()=>void 0,tag(e){let t=this.rules.inline.tag.exec(e)?.[0];if(t!==void 0)return{type:`html`,raw:t,text:t,block:!1,inLink:!1,inRawBlock:!1}},def(e){let t=G.prototype.def.call(this,e);return t&&URL.canParse(t.href)&&t.href.includes(`/`)?t:void 0},table(e){let t=e=>G.prototype.table.call(this,e),n=t(e),r=n&&ey(n.raw,n.header.length);return n&&r&&r!==n.raw?{...n,...t(r),raw:n.raw}:n}}}),ny=class extends K{constructor(...e){super(...e),this.depth=0}blockTokens(e,t=[],n){return this.descend(e,t,()=>super.blockTokens(e,t,n))}inlineTokens(e,t=[]){return this.descend(e,t,()=>{for(let n of gv(e,super.inlineTokens(e)))t.push(n);return t})}descend(e,t,n){if(this.depth>=24)return t.push(ry(e)),t;this.depth++;let r=n();return this.depth--,r}},ry=e=>({type:`escape`,raw:e,text:e});function iy(e){try{return new ny({...ty}).lex(e)}catch{return[{type:`paragraph`,raw:e,text:e,tokens:[ry(e)]}]}}var ay=2,oy=e=>e.type!==`space`&&e.type!==`def`,sy=class{constructor(){this.settled=[],this.settledText=``}read(e,t){let n=e.replace(/\r\n?/g,`
`);t&&n.startsWith(this.settledText)||(this.settled=[],this.settledText=``);let r=iy(n.slice(this.settledText.length)),i=[...this.settled,...r.filter(oy)];return t&&this.settle(n,r),i}settle(e,t){let n=``,r=0;for(let[i,a]of[...t.entries()].reverse()){if(n=a.raw+n,i===0||!e.endsWith(n))return;if(!oy(a)||++r<ay)continue;let o=e.slice(0,e.length-n.length);if(o.endsWith(`

`)){this.settled=this.settled.concat(t.slice(0,i).filter(oy)),this.settledText=o;return}}}},cy=e=>e??s,ly=2e5,uy=/(?:[^\n]*\n|[^\n]+){1,50}/g,dy=2e4,fy=[``,`text`,`txt`,`log`],py=e=>e,my=new E.State(py),hy;function gy(){hy??=lt(async()=>{let{highlight:e}=await import(`./highlighter-BqQSJwIJ.js`);return{highlight:e}},__vite__mapDeps([7,5,6,1]),import.meta.url).then(({highlight:e})=>my.set(e),e=>console.warn(`The highlighter did not load, so code stays plain.`,e))}var _y=class extends O{constructor(...e){super(...e),this.code=``,this.language=``,this.growing=!1,this.linked=!1}render(){let{code:e,language:t}=this;t&&gy();let n=this.painter(),r=(this.growing||e.length>dy?e.match(uy)??[]:[e]).map(e=>di([e,t,n],()=>i`<code>${n(e,t)}</code>`));return i`<div class="code-head">
        <span class="ellipsis">${t}</span>
        <ap-copy-button .text=${e}></ap-copy-button>
      </div>
      <pre tabindex="0">${r}</pre>`}painter(){let{code:e,language:t,linked:n}=this;return n&&fy.includes(t)&&e.length<=dy?il:e.length>ly?py:my.get()}};D([b({attribute:!1})],_y.prototype,`code`,void 0),D([b({attribute:!1})],_y.prototype,`language`,void 0),D([b({attribute:!1})],_y.prototype,`growing`,void 0),D([b({attribute:!1})],_y.prototype,`linked`,void 0),_y=D([y(`ap-code-block`)],_y);var e2=/&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi;function t2(e){return e.replace(e2,e=>{let{body:t}=new DOMParser().parseFromString(`<body>${e}`,`text/html`),n=t.textContent;return n.length>1&&n.endsWith(`;`)?e:n})}var n2=new Set([`http:`,`https:`,`mailto:`]),$=(e,t)=>e.map(e=>o2(e,t===`growing`?`streaming`:t)),r2=({type:e,raw:t})=>e===`html`&&/^<br ?\/?>$/i.test(t),i2=({tokens:e},t)=>e.map(e=>r2(e)?i`<br />`:$([e],t)),a2=(e,t)=>t===`finished`?il(e):e;function o2(e,n){switch(e.type){case`paragraph`:return i`<p>${$(e.tokens,n)}</p>`;case`heading`:return s2(e,n);case`code`:return i`<ap-code-block
        .code=${e.text}
        .language=${e.lang?.split(/[\s:]/)[0]??``}
        .growing=${n===`growing`}
        .linked=${n===`finished`}
      ></ap-code-block>`;case`blockquote`:return i`<blockquote>${$(e.tokens,n)}</blockquote>`;case`list`:return c2(e,n);case`checkbox`:return i`<span
        class="task ${e.checked?`checked`:``}"
        role="img"
        aria-label=${e.checked?t(`Done`):t(`To do`)}
      ></span>`;case`table`:return l2(e,n);case`hr`:return i`<hr />`;case`strong`:return i`<strong>${$(e.tokens,n)}</strong>`;case`em`:return i`<em>${$(e.tokens,n)}</em>`;case`del`:return i`<del>${$(e.tokens,n)}</del>`;case`codespan`:return i`<code>${n===`finished`?al(e.text):e.text}</code>`;case`br`:return i`<br />`;case`link`:return p2(e,n);case`image`:return m2(e);case`text`:return e.tokens?$(e.tokens,n):a2(t2(e.raw),n);case`escape`:return e.text;case`space`:case`def`:return s;default:return e.raw}}function s2({depth:e,tokens:t},n){return i`<h2 class="depth-${e}">${$(t,n)}</h2>`}function c2({ordered:e,start:t,items:n},r){let a=t=>e?Number.parseInt(t):void 0,o=n.every(({raw:e})=>a(e)===t),s=n.map(({raw:e,task:t,tokens:n})=>{let s=t?`task-item`:e.trimStart().startsWith(`+`)?`plus`:``,c=cy(o?void 0:a(e));return i`<li class=${s} value=${c}>${$(n,r)}</li>`});return e?i`<ol start=${t}>
        ${s}
      </ol>`:i`<ul>
        ${s}
      </ul>`}function l2({header:e,rows:t},n){let r=e=>cy(e.align??void 0),a=e=>i`<th class=${r(e)}>${i2(e,n)}</th>`,o=e=>i`<td class=${r(e)}>${i2(e,n)}</td>`,s=e=>i`<tr>
      ${e}
    </tr>`;return i`<div class="table" tabindex="0">
    <table>
      <thead>
        ${s(e.map(a))}
      </thead>
      <tbody>
        ${t.map(e=>s(e.map(o)))}
      </tbody>
    </table>
  </div>`}var u2=({raw:e})=>!e.startsWith(`[`),d2=e=>u2(e)?e.href:t2(e.href);function f2(e){let t=d2(e);return URL.canParse(t)&&n2.has(new URL(t).protocol)?t:null}function p2(e,t){let{raw:n,text:r,tokens:a}=e,o=t===`finished`&&el(d2(e).replaceAll(`%20`,` `));if(o)return rl({...o,text:n},r.replaceAll("`",``));let s=f2(e);if(!s)return n;let c=u2(e)?r:$(a,`streaming`);return i`<a href=${s} target="_blank" rel="noopener noreferrer">${c}</a>`}function m2({text:e,href:r}){let a=`${t2(e)} ${r}`.trim();return i`<span class="muted">${t(n`[Image: ${a}]`)}</span>`}var h2=32,g2=class extends O{constructor(...e){super(...e),this.text=``,this.streaming=!1,this.stream=new sy,this.blocks=[]}willUpdate(e){this.blocks=this.stream.read(this.text,this.streaming&&e.size>0)}render(){let e=this.streaming?this.blocks.at(-1):void 0,t=this.streaming?`streaming`:`finished`,n=n=>di([n],()=>o2(n,n===e?`growing`:t));return su(this.blocks,h2).map(e=>di(e,()=>i`<div class="blocks">${e.map(n)}</div>`))}};D([b({attribute:!1})],g2.prototype,`text`,void 0),D([b({attribute:!1})],g2.prototype,`streaming`,void 0),g2=D([y(`ap-markdown`)],g2);var _2={running:{icon:`running`,label:()=>t(`Running`)},waiting:{icon:`clock`,label:()=>t(`Waiting`)},queued:{icon:`clock`,label:()=>t(`Not started`)},sentBack:{icon:`rewind`,label:()=>t(`Sent back`)},skipped:{icon:`minus`,label:()=>t(`Skipped`)},done:{icon:`done`,label:()=>t(`Done`)},failed:{icon:`failed`,label:()=>t(`Failed`)},denied:{icon:`ban`,label:()=>t(`Denied`)},stopped:{icon:`stop`,label:()=>t(`Stopped`)}};function e4(e,t){if(uf(e))return`skipped`;if(e.refused)return`denied`;if(cf(e))return`sentBack`;if(lf(e))return`skipped`;let n=e=>e.kind===`tool`&&(e.status===`waiting`||!!e.agent?.rows.some(n));return e.status===`running`&&n(e)?`waiting`:t||e.waitsFor!==void 0?`queued`:e.status}var t4=e=>t(n`Waiting for Unity, which “${e||t(`Untitled chat`)}” is using`),n4=class extends O{constructor(...e){super(...e),this.open=!1}expand(){this.open=!0}render(){return i`<details .open=${this.open} @toggle=${this.followBrowser}>
      <summary @click=${this.toggle}>${gi(`chevron`)}${this.renderSummary()}</summary>
      ${this.open?this.renderBody():s}
    </details>`}toggle(e){e.preventDefault(),this.open=!this.open}followBrowser(e){this.open=e.target.open}};D([ae()],n4.prototype,`open`,void 0);var r4=2e4,i4=2e3,a4=/\x1b(?:\][^\x07\x1b]*(?:\x07|\x1b\\)|\[[0-?]*[ -/]*[@-ln-~]|[()][0-B]|[=>78])/g,o4=/\x1b\[[0-?]*m/g,s4=e=>Math.max(1,Math.ceil(e.length/r4));function c4(e,t){if(t<=0||t>=e.length)return t;let n=t-i4,r=e.slice(n,t).lastIndexOf(`
`);return r>=0?n+r+1:/[\udc00-\udfff]/.test(e.charAt(t))?t-1:t}var l4=(e,t)=>e.slice(c4(e,t*r4),c4(e,(t+1)*r4)),u4=e=>e.replace(a4,``).split(`
`).map(e=>e.split(`\r`).findLast(Boolean)??``).join(`
`),d4=e=>e.replace(o4,``);function f4({view:e,worker:n},r){let i=e.summary.get()?.editor.facts?.projectName||`Agent Panel`,a=t(r===`done`?`Claude has finished.`:`Claude is waiting for your answer.`);return n.query(`alert`,{title:i,text:a})}var p4={smallest:10,usual:13,largest:20};function m4(e={}){let{conversationId:t,skin:n,language:r,editorLanguage:i,fontSize:a,sendKey:o}=e,s=e=>e===`en`||e===`ja`?e:null;return{conversationId:typeof t==`string`?t:ga,skin:n===`light`?`light`:`dark`,language:s(r)??`auto`,editorLanguage:s(i),fontSize:typeof a==`number`?a:p4.usual,sendKey:o===`ctrlEnter`?`ctrlEnter`:`enter`}}function h4(e,t){let{facts:n}=t.editor;return{conversationId:t.conversationId,skin:n?.skin??e.skin,language:t.settings.language,editorLanguage:n?.language??e.editorLanguage,fontSize:t.settings.fontSize,sendKey:t.settings.sendKey}}function g4(e,t){let{skin:n,language:r,editorLanguage:i,fontSize:a}=e,o=i??(/^ja\b/i.test(t)?`ja`:`en`);return{skin:n,language:r===`auto`?o:r,fontSize:a}}export{as as $,b as $t,ou as A,na as At,cc as B,E as Bt,cf as C,sa as Ct,pu as D,ca as Dt,hu as E,oa as Et,eu as F,O as Ft,nc as G,et as Gt,oc as H,lt as Ht,au as I,ci as It,ps as J,x as Jt,tc as K,he as Kt,il as L,si as Lt,iu as M,ta as Mt,nu as N,gi as Nt,du as O,ia as Ot,tu as P,di as Pt,os as Q,ae as Qt,el as R,li as Rt,of as S,fa as St,uf as T,la as Tt,_s as U,tt as Ut,ac as V,ft as Vt,ec as W,nt as Wt,cs as X,ce as Xt,ls as Y,S as Yt,ss as Z,se as Zt,t2 as _,to as _t,f4 as a,go as at,tf as b,ha as bt,l4 as c,ro as ct,t4 as d,uo as dt,y as en,_o as et,_2 as f,co as ft,e2 as g,_a as gt,f2 as h,no as ht,h4 as i,h as in,rs as it,ru as j,k as jt,su as k,ra as kt,d4 as l,lo as lt,r2 as m,eo as mt,g4 as n,g as nn,ts as nt,u4 as o,mo as ot,e4 as p,ga as pt,ds as q,de as qt,m4 as r,_ as rn,es as rt,s4 as s,io as st,p4 as t,v as tn,ns as tt,n4 as u,ao as ut,iy as v,da as vt,rf as w,aa as wt,sf as x,pa as xt,af as y,ma as yt,lc as z,D as zt};