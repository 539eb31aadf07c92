const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["./highlighter-C5ryI9iR.js","./rolldown-runtime-BLXQ4ufn.js","./lit-iv3z9mOn.js"])))=>i.map(i=>d[i]);
import{i as e,n as t,r as n}from"./lit-localize-C2CFDusx.js";import{a as r,c as i,l as a,n as o,o as s,r as c,t as l,u}from"./lit-iv3z9mOn.js";var d=250,f=4e3,p=()=>window.agentPanelPost!==void 0,m=e=>e.split(`/`)[1]??``;function h(){if(p())return{surface:`window`,open(e){window.addEventListener(`message`,({source:t,origin:n,data:r})=>{t===window&&n===location.origin&&typeof r==`string`&&e.received(r)}),e.opened()},post:e=>window.agentPanelPost?.(e)};let e=new URL(`socket`,location.href);return e.protocol=`ws:`,_(()=>new WebSocket(e))}function g(e){window.agentPanelPost?.(JSON.stringify({epoch:0,messages:[e]}))}function _(e,t=setTimeout){let n,r=d;function i(a){n=e(),n.addEventListener(`open`,()=>a.opened()),n.addEventListener(`message`,({data:e})=>{r=d,typeof e==`string`&&a.received(e)}),n.addEventListener(`close`,()=>{a.closed(),t(()=>i(a),r),r=Math.min(r*2,f)})}return{surface:`tab`,open:i,post(e){n?.readyState===WebSocket.OPEN&&n.send(e)}}}async function ee(e){p()?g({type:`copy`,text:e.toWellFormed()}):await navigator.clipboard.writeText(e)}var v=class{constructor(e){this.__litLocalizeEventHandler=e=>{e.detail.status===`ready`&&this.host.requestUpdate()},this.host=e}hostConnected(){window.addEventListener(e,this.__litLocalizeEventHandler)}hostDisconnected(){window.removeEventListener(e,this.__litLocalizeEventHandler)}},te=e=>e.addController(new v(e)),y=e=>(t,n)=>{n===void 0?customElements.define(e,t):n.addInitializer(()=>{customElements.define(e,t)})},ne={attribute:!0,type:String,converter:a,reflect:!1,hasChanged:i},re=(e=ne,t,n)=>{let{kind:r,metadata:i}=n,a=globalThis.litPropertyMetadata.get(i);if(a===void 0&&globalThis.litPropertyMetadata.set(i,a=new Map),r===`setter`&&((e=Object.create(e)).wrapped=!0),a.set(n.name,e),r===`accessor`){let{name:r}=n;return{set(n){let i=t.get.call(this);t.set.call(this,n),this.requestUpdate(r,i,e,!0,n)},init(t){return t!==void 0&&this.C(r,void 0,e,t),t}}}if(r===`setter`){let{name:r}=n;return function(n){let i=this[r];t.call(this,n),this.requestUpdate(r,i,e,!0,n)}}throw Error(`Unsupported decorator location: `+r)};function b(e){return(t,n)=>typeof n==`object`?re(e,t,n):((e,t,n)=>{let r=t.hasOwnProperty(n);return t.constructor.createProperty(n,e),r?Object.getOwnPropertyDescriptor(t,n):void 0})(e,t,n)}function ie(e){return b({...e,state:!0,attribute:!1})}var ae=(e,t,n)=>(n.configurable=!0,n.enumerable=!0,Reflect.decorate&&typeof t!=`object`&&Object.defineProperty(e,t,n),n);function oe(e,t){return(n,r,i)=>{let a=t=>t.renderRoot?.querySelector(e)??null;if(t){let{get:e,set:t}=typeof r==`object`?n:i??(()=>{let e=Symbol();return{get(){return this[e]},set(t){this[e]=t}}})();return ae(n,r,{get(){let n=e.call(this);return n===void 0&&((n=a(this))!==null||this.hasUpdated)&&t.call(this,n),n}})}return ae(n,r,{get(){return a(this)}})}}var se={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},ce=e=>(...t)=>({_$litDirective$:e,values:t}),le=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,n){this._$Ct=e,this._$AM=t,this._$Ci=n}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}},{I:ue}=s,de=e=>e,fe=e=>e.strings===void 0,pe=()=>document.createComment(``),me=(e,t,n)=>{let r=e._$AA.parentNode,i=t===void 0?e._$AB:t._$AA;if(n===void 0)n=new ue(r.insertBefore(pe(),i),r.insertBefore(pe(),i),e,e.options);else{let t=n._$AB.nextSibling,a=n._$AM,o=a!==e;if(o){let t;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(t=e._$AU)!==a._$AU&&n._$AP(t)}if(t!==i||o){let e=n._$AA;for(;e!==t;){let t=de(e).nextSibling;de(r).insertBefore(e,i),e=t}}}return n},x=(e,t,n=e)=>(e._$AI(t,n),e),he={},ge=(e,t=he)=>e._$AH=t,_e=e=>e._$AH,et=e=>{e._$AR(),e._$AA.remove()},tt=ce(class extends le{constructor(){super(...arguments),this.key=o}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(ge(e),this.key=t),n}}),nt=u`(width < 340px), (height < 480px)`,rt=u`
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
    --found: light-dark(#f0dc82, #66561c);
    --found-current: #ffb347;
    --shadow: 0 1px 6px rgb(0 0 0 / 35%);

    --syntax-comment: light-dark(#42663a, #8fae82);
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
`,it=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),at=function(e,t){return new URL(e,t).href},ot={},st={},ct=function(e){return e.pathname.endsWith(`.css`)},lt=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},ut=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=at(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=ct(i);return lt(ot,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?st[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:it,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete st[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(st[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},dt=Object.defineProperty,ft=(e,t,n)=>t in e?dt(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n,pt=(e,t,n)=>(ft(e,typeof t==`symbol`?t:t+``,n),n),mt=(e,t,n)=>{if(!t.has(e))throw TypeError(`Cannot `+n)},ht=(e,t)=>{if(Object(t)!==t)throw TypeError(`Cannot use the "in" operator on this value`);return e.has(t)},gt=(e,t,n)=>{if(t.has(e))throw TypeError(`Cannot add the same private member more than once`);t instanceof WeakSet?t.add(e):t.set(e,n)},_t=(e,t,n)=>(mt(e,t,`access private method`),n);function en(e,t){return Object.is(e,t)}var S=null,tn=!1,nn=1,rn=Symbol(`SIGNAL`);function C(e){let t=S;return S=e,t}function an(){return tn}var on={version:0,lastCleanEpoch:0,dirty:!1,producerNode:void 0,producerLastReadVersion:void 0,producerIndexOfThis:void 0,nextProducerIndex:0,liveConsumerNode:void 0,liveConsumerIndexOfThis:void 0,consumerAllowSignalWrites:!1,consumerIsAlwaysLive:!1,producerMustRecompute:()=>!1,producerRecomputeValue:()=>{},consumerMarkedDirty:()=>{},consumerOnSignalRead:()=>{}};function sn(e){if(tn)throw Error(typeof ngDevMode<`u`&&ngDevMode?`Assertion error: signal read during notification phase`:``);if(S===null)return;S.consumerOnSignalRead(e);let t=S.nextProducerIndex++;w(S),t<S.producerNode.length&&S.producerNode[t]!==e&&hn(S)&&mn(S.producerNode[t],S.producerIndexOfThis[t]),S.producerNode[t]!==e&&(S.producerNode[t]=e,S.producerIndexOfThis[t]=hn(S)?pn(e,S,t):0),S.producerLastReadVersion[t]=e.version}function cn(e){(e.dirty||e.lastCleanEpoch!==nn)&&(!e.producerMustRecompute(e)&&!fn(e)?(e.dirty=!1,e.lastCleanEpoch=nn):(e.producerRecomputeValue(e),e.dirty=!1,e.lastCleanEpoch=nn))}function ln(e){if(e.liveConsumerNode===void 0)return;let t=tn;tn=!0;try{for(let t of e.liveConsumerNode)t.dirty||un(t)}finally{tn=t}}function un(e){var t;e.dirty=!0,ln(e),(t=e.consumerMarkedDirty)==null||t.call(e.wrapper??e)}function dn(e,t){if(C(t),e&&e.producerNode!==void 0&&e.producerIndexOfThis!==void 0&&e.producerLastReadVersion!==void 0){if(hn(e))for(let t=e.nextProducerIndex;t<e.producerNode.length;t++)mn(e.producerNode[t],e.producerIndexOfThis[t]);for(;e.producerNode.length>e.nextProducerIndex;)e.producerNode.pop(),e.producerLastReadVersion.pop(),e.producerIndexOfThis.pop()}}function fn(e){w(e);for(let t=0;t<e.producerNode.length;t++){let n=e.producerNode[t],r=e.producerLastReadVersion[t];if(r!==n.version||(cn(n),r!==n.version))return!0}return!1}function pn(e,t,n){var r;if(gn(e),w(e),e.liveConsumerNode.length===0){(r=e.watched)==null||r.call(e.wrapper);for(let t=0;t<e.producerNode.length;t++)e.producerIndexOfThis[t]=pn(e.producerNode[t],e,t)}return e.liveConsumerIndexOfThis.push(n),e.liveConsumerNode.push(t)-1}function mn(e,t){var n;if(gn(e),w(e),typeof ngDevMode<`u`&&ngDevMode&&t>=e.liveConsumerNode.length)throw Error(`Assertion error: active consumer index ${t} is out of bounds of ${e.liveConsumerNode.length} consumers)`);if(e.liveConsumerNode.length===1){(n=e.unwatched)==null||n.call(e.wrapper);for(let t=0;t<e.producerNode.length;t++)mn(e.producerNode[t],e.producerIndexOfThis[t])}let r=e.liveConsumerNode.length-1;if(e.liveConsumerNode[t]=e.liveConsumerNode[r],e.liveConsumerIndexOfThis[t]=e.liveConsumerIndexOfThis[r],e.liveConsumerNode.length--,e.liveConsumerIndexOfThis.length--,t<e.liveConsumerNode.length){let n=e.liveConsumerIndexOfThis[t],r=e.liveConsumerNode[t];w(r),r.producerIndexOfThis[n]=t}}function hn(e){return e.consumerIsAlwaysLive||(e?.liveConsumerNode?.length??0)>0}function w(e){e.producerNode??=[],e.producerIndexOfThis??=[],e.producerLastReadVersion??=[]}function gn(e){e.liveConsumerNode??=[],e.liveConsumerIndexOfThis??=[]}function _n(e){if(cn(e),sn(e),e.value===rr)throw e.error;return e.value}function er(e){let t=Object.create(ir);t.computation=e;let n=()=>_n(t);return n[rn]=t,n}var tr=Symbol(`UNSET`),nr=Symbol(`COMPUTING`),rr=Symbol(`ERRORED`),ir={...on,value:tr,dirty:!0,error:null,equal:en,producerMustRecompute(e){return e.value===tr||e.value===nr},producerRecomputeValue(e){var t;if(e.value===nr)throw Error(`Detected cycle in computations.`);let n=e.value;e.value=nr;let r=((t=e)&&(t.nextProducerIndex=0),C(t)),i,a=!1;try{i=e.computation.call(e.wrapper),a=n!==tr&&n!==rr&&e.equal.call(e.wrapper,n,i)}catch(t){i=rr,e.error=t}finally{dn(e,r)}a?e.value=n:(e.value=i,e.version++)}},ar=function(){throw Error()};function or(e){let t=Object.create(lr);t.value=e;let n=()=>(sn(t),t.value);return n[rn]=t,n}function sr(){return sn(this),this.value}function cr(e,t){S?.consumerAllowSignalWrites!==!1||ar(),e.equal.call(e.wrapper,e.value,t)||(e.value=t,function(e){e.version++,nn++,ln(e)}(e))}var lr={...on,equal:en,value:void 0},T=Symbol(`node`),E;(e=>{var t,n,r,i;class a{constructor(r,i={}){gt(this,n),pt(this,t);let a=or(r)[rn];if(this[T]=a,a.wrapper=this,i){let t=i.equals;t&&(a.equal=t),a.watched=i[e.subtle.watched],a.unwatched=i[e.subtle.unwatched]}}get(){if(!(0,e.isState)(this))throw TypeError(`Wrong receiver type for Signal.State.prototype.get`);return sr.call(this[T])}set(t){if(!(0,e.isState)(this))throw TypeError(`Wrong receiver type for Signal.State.prototype.set`);if(an())throw Error(`Writes to signals not permitted during Watcher callback`);cr(this[T],t)}}t=T,n=new WeakSet,e.isState=e=>typeof e==`object`&&ht(n,e),e.State=a;class o{constructor(t,n){gt(this,i),pt(this,r);let a=er(t)[rn];if(a.consumerAllowSignalWrites=!0,this[T]=a,a.wrapper=this,n){let t=n.equals;t&&(a.equal=t),a.watched=n[e.subtle.watched],a.unwatched=n[e.subtle.unwatched]}}get(){if(!(0,e.isComputed)(this))throw TypeError(`Wrong receiver type for Signal.Computed.prototype.get`);return _n(this[T])}}r=T,i=new WeakSet,e.isComputed=e=>typeof e==`object`&&ht(i,e),e.Computed=o,(t=>{var n,r,i,a;t.untrack=function(e){let t,n=null;try{n=C(null),t=e()}finally{C(n)}return t},t.introspectSources=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isWatcher)(t))throw TypeError(`Called introspectSources without a Computed or Watcher argument`);return t[T].producerNode?.map(e=>e.wrapper)??[]},t.introspectSinks=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isState)(t))throw TypeError(`Called introspectSinks without a Signal argument`);return t[T].liveConsumerNode?.map(e=>e.wrapper)??[]},t.hasSinks=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isState)(t))throw TypeError(`Called hasSinks without a Signal argument`);let n=t[T].liveConsumerNode;return n?n.length>0:!1},t.hasSources=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isWatcher)(t))throw TypeError(`Called hasSources without a Computed or Watcher argument`);let n=t[T].producerNode;return n?n.length>0:!1};class o{constructor(e){gt(this,r),gt(this,i),pt(this,n);let t=Object.create(on);t.wrapper=this,t.consumerMarkedDirty=e,t.consumerIsAlwaysLive=!0,t.consumerAllowSignalWrites=!1,t.producerNode=[],this[T]=t}watch(...t){if(!(0,e.isWatcher)(this))throw TypeError(`Called unwatch without Watcher receiver`);_t(this,i,a).call(this,t);let n=this[T];n.dirty=!1;let r=C(n);for(let e of t)sn(e[T]);C(r)}unwatch(...t){if(!(0,e.isWatcher)(this))throw TypeError(`Called unwatch without Watcher receiver`);_t(this,i,a).call(this,t);let n=this[T];w(n);for(let e=n.producerNode.length-1;e>=0;e--)if(t.includes(n.producerNode[e].wrapper)){mn(n.producerNode[e],n.producerIndexOfThis[e]);let t=n.producerNode.length-1;if(n.producerNode[e]=n.producerNode[t],n.producerIndexOfThis[e]=n.producerIndexOfThis[t],n.producerNode.length--,n.producerIndexOfThis.length--,n.nextProducerIndex--,e<n.producerNode.length){let t=n.producerIndexOfThis[e],r=n.producerNode[e];gn(r),r.liveConsumerIndexOfThis[t]=e}}}getPending(){if(!(0,e.isWatcher)(this))throw TypeError(`Called getPending without Watcher receiver`);return this[T].producerNode.filter(e=>e.dirty).map(e=>e.wrapper)}}n=T,r=new WeakSet,i=new WeakSet,a=function(t){for(let n of t)if(!(0,e.isComputed)(n)&&!(0,e.isState)(n))throw TypeError(`Called watch/unwatch without a Computed or State argument`)},e.isWatcher=e=>ht(r,e),t.Watcher=o,t.currentComputed=function(){return S?.wrapper},t.watched=Symbol(`watched`),t.unwatched=Symbol(`unwatched`)})(e.subtle||={})})(E||={});var ur=!1,dr=new E.subtle.Watcher(()=>{ur||(ur=!0,queueMicrotask(()=>{ur=!1;for(let e of dr.getPending())e.get();dr.watch()}))});new FinalizationRegistry(e=>{e.unwatch(...E.subtle.introspectSources(e))});var fr=(e,t)=>{let n=e._$AN;if(n===void 0)return!1;for(let e of n)e._$AO?.(t,!1),fr(e,t);return!0},pr=e=>{let t,n;do{if((t=e._$AM)===void 0)break;(n=t._$AN).delete(e),e=t}while(n?.size===0)},mr=e=>{for(let t;t=e._$AM;e=t){let n=t._$AN;if(n===void 0)t._$AN=n=new Set;else if(n.has(e))break;n.add(e),_r(t)}};function hr(e){this._$AN===void 0?this._$AM=e:(pr(this),this._$AM=e,mr(this))}function gr(e,t=!1,n=0){let r=this._$AH,i=this._$AN;if(i!==void 0&&i.size!==0){if(t){if(Array.isArray(r))for(let e=n;e<r.length;e++)fr(r[e],!1),pr(r[e]);else r!=null&&(fr(r,!1),pr(r))}else fr(this,e)}}var _r=e=>{e.type==se.CHILD&&(e._$AP??=gr,e._$AQ??=hr)},ei=class extends le{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,t,n){super._$AT(e,t,n),mr(this),this.isConnected=e._$AU}_$AO(e,t=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),t&&(fr(this,e),pr(this))}setValue(e){if(fe(this._$Ct))this._$Ct._$AI(e,this);else{let t=[...this._$Ct._$AH];t[this._$Ci]=e,this._$Ct._$AI(t,this,0)}}disconnected(){}reconnected(){}},ti=!1,ni=new E.subtle.Watcher(async()=>{ti||(ti=!0,queueMicrotask(()=>{ti=!1;for(let e of ni.getPending())e.get();ni.watch()}))});E.State,E.Computed;function D(e,t,n,r){var i=arguments.length,a=i<3?t:r===null?r=Object.getOwnPropertyDescriptor(t,n):r,o;if(typeof Reflect==`object`&&typeof Reflect.decorate==`function`)a=Reflect.decorate(e,t,n,r);else for(var s=e.length-1;s>=0;s--)(o=e[s])&&(a=(i<3?o(a):i>3?o(t,n,a):o(t,n))||a);return i>3&&a&&Object.defineProperty(t,n,a),a}var ri=class extends l{#e=new E.State({});#t=new E.Computed(()=>{this.#e.get(),super.performUpdate()});#n=new E.subtle.Watcher(()=>this.requestUpdate());constructor(){super(),te(this)}connectedCallback(){super.connectedCallback(),this.#n.watch(this.#t),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.#n.unwatch(this.#t)}performUpdate(){this.isUpdatePending&&(this.#e.set({}),this.#n.watch(),this.#t.get())}},ii=class extends ri{};D([b({attribute:!1})],ii.prototype,`panel`,void 0);var O=class extends ri{createRenderRoot(){return this}};function ai(e){let t=e.getRootNode();return t instanceof ShadowRoot&&t.host instanceof ii?t.host.panel:null}var oi={},si=ce(class extends le{constructor(){super(...arguments),this.ot=oi}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((e,t)=>e===this.ot[t]))return c}else if(this.ot===t)return c;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}}),ci={xmlns:`http://www.w3.org/2000/svg`,width:24,height:24,viewBox:`0 0 24 24`,fill:`none`,stroke:`currentColor`,"stroke-width":2,"stroke-linecap":`round`,"stroke-linejoin":`round`},li=([e,t,n])=>{let r=document.createElementNS(`http://www.w3.org/2000/svg`,e);return Object.keys(t).forEach(e=>{r.setAttribute(e,String(t[e]))}),n?.length&&n.forEach(e=>{let t=li(e);r.appendChild(t)}),r},ui=(e,t={})=>li([`svg`,{...ci,...t},e]),di={arrowDown:[[`path`,{d:`M12 5v14`}],[`path`,{d:`m19 12-7 7-7-7`}]],asset:[[`path`,{d:`M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z`}],[`path`,{d:`M14 2v5a1 1 0 0 0 1 1h5`}]],automatic:[[`path`,{d:`M15.914 4a1.5 1.5 0 0 0-2.474-1.561l-9 9A1.5 1.5 0 0 0 5.5 14h4.002a.5.5 0 0 1 .471.666L8.086 20a1.5 1.5 0 0 0 2.475 1.56l9-9A1.5 1.5 0 0 0 18.5 10h-3.997a.5.5 0 0 1-.472-.667z`}]],ban:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M4.929 4.929 19.07 19.071`}]],bot:[[`path`,{d:`M12 8V4H8`}],[`rect`,{width:`16`,height:`12`,x:`4`,y:`8`,rx:`2`}],[`path`,{d:`M2 14h2`}],[`path`,{d:`M20 14h2`}],[`path`,{d:`M15 13v2`}],[`path`,{d:`M9 13v2`}]],bug:[[`path`,{d:`M12 20v-9`}],[`path`,{d:`M14 7a4 4 0 0 1 4 4v3a6 6 0 0 1-12 0v-3a4 4 0 0 1 4-4z`}],[`path`,{d:`M14.12 3.88 16 2`}],[`path`,{d:`M21 21a4 4 0 0 0-3.81-4`}],[`path`,{d:`M21 5a4 4 0 0 1-3.55 3.97`}],[`path`,{d:`M22 13h-4`}],[`path`,{d:`M3 21a4 4 0 0 1 3.81-4`}],[`path`,{d:`M3 5a4 4 0 0 0 3.55 3.97`}],[`path`,{d:`M6 13H2`}],[`path`,{d:`m8 2 1.88 1.88`}],[`path`,{d:`M9 7.13V6a3 3 0 1 1 6 0v1.13`}]],chat:[[`path`,{d:`M22 17a2 2 0 0 1-2 2H6.828a2 2 0 0 0-1.414.586l-2.202 2.202A.71.71 0 0 1 2 21.286V5a2 2 0 0 1 2-2h16a2 2 0 0 1 2 2z`}]],check:[[`path`,{d:`M20 6 9 17l-5-5`}]],chevron:[[`path`,{d:`m9 18 6-6-6-6`}]],clock:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M12 6v6l4 2`}]],close:[[`path`,{d:`M18 6 6 18`}],[`path`,{d:`m6 6 12 12`}]],copy:[[`rect`,{width:`14`,height:`14`,x:`8`,y:`8`,rx:`2`,ry:`2`}],[`path`,{d:`M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2`}]],done:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`m16 9-5.5 5.5L8 12`}]],down:[[`path`,{d:`m6 9 6 6 6-6`}]],download:[[`path`,{d:`M12 15V3`}],[`path`,{d:`M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4`}],[`path`,{d:`m7 10 5 5 5-5`}]],error:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`line`,{x1:`12`,x2:`12`,y1:`8`,y2:`12`}],[`line`,{x1:`12`,x2:`12.01`,y1:`16`,y2:`16`}]],external:[[`path`,{d:`M15 3h6v6`}],[`path`,{d:`M10 14 21 3`}],[`path`,{d:`M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6`}]],failed:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`m15 9-6 6`}],[`path`,{d:`m9 9 6 6`}]],history:[[`path`,{d:`M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8`}],[`path`,{d:`M3 3v5h5`}],[`path`,{d:`M12 7v5l4 2`}]],image:[[`rect`,{width:`18`,height:`18`,x:`3`,y:`3`,rx:`2`,ry:`2`}],[`circle`,{cx:`9`,cy:`9`,r:`2`}],[`path`,{d:`m21 15-3.086-3.086a2 2 0 0 0-2.828 0L6 21`}]],info:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M12 16v-4`}],[`path`,{d:`M12 8h.01`}]],minus:[[`path`,{d:`M5 12h14`}]],object:[[`path`,{d:`M21 8a2 2 0 0 0-1-1.73l-7-4a2 2 0 0 0-2 0l-7 4A2 2 0 0 0 3 8v8a2 2 0 0 0 1 1.73l7 4a2 2 0 0 0 2 0l7-4A2 2 0 0 0 21 16Z`}],[`path`,{d:`m3.3 7 8.7 5 8.7-5`}],[`path`,{d:`M12 22V12`}]],pending:[[`circle`,{cx:`12`,cy:`12`,r:`10`}]],plan:[[`path`,{d:`M13 5h8`}],[`path`,{d:`M13 12h8`}],[`path`,{d:`M13 19h8`}],[`path`,{d:`m3 17 2 2 4-4`}],[`path`,{d:`m3 7 2 2 4-4`}]],play:[[`path`,{d:`M5 5a2 2 0 0 1 3.008-1.728l11.997 6.998a2 2 0 0 1 .003 3.458l-12 7A2 2 0 0 1 5 19z`}]],plus:[[`path`,{d:`M5 12h14`}],[`path`,{d:`M12 5v14`}]],question:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5`}],[`path`,{d:`M12 17h.01`}]],receipt:[[`path`,{d:`M13 16H8`}],[`path`,{d:`M14 8H8`}],[`path`,{d:`M16 12H8`}],[`path`,{d:`M4 3a1 1 0 0 1 1-1 1.3 1.3 0 0 1 .7.2l.933.6a1.3 1.3 0 0 0 1.4 0l.934-.6a1.3 1.3 0 0 1 1.4 0l.933.6a1.3 1.3 0 0 0 1.4 0l.933-.6a1.3 1.3 0 0 1 1.4 0l.934.6a1.3 1.3 0 0 0 1.4 0l.933-.6A1.3 1.3 0 0 1 19 2a1 1 0 0 1 1 1v18a1 1 0 0 1-1 1 1.3 1.3 0 0 1-.7-.2l-.933-.6a1.3 1.3 0 0 0-1.4 0l-.934.6a1.3 1.3 0 0 1-1.4 0l-.933-.6a1.3 1.3 0 0 0-1.4 0l-.933.6a1.3 1.3 0 0 1-1.4 0l-.934-.6a1.3 1.3 0 0 0-1.4 0l-.933.6a1.3 1.3 0 0 1-.7.2 1 1 0 0 1-1-1z`}]],rewind:[[`path`,{d:`M9 14 4 9l5-5`}],[`path`,{d:`M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11`}]],running:[[`path`,{d:`M10.1 2.182a10 10 0 0 1 3.8 0`}],[`path`,{d:`M13.9 21.818a10 10 0 0 1-3.8 0`}],[`path`,{d:`M17.609 3.721a10 10 0 0 1 2.69 2.7`}],[`path`,{d:`M2.182 13.9a10 10 0 0 1 0-3.8`}],[`path`,{d:`M20.279 17.609a10 10 0 0 1-2.7 2.69`}],[`path`,{d:`M21.818 10.1a10 10 0 0 1 0 3.8`}],[`path`,{d:`M3.721 6.391a10 10 0 0 1 2.7-2.69`}],[`path`,{d:`M6.391 20.279a10 10 0 0 1-2.69-2.7`}]],scene:[[`path`,{d:`M12.83 2.18a2 2 0 0 0-1.66 0L2.6 6.08a1 1 0 0 0 0 1.83l8.58 3.91a2 2 0 0 0 1.66 0l8.58-3.9a1 1 0 0 0 0-1.83z`}],[`path`,{d:`M2 12a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 12`}],[`path`,{d:`M2 17a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 17`}]],script:[[`path`,{d:`M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z`}],[`path`,{d:`M14 2v5a1 1 0 0 0 1 1h5`}],[`path`,{d:`M10 12.5 8 15l2 2.5`}],[`path`,{d:`m14 12.5 2 2.5-2 2.5`}]],search:[[`path`,{d:`m21 21-4.34-4.34`}],[`circle`,{cx:`11`,cy:`11`,r:`8`}]],selection:[[`path`,{d:`M13.97 15.76a3 3 0 0 1 1.8-1.8l5.71-2.08a1 1 0 0 0-.1-1.8l-17-7a1 1 0 0 0-1.3 1.3l7 17a1 1 0 0 0 1.86-.04z`}]],send:[[`path`,{d:`M22 12H6`}],[`path`,{d:`M3.1 5.43a1 1 0 0 1 1.28-1.35l17 7a1 1 0 0 1 0 1.84l-17 7a1 1 0 0 1-1.28-1.35l2.5-5.28a3 3 0 0 0 0-2.58z`}]],settings:[[`path`,{d:`M9.671 4.136a2.34 2.34 0 0 1 4.659 0 2.34 2.34 0 0 0 3.319 1.915 2.34 2.34 0 0 1 2.33 4.033 2.34 2.34 0 0 0 0 3.831 2.34 2.34 0 0 1-2.33 4.033 2.34 2.34 0 0 0-3.319 1.915 2.34 2.34 0 0 1-4.659 0 2.34 2.34 0 0 0-3.32-1.915 2.34 2.34 0 0 1-2.33-4.033 2.34 2.34 0 0 0 0-3.831A2.34 2.34 0 0 1 6.35 6.051a2.34 2.34 0 0 0 3.319-1.915`}],[`circle`,{cx:`12`,cy:`12`,r:`3`}]],shield:[[`path`,{d:`M20 13c0 5-3.5 7.5-7.66 8.95a1 1 0 0 1-.67-.01C7.5 20.5 4 18 4 13V6a1 1 0 0 1 1-1c2 0 4.5-1.2 6.24-2.72a1.17 1.17 0 0 1 1.52 0C14.51 3.81 17 5 19 5a1 1 0 0 1 1 1z`}],[`path`,{d:`M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5`}],[`path`,{d:`M12 17h.01`}]],stop:[[`rect`,{width:`18`,height:`18`,x:`3`,y:`3`,rx:`2`}]],tools:[[`path`,{d:`M14.7 6.3a1 1 0 0 0 0 1.4l1.6 1.6a1 1 0 0 0 1.4 0l3.106-3.105c.32-.322.863-.22.983.218a6 6 0 0 1-8.259 7.057l-7.91 7.91a1 1 0 0 1-2.999-3l7.91-7.91a6 6 0 0 1 7.057-8.259c.438.12.54.662.219.984z`}]],up:[[`path`,{d:`m18 15-6-6-6 6`}]],warning:[[`path`,{d:`m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3`}],[`path`,{d:`M12 9v4`}],[`path`,{d:`M12 17h.01`}]]},k=e=>si([e],()=>ui(di[e],{class:`icon icon-${e}`,"aria-hidden":`true`})),fi=/((?![\t\n \u3000])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;function pi(e){return`U+${(e.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,`0`)}`}function A(e){let t=e.split(fi);return t.length===1?e:t.map((e,t)=>t%2==0?e:r`<span class="invisible-character">${pi(e)}</span>`)}var mi=e=>e.replace(new RegExp(fi,`gu`),e=>`‹${pi(e)}›`),hi=(e,t)=>r`<div class="help-box ${e}">
    ${k(e)}
    <div>${t}</div>
  </div>`,gi=e=>e?r`<pre class="verbatim inset">${A(e.replaceAll(`\r
`,`
`))}</pre>`:o,_i=u`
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
`,ea=`first`,ta=1e6,na=31457280,ra={changes:500,errors:20},ia=8e3,aa={page:[],draft:[],scroll:[],tail:[],edit:[],rewind:[]},oa=[],sa=e=>typeof e==`object`&&!!e,ca=e=>sa(e)&&Number.isInteger(e.version)?Number(e.version):0,la=e=>e.length+1,ua=(e,t)=>({...t,version:la(e)}),da=(e,t)=>ca(t)>la(e);function fa(e,t){let n=ca(t);if(!sa(t)||n<1||da(e,t))return null;try{return ua(e,e.slice(n-1).reduce((e,t)=>t(e),t))}catch(e){return console.warn(`A stored record could not be migrated.`,e),null}}var pa=[`selection`,`scene`,`errors`,`asset`,`object`];function ma(e){if(!sa(e))return!1;let t=(...t)=>t.every(t=>typeof e[t]==`string`);return e.kind===`image`?t(`id`,`label`,`blob`,`thumbnail`):e.kind===`text`&&pa.includes(e.source)&&t(`id`,`label`,`text`)}var ha=e=>Array.isArray(e)?e.filter(ma):[],ga=e=>e.kind===`text`?e.text:e.blob;function _a(e,t){let n=[...e];for(let e of t)n.some(t=>t.id===e.id||ga(t)===ga(e))||n.push(e);return n}var eo={text:``,attachments:[],selectionStart:0,selectionEnd:0,pending:null,revision:0};function to(e){let{text:t,revision:n,pending:r}=e;if(typeof t!=`string`||typeof n!=`number`)return null;let i=e=>typeof e==`number`?e:t.length;return{text:t,attachments:ha(e.attachments),selectionStart:i(e.selectionStart),selectionEnd:i(e.selectionEnd),pending:sa(r)&&typeof r.id==`string`&&typeof r.text==`string`?{id:r.id,text:r.text,attachmentIds:Array.isArray(r.attachmentIds)?r.attachmentIds.map(String):[]}:null,revision:n}}var no=({text:e,attachments:t})=>!e.trim()&&t.length===0,ro=e=>e.map(({id:e})=>e);function io(e,{text:t,attachmentIds:n}){let r=e.attachments.filter(({id:e})=>!n.includes(e)),i=e.text.indexOf(t);if(i<0)return{...e,attachments:r};let a=e=>e<=i?e:Math.max(i,e-t.length);return{...e,attachments:r,text:e.text.slice(0,i)+e.text.slice(i+t.length),selectionStart:a(e.selectionStart),selectionEnd:a(e.selectionEnd)}}var ao=class extends Event{constructor(){super(`ap-done`,{bubbles:!0,composed:!0})}},oo=class extends Event{constructor(){super(`ap-sent`,{bubbles:!0,composed:!0})}},so=class extends Event{constructor(e){super(`ap-collapse`,{bubbles:!0,composed:!0}),this.collapsed=e}},co=class extends Event{constructor(e){super(`ap-switch-chat`,{bubbles:!0,composed:!0}),this.intent=e}},lo=class extends Event{constructor(e){super(`ap-open-page`,{bubbles:!0,composed:!0}),this.page=e}},uo=229,fo=e=>e.isComposing||e.keyCode===uo,po=e=>e.key===`Enter`&&!e.shiftKey&&!fo(e),mo=(e,t)=>po(e)&&(t===`enter`||e.ctrlKey||e.metaKey),ho=e=>!e.repeat&&!fo(e)&&![`Control`,`Alt`,`AltGraph`,`Meta`].some(t=>e.getModifierState(t)),go=e=>e.detail>1,_o=(e,t,n)=>{let r=new Map;for(let i=t;i<=n;i++)r.set(e[i],i);return r},es=ce(class extends le{constructor(e){if(super(e),e.type!==se.CHILD)throw Error(`repeat() can only be used in text expressions`)}dt(e,t,n){let r;n===void 0?n=t:t!==void 0&&(r=t);let i=[],a=[],o=0;for(let t of e)i[o]=r?r(t,o):o,a[o]=n(t,o),o++;return{values:a,keys:i}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,r]){let i=_e(e),{values:a,keys:o}=this.dt(t,n,r);if(!Array.isArray(i))return this.ut=o,a;let s=this.ut??=[],l=[],u,d,f=0,p=i.length-1,m=0,h=a.length-1;for(;f<=p&&m<=h;)if(i[f]===null)f++;else if(i[p]===null)p--;else if(s[f]===o[m])l[m]=x(i[f],a[m]),f++,m++;else if(s[p]===o[h])l[h]=x(i[p],a[h]),p--,h--;else if(s[f]===o[h])l[h]=x(i[f],a[h]),me(e,l[h+1],i[f]),f++,h--;else if(s[p]===o[m])l[m]=x(i[p],a[m]),me(e,i[f],i[p]),p--,m++;else if(u===void 0&&(u=_o(o,m,h),d=_o(s,f,p)),u.has(s[f])){if(u.has(s[p])){let t=d.get(o[m]),n=t===void 0?null:i[t];if(n===null){let t=me(e,i[f]);x(t,a[m]),l[m]=t}else l[m]=x(n,a[m]),me(e,i[f],n),i[t]=null;m++}else et(i[p]),p--}else et(i[f]),f++;for(;m<=h;){let t=me(e,l[h+1]);x(t,a[m]),l[m++]=t}for(;f<=p;){let e=i[f++];e!==null&&et(e)}return this.ut=o,ge(e,l),c}}),ts=e=>e instanceof Error?e.message:String(e),ns=class{constructor(e){this.host=e,this.error=null,this.loading=!1}async follow(e){this.latest=e,this.loading=!0,this.error=null,this.host.requestUpdate();let[t]=await Promise.allSettled([e]);e===this.latest&&(this.value=t.status===`fulfilled`?t.value:void 0,this.error=t.status===`rejected`?ts(t.reason):null,this.loading=!1,this.host.requestUpdate())}},rs=()=>r`<p class="muted loading">${t(`Loading…`)}</p>`,is=(e,n,i)=>r`<div role="alert">
    ${hi(`error`,r`<p>${e}</p>
        ${gi(n)}
        <div class="actions"><button @click=${i}>${t(`Try again`)}</button></div>`)}
  </div>`,as=class extends O{constructor(...e){super(...e),this.blob=``,this.description=``,this.dataUrl=new ns(this)}willUpdate(e){e.has(`blob`)&&this.load()}render(){let{value:e,error:n,loading:i}=this.dataUrl;return n===null?i||!e?rs():r`<img src=${e} alt=${this.description} />`:is(t(`The image could not be loaded.`),n,()=>this.load())}load(){let e=ai(this)?.worker.query(`readBlob`,{id:this.blob});e&&this.dataUrl.follow(e)}};D([b({attribute:!1})],as.prototype,`blob`,void 0),D([b({attribute:!1})],as.prototype,`description`,void 0),as=D([y(`ap-blob-image`)],as);var os={session:()=>t(`Until Claude Code restarts`),local:()=>t(`For you, in this project`),project:()=>t(`For everyone in this project`),user:()=>t(`For you, in every project`),managed:()=>t(`Set by your organisation`),other:()=>t(`From another source`)},ss=new Map([[`default`,()=>t(`Default`)],[`acceptEdits`,()=>t(`Accept edits`)],[`plan`,()=>t(`Plan`)],[`bypassPermissions`,()=>t(`Bypass permissions`)]]),cs=e=>ss.get(e)?.()??e,ls=120,us=class extends ii{constructor(...e){super(...e),this.chats=[]}static{this.styles=[_i,u`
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
    `]}render(){return r`<ul>
      ${this.chats.map(({id:e,title:t})=>this.item(e,t))}
    </ul>`}item(e,n){let i=this.panel.drafts.get(e),a=i.text.trim().slice(0,ls)||i.attachments[0]?.label;return r`<li>
      <button
        class="flat"
        ?disabled=${!this.panel.view.active.get()}
        @click=${()=>this.dispatchEvent(new co({type:`openChat`,conversation:e}))}
      >
        ${k(`chat`)}
        <span class="ellipsis">${n||a||t(`Untitled chat`)}</span>
        ${no(i)?o:r`<span class="draft muted">${t(`Draft`)}</span>`}
      </button>
    </li>`}};D([b({attribute:!1})],us.prototype,`chats`,void 0),us=D([y(`ap-recent-chats`)],us);var ds=()=>document.documentElement.lang||`en`,fs=e=>e.toLocaleString(ds()),ps=e=>e.toLocaleString(ds(),{maximumSignificantDigits:Math.abs(e)<1e3?3:15,maximumFractionDigits:Math.abs(e)<1e3?3:0,roundingPriority:`lessPrecision`}),ms=e=>`${Math.round(e*100)}%`;function hs(e){let t=new Date(e),n=new Date,r=t.toDateString()===n.toDateString();return t.toLocaleString(ds(),{...t.getFullYear()!==n.getFullYear()&&{year:`numeric`},...!r&&{month:`short`,day:`numeric`},hour:`numeric`,minute:`2-digit`})}var gs=new WeakMap,_s=ce(class extends ei{render(e){return o}update(e,[t]){let n=t!==this.G;return n&&this.rt(void 0),(n||this.lt!==this.ct)&&(this.G=t,this.ht=e.options?.host,this.rt(this.ct=e.element)),o}rt(e){if(this.G!==void 0){if(this.isConnected||(e=void 0),typeof this.G==`function`){let t=this.ht??globalThis,n=gs.get(t);n===void 0&&(n=new WeakMap,gs.set(t,n)),n.get(this.G)!==void 0&&this.G.call(this.ht,void 0),n.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}}get lt(){return typeof this.G==`function`?gs.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}}),ec=.8;function tc(e,t=!1){let n=`${Math.min(1,Math.max(0,e))*100}%`,i=_s(e=>e?.style.setProperty(`width`,n));return r`<span class="meter ${t?`warning`:``}" aria-hidden="true"
    ><span ${i}></span
  ></span>`}var nc=u`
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
`,rc={set:()=>``,create:()=>t(`Create`),instantiate:()=>t(`Instantiate`),duplicate:()=>t(`Duplicate`),rename:()=>t(`Rename`),reparent:()=>t(`Change parent`),delete:()=>t(`Delete`),addComponent:()=>t(`Add component`),removeComponent:()=>t(`Remove component`),revertPrefab:()=>t(`Revert to prefab`)};function ic(e,t=()=>o){return r`<ul class="plain-list changes">
    ${e.map((n,i)=>{let a=r`<p class="change-object">
      ${k(`object`)}<span class="verbatim">${A(n.object)}</span>
      ${n.namesake?r`<span class="namesake">${ac(n.namesake)}</span>`:o}
    </p>`;return r`<li>
      ${oc(n,e[i-1])?o:a}
      <div class="change">
        <div class="change-words">${sc(n)}</div>
        ${t(n,i)}
      </div>
    </li>`})}
  </ul>`}var ac=({number:e,of:r})=>t(n`${e} of ${r} with this name`),oc=(e,t)=>![`create`,`instantiate`,`duplicate`].includes(e.action)&&e.object===t?.object&&e.namesake?.number===t.namesake?.number;function sc({action:e,property:i,oldValue:a,newValue:s,instances:c,undoable:l}){let u=e===`delete`||e===`removeComponent`,d=e=>e===``?r`<i>${t(`empty`)}</i>`:A(e),f=t(c===1?`Reaches 1 open prefab instance`:n`Reaches ${c} open prefab instances`);return r`${e===`set`?o:r`<b class=${u?`destroys`:``}>${rc[e]()}</b>`}
    ${i?r`<span>${A(i)}</span>`:o}
    <span>
      ${a===null?o:r`<code class="old verbatim">${d(a)}</code>`}
      ${a!==null&&s!==null?`→`:o}
      ${s===null?o:r`<code class="new verbatim">${d(s)}</code>`}
    </span>
    ${c>0?r`<span class="change-note">${f}</span>`:o}
    ${l?o:r`<span class="change-note">${t(`Undo does not cover this`)}</span>`}`}var cc=u`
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

  .change-note {
    flex: 100%;
    color: var(--warning);
    font-size: var(--size-small);
  }
`,lc=String.raw`(?:Assets|Packages|ProjectSettings|UapStaging)[/\\]`,uc=String.raw`\.[A-Za-z]\w{0,19}(?!\w|\.\w|[/\\])`,dc=`cs|shader|shadergraph|hlsl|cginc|compute|unity|prefab|mat|asset|asmdef|anim|controller|uxml|uss|inputactions`,fc=String.raw`(?:(?::|:line |#L)(?<line>\d{1,7})(?:[:-]L?\d+)?|\((?<compilerLine>\d{1,7})(?:,\d+)?\))?`,pc=[String.raw`(?<=["'“「])${lc}[^\n"'”」:*?<>|]{1,240}?${uc}(?=["'”」:(])`,String.raw`(?<=^|\(at )${lc}[^\n":*?<>|.]{1,240}\.cs(?=:\d|\(\d)`,String.raw`(?<![\w.-])${lc}[\p{L}\p{N}\p{M}_./\\@+~-]{1,240}?${uc}`,String.raw`(?<![\w./\\-])\w[\w./-]{0,160}?\.(?:${dc})(?!\w|\.\w|/)`],mc=RegExp(`(?<name>${pc.join(`|`)})${fc}`,`gmu`),hc=new RegExp(String.raw`^(?<name>${lc}[^\n":*?<>|]{1,240}?|[^\s":*?<>|()]{1,240}?\.(?:${dc}))${fc}$`,`u`);function gc(e){let{name:t=``,line:n,compilerLine:r}=e.groups??{};return{text:e[0],name:t.replaceAll(`\\`,`/`),line:Number(n??r)||null}}function _c(e){let t=hc.exec(e);return t&&gc(t)}function el(e){let t=[],n=0;for(let r of e.matchAll(mc))t.push(e.slice(n,r.index),gc(r)),n=r.index+r[0].length;return[...t,e.slice(n)]}var tl=class extends O{constructor(...e){super(...e),this.label=``}render(){let{text:e,name:t}=this.reference;return ai(this)?.links.pathOf(t)?r`<span class="file-link" role="link" tabindex="0" @click=${this.open} @keydown=${this.openOnEnter}>${this.label||e}</span>`:e}open(){ai(this)?.links.open(this.reference.name,this.reference.line)}openOnEnter(e){e.key===`Enter`&&!e.repeat&&this.open()}};D([b({attribute:!1})],tl.prototype,`reference`,void 0),D([b({attribute:!1})],tl.prototype,`label`,void 0),tl=D([y(`ap-file-link`)],tl);var nl=(e,t=``)=>r`<ap-file-link .reference=${e} .label=${t}></ap-file-link>`;function rl(e){let t=el(e);return t.length===1?e:t.map(e=>typeof e==`string`?e:nl(e))}function il(e){let t=_c(e);return t?nl(t):rl(e)}function al(e,t){return Array.from({length:Math.ceil(e.length/t)},(n,r)=>e.slice(r*t,(r+1)*t))}var ol=2e3,sl=200,cl={context:` `,added:`+`,removed:`-`},ll=class extends O{constructor(...e){super(...e),this.hunks=[],this.shown=ol}render(){let e=this.shown,i=this.hunks.map(t=>{let n=t.slice(0,Math.max(0,e));return e-=t.length,n.length?ul(n):o}),a=r`<p class="diff-note">
      <button @click=${()=>this.shown+=ol}>
        ${t(n`${fs(-e)} more lines…`)}
      </button>
    </p>`;return r`${i}${e<0?a:o}`}};D([b({attribute:!1})],ll.prototype,`hunks`,void 0),D([ie()],ll.prototype,`shown`,void 0),ll=D([y(`ap-diff-hunks`)],ll);function ul(e){return r`<div class="hunk">${al(e,sl).map(e=>r`<div class="lines">${e.map(dl)}</div>`)}</div>`}function dl({kind:e,text:t,number:n}){let i=A(t.replace(/\r$/,``));return r`<div class="diff-line ${e}">
    <span class="line-number" aria-hidden="true">${n}</span>
    <span class="sign">${cl[e]}</span>
    <span class="verbatim">${i}</span>
  </div>`}function fl(e,n){return r`${n?r`<div class="diff">
    <div class="diff-head">
      <code class="verbatim">${pl(n.path)}</code>
      ${n.basis===`new`?r`<span class="muted">${t(`New file`)}</span>`:o}
      ${ml(n)}
    </div>
    ${hl(n)}
  </div>`:o}${e.length?function(e){return r`<dl class="fields">
    ${e.map(({name:e,value:t})=>r`<dt>${A(e)}</dt>
          <dd><pre class="verbatim">${A(t)}</pre></dd>`)}
  </dl>`}(e):o}`}function pl(e){let t=A(e);return t===e?il(e):t}function ml({hunks:e}){let t=e.flat(),n=e=>t.filter(t=>t.kind===e).length;return r`<span class="added-count">+${n(`added`)}</span>
    <span class="removed-count">−${n(`removed`)}</span>`}function hl({basis:e,hunks:i,lineEndings:a}){let s=t(`The file could not be compared, so this shows only the requested text.`),c=a&&t(n`This changes the file’s line endings from ${a.from} to ${a.to}.`),l=e===`unread`?s:c;return r`${l?r`<p class="diff-note">${l}</p>`:o}
    <ap-diff-hunks .hunks=${i}></ap-diff-hunks>`}var gl=u`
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

  .lines + .lines {
    contain-intrinsic-block-size: auto 3600px;
    content-visibility: auto;
  }

  .diff-line {
    display: grid;
    grid-template-columns: minmax(4.5ch, auto) 2ch 1fr;
    padding-right: 6px;
  }

  .diff-line.added {
    background: var(--added);
  }

  .diff-line.removed {
    background: var(--removed);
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
`,_l=u`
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
`,eu=2e3,tu=class extends ri{constructor(...e){super(...e),this.text=``,this.label=``,this.outcome=null,this.timer=0}static{this.styles=[_i,u`
      button.flat {
        display: flex;
        font: var(--size-small) var(--font);
        white-space: nowrap;
      }
    `]}render(){let e={copied:t(`Copied`),failed:t(`Could not copy`)};return r`<button
      class="flat"
      aria-label=${!this.outcome&&this.label||o}
      @click=${this.copy}
    >
      ${k(this.outcome===`copied`?`check`:`copy`)}
      <span aria-live="polite">${this.outcome?e[this.outcome]:t(`Copy`)}</span>
    </button>`}async copy(){this.outcome=await ee(this.text).then(()=>`copied`,()=>`failed`),clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.outcome=null,eu)}};D([b({attribute:!1})],tu.prototype,`text`,void 0),D([b({attribute:!1})],tu.prototype,`label`,void 0),D([ie()],tu.prototype,`outcome`,void 0),tu=D([y(`ap-copy-button`)],tu);var nu=`uap_scripts_commit`,ru=new Map([[`uap_playtest`,()=>t(`Playtest`)],[`uap_profile`,()=>t(`Profile`)]]);function iu(e){return t(e===void 0?`Apply script changes`:e===1?`Apply 1 script change`:n`Apply ${e} script changes`)}var au=({name:e,scripts:t})=>e===nu?iu(t?.length):ru.get(e)?.()??e,ou=({name:e})=>ru.has(e),su=({subject:e,scripts:t})=>t?.map(e=>e.slice(e.lastIndexOf(`/`)+1)).join(`, `)??e,cu={reload:()=>t(`Unity reloaded its scripts, and Claude Code is set to restart when it does.`),cli:()=>t(`Claude Code quit unexpectedly.`),host:()=>t(`The panel’s background process quit unexpectedly.`),editor:()=>t(`Unity was closed or restarted.`),update:()=>t(`The panel was updated.`)};function lu(){return{async:!1,breaks:!1,extensions:null,gfm:!0,hooks:null,pedantic:!1,renderer:null,silent:!1,tokenizer:null,walkTokens:null}}var j=lu();function uu(e){j=e}var M={exec:()=>null};function N(e){let t=[];return n=>{let r=Math.max(0,Math.min(3,n-1)),i=t[r];return i||(i=e(r),t[r]=i),i}}function P(e,t=``){let n=typeof e==`string`?e:e.source,r={replace:(e,t)=>{let i=typeof t==`string`?t:t.source;return i=i.replace(F.caret,`$1`),n=n.replace(e,i),r},getRegex:()=>new RegExp(n,t)};return r}var du=((e=``)=>{try{return!!RegExp(`(?<=1)(?<!1)`+e)}catch{return!1}})(),fu=`^ *([^\\n ].*)\\n {0,3}((?:\\| *)?:?-+:? *(?:\\| *:?-+:? *)*(?:\\| *)?)`,F={codeRemoveIndent:/^(?: {0,3}\t| {1,4})/gm,listInterruptsParagraph:/^ {0,3}(?:[*+-]|0{0,8}1[.)])[ \t]+[^ \t\n]/,indentCodeCompensation:/^( {1,3})(?:`{3}|~{3})/,beginningSpace:/^[ \t]{1,3}/,endingHash:/#$/,startingSpaceChar:/^ /,endingSpaceChar:/ $/,endingSpaceTabChar:/[ \t]$/,nonSpaceChar:/[^ ]/,newLineCharGlobal:/\n/g,tabCharGlobal:/\t/g,leadingSpaceTab:/^[ \t]+/,leadingSpaceTabGlobal:/^[ \t]+/gm,multipleSpaceGlobal:/\s+/g,multipleSpaceTabGlobal:/[ \t\r\n]+/g,blankLine:/^[ \t]*$/,doubleBlankLine:/\n[ \t]*\n[ \t]*$/,textIndentedContinuation:/^(?:\n(?: {4}| {0,3}\t)[ \t]*[^ \t\n][^\n]*)+/,blockquoteStart:/^ {0,3}>/,blockquoteSetextReplace:/\n {0,3}((?:=+|-+)[ \t]*)(?=\n|$)/g,blockquoteSetextReplace2:/^ {0,3}>[ \t]?/gm,blockquoteMarkerWhitespace:/^( {0,3}>)(\t[ \t]*)/gm,blockquoteFenceOpen:/^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/,blockquoteFenceClose:/^ {0,3}(`{3,}|~{3,})[ \t]*$/,blockquoteListItemStart:/^ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)/,nestedBlockMarker:/^ {0,3}(?:(?:[*+-]|\d{1,9}[.)])(?: |$)|> ?)/,listSetextUnderline:/^ {0,3}(?:=+|-+)[ \t]*$/,setextContinuationIndent:/\n[ \t]+/g,listReplaceNesting:/^ {1,4}(?=( {4})*[^ ])/g,listIsTask:/^\[[ xX]\][ \t]+\S/,listReplaceTask:/^\[[ xX]\][ \t]+/,listTaskCheckbox:/\[[ xX]\]/,anyLine:/\n.*\n/,hrefBrackets:/^<(.*)>$/,tableHeader:RegExp(fu+`(?:\\n|$)`),tableDelimiter:/[:|]/,tableContent:/[^ \t\r\n]/,tableAlignChars:/^\||\| *$/g,tableRowBlankLine:/\n[ \t]*$/,tableAlignRight:/^ *-+: *$/,tableAlignCenter:/^ *:-+: *$/,tableAlignLeft:/^ *:-+ *$/,startATag:/^<a /i,endATag:/^<\/a>/i,startPreScriptTag:/^<(pre|code|kbd|script)(\s|>)/i,endPreScriptTag:/^<\/(pre|code|kbd|script)(\s|>)/i,startAngleBracket:/^</,endAngleBracket:/>$/,pedanticHrefTitle:/^([^'"]*[^\s])\s+(['"])(.*)\2/,unicodeAlphaNumeric:/[\p{L}\p{N}]/u,numericCharacterReference:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));/,numericCharacterReferenceOrAmpersand:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,escapeTest:/[&<>"']/,escapeReplace:/[&<>"']/g,escapeTestNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/,escapeReplaceNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,caret:/(^|[^\[])\^/g,percentDecode:/%25/g,findPipe:/\|/g,splitPipe:/ \|/,slashPipe:/\\\|/g,carriageReturn:/\r\n|\r/g,spaceLine:/^ +$/gm,notSpaceStart:/^\S*/,endingNewline:/\n$/,listItemRegex:e=>RegExp(`^( {0,3}${e})((?:[	 ][^\\n]*)?(?:\\n|$))`),nextBulletRegex:N(e=>RegExp(`^ {0,${e}}(?:[*+-]|\\d{1,9}[.)])((?:[ 	][^\\n]*)?(?:\\n|$))`)),hrRegex:N(e=>RegExp(`^ {0,${e}}((?:-[ 	]*){3,}|(?:_[ 	]*){3,}|(?:\\*[ 	]*){3,})(?:\\n+|$)`)),fencesBeginRegex:N(e=>RegExp(`^ {0,${e}}(?:\`{3,}(?=[^\`\\n]*(?:\\n|$))|~~~)`)),headingBeginRegex:N(e=>RegExp(`^ {0,${e}}#{1,6}(?:[ \\t\\n]|$)`)),pedanticHeadingBeginRegex:N(e=>RegExp(`^ {0,${e}}#`)),htmlBeginRegex:N(e=>RegExp(`^ {0,${e}}(?:</?(?:${nd})(?:[ \\t]+|\\n|$|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`,`i`)),blockquoteBeginRegex:N(e=>RegExp(`^ {0,${e}}>`)),nestedContainerMarkers:/^(?: {0,3}(?:(?:[*+-]|\d{1,9}[.)])[ \t]+|>[ \t]?))+/,listTextInterrupt:/^(?:[><]|#{1,6}(?:[ \t]|$)|```|~~~|(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)|(?:=+|-+)[ \t]*$|(?:[-*_][ \t]*){3,}$)|\|/},pu=/^(?:[ \t]*(?:\n|$))+/,mu=/^((?: {4}| {0,3}\t)[^\n]+(?:\n(?:[ \t]*(?:\n|$))*)?)+/,hu=/^ {0,3}(`{3,}(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)(?:\n|$)(?:|([\s\S]*?)(?:\n|$))(?: {0,3}(?:(?=`)\1`*|(?=~)\1~*)[ \t]*(?=\n|$)|$)/,gu=/^ {0,3}((?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/,_u=/^ {0,3}(#{1,6})(?=[ \t\n]|$)(.*)(?:\n+|$)/,ed=/ {0,3}#{1,6}(?:[ \t\n]|$)/,td=/ {0,3}(?:[*+-]|\d{1,9}[.)])/,nd=`address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|meta|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul`,rd=P(` {0,3}(?:</?(?:tag)(?:[ \\t]+|\\n|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`).replace(`tag`,nd).getRegex(),id=/^(?!bull |blockCode|fences|blockquote|heading|html|table)((?:.|\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html|table))+?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/,ad=(e,t=F.listInterruptsParagraph)=>P(id).replace(`listInterrupt`,t).replace(/bull/g,td).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,e).replace(/hr/g,/ {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/\|table/g,``).replace(/html/g,rd).getRegex(),od=ad(ed),sd=P(id).replace(`listInterrupt`,F.listInterruptsParagraph).replace(/bull/g,td).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,ed).replace(/hr/g,/ {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/table/g,/ {0,3}\|?(?:[:\- ]*\|)+[\:\- ]*\n/).replace(/html/g,rd).getRegex(),cd=/^([^\n]+(?:\n(?!hr|heading|lheading|blockquote|fences|list|html|table|[ \t]+\n)[^\n]+)*)/,ld=/^[^\n]+/,ud=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\\n]|\n(?![ \t]*\n))+/,dd=P(/^ {0,3}\[(label)\]: *(?:\n[ \t]*)?([^<\s][^\s]*|<(?:\\.|[^\n<>\\])*>)(?:(?: +(?:\n[ \t]*)?| *\n[ \t]*)(title))? *(?:\n+|$)/).replace(`label`,ud).replace(`title`,/(?:"(?:\\[^\n]|\\(?=\n)|[^"\\\n]|\n(?![ \t]*\n))*"|'(?:\\[^\n]|\\(?=\n)|[^'\\\n]|\n(?![ \t]*\n))*'|\((?:\\[^\n]|\\(?=\n)|[^()\\\n]|\n(?![ \t]*\n))*\))/).getRegex(),fd=P(/^(bull)([ \t][^\n]*?)?(?:\n|$)/).replace(/bull/g,td).getRegex(),pd=/<!--(?:-?>|[\s\S]*?(?:-->|$))/,md=P(`^ {0,3}(?:<(script|pre|style|textarea)(?:[\\s>]|$)[\\s\\S]*?(?:</(?:script|pre|style|textarea)>[^\\n]*\\n*|$)|comment[^\\n]*(\\n+|$)|<(?=\\?)[\\s\\S]*?(?:\\?>[^\\n]*\\n*|$)|<![A-Z][\\s\\S]*?(?:>[^\\n]*\\n*|$)|<!\\[CDATA\\[[\\s\\S]*?(?:\\]\\]>[^\\n]*\\n*|$)|</?(tag)(?:[ \\t]+|\\n|/?>|$)[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|<(?!(?:script|pre|style|textarea)(?![a-z0-9-]))([a-z][a-z0-9-]*)(?:attribute)*?[ \\t]*/?>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|</[a-z][a-z0-9-]*[ \\t]*>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$))`,`i`).replace(`comment`,pd).replace(`tag`,nd).replace(`attribute`,/[ \t]+[a-zA-Z:_][\w.:-]*(?:[ \t]*=[ \t]*"[^"\n]*"|[ \t]*=[ \t]*'[^'\n]*'|[ \t]*=[ \t]*[^\s"'=<>`]+)?/).getRegex(),hd=(e,t=ed)=>P(cd).replace(`hr`,gu).replace(`heading`,t).replace(`|lheading`,``).replace(`|table`,``).replace(`blockquote`,` {0,3}>`).replace(`fences`," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace(`list`,e).replace(`html`,rd).getRegex(),gd=hd(F.listInterruptsParagraph),_d=/ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|\n|$)/,ef=hd(_d),tf=/ {0,3}> ?(?:(?!blank)(paragraph)|[^\n]*)(?:\n|$)/,nf=e=>P(/^(first)(?:next)*/).replace(`first`,P(tf).replace(`blank`,/[ \t]*(?:\n|$)| {4}/).getRegex()).replace(`next`,P(tf).replace(`blank`,/[ \t]*(?:\n|$)/).getRegex()).replace(/paragraph/g,e).getRegex(),rf={blockquote:nf(ef),code:mu,def:dd,fences:hu,heading:_u,hr:gu,html:md,lheading:od,lheadingAfterDef:P(od).replace(`(?: {4}| {0,3}\\t)|`,``).getRegex(),list:fd,newline:pu,paragraph:gd,table:M,text:ld},af=P(fu+`(?:\\n((?:(?! *\\n|hr|heading|blockquote|code|fences|list|html).*(?:\\n|$))*)\\n*|$)`).replace(`hr`,gu).replace(`heading`,ed).replace(`blockquote`,` {0,3}>`).replace(`code`,`(?: {4}| {0,3}	)[^\\n]`).replace(`fences`," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace(`list`,_d).replace(`html`,rd).getRegex(),of={...rf,lheading:sd,lheadingAfterDef:P(sd).replace(`(?: {4}| {0,3}\\t)|`,``).getRegex(),table:af,paragraph:P(cd).replace(`hr`,gu).replace(`heading`,ed).replace(`|lheading`,``).replace(`table`,F.tableHeader).replace(`blockquote`,` {0,3}>`).replace(`fences`," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace(`list`,F.listInterruptsParagraph).replace(`html`,rd).getRegex()},sf=/ {0,3}#{1,6}(?:\s|$)/,cf=ad(sf,/bull /),lf={...rf,blockquote:nf(hd(_d,sf)),html:P(`^ *(?:comment(?: *\\n|\\s*$)|<(tag)[\\s\\S]+?</\\1>(?: *\\n{2,}|\\s*$)|<tag(?:"[^"]*"|'[^']*'|\\s[^'"/>\\s]*)*?/?>(?: *\\n{2,}|\\s*$))`).replace(`comment`,pd).replace(/tag/g,`(?!(?:a|em|strong|small|s|cite|q|dfn|abbr|data|time|code|var|samp|kbd|sub|sup|i|b|u|mark|ruby|rt|rp|bdi|bdo|span|br|wbr|ins|del|img)\\b)\\w+(?!:|[^\\w\\s@]*@)\\b`).getRegex(),def:/^ *\[([^\]]+)\]: *<?([^\s>]+)>?(?: +(["(][^\n]+[")]))? *(?:\n+|$)/,heading:/^(#{1,6})(.*)(?:\n+|$)/,fences:M,lheading:/^(.+?)\n {0,3}(=+|-+) *(?:\n+|$)/,paragraph:P(cd).replace(`hr`,gu).replace(`heading`,` *#{1,6} *[^
]`).replace(`|table`,``).replace(`blockquote`,` {0,3}>`).replace(`|fences`,``).replace(`|list`,``).replace(`|html`,``).replace(`lheading`,cf).getRegex()},uf=/^\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/,df=/^(`+)([^`]|[^`][\s\S]*?[^`])\1(?!`)/,ff=/^( {2,}|\\)\n(?!\s*$)[ \t]*/,pf=/^(`+|[^`])(?:(?= {2,}\n)|[\s\S]*?(?:(?=[\\<!\[`*_]|\b_|$)|[^ ](?= {2,}\n)))/,I=/[\p{P}\p{S}]/u,L=/[\s\p{P}\p{S}]/u,R=/[^\s\p{P}\p{S}]/u,mf=P(/^((?![*_])punctSpace)/,`u`).replace(/punctSpace/g,L).getRegex(),hf=/[\p{Pi}\p{Ps}"']/u,gf=/(?!~)[\p{P}\p{S}]/u,_f=/(?!~)[\s\p{P}\p{S}]/u,ep=/(?:[^\s\p{P}\p{S}]|~)/u,tp=P(/link|precode-code|html/,`g`).replace(`link`,/\[(?:[^\[\]`]|(?<a>`+)[^`]+\k<a>(?!`))*?\]\((?:\\[\s\S]|[^\\\(\)]|\((?:\\[\s\S]|[^\\\(\)])*\))*\)/).replace(`precode-`,du?"(?<!`)()":"(^^|[^`])").replace(`code`,/(?<b>`+)[^`]+\k<b>(?!`)/).replace(`html`,/<(?! )(?:[^<>]*?>|(?=[^<>]*<))/).getRegex(),np=/^(?:\*+(?:((?!\*)punct)|([^\s*]))?)|^_+(?:((?!_)punct)|([^\s_]))?/,rp=P(np,`u`).replace(/punct/g,I).getRegex(),ip=P(np,`u`).replace(/punct/g,gf).getRegex(),ap=P(/^(?:\*+(?:((?!\*)(?!openQuote)punct)|([^\s*]))?)|^_+(?:((?!_)(?!openQuote)punct)|([^\s_]))?/,`u`).replace(/openQuote/g,hf).replace(/punct/g,I).getRegex(),op=`^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)punctSpace(\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|notPunctSpace(\\*+)(?=notPunctSpace)`,sp=P(op,`gu`).replace(/notPunctSpace/g,R).replace(/punctSpace/g,L).replace(/punct/g,I).getRegex(),cp=P(op,`gu`).replace(/\(\?=\[\\s\]\|\$\)/g,`(?=~*(?:[\\s]|$))`).replace(/\(\?=punctSpace\|\$\)/g,`(?=~*(?:punctSpace|$))`).replace(/\(\?=notPunctSpace\)/g,`(?=~*${R.source})`).replace(/\(\?=punct\)/g,`(?=~*punct)`).replace(/notPunctSpace/g,ep).replace(/punctSpace/g,_f).replace(/punct/g,gf).getRegex(),lp=P(`^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)[\\s](\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|(?:(?!\\*)punct|notPunctSpace)(\\*+)(?!\\*)(?=notPunctSpace)`,`gu`).replace(/notPunctSpace/g,R).replace(/punctSpace/g,L).replace(/punct/g,I).getRegex(),up=P(`^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)punctSpace(_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)`,`gu`).replace(/notPunctSpace/g,R).replace(/punctSpace/g,L).replace(/punct/g,I).getRegex(),dp=P(`^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)[\\s](_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)|(?:(?!_)punct|notPunctSpace)(_+)(?!_)(?=notPunctSpace)`,`gu`).replace(/notPunctSpace/g,R).replace(/punctSpace/g,L).replace(/punct/g,I).getRegex(),fp=P(/^~~?(?:((?!~)punct)|[^\s~])/,`u`).replace(/punct/g,I).getRegex(),pp=P(`^[^~]+(?=[^~])|(?!~)punct(~~?)(?=[\\s]|$)|notPunctSpace(~~?)(?!~)(?=punctSpace|$)|(?!~)punctSpace(~~?)(?=notPunctSpace)|[\\s](~~?)(?!~)(?=punct)|(?!~)punct(~~?)(?!~)(?=punct)|notPunctSpace(~~?)(?=notPunctSpace)`,`gu`).replace(/notPunctSpace/g,R).replace(/punctSpace/g,L).replace(/punct/g,I).getRegex(),mp=/\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/g,hp=P(/(`+)(?:[^`]|[^`][\s\S]*?[^`])\1(?!`)|`+|\\(punct)/,`gu`).replace(/punct/g,I).getRegex(),gp=P(/^<(scheme:[^ \x00-\x1f<>]*|email)>/).replace(`scheme`,/[a-zA-Z][a-zA-Z0-9+.-]{1,31}/).replace(`email`,/[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+(@)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)+(?![-_])/).getRegex(),_p=P(pd).replace(`(?:-->|$)`,`-->`).getRegex(),em=P(`^comment|^</[a-zA-Z][a-zA-Z0-9-]*\\s*>|^<[a-zA-Z][a-zA-Z0-9-]*(?:attribute)*?\\s*/?>|^<\\?[\\s\\S]*?\\?>|^<![a-zA-Z]+\\s[\\s\\S]*?>|^<!\\[CDATA\\[[\\s\\S]*?\\]\\]>`).replace(`comment`,_p).replace(`attribute`,/\s+[a-zA-Z:_][\w.:-]*(?:\s*=\s*"[^"]*"|\s*=\s*'[^']*'|\s*=\s*[^\s"'=<>`]+)?/).getRegex(),tm=/\[(?:\\[\s\S]|[^\[\]\\])*\]/,nm=P(/(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\])|[^\[\]\\`])*?/).replace(`brackets`,tm).getRegex(),rm=/\\[^ \t\n\x00-\x1f]|\\(?=[ \t\n])|[^ \t\n\x00-\x1f\\()]/,im=P(/\((?:char)*\)/).replace(`char`,rm).getRegex(),am=P(/\((?:char|p1)*\)/).replace(`char`,rm).replace(`p1`,im).getRegex(),om=P(/\((?:char|p2)*\)/).replace(`char`,rm).replace(`p2`,am).getRegex(),sm=P(/(?!<)(?:char|p3)+/).replace(`char`,rm).replace(`p3`,om).getRegex(),cm=P(/^!?\[(label)\]\([ \t\n]*(href)(?:(?:[ \t]+(?:\n[ \t]*)?|\n[ \t]*)(title))?[ \t\n]*\)/).replace(`label`,nm).replace(`href`,P(/<(?:\\.|[^\n<>\\])*>|bareHref|(?=\))/).replace(`bareHref`,sm).getRegex()).replace(`title`,/"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|\((?:\\[\s\S]|[^()\\])*\)/).getRegex(),lm=P(/^!?\[(label)\]\[(ref)\]/).replace(`label`,nm).replace(`ref`,ud).getRegex(),um=P(/^!?\[(ref)\](?:\[\])?/).replace(`ref`,ud).getRegex(),dm=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\]){1,999}/,fm=P(/(?:[^\[\]\\`]*(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\]))){0,999}?[^\[\]\\`]*?/).replace(`brackets`,tm).getRegex(),pm=P(`reflink|nolink(?!\\()`,`g`).replace(`reflink`,P(/^!?\[(label)\]\[(ref)\]/).replace(`label`,fm).replace(`ref`,dm).getRegex()).replace(`nolink`,P(/^!?\[(ref)\](?:\[\])?/).replace(`ref`,dm).getRegex()).getRegex(),mm=/[hH][tT][tT][pP][sS]?|[fF][tT][pP]/,hm=/[a-zA-Z0-9-_]+(?:\.[a-zA-Z0-9-_]*[a-zA-Z0-9])+(?![\w-])/,gm=P(/[A-Za-z0-9._+-]+@domain/).replace(`domain`,hm).getRegex(),_m=P(/(?:mailto:email|xmpp:email(?:\/[A-Za-z0-9@.]+)?)/).replace(/email/g,gm).getRegex(),eh={_backpedal:M,anyPunctuation:mp,anyPunctuationOutsideCode:hp,autolink:gp,blockSkip:tp,br:ff,code:df,del:M,delLDelim:M,delRDelim:M,emStrongLDelim:rp,emStrongRDelimAst:sp,emStrongRDelimUnd:up,escape:uf,link:cm,nolink:um,punctuation:mf,reflink:lm,reflinkSearch:pm,tag:em,text:pf,url:M},th={...eh,emStrongLDelim:ap,emStrongRDelimAst:lp,emStrongRDelimUnd:dp,link:P(/^!?\[(label)\]\((.*?)\)/).replace(`label`,nm).getRegex(),reflink:P(/^!?\[(label)\]\s*\[([^\]]*)\]/).replace(`label`,nm).getRegex()};function nh(e){return P(/^(?:emailHead[^a-zA-Z0-9](?=emailProtocol)|(`+|~+|[^`~])(?:(?=[`~])|(?= {2,}\n)|emailAhead[\s\S]*?(?:(?=[\\<!\[`*~_]|\b_|protocolStart(?:protocol):\/\/|wwwStart|$)|[^ ](?= {2,}\n)|[^a-zA-Z0-9](?=emailProtocol)emailTail)))/).replace(`emailHead`,e?/[A-Za-z0-9.+-]+(?=@)|/:``).replace(`emailAhead`,e?/(?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)|/:``).replace(`emailTail`,e?/|[^a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-](?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)/:``).replace(`protocolStart`,du?`(?<![a-zA-Z])`:``).replace(`protocol`,mm).replace(/emailProtocol/g,/(?:mailto|xmpp):/).replace(`wwwStart`,du?`(?<![^\\s*_~(])www\\.`:`www\\.`).getRegex()}function rh(e){return P(e).replace(`\\b_`,`\\b_| {2,}\\n`).replace(/\{2,\}/g,`*`).getRegex()}var ih={...eh,emStrongRDelimAst:cp,emStrongLDelim:ip,delLDelim:fp,delRDelim:pp,url:P(/^emailProtocol|^((?:protocol):\/\/|www\.)(?:[a-zA-Z0-9\-]+\.?)+[^\s<]*|^email/).replace(`emailProtocol`,_m).replace(`protocol`,mm).replace(`email`,P(gm).replace(`@`,`(@)`).getRegex()).getRegex(),_backpedal:/(?:[^?!.,:;*_'"~()&]+|\([^)]*\)|&(?![a-zA-Z0-9]+;$)|[?!.,:;*_'"~)]+(?!$))+/,del:/^(~~?)(?=[^\s~])((?:\\[\s\S]|[^\\])*?(?:\\[\s\S]|[^\s~\\]))\1(?=[^~]|$)/,text:nh(!0)},ah={...ih,br:P(ff).replace(`{2,}`,`*`).getRegex(),text:rh(ih.text)},oh={bare:P(/(^|[^A-Za-z0-9._+-])[A-Za-z0-9._+-]+(?=@domain)/,`g`).replace(`domain`,hm).getRegex(),urlStart:P(/^(?:(?:protocol):\/\/|www\.[a-zA-Z0-9-]|(?:mailto|xmpp):)/).replace(`protocol`,mm).getRegex(),text:nh(!1)},sh={...oh,text:rh(oh.text)};function ch(e){if(e.url===ih.url){if(e.text===ih.text)return oh;if(e.text===ah.text)return sh}}var lh={normal:rf,gfm:of,pedantic:lf},uh={normal:eh,gfm:ih,breaks:ah,pedantic:th},dh={"&":`&amp;`,"<":`&lt;`,">":`&gt;`,'"':`&quot;`,"'":`&#39;`},fh=e=>dh[e];function z(e,t){if(t){if(F.escapeTest.test(e))return e.replace(F.escapeReplace,fh)}else if(F.escapeTestNoEncode.test(e))return e.replace(F.escapeReplaceNoEncode,fh);return e}function ph(e){return F.numericCharacterReference.test(e)?e.replace(F.numericCharacterReferenceOrAmpersand,(e,t,n)=>{if(t===void 0&&n===void 0)return`&amp;`;let r=t===void 0?Number.parseInt(n,16):Number.parseInt(t,10);return r===0||r>1114111||r>=55296&&r<=57343?`�`:r===38?`&amp;`:String.fromCodePoint(r)}):e}function mh(e){try{e=encodeURI(e).replace(F.percentDecode,`%`)}catch{return null}return e}function hh(e,t){let n=e.replace(F.findPipe,(e,t,n)=>{let r=!1,i=t;for(;--i>=0&&n[i]===`\\`;)r=!r;return r?`|`:` |`}).split(F.splitPipe);if(F.tableContent.test(n[0])||n.shift(),n.length>0&&!F.tableContent.test(n[n.length-1])&&n.pop(),t){if(n.length>t)n.splice(t);else for(;n.length<t;)n.push(``)}for(let e=0;e<n.length;e++){let t=n[e],r=t.search(F.tableContent);if(r===-1){n[e]=``;continue}let i=t.length;for(;!F.tableContent.test(t[i-1]);)i--;n[e]=t.slice(r,i).replace(F.slashPipe,`|`)}return n}function B(e,t,n){let r=e.length;if(r===0)return``;let i=0;for(;i<r;){let a=e.charAt(r-i-1);if(a===t&&!n)i++;else if(a!==t&&n)i++;else break}return e.slice(0,r-i)}function gh(e){let t=e.length;for(;t>0;){let n=e.charCodeAt(t-1);if(n!==32&&n!==9&&n!==10)break;t--}return e.slice(0,t)}function _h(e){let t=e.split(`
`),n=t.length-1;for(;n>=0&&F.blankLine.test(t[n]);)n--;return t.length-n<=2?e:t.slice(0,n+1).join(`
`)}function eg(e,t=!1){let n=t?F.multipleSpaceGlobal:F.multipleSpaceTabGlobal;return e.trim().replace(n,` `).toLowerCase().toUpperCase().toLowerCase()}function tg(e,t){if(e.indexOf(t[0])===-1&&e.indexOf(t[1])===-1)return-1;let n=0;for(let r=0;r<e.length;r++)if(e[r]===`\\`)r++;else if(e[r]===t[0])n++;else if(e[r]===t[1]&&--n<0)return r;return n>0?-2:-1}var V=new WeakMap;function ng(e){let t={"*":-1,_:-1},n=-1,r=e.length;for(let i=0;i<r;i++){let a=e[i];if(a!==`*`&&a!==`_`&&a!==`~`)continue;let o=i===0?`
`:e[i-1],s=i+1;for(;s<r&&e[s]===a;)s++;o!==` `&&o!==`	`&&o!==`
`&&o!==`\r`&&o!==`\f`&&(a===`~`?n=i:t[a]=i),i=s-1}return{maskedSrc:e,lastPossibleEmStrongCloserIndex:t,lastPossibleDelCloserIndex:n}}function rg(e,t){let n=ng(t),r=V.get(e);r?r.push(n):V.set(e,[n])}function ig(e){let t=V.get(e);t&&(t.pop(),t.length===0&&V.delete(e))}function ag(e,t,n){let r=V.get(e)?.at(-1);return r&&r.maskedSrc===t?r.lastPossibleEmStrongCloserIndex[n]:ng(t).lastPossibleEmStrongCloserIndex[n]}function og(e,t){let n=V.get(e)?.at(-1);return n&&n.maskedSrc===t?n.lastPossibleDelCloserIndex:ng(t).lastPossibleDelCloserIndex}function H(e,t=0){let n=t,r=``;for(let t of e)if(t===`	`){let e=4-n%4;r+=` `.repeat(e),n+=e}else r+=t,n++;return r}function sg(e){let t,n=!1;return e.map(e=>{if(n)return e;let{depth:r,expanded:i,keptIndent:a,content:o}=cg(e,t?.depth??1/0);if(t?.depth!==r&&(t=void 0),t){let e=F.blockquoteFenceClose.exec(o)?.[1];return!e||e[0]!==t.marker[0]||e.length<t.marker.length?a:(t=void 0,i)}if(n=F.blockquoteListItemStart.test(o))return e;let s=F.blockquoteFenceOpen.exec(o)?.[1];return s&&(t={marker:s,depth:r}),i}).join(`
`)}function cg(e,t){let n=0,r=0,i=0,a=0,o=``;for(;i<t;){let t=n,s=r;for(;e[t]===` `||e[t]===`	`;)s+=lg(e[t],s),t++;if(e[t]!==`>`||s-a>3)break;o+=` `.repeat(s-r)+`>`,i++,n=t+1,r=s+1,a=e[n]===` `||e[n]===`	`?r+1:r}if(i===0)return{depth:i,expanded:e,keptIndent:e,content:e};let s=``,c=``;for(;(e[n]===` `||e[n]===`	`)&&r<a+4;){let t=lg(e[n],r);s+=` `.repeat(t),c+=r<a&&t>1?` `.repeat(t):e[n],r+=t,n++}let l=e.slice(n);return{depth:i,expanded:o+s+l,keptIndent:o+c+l,content:` `.repeat(Math.max(0,r-a))+l}}function lg(e,t){return e===`	`?4-t%4:1}function ug(e,t){let n=``;for(let r=0;r<e.length;r++){if(e[r]==="`"){let i=t.inline.code.exec(e.slice(r));if(i){n+=i[0],r+=i[0].length-1;continue}}e[r]===`\\`&&(e[r+1]===`[`||e[r+1]===`]`)?(n+=e[r+1],r++):n+=e[r]}return n}function dg(e,t,n,r,i){let a=t.href,o=t.title||null,s=ug(e[1],i),c=e[0].charAt(0)===`!`,l=r.state.inLink,u=r.state.linkEmitted,d=r.state.inRawBlock;r.state.inLink=!0,r.state.linkEmitted=!1;let f=r.inlineTokens(e[1]),p=r.state.linkEmitted;if(r.state.linkEmitted=u,r.state.inLink=l,!c){if(p){r.state.inRawBlock=d;return}r.state.linkEmitted=!0}return{type:c?`image`:`link`,raw:n,href:a,title:o,text:s,tokens:f}}function fg(e,t,n,r){let i=n.other.indentCodeCompensation.exec(e);if(i===null)return t;let a=i[1].length;return t.split(`
`).map(t=>{let i=n.other.beginningSpace.exec(t);if(i===null)return t;let[o]=i,s=o.indexOf(`	`);if(s!==-1&&s<a){if(r)return` `.repeat(4-a)+t.slice(s+1);if(e[a]===`~`)return t}return t.slice(Math.min(o.length,a))}).join(`
`)}function pg(e,t,n){if(e===`?`)return e;if(e){let r=n.other.blockquoteFenceClose.exec(t);return r&&r[1][0]===e[0]&&r[1].length>=e.length?``:e}let r=0;for(;r<3&&t[r]===` `;)r++;return t[r]===`<`||n.other.blockquoteStart.test(t)||n.other.blockquoteListItemStart.test(t)?`?`:t[r]!=="`"&&t[r]!==`~`?``:n.other.blockquoteFenceOpen.exec(t)?.[1]??``}function mg(e,t,n){let r=e,i;for(;!t.test(r)&&(i=n.other.nestedBlockMarker.exec(r));)r=r.slice(i[0].length);return r}function hg(e,t,n,r){if(!t.includes(`<`))return!1;for(let i=0;i<t.length;i++){if(t[i]===`\\`){i++;continue}if(t[i]==="`"){let e=r.inline.code.exec(t.slice(i));if(e){i+=e[0].length-1;continue}}if(t[i]!==`<`)continue;let a=e.slice(n+i),o=r.inline.tag.exec(a)||r.inline.autolink.exec(a);if(o){if(o[0].length>t.length-i)return!0;i+=o[0].length-1}}return!1}var U=class{options;rules;lexer;constructor(e){this.options=e||j}space(e){let t=this.rules.block.newline.exec(e);if(t&&t[0].length>0)return{type:`space`,raw:t[0]}}code(e){if(!this.options.pedantic&&this.lexer?.state.lastToken?.type===`def`)return;let t=this.rules.block.code.exec(e);if(t){let e=this.options.pedantic?t[0]:_h(t[0]);return{type:`code`,raw:e,codeBlockStyle:`indented`,text:e.replace(this.rules.other.codeRemoveIndent,``)}}}fences(e){let t=this.rules.block.fences.exec(e);if(t){let e=t[0],n=fg(e,t[3]||``,this.rules,this.lexer.state.top&&!this.lexer.state.inBlockquote);t[3]!==void 0&&(n===``||n.endsWith(`
`))&&(n+=`
`);let r=t[2];if(r){let e=0,t=r.length;for(;e<t&&(r[e]===` `||r[e]===`	`);)e++;for(;t>e&&(r[t-1]===` `||r[t-1]===`	`);)t--;r=r.slice(e,t).replace(this.rules.inline.anyPunctuation,`$1`)}return{type:`code`,raw:e,lang:r,text:n}}}heading(e){let t=this.rules.block.heading.exec(e);if(t){let e=t[2].trim();if(this.rules.other.endingHash.test(e)){let t=B(e,`#`);(this.options.pedantic||!t||this.rules.other.endingSpaceTabChar.test(t))&&(e=t.trim())}return{type:`heading`,raw:B(t[0],`
`),depth:t[1].length,text:e,tokens:this.lexer.inline(e)}}}hr(e){let t=this.rules.block.hr.exec(e);if(t)return{type:`hr`,raw:B(t[0],`
`)}}blockquote(e){let t=this.rules.block.blockquote.exec(e);if(t){let e=B(t[0],`
`).split(`
`),n=``,r=``,i=[];for(;e.length>0;){let t=!1,a=[],o=0;for(;o<e.length;o++)if(this.rules.other.blockquoteStart.test(e[o]))a.push(e[o]),t=!0;else if(!t)a.push(e[o]);else break;e=e.slice(o);let s=a.join(`
`),c=(this.lexer.state.top&&!this.lexer.state.inBlockquote&&s.includes(`	`)?sg(a):s).replace(this.rules.other.blockquoteMarkerWhitespace,(e,t,n)=>n.startsWith(` `)?t+` `+n.slice(1):t+H(n,t.length)).replace(this.rules.other.blockquoteSetextReplace,`
    $1`).replace(this.rules.other.blockquoteSetextReplace2,``);n=n?`${n}
${s}`:s,r=r?`${r}
${c}`:c;let l=this.lexer.state.top,u=this.lexer.state.inBlockquote,d=this.lexer.state.lastToken;if(this.lexer.state.top=!0,this.lexer.state.inBlockquote=!0,this.lexer.blockTokens(c,i,!0),this.lexer.state.top=l,this.lexer.state.inBlockquote=u,e.length===0)break;let f=i.length-1;for(;!this.options.pedantic&&f>=0&&i[f].type===`space`;)f--;let p=i[f],m=i.slice(f+1).map(e=>e.raw).join(``);if(p?.type===`code`||p?.type===`heading`||p?.type===`hr`||p?.type===`html`||p?.type===`table`)break;if(p?.type===`blockquote`){let t=p,a=e.join(`
`),o=t.raw+m+`
`+a.replace(this.rules.other.blockquoteSetextReplace2,``);this.lexer.state.inBlockquote=!0,this.lexer.state.lastToken=i[f-1];let s=this.blockquote(o);this.lexer.state.inBlockquote=u,this.lexer.state.lastToken=d,i.splice(f,i.length-f,s);let c=o.slice(s.raw.length),l=c.startsWith(`
`)?c.slice(1):c,h=l?l.split(`
`).length:0,g=h?e.slice(0,-h):e;if(g.length>0&&(n=`${n}
${g.join(`
`)}`),r=r.substring(0,r.length-m.length-t.text.length)+s.text,e=e.slice(g.length),e.length>0&&this.rules.other.blockquoteStart.test(e[0]))continue;break}if(p?.type===`list`){let t=p,a=e=>(e.includes(`	`)?e.replace(this.rules.other.blockquoteMarkerWhitespace,(e,t,n)=>n.startsWith(` `)?t+` `+n.slice(1):t+H(n,t.length)):e).replace(this.rules.other.blockquoteSetextReplace2,``),o=t.raw+m+`
`+a(e.join(`
`));this.lexer.state.inBlockquote=!0,this.lexer.state.lastToken=i[f-1];let s=this.list(o);this.lexer.state.top=l,this.lexer.state.inBlockquote=u,this.lexer.state.lastToken=d,i.splice(f,i.length-f,s);let c=t.raw.length+m.length,h=s.raw.length>c?o.slice(c+1,s.raw.length).split(`
`).length:0;if(h>0){let t=e.slice(0,h).join(`
`);n=`${n}
${t}`,r=`${r}
${a(t)}`}if(e=e.slice(h),e.length>0&&!this.rules.other.blockquoteStart.test(e[0]))break}}return{type:`blockquote`,raw:n,tokens:i,text:r}}}list(e){let t=this.rules.block.list.exec(e);if(t){if(!this.options.pedantic&&this.lexer.state.lastToken?.type===`text`&&!this.rules.other.listInterruptsParagraph.test(e))return;let n=e,r=()=>n.length-e.length,i=t[1].trim(),a=i.length>1,o={type:`list`,raw:``,ordered:a,start:a?+i.slice(0,-1):``,loose:!1,items:[]};i=a?`\\d{1,9}\\${i.slice(-1)}`:`\\${i}`,this.options.pedantic&&(i=a?i:`[*+-]`);let s=this.rules.other.listItemRegex(i),c=!1;for(;e;){let i=!1,a=``;if(!(t=s.exec(e))||this.rules.block.hr.test(e))break;let l=r();e=e.substring(t[0].length);let u=t[2].split(`
`,1)[0],d=t[1].length,f=this.options.pedantic?H(u,d):u.replace(this.rules.other.leadingSpaceTab,e=>H(e,d)),p=e.split(`
`,1)[0],m=this.rules.other.blankLine.test(f),h=0;if(this.options.pedantic?(h=2,a=f.replace(this.rules.other.leadingSpaceTab,``)):m?h=d+1:(h=f.search(this.rules.other.nonSpaceChar),h=h>4?1:h,a=f.slice(h),f=a,h+=d),m&&this.rules.other.blankLine.test(p)){do e=e.substring(p.length+1),p=e.split(`
`,1)[0];while(e&&this.rules.other.blankLine.test(p));i=!0}if(!i){let t=this.rules.other.nextBulletRegex(h),n=this.rules.other.hrRegex(h),r=this.rules.other.fencesBeginRegex(h),i=this.options.pedantic?this.rules.other.pedanticHeadingBeginRegex(h):this.rules.other.headingBeginRegex(h),o=this.rules.other.htmlBeginRegex(h),s=this.rules.other.blockquoteBeginRegex(h),c=!1,l=this.options.pedantic?-2:-1,u=0,d=0,g=``,_=0;for(;e;){let ee=e.split(`
`,1)[0],v;if(p=ee,this.options.pedantic?(p=p.replace(this.rules.other.listReplaceNesting,`  `),v=p):v=p.replace(this.rules.other.leadingSpaceTab,e=>H(e)),r.test(p)||i.test(p)||o.test(p)||s.test(p)||t.test(p)||n.test(p))break;if(v.search(this.rules.other.nonSpaceChar)>=h||this.rules.other.blankLine.test(p))a+=`
`+v.slice(h),c=!1;else{if(m)break;if(!this.options.pedantic&&!c&&g!==`?`){for(let e of a.slice(_).split(`
`))g=pg(g,e,this.rules);if(_=a.length+1,g&&g!==`?`)break}if(l>-2&&d<=a.length){for(let e of a.slice(d).split(`
`)){let t=e.search(this.rules.other.nonSpaceChar);if(l>=0&&t>=0&&(t>=l+4||!this.rules.other.listTextInterrupt.test(e.slice(t))))continue;l=-1;let r=e.includes(`	`)?e:mg(e,n,this.rules),i=r.search(this.rules.other.nonSpaceChar);if(i<0||i>3)continue;let a=r.slice(i);if(!this.rules.other.listTextInterrupt.test(a))l=e.length-a.length,u=r===e?l+4:0;else if("`~<".includes(a[0])){l=-2;break}}d=a.length+1}let e=f;if(!this.options.pedantic&&!a.includes(`
`)&&!f.includes(`	`)&&(e=mg(f,n,this.rules),this.rules.other.blankLine.test(e)))break;let t=!c&&e.replace(this.rules.other.tabCharGlobal,`    `).search(this.rules.other.nonSpaceChar)>=4;if(!c){if(t&&l<0||r.test(e)||i.test(e)||o.test(e)||n.test(e))break;if(!this.options.pedantic){let e=f.replace(this.rules.other.nestedContainerMarkers,``);if(this.rules.block.fences.test(e)||this.rules.block.heading.test(e)||this.rules.block.hr.test(e))break}}let s=!this.options.pedantic&&this.rules.other.listSetextUnderline.test(p)&&(t||c||!p.includes(`	`)&&this.rules.block.lheading.test(`${f}
${p}`))?` `.repeat(t?u:l>=0&&!u?0:4)+p.trimStart():p,h=!this.options.pedantic&&!c&&v.startsWith(`    `)?this.rules.block.list.exec(f):null;if(h?.[2]){let e=h[1].length,t=h[2].replace(this.rules.other.leadingSpaceTab,t=>H(t,e)),n=t.search(this.rules.other.nonSpaceChar);n>0&&n<=4&&!this.rules.other.nestedBlockMarker.test(t.slice(n))&&v.search(this.rules.other.nonSpaceChar)>=e+n&&this.rules.other.listInterruptsParagraph.test(v.slice(e+n))&&(s=`    ${v}`)}a+=`
`+s,d=a.length+1,_=d,c=!0}m=this.rules.other.blankLine.test(p),e=e.substring(ee.length+1),f=v.slice(h)}}let g=n.slice(l,r());o.loose||(c?o.loose=!0:this.rules.other.doubleBlankLine.test(g)&&(c=!0)),o.items.push({type:`list_item`,raw:g,task:!!this.options.gfm&&this.rules.other.listIsTask.test(a),loose:!1,text:a,tokens:[]})}let l=o.items.at(-1);if(l)l.raw=gh(l.raw),l.text=gh(l.text);else return;o.raw=gh(n.slice(0,r()));let u=[],d=this.lexer.state.top;for(let e of o.items)if(this.lexer.state.top=!1,u.push(this.lexer.inlineQueue.length),e.tokens=this.lexer.blockTokens(e.text,[]),!o.loose){let t=e.tokens.filter(e=>e.type===`space`);o.loose=t.length>0&&t.some(e=>this.rules.other.anyLine.test(e.raw))}this.lexer.state.top=d;for(let e=0;e<o.items.length;e++){let t=o.items[e],n=t.tokens[0];if(t.task&&(n?.type===`text`||n?.type===`paragraph`)){t.text=t.text.replace(this.rules.other.listReplaceTask,``),n.raw=n.raw.replace(this.rules.other.listReplaceTask,``),n.text=n.text.replace(this.rules.other.listReplaceTask,``);let r=this.lexer.inlineQueue;for(let t=u[e];t<r.length;t++)if(r[t].tokens===n.tokens){r[t].src=r[t].src.replace(this.rules.other.listReplaceTask,``);break}let i=this.rules.other.listTaskCheckbox.exec(t.raw);if(i){let e={type:`checkbox`,raw:i[0]+` `,checked:i[0]!==`[ ]`};t.checked=e.checked,o.loose?n.tokens?(n.raw=e.raw+n.raw,n.text=e.raw+n.text,n.tokens.unshift(e)):t.tokens.unshift({type:`paragraph`,raw:e.raw,text:e.raw,tokens:[e]}):t.tokens.unshift(e)}}else t.task&&=!1}if(o.loose)for(let e of o.items){e.loose=!0;for(let t of e.tokens)t.type===`text`&&(t.type=`paragraph`)}return o}}html(e){let t=this.rules.block.html.exec(e);if(t){let n=this.lexer.state.lastToken?.type;if(!this.options.pedantic&&(n===`paragraph`||n===`text`)&&!this.rules.other.htmlBeginRegex(4).test(e))return;let r=_h(t[0]);return{type:`html`,block:!0,raw:r,pre:t[1]===`pre`||t[1]===`script`||t[1]===`style`,text:r}}}def(e){let t=this.rules.block.def.exec(e);if(t){if(!this.rules.other.startAngleBracket.test(t[2])&&tg(t[2],`()`)!==-1)return;let e=eg(t[1],this.options.pedantic),n=t[2]?t[2].replace(this.rules.other.hrefBrackets,`$1`).replace(this.rules.inline.anyPunctuation,`$1`):``,r=t[3]?t[3].substring(1,t[3].length-1).replace(this.rules.inline.anyPunctuation,`$1`):t[3];return{type:`def`,tag:e,raw:B(t[0],`
`),href:n,title:r}}}table(e){let t,n;if(this.options.gfm&&!this.options.pedantic){let r=this.rules.other.tableHeader.exec(e);if(!r||!this.rules.other.tableDelimiter.test(r[2])||(t=hh(r[1]),n=r[2].replace(this.rules.other.tableAlignChars,``).split(`|`),t.length!==n.length))return}let r=this.rules.block.table.exec(e);if(!r||!this.rules.other.tableDelimiter.test(r[2]))return;t??=hh(r[1]),n??=r[2].replace(this.rules.other.tableAlignChars,``).split(`|`);let i=this.rules.other.tableContent.test(r[3]??``)?r[3].replace(this.rules.other.tableRowBlankLine,``).split(`
`):[],a={type:`table`,raw:B(r[0],`
`),header:[],align:[],rows:[]};if(t.length===n.length){for(let e of n)this.rules.other.tableAlignRight.test(e)?a.align.push(`right`):this.rules.other.tableAlignCenter.test(e)?a.align.push(`center`):this.rules.other.tableAlignLeft.test(e)?a.align.push(`left`):a.align.push(null);for(let e=0;e<t.length;e++)a.header.push({text:t[e],tokens:this.lexer.inline(t[e]),header:!0,align:a.align[e]});for(let e of i)a.rows.push(hh(e,a.header.length).map((e,t)=>({text:e,tokens:this.lexer.inline(e),header:!1,align:a.align[t]})));return a}}lheading(e){let t=(!this.options.pedantic&&this.lexer?.state.lastToken?.type===`def`?this.rules.block.lheadingAfterDef:this.rules.block.lheading).exec(e);if(t){let e=t[1].trim();return!this.options.pedantic&&e.includes(`
`)&&(e=e.replace(this.rules.other.setextContinuationIndent,`
`)),{type:`heading`,raw:B(t[0],`
`),depth:t[2].charAt(0)===`=`?1:2,text:e,tokens:this.lexer.inline(e)}}}paragraph(e){let t=this.rules.block.paragraph.exec(e);if(t){let e=t[1].charAt(t[1].length-1)===`
`?t[1].slice(0,-1):t[1],n=e.indexOf(`
`)===-1&&e.charCodeAt(0)>32?e:e.replace(this.rules.other.leadingSpaceTabGlobal,``);return{type:`paragraph`,raw:t[0],text:n,tokens:this.lexer.inline(n)}}}text(e){let t=this.rules.block.text.exec(e);if(t){let n=t[0],r=t[0],i=this.rules.other.textIndentedContinuation.exec(e.slice(n.length));return i&&(n+=i[0],r+=i[0].replace(this.rules.other.codeRemoveIndent,``)),{type:`text`,raw:n,text:r,tokens:this.lexer.inline(r)}}}escape(e){if(e.charCodeAt(0)!==92)return;let t=this.rules.inline.escape.exec(e);if(t)return{type:`escape`,raw:t[0],text:t[1]}}tag(e){if(e.charCodeAt(0)!==60)return;let t=this.rules.inline.tag.exec(e);if(t)return!this.lexer.state.inLink&&this.rules.other.startATag.test(t[0])?this.lexer.state.inLink=!0:this.lexer.state.inLink&&this.rules.other.endATag.test(t[0])&&(this.lexer.state.inLink=!1),!this.lexer.state.inRawBlock&&this.rules.other.startPreScriptTag.test(t[0])?this.lexer.state.inRawBlock=!0:this.lexer.state.inRawBlock&&this.rules.other.endPreScriptTag.test(t[0])&&(this.lexer.state.inRawBlock=!1),{type:`html`,raw:t[0],inLink:this.lexer.state.inLink,inRawBlock:this.lexer.state.inRawBlock,block:!1,text:t[0]}}link(e){if(this.lexer.state.linkParenPossible===!1)return;let t=e.charCodeAt(0);if(t!==91&&t!==33)return;let n=this.rules.inline.link.exec(e);if(n){let t=n[0].charAt(0)===`!`?2:1;if(!this.options.pedantic&&hg(e,n[1],t,this.rules))return;let r=n[2].trim();if(!this.options.pedantic&&this.rules.other.startAngleBracket.test(r)){if(!this.rules.other.endAngleBracket.test(r))return;let e=B(r.slice(0,-1),`\\`);if((r.length-e.length)%2==0)return}else{let e=tg(n[2],`()`);if(e===-2)return;if(e>-1){let t=(n[0].charAt(0)===`!`?5:4)+n[1].length+e;n[2]=n[2].substring(0,e),n[0]=n[0].substring(0,t).trim(),n[3]=``}}let i=B(n[0].slice(0,-1),`\\`);if((n[0].length-i.length)%2==0)return;let a=n[2],o=``;if(this.options.pedantic){let e=this.rules.other.pedanticHrefTitle.exec(a);e&&(a=e[1],o=e[3])}else o=n[3]?n[3].slice(1,-1):``;return this.options.pedantic&&(a=a.trim()),this.rules.other.startAngleBracket.test(a)&&(a=this.options.pedantic&&!this.rules.other.endAngleBracket.test(r)?a.slice(1):a.slice(1,-1)),dg(n,{href:a&&a.replace(this.rules.inline.anyPunctuation,`$1`),title:o&&o.replace(this.rules.inline.anyPunctuation,`$1`)},n[0],this.lexer,this.rules)}}reflink(e,t){let n=e.charCodeAt(0),r;if((n===91||n===33)&&((r=this.rules.inline.reflink.exec(e))||(r=this.rules.inline.nolink.exec(e)))){let n=r[0].charAt(0)===`!`?2:1;if(!this.options.pedantic&&hg(e,r[1],n,this.rules))return;let i=t[eg(r[2]||r[1],this.options.pedantic)];if(!i){let e=r[0].charAt(0);return{type:`text`,raw:e,text:e}}return dg(r,i,r[0],this.lexer,this.rules)}}emStrong(e,t,n=``){let r=this.rules.inline.emStrongLDelim.exec(e);if(!r||!r[1]&&!r[2]&&!r[3]&&!r[4])return;let i=r[0][0],a=n===i,o=t.length-e.length,s=o;for(;!this.options.pedantic&&s>0&&t[s-1]===i;)s--;let c=[...t.slice(Math.max(0,s-2),s)].at(-1)??``,l=c===`*`||c===`_`||this.rules.inline.punctuation.test(c);s<o&&(n=c);let u=s<o?l:n===`*`||n===`_`||this.rules.inline.punctuation.test(n);if(r[4]&&this.rules.other.unicodeAlphaNumeric.test(n))return;let d=r[1]||r[3]||``;if(!d||!n||u){let n=[...r[0]].length-1,u,f,p=n,m=0,h=0,g=0,_=0,ee=i===`*`?`_`:`*`,v=o-s+n,te=!this.options.pedantic&&!!c.trim()&&(!!d||i===`*`&&!l);if(i!==`*`&&i!==`_`)return;let y=i===`*`?this.rules.inline.emStrongRDelimAst:this.rules.inline.emStrongRDelimUnd,ne=ag(this,t,i),re=t.length-e.length+n;if(ne<re)return;t=t.slice(-1*e.length+n);let b=ne-re;for(y.lastIndex=0;(r=y.exec(t))!==null&&!(r.index>b);){if(!(u=r[1]||r[2]||r[3]||r[4]||r[5]||r[6]))continue;f=[...u].length;let i=f>p-n,o=f<=h&&!!((g+f)%3||!(g%3||f%3));if(o){for(;_<r.index&&t[_]!==ee;)_++;o=_>=r.index}if(r[3]||r[4]){p+=f;continue}if((r[5]||r[6]||te&&i)&&v%3&&!((v+f)%3)){if(a&&(r[5]||r[6]))break;o?(m-=f,h-=f):(m+=f,!this.options.pedantic&&(r[5]||r[6])&&(h+=f,g=f));continue}if(o&&p<=f)break;if(p-=f,i&&(h=0),p>0)continue;f=Math.min(f,f+p+m);let s=[...r[0]][0].length,c=e.slice(0,n+r.index+s+f);if(Math.min(n,f)%2){let e=c.slice(1,-1);return{type:`em`,raw:c,text:e,tokens:this.lexer.inlineTokens(e)}}let l=c.slice(2,-2);return{type:`strong`,raw:c,text:l,tokens:this.lexer.inlineTokens(l)}}}}codespan(e){if(e.charCodeAt(0)!==96)return;let t=this.rules.inline.code.exec(e);if(t){let e=t[2].replace(this.rules.other.newLineCharGlobal,` `),n=this.rules.other.nonSpaceChar.test(e),r=this.rules.other.startingSpaceChar.test(e)&&this.rules.other.endingSpaceChar.test(e);return n&&r&&(e=e.substring(1,e.length-1)),{type:`codespan`,raw:t[0],text:e}}}br(e){let t=e.charCodeAt(0);if(t!==32&&t!==92&&t!==10)return;let n=this.rules.inline.br.exec(e);if(n)return{type:`br`,raw:n[0]}}del(e,t,n=``){if(e.charCodeAt(0)!==126)return;let r=this.rules.inline.delLDelim.exec(e);if(r&&(!r[1]||!n||this.rules.inline.punctuation.test(n))){let n=[...r[0]].length-1,i,a,o=n,s=this.rules.inline.delRDelim,c=og(this,t),l=t.length-e.length+n;if(c<l)return;t=t.slice(-1*e.length+n);let u=c-l;for(s.lastIndex=0;(r=s.exec(t))!==null&&!(r.index>u);){if(!(i=r[1]||r[2]||r[3]||r[4]||r[5]||r[6])||(a=[...i].length)!==n)continue;if(r[3]||r[4]){o+=a;continue}if((o-=a)>0)continue;a=Math.min(a,a+o);let t=[...r[0]][0].length,s=e.slice(0,n+r.index+t+a),c=s.slice(n,-n);return{type:`del`,raw:s,text:c,tokens:this.lexer.inlineTokens(c)}}}}autolink(e){if(e.charCodeAt(0)!==60)return;let t=this.rules.inline.autolink.exec(e);if(t){let e,n;return t[2]===`@`?(e=t[1],n=`mailto:`+e):(e=t[1],n=e),{type:`link`,raw:t[0],text:e,href:n,autolink:!0,tokens:[{type:`text`,raw:e,text:e}]}}}url(e){let t;if(t=this.rules.inline.url.exec(e)){let e,n;if(t[2]===`@`)e=t[0],n=`mailto:`+e;else{let r;do r=t[0],t[0]=this.rules.inline._backpedal.exec(t[0])?.[0]??``;while(r!==t[0]);e=t[0],n=t[1]===`www.`?`http://`+t[0]:t[0]}return{type:`link`,raw:t[0],text:e,href:n,autolink:!0,tokens:[{type:`text`,raw:e,text:e}]}}}inlineText(e){return gg(e,this.rules.inline.text,this.lexer.state.inRawBlock)}};function gg(e,t,n){let r=t.exec(e);if(r)return{type:`text`,raw:r[0],text:n?r[0]:ph(r[0]),escaped:n}}var W=class e{tokens;options;state;inlineQueue;tokenizer;constructor(e){this.tokens=[],this.tokens.links=Object.create(null),this.options=e||j,this.options.tokenizer=this.options.tokenizer||new U,this.tokenizer=this.options.tokenizer,this.tokenizer.options=this.options,this.tokenizer.lexer=this,this.inlineQueue=[],this.state={inLink:!1,inRawBlock:!1,linkEmitted:!1,linkParenPossible:!0,top:!0,inBlockquote:!1};let t={other:F,block:lh.normal,inline:uh.normal};this.options.pedantic?(t.block=lh.pedantic,t.inline=uh.pedantic):this.options.gfm&&(t.block=lh.gfm,t.inline=this.options.breaks?uh.breaks:uh.gfm),this.tokenizer.rules=t}static get rules(){return{block:lh,inline:uh}}static lex(t,n){return new e(n).lex(t)}static lexInline(t,n){let r=new e(n);return t.includes(`\r`)&&(t=t.replace(F.carriageReturn,`
`)),r.inlineTokens(t)}lex(e){e=e.replace(F.carriageReturn,`
`),this.blockTokens(e,this.tokens);for(let e=0;e<this.inlineQueue.length;e++){let t=this.inlineQueue[e];this.state.inRawBlock=!1,this.inlineTokens(t.src,t.tokens)}return this.inlineQueue=[],this.tokens}blockTokens(e,t=[],n=!1){this.tokenizer.lexer=this;let r=this.state.lastToken;this.options.pedantic&&(e=e.replace(F.tabCharGlobal,`    `).replace(F.spaceLine,``));let i=1/0,a,o=this.options.gfm&&!this.options.pedantic&&this.tokenizer.paragraph===U.prototype.paragraph;for(;e;){if(e.length<i)i=e.length;else{this.#a(e.charCodeAt(0));break}this.state.lastToken=t.at(-1);let r;if(this.options.extensions?.block?.some(n=>(r=n.call({lexer:this},e,t))?(e=e.substring(r.raw.length),t.push(r),!0):!1))continue;if(r=this.tokenizer.space(e)){e=e.substring(r.raw.length);let n=t.at(-1);r.raw.length===1&&n!==void 0?n.raw+=`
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
`+r.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=n.text):t.push(r)}else if(e){this.#a(e.charCodeAt(0));break}}return this.state.top=!0,this.state.lastToken=r,t}inline(e,t=[]){return this.inlineQueue.push({src:e,tokens:t}),t}#e(e){if(!e.includes(`[`))return!1;let t=this.tokenizer.rules.inline.link;for(let n of e.matchAll(this.tokenizer.rules.inline.blockSkip))if(t.test(n[0])&&e.charAt(n.index-1)!==`!`)return!0;for(let t of e.matchAll(this.tokenizer.rules.inline.reflinkSearch)){let e=t[0],n=e.lastIndexOf(`[`);if(e.charAt(0)!==`!`&&Object.hasOwn(this.tokens.links,eg(e.slice(n+1,-1),this.options.pedantic))&&!(n>1&&this.#e(e.slice(1,n-1))))return!0}return!1}inlineTokens(e,t=[]){this.tokenizer.lexer=this;let n=this.state.linkParenPossible;this.state.linkParenPossible=e.includes(`)`);try{return this.#t(e,t)}finally{this.state.linkParenPossible=n}}#t(e,t){let n=e.includes(`*`)||e.includes(`_`)||e.includes(`~`),r=n||this.options.hooks?.emStrongMask||this.tokenizer.emStrong!==U.prototype.emStrong||this.tokenizer.del!==U.prototype.del?this.#i(e):e;if(!n)return this.#n(e,r,t);rg(this.tokenizer,r);try{return this.#n(e,r,t)}finally{ig(this.tokenizer)}}#n(e,t,n){let r=this.tokenizer.url===U.prototype.url&&this.tokenizer.inlineText===U.prototype.inlineText&&ch(this.tokenizer.rules.inline),i=e.length,a=r&&e.includes(`@`)?e.matchAll(r.bare):void 0,o=a?.next().value,s=!1,c=``,l=1/0;for(;e;){if(e.length<l)l=e.length;else{this.#a(e.charCodeAt(0));break}s||(c=``),s=!1;let u;if(this.options.extensions?.inline?.some(t=>(u=t.call({lexer:this},e,n))?(e=e.substring(u.raw.length),n.push(u),!0):!1))continue;if((u=this.tokenizer.escape(e))||(u=this.tokenizer.tag(e))||(u=this.tokenizer.link(e))){e=e.substring(u.raw.length),n.push(u);continue}if(u=this.tokenizer.reflink(e,this.tokens.links)){e=e.substring(u.raw.length);let t=n.at(-1);u.type===`text`&&t?.type===`text`?(t.raw+=u.raw,t.text+=u.text):n.push(u);continue}let d=e[0];if(d===`*`||d===`_`){let r=t.length-e.length;if(ag(this.tokenizer,t,d)<=r){let t=1;for(;t<e.length&&e.charCodeAt(t)===d.charCodeAt(0);)t++;let r=e.substring(0,t),i=n.at(-1);i?.type===`text`&&!!i.escaped===this.state.inRawBlock?(i.raw+=r,i.text+=r):n.push({type:`text`,raw:r,text:r,escaped:this.state.inRawBlock}),e=e.substring(t),c=d,s=!0;continue}}else if(d===`~`){let r=t.length-e.length;if(og(this.tokenizer,t)<=r){let t=1;for(;t<e.length&&e.charCodeAt(t)===126;)t++;let r=e.substring(0,t),i=n.at(-1);i?.type===`text`&&!!i.escaped===this.state.inRawBlock?(i.raw+=r,i.text+=r):n.push({type:`text`,raw:r,text:r,escaped:this.state.inRawBlock}),e=e.substring(t),c=d,s=!0;continue}}if((u=this.tokenizer.emStrong(e,t,c))||(u=this.tokenizer.codespan(e))||(u=this.tokenizer.br(e))||(u=this.tokenizer.del(e,t,c))||(u=this.tokenizer.autolink(e))){e=e.substring(u.raw.length),n.push(u);continue}let f=1/0,p=1/0;if(a&&!this.state.inLink){let t=i-e.length;for(;o&&o.index+o[0].length<=t;)o=a.next().value;o&&(f=o.index+o[1].length-t,p=o.index+o[0].length-t)}if(!this.state.inLink&&(!r||f<=0||r.urlStart.test(e))&&(u=this.tokenizer.url(e))){e=e.substring(u.raw.length),n.push(u);continue}let m=e;if(this.options.extensions?.startInline){let t=1/0,n=e.slice(1),r;this.options.extensions.startInline.forEach(e=>{typeof(r=e.call({lexer:this},n))==`number`&&r>=0&&(t=Math.min(t,r))}),t<1/0&&t>=0&&(m=e.substring(0,t+1))}if(f>0&&p<m.length&&(m=m.slice(0,f)),u=r?gg(m,r.text,this.state.inRawBlock):this.tokenizer.inlineText(m)){if(e=e.substring(u.raw.length),u.raw.slice(-1)!==`_`){let e=u.raw,t=e.charCodeAt(e.length-1);c=t>=56320&&t<=57343&&e.length>=2&&e.charCodeAt(e.length-2)>=55296&&e.charCodeAt(e.length-2)<=56319?e.slice(-2):e.slice(-1)}s=!0;let t=n.at(-1);t?.type===`text`?(t.raw+=u.raw,t.text+=u.text):n.push(u)}else if(e){this.#a(e.charCodeAt(0));break}}return n}#r(e,t){let{blockSkip:n,tag:r,autolink:i}=this.tokenizer.rules.inline,a=``,o=0,s,c=t.lastIndexOf(`>`),l;for(n.lastIndex=0;s=n.exec(e);){let u=s.index+(s[2]?s[2].length:0),d=s.index+s[0].length;if(e.charAt(u)===`<`){if(s[0]===`<`&&(l??=[t.lastIndexOf(`-->`),t.lastIndexOf(`?>`),t.lastIndexOf(`]]>`)]),u>c||l&&s[0]===`<`&&(t.startsWith(`<!--`,u)&&l[0]<u||t.startsWith(`<?`,u)&&l[1]<u||t.startsWith(`<![CDATA[`,u)&&l[2]<u)){n.lastIndex=u+1;continue}let e=t.slice(u),a=r.exec(e)||i.exec(e);if(!a){n.lastIndex=u+1;continue}d=u+a[0].length,n.lastIndex=d}a+=e.slice(o,u)+`[`+`a`.repeat(d-u-2)+`]`,o=d}return a+e.slice(o)}#i(e){let t=e;if(this.tokens.links&&e.includes(`[`)){let e=this.tokenizer.rules.inline.reflinkSearch,n=t=>{let r=t.lastIndexOf(`[`);if(!Object.hasOwn(this.tokens.links,eg(t.slice(r+1,-1),this.options.pedantic)))return t;if(r>1&&t.charAt(0)!==`!`){let i=t.slice(1,r-1);if(this.#e(i))return`[`+i.replace(e,n)+`][`+`a`.repeat(t.length-r-2)+`]`}return`[`+`a`.repeat(t.length-2)+`]`};t=t.replace(e,n)}return t=t.replace(this.tokenizer.rules.inline.anyPunctuationOutsideCode,(e,t,n)=>n?`+`.repeat(e.length):t?t+e.slice(t.length,-t.length).replaceAll("`",`+`)+t:e),t=this.#r(t,e),t=this.options.hooks?.emStrongMask?.call({lexer:this},t)??t}#a(e){let t=`Infinite loop on byte: `+e;if(this.options.silent)console.error(t);else throw Error(t)}};function _g(e,t=!1){let n;for(let r=0;r<e.length;r++){let i=e[r],a=i;if(i.type===`codespan`||i.type===`escape`||t&&i.type===`text`){let e=z(i.text,!0);e!==i.text&&(a={...i,text:e})}else if(i.type===`link`&&i.autolink){let e=z(i.text,!0),t=i.tokens,n=t&&(t.length===1&&t[0].type===`text`&&t[0].text===i.text?e===i.text?t:[{...t[0],text:e}]:_g(t,!0));(e!==i.text||n!==t)&&(a=n===t?{...i,text:e}:{...i,text:e,tokens:n})}else if(`tokens`in i&&i.tokens){let e=_g(i.tokens,t);e!==i.tokens&&(a={...i,tokens:e})}a===i?n&&n.push(i):(n||=e.slice(0,r)).push(a)}return n||e}var e_=class{options;parser;constructor(e){this.options=e||j}space(e){return``}code({text:e,lang:t,escaped:n}){let r=(t||``).trim().match(F.notSpaceStart)?.[0],i=e?e.replace(F.endingNewline,``)+`
`:``;return r?`<pre><code class="language-`+z(r)+`">`+(n?i:z(i,!0))+`</code></pre>
`:`<pre><code>`+(n?i:z(i,!0))+`</code></pre>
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
`}strong({tokens:e}){return`<strong>${this.parser.parseInline(e)}</strong>`}em({tokens:e}){return`<em>${this.parser.parseInline(e)}</em>`}codespan({text:e}){return`<code>${z(e,!0)}</code>`}br(e){return`<br>`}del({tokens:e}){return`<del>${this.parser.parseInline(e)}</del>`}link({href:e,title:t,text:n,tokens:r,autolink:i}){let a=i?z(n,!0):this.parser.parseInline(r),o=mh(e);if(o===null)return a;e=z(o,i);let s=`<a href="`+e+`"`;return t&&(s+=` title="`+z(t)+`"`),s+=`>`+a+`</a>`}image({href:e,title:t,text:n,tokens:r}){r&&(n=this.parser.parseInline(_g(r),this.parser.textRenderer));let i=mh(e);if(i===null)return z(n);e=i;let a=`<img src="${z(e)}" alt="${z(n)}"`;return t&&(a+=` title="${z(t)}"`),a+=`>`}text(e){return`tokens`in e&&e.tokens?this.parser.parseInline(e.tokens):`escaped`in e&&e.escaped?e.text:z(e.text)}},t_=class{parser;strong({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}em({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}codespan({text:e}){return e}del({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}html({text:e}){return e}text({text:e}){return e}link({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}image({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}br(){return`
`}checkbox({raw:e}){return e}},G=class e{options;renderer;textRenderer;constructor(e){this.options=e||j,this.options.renderer=this.options.renderer||new e_,this.renderer=this.options.renderer,this.renderer.options=this.options,this.renderer.parser=this,this.textRenderer=new t_,this.textRenderer.parser=this}static parse(t,n){return new e(n).parse(t)}static parseInline(t,n){return new e(n).parseInline(t)}parse(e){this.renderer.parser=this;let t=``;for(let n=0;n<e.length;n++){let r=e[n],i=this.options.extensions?.renderers;if(i&&Object.hasOwn(i,r.type)&&i[r.type]){let e=r,n=i[e.type].call({parser:this},e);if(n!==!1||![`space`,`hr`,`heading`,`code`,`table`,`blockquote`,`list`,`checkbox`,`html`,`def`,`paragraph`,`text`].includes(e.type)){t+=n===!1?``:n??``;continue}}let a=r;switch(a.type){case`space`:t+=this.renderer.space(a);break;case`hr`:t+=this.renderer.hr(a);break;case`heading`:t+=this.renderer.heading(a);break;case`code`:t+=this.renderer.code(a);break;case`table`:t+=this.renderer.table(a);break;case`blockquote`:t+=this.renderer.blockquote(a);break;case`list`:t+=this.renderer.list(a);break;case`checkbox`:t+=this.renderer.checkbox(a);break;case`html`:t+=this.renderer.html(a);break;case`def`:t+=this.renderer.def(a);break;case`paragraph`:t+=this.renderer.paragraph(a);break;case`text`:t+=this.renderer.text(a);break;default:{let e=`Token with "`+a.type+`" type was not found.`;if(this.options.silent)return console.error(e),``;throw Error(e)}}}return t}parseInline(e,t=this.renderer){t.parser=this;let n=``;for(let r=0;r<e.length;r++){let i=e[r],a=this.options.extensions?.renderers;if(a&&Object.hasOwn(a,i.type)&&a[i.type]){let e=a[i.type].call({parser:this},i);if(e!==!1||![`escape`,`html`,`link`,`image`,`checkbox`,`strong`,`em`,`codespan`,`br`,`del`,`text`].includes(i.type)){n+=e===!1?``:e??``;continue}}let o=i;switch(o.type){case`escape`:n+=t.text(o);break;case`html`:n+=t.html(o);break;case`link`:n+=t.link(o);break;case`image`:n+=t.image(o);break;case`checkbox`:n+=t.checkbox(o);break;case`strong`:n+=t.strong(o);break;case`em`:n+=t.em(o);break;case`codespan`:n+=t.codespan(o);break;case`br`:n+=t.br(o);break;case`del`:n+=t.del(o);break;case`text`:n+=t.text(o);break;default:{let e=`Token with "`+o.type+`" type was not found.`;if(this.options.silent)return console.error(e),``;throw Error(e)}}}return n}},K=class{options;block;constructor(e){this.options=e||j}static passThroughHooks=new Set([`preprocess`,`postprocess`,`processAllTokens`,`emStrongMask`]);static passThroughHooksRespectAsync=new Set([`preprocess`,`postprocess`,`processAllTokens`]);preprocess(e){return e}postprocess(e){return e}processAllTokens(e){return e}emStrongMask(e){return e}provideLexer(e=this.block){return e?W.lex:W.lexInline}provideParser(e=this.block){return e?G.parse:G.parseInline}},n_=new Set([`options`,`parser`]),r_=new Set([`options`,`rules`,`lexer`]),i_=new Set([`options`,`block`]);function q(e,t){if(Array.isArray(t))for(let n=0;n<t.length;n++)e.push(t[n]);else e.push(t)}var a_=class{#e=0;defaults=lu();options=this.setOptions;parse=this.#t(!0);parseInline=this.#t(!1);Parser=G;Renderer=e_;TextRenderer=t_;Lexer=W;Tokenizer=U;Hooks=K;constructor(...e){this.use(...e)}walkTokens(e,t){return this.walkTokensWithExtensions(e,t,this.defaults.extensions)}walkTokensWithExtensions(e,t,n){let r=[];for(let i of e)switch(q(r,t.call(this,i)),i.type){case`table`:{let e=i;for(let i of e.header)q(r,this.walkTokensWithExtensions(i.tokens,t,n));for(let i of e.rows)for(let e of i)q(r,this.walkTokensWithExtensions(e.tokens,t,n));break}case`list`:{let e=i;q(r,this.walkTokensWithExtensions(e.items,t,n));break}default:{let e=i,a=n?.childTokens&&Object.hasOwn(n.childTokens,e.type)?n.childTokens[e.type]:void 0;a?a.forEach(i=>{if(e[i]){let a=e[i].flat(1/0);q(r,this.walkTokensWithExtensions(a,t,n))}}):e.tokens&&q(r,this.walkTokensWithExtensions(e.tokens,t,n))}}return r}use(...e){let t=this.defaults.extensions||{renderers:Object.create(null),childTokens:Object.create(null)};return e.forEach(e=>{let n={...e};if(n.async=this.defaults.async||n.async||!1,e.extensions&&(e.extensions.forEach(e=>{if(!e.name)throw Error(`extension name required`);if(`renderer`in e&&e.renderer){let n=e.renderer,r=t.renderers[e.name];r?t.renderers[e.name]=function(...e){let t=n.apply(this,e);return t===!1&&(t=r.apply(this,e)),t}:t.renderers[e.name]=n}if(`tokenizer`in e&&e.tokenizer){if(!e.level||e.level!==`block`&&e.level!==`inline`)throw Error(`extension level must be 'block' or 'inline'`);let n=t[e.level];n?n.unshift(e.tokenizer):t[e.level]=[e.tokenizer],e.start&&(e.level===`block`?t.startBlock?t.startBlock.push(e.start):t.startBlock=[e.start]:e.level===`inline`&&(t.startInline?t.startInline.push(e.start):t.startInline=[e.start]))}`childTokens`in e&&e.childTokens&&(t.childTokens[e.name]=e.childTokens)}),n.extensions=t),e.renderer){let t=this.defaults.renderer||new e_(this.defaults);for(let n in e.renderer){if(!(n in t)||n in Object.prototype)throw Error(`renderer '${n}' does not exist`);if(n_.has(n))continue;let r=n,i=e.renderer[r];if(i===void 0)continue;let a=t[r];t[r]=(...e)=>{let n=i.apply(t,e);return n===!1&&(n=a.apply(t,e)),n===!1?``:n??``}}n.renderer=t}if(e.tokenizer){let t=this.defaults.tokenizer||new U(this.defaults);for(let n in e.tokenizer){if(!(n in t)||n in Object.prototype)throw Error(`tokenizer '${n}' does not exist`);if(r_.has(n))continue;let r=n,i=e.tokenizer[r];if(i===void 0)continue;let a=t[r];t[r]=(...e)=>{let n=i.apply(t,e);return n===!1&&(n=a.apply(t,e)),n}}n.tokenizer=t}if(e.hooks){let t=this.defaults.hooks||new K;for(let n in e.hooks){if(!(n in t)||n in Object.prototype)throw Error(`hook '${n}' does not exist`);if(i_.has(n))continue;let r=n,i=e.hooks[r];if(i===void 0)continue;let a=t[r];if(K.passThroughHooks.has(n)){let e=K.passThroughHooksRespectAsync.has(n);t[r]=function(n){let r=(this&&typeof this==`object`?`options`in this&&this.options?this:`lexer`in this?this.lexer?.options?.hooks:void 0:void 0)??t;if(e&&r.options.async)return(async()=>{let e=await i.call(r,n);return a.call(r,e)})();let o=i.call(r,n);return a.call(r,o)}}else t[r]=function(...e){let n=this&&typeof this==`object`&&this.options?this:t;if(n.options.async)return(async()=>{let t=await i.apply(n,e);return t===!1&&(t=await a.apply(n,e)),t})();let r=i.apply(n,e);return r===!1&&(r=a.apply(n,e)),r}}n.hooks=t}if(e.walkTokens){let t=this.defaults.walkTokens,r=e.walkTokens;n.walkTokens=function(e){let n=[];return q(n,r.call(this,e)),t&&q(n,t.call(this,e)),n}}this.defaults={...this.defaults,...n}}),this}setOptions(e){return this.defaults={...this.defaults,...e},this}lexer(e,t){return W.lex(e,t??this.defaults)}parser(e,t){return G.parse(e,t??this.defaults)}#t(e){return(t,n)=>{let r={...n},i={...this.defaults,...r},a=this.#n(!!i.silent,!!i.async);if(this.defaults.async===!0&&r.async===!1)return a(Error(`marked(): The async option was set to true by an extension. Remove async: false from the parse options object to return a Promise.`));if(typeof t>`u`||t===null)return a(Error(`marked(): input parameter is undefined or null`));if(typeof t!=`string`)return a(Error(`marked(): input parameter is of type `+Object.prototype.toString.call(t)+`, string expected`));if(i.hooks&&((i.async||this.#e||i.hooks!==this.defaults.hooks)&&Object.getPrototypeOf(i.hooks)===K.prototype&&(i.hooks=Object.assign(Object.create(K.prototype),i.hooks)),i.hooks.options=i,i.hooks.block=e),i.async)return(async()=>{let n=i.hooks?await i.hooks.preprocess(t):t,r=await(i.hooks?await i.hooks.provideLexer(e):e?W.lex:W.lexInline)(n,i),a=i.hooks?await i.hooks.processAllTokens(r):r;i.walkTokens&&await Promise.all(this.walkTokensWithExtensions(a,i.walkTokens,i.extensions));let o=await(i.hooks?await i.hooks.provideParser(e):e?G.parse:G.parseInline)(a,i);return i.hooks?await i.hooks.postprocess(o):o})().catch(a);let o=i.hooks;try{o&&(this.#e++,t=o.preprocess(t));let n=(i.hooks?i.hooks.provideLexer(e):e?W.lex:W.lexInline)(t,i);i.hooks&&(n=i.hooks.processAllTokens(n)),i.walkTokens&&this.walkTokensWithExtensions(n,i.walkTokens,i.extensions);let r=(i.hooks?i.hooks.provideParser(e):e?G.parse:G.parseInline)(n,i);return i.hooks&&(r=i.hooks.postprocess(r)),r}catch(e){return a(e)}finally{o&&this.#e--}}}#n(e,t){return n=>{let r=n instanceof Error?n:Error(String(n)),i=r.message+`
Please report this to https://github.com/markedjs/marked.`;if(e){let e=`<p>An error occurred:</p><pre>`+z(i,!0)+`</pre>`;return t?Promise.resolve(e):e}try{r.message=i}catch{}if(t)return Promise.reject(r);throw r}}},J=new a_;function Y(e,t){return J.parse(e,t)}Y.options=Y.setOptions=function(e){return J.setOptions(e),Y.defaults=J.defaults,uu(Y.defaults),Y},Y.getDefaults=lu,Y.defaults=j,Y.use=function(...e){return J.use(...e),Y.defaults=J.defaults,uu(Y.defaults),Y},Y.walkTokens=function(e,t){return J.walkTokens(e,t)},Y.parseInline=function(e,t){return J.parseInline(e,t)},Y.Parser=G,Y.parser=G.parse,Y.Renderer=e_,Y.TextRenderer=t_,Y.Lexer=W,Y.lexer=W.lex,Y.Tokenizer=U,Y.Hooks=K,Y.parse=Y,Y.options,Y.setOptions,Y.walkTokens,Y.parseInline,G.parse,W.lex;var X=`\\u1100-\\u11ff\\u20a9\\u2329-\\u232a\\u2630-\\u2637\\u268a-\\u268f\\u2e80-\\u2e99\\u2e9b-\\u2ef3\\u2f00-\\u2fd5\\u2ff0-\\u303e\\u3041-\\u3096\\u3099-\\u30ff\\u3105-\\u312f\\u3131-\\u318e\\u3190-\\u31e5\\u31ef-\\u321e\\u3220-\\u3247\\u3250-\\ua48c\\ua490-\\ua4c6\\ua960-\\ua97c\\uac00-\\ud7a3\\ud7b0-\\ud7c6\\ud7cb-\\ud7fb\\uf900-\\ufaff\\ufe10-\\ufe19\\ufe30-\\ufe52\\ufe54-\\ufe66\\ufe68-\\ufe6b\\uff01-\\uffbe\\uffc2-\\uffc7\\uffca-\\uffcf\\uffd2-\\uffd7\\uffda-\\uffdc\\uffe0-\\uffe6\\uffe8-\\uffee\\u{16fe0}-\\u{16fe4}\\u{16ff0}-\\u{16ff6}\\u{17000}-\\u{18cda}\\u{18cff}-\\u{18d20}\\u{18d80}-\\u{18df2}\\u{18e00}-\\u{19191}\\u{191a0}-\\u{191d2}\\u{1aff0}-\\u{1aff3}\\u{1aff5}-\\u{1affb}\\u{1affd}-\\u{1affe}\\u{1b000}-\\u{1b128}\\u{1b132}\\u{1b150}-\\u{1b152}\\u{1b155}\\u{1b164}-\\u{1b168}\\u{1b170}-\\u{1b2fb}\\u{1d300}-\\u{1d356}\\u{1d360}-\\u{1d376}\\u{1f1ae}\\u{1f200}\\u{1f202}\\u{1f210}-\\u{1f219}\\u{1f21b}-\\u{1f22e}\\u{1f230}-\\u{1f231}\\u{1f237}\\u{1f23b}\\u{1f240}-\\u{1f248}\\u{1f260}-\\u{1f265}\\u{1f7da}\\u{20000}-\\u{3fffd}`,Z=RegExp(`[${X}]`,`u`),o_=RegExp(`^((?![*_])[\\s\\p{P}\\p{S}${X}])`,`u`);function s_(e,t,n){return RegExp(`^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)${e}(\\*+)(?=[\\s]|$)|${n}(\\*+)(?!\\*)(?=${t}|$)|(?!\\*)${t}(\\*+)(?=${n})|[\\s](\\*+)(?!\\*)(?=${e})|(?!\\*)${e}(\\*+)(?!\\*)(?=${e})|${n}(\\*+)(?=${n})`,`gu`)}var c_=`[\\p{P}\\p{S}${X}]`,l_=`[\\s\\p{P}\\p{S}${X}]`,u_=`[^\\s\\p{P}\\p{S}${X}]`,d_=`(?![*_])[\\p{P}\\p{S}${X}]`,f_=`(?![*_])[\\s\\p{P}\\p{S}${X}]`,p_=`(?:[^\\s\\p{P}\\p{S}${X}]|[*_])`,m_=`(?!~)[\\p{P}\\p{S}${X}]`,h_=`(?!~)[\\s\\p{P}\\p{S}${X}]`,g_=`(?:[^\\s\\p{P}\\p{S}${X}]|~)`,__=s_(c_,l_,u_),e1=s_(m_,h_,g_),t1=function(e,t,n){return RegExp(`^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)${e}(_+)(?=[\\s]|$)|${n}(_+)(?!_)(?=${t}|$)|(?!_)${t}(_+)(?=${n})|[\\s](_+)(?!_)(?=${e})|(?!_)${e}(_+)(?!_)(?=${e})`,`gu`)}(c_,l_,u_),n1=function(e,t,n){return RegExp(`^[^~]+(?=[^~])|(?!~)${e}(~~?)(?=[\\s]|$)|${n}(~~?)(?!~)(?=${t}|$)|(?!~)${t}(~~?)(?=${n})|[\\s](~~?)(?!~)(?=${e})|(?!~)${e}(~~?)(?!~)(?=${e})|${n}(~~?)(?=${n})`,`gu`)}(d_,f_,p_);function r1(e,t,n){let r=o_.test(e);if(!r&&e){let e=t.length-n.length;if(e>=1){let n=e-1,i=t.charCodeAt(n);if(i>=65024&&i<=65038&&n>=1&&(n--,i=t.charCodeAt(n)),(i&64512)==56320&&n>=1){let e=t.codePointAt(n-1);e!==void 0&&e>65535&&(r=e>=917760&&e<=917999||Z.test(String.fromCodePoint(e)))}else r=Z.test(String.fromCharCode(i))}}return r}function i1(e,t){if(!(e[1]||e[2]||e[3]||e[4]))return!1;let n=String.fromCodePoint(e[0].codePointAt(0)),r=e.index+e[0].length,i=r<t.length?String.fromCodePoint(t.codePointAt(r)):``;return Z.test(n)||Z.test(i)}function a1(e){return e.length>=5}function o1(e){let t=e.length,n=t-1;for(let r=0;r<n;){let n=e.charCodeAt(r++);if(n<55296||56320<=n)continue;let i=e.charCodeAt(r);i<56320||57344<=i||(r++,t--)}return t}var{defaults:s1}=new a_({gfm:!0,breaks:!0},{tokenizer:{emStrong(e,t,n=``){let{rules:r}=this,i=r.inline.emStrongLDelim.exec(e);if(!i)return!1;let a=a1(i);if(a&&!(i[1]||i[2]||i[3]||i[4]))return;if((a1(i)?i[4]:i[3])&&n.match(r.other.unicodeAlphaNumeric))return!1;let o=a1(i)?i[1]||i[3]||``:i[1]||i[2]||``,s=r1(n,t,e);if(!o||!n||r.inline.punctuation.exec(n)||s||Z.test(o)){let o=o1(i[0])-1,s,c,l=o,u=0,d=a&&n===i[0][0],f=r.inline.emStrongRDelimAst.source.includes(`(?!~)`),p;p=i[0][0]===`*`?f?e1:__:t1,p.lastIndex=0;let m=t.slice(-1*e.length+o),h;for(;(h=p.exec(m))!=null;){if(!(s=h[1]||h[2]||h[3]||h[4]||h[5]||h[6]))continue;c=o1(s);let t=i1(h,m),n=!!(h[3]||h[4]),r=!!(h[5]||h[6]);if(n&&!t){l+=c;continue}if(r||t){if(o%3&&!((o+c)%3)){u+=c;continue}if(d&&r)break}if((l-=c)>0)continue;c=Math.min(c,c+l+u);let i=h[0].codePointAt(0)>65535?2:1,a=e.slice(0,o+h.index+i+c);if(Math.min(o,c)%2){let e=a.slice(1,-1);return{type:`em`,raw:a,text:e,tokens:this.lexer.inlineTokens(e)}}let f=a.slice(2,-2);return{type:`strong`,raw:a,text:f,tokens:this.lexer.inlineTokens(f)}}}},del(e,t,n=``){let{rules:r}=this,i=r.inline.delLDelim.exec(e);if(!i)return!1;let a=i[1]||``,o=r1(n,t,e);if(!a||!n||r.inline.punctuation.exec(n)||o||Z.test(a)){let n=o1(i[0])-1,r,a,o=n;n1.lastIndex=0;let s=t.slice(-1*e.length+n),c;for(;(c=n1.exec(s))!=null;){if(!(r=c[1]||c[2]||c[3]||c[4]||c[5]||c[6])||(a=o1(r))!==n)continue;let t=i1(c,s);if((c[3]||c[4])&&!t){o+=a;continue}if((o-=a)>0)continue;a=Math.min(a,a+o);let i=c[0].codePointAt(0)>65535?2:1,l=e.slice(0,n+c.index+i+a),u=l.slice(n,-n);return{type:`del`,raw:l,text:u,tokens:this.lexer.inlineTokens(u)}}}}}},{tokenizer:{html:()=>void 0,tag(e){let t=this.rules.inline.tag.exec(e)?.[0];if(t!==void 0)return{type:`html`,raw:t,text:t,block:!1,inLink:!1,inRawBlock:!1}}}}),c1=class extends W{constructor(...e){super(...e),this.depth=0}blockTokens(e,t=[],n){return this.descend(e,t,()=>super.blockTokens(e,t,n))}inlineTokens(e,t=[]){return this.descend(e,t,()=>super.inlineTokens(e,t))}descend(e,t,n){if(this.depth>=24)return t.push(l1(e)),t;this.depth++;let r=n();return this.depth--,r}},l1=e=>({type:`escape`,raw:e,text:e});function u1(e){try{return new c1({...s1}).lex(e)}catch{return[{type:`paragraph`,raw:e,text:e,tokens:[l1(e)]}]}}var d1=2,f1=e=>e.type!==`space`&&e.type!==`def`,p1=class{constructor(){this.settled=[],this.settledText=``}read(e,t){let n=e.replace(/\r\n?/g,`
`);t&&n.startsWith(this.settledText)||(this.settled=[],this.settledText=``);let r=u1(n.slice(this.settledText.length)),i=[...this.settled,...r.filter(f1)];return t&&this.settle(n,r),i}settle(e,t){let n=``,r=0;for(let[i,a]of[...t.entries()].reverse()){if(n=a.raw+n,i===0||!e.endsWith(n))return;if(!f1(a)||++r<d1)continue;let o=e.slice(0,e.length-n.length);if(o.endsWith(`

`)){this.settled=this.settled.concat(t.slice(0,i).filter(f1)),this.settledText=o;return}}}},m1=e=>e??o,h1=2e5,g1=/(?:[^\n]*\n|[^\n]+){1,50}/g,_1=2e4,e0=[``,`text`,`txt`,`log`],t0=e=>e,n0=new E.State(t0),r0;function i0(){r0??=ut(async()=>{let{highlight:e}=await import(`./highlighter-C5ryI9iR.js`);return{highlight:e}},__vite__mapDeps([0,1,2]),import.meta.url).then(({highlight:e})=>n0.set(e),e=>console.warn(`The highlighter did not load, so code stays plain.`,e))}var Q=class extends O{constructor(...e){super(...e),this.code=``,this.language=``,this.growing=!1,this.linked=!1}render(){let{code:e,language:t}=this;t&&i0();let n=this.painter(),i=(this.growing||e.length>_1?e.match(g1)??[]:[e]).map(e=>si([e,t,n],()=>r`<code>${n(e,t)}</code>`));return r`<div class="code-head">
        <span class="ellipsis">${t}</span>
        <ap-copy-button .text=${e}></ap-copy-button>
      </div>
      <pre tabindex="0">${i}</pre>`}painter(){let{code:e,language:t,linked:n}=this;return n&&e0.includes(t)&&e.length<=_1?rl:e.length>h1?t0:n0.get()}};D([b({attribute:!1})],Q.prototype,`code`,void 0),D([b({attribute:!1})],Q.prototype,`language`,void 0),D([b({attribute:!1})],Q.prototype,`growing`,void 0),D([b({attribute:!1})],Q.prototype,`linked`,void 0),Q=D([y(`ap-code-block`)],Q);var a0=/&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi;function o0(e){return e.replace(a0,e=>{let{body:t}=new DOMParser().parseFromString(`<body>${e}`,`text/html`),n=t.textContent;return n.length>1&&n.endsWith(`;`)?e:n})}var s0=new Set([`http:`,`https:`,`mailto:`]),$=(e,t)=>e.map(e=>l0(e,t===`growing`?`streaming`:t)),c0=(e,t)=>t===`finished`?rl(e):e;function l0(e,n){switch(e.type){case`paragraph`:return r`<p>${$(e.tokens,n)}</p>`;case`heading`:return u0(e,n);case`code`:return r`<ap-code-block
        .code=${e.text}
        .language=${e.lang?.split(/[\s:]/)[0]??``}
        .growing=${n===`growing`}
        .linked=${n===`finished`}
      ></ap-code-block>`;case`blockquote`:return r`<blockquote>${$(e.tokens,n)}</blockquote>`;case`list`:return d0(e,n);case`checkbox`:return r`<span
        class="task ${e.checked?`checked`:``}"
        role="img"
        aria-label=${e.checked?t(`Done`):t(`To do`)}
      ></span>`;case`table`:return f0(e,n);case`hr`:return r`<hr />`;case`strong`:return r`<strong>${$(e.tokens,n)}</strong>`;case`em`:return r`<em>${$(e.tokens,n)}</em>`;case`del`:return r`<del>${$(e.tokens,n)}</del>`;case`codespan`:return r`<code>${n===`finished`?il(e.text):e.text}</code>`;case`br`:return r`<br />`;case`link`:return p0(e,n);case`image`:return m0(e);case`text`:return e.tokens?$(e.tokens,n):c0(o0(e.raw),n);case`escape`:return e.text;case`space`:case`def`:return o;default:return e.raw}}function u0({depth:e,tokens:t},n){return r`<h2 class="depth-${e}">${$(t,n)}</h2>`}function d0({ordered:e,start:t,items:n},i){let a=n.map(e=>r`<li class=${e.task?`task-item`:``}>${$(e.tokens,i)}</li>`);return e?r`<ol start=${t}>
        ${a}
      </ol>`:r`<ul>
        ${a}
      </ul>`}function f0({header:e,rows:t},n){let i=e=>m1(e.align??void 0),a=e=>r`<th class=${i(e)}>${$(e.tokens,n)}</th>`,o=e=>r`<td class=${i(e)}>${$(e.tokens,n)}</td>`,s=e=>r`<tr>
      ${e}
    </tr>`;return r`<div class="table" tabindex="0">
    <table>
      <thead>
        ${s(e.map(a))}
      </thead>
      <tbody>
        ${t.map(e=>s(e.map(o)))}
      </tbody>
    </table>
  </div>`}function p0({raw:e,href:t,text:n,tokens:i},a){let o=!e.startsWith(`[`),s=o?t:o0(t),c=a===`finished`&&_c(s.replaceAll(`%20`,` `));if(c)return nl({...c,text:e},n.replaceAll("`",``));if(!URL.canParse(s)||!s0.has(new URL(s).protocol))return e;let l=o?n:$(i,`streaming`);return r`<a href=${s} target="_blank" rel="noopener noreferrer">${l}</a>`}function m0({text:e,href:i}){let a=`${o0(e)} ${i}`.trim();return r`<span class="muted">${t(n`[Image: ${a}]`)}</span>`}var h0=32,g0=class extends O{constructor(...e){super(...e),this.text=``,this.streaming=!1,this.stream=new p1,this.blocks=[]}willUpdate(e){this.blocks=this.stream.read(this.text,this.streaming&&e.size>0)}render(){let e=this.streaming?this.blocks.at(-1):void 0,t=this.streaming?`streaming`:`finished`,n=n=>si([n],()=>l0(n,n===e?`growing`:t));return al(this.blocks,h0).map(e=>si(e,()=>r`<div class="blocks">${e.map(n)}</div>`))}};D([b({attribute:!1})],g0.prototype,`text`,void 0),D([b({attribute:!1})],g0.prototype,`streaming`,void 0),g0=D([y(`ap-markdown`)],g0);var _0=class extends O{constructor(...e){super(...e),this.open=!1}expand(){this.open=!0}render(){return r`<details .open=${this.open} @toggle=${this.followBrowser}>
      <summary @click=${this.toggle}>${k(`chevron`)}${this.renderSummary()}</summary>
      ${this.open?this.renderBody():o}
    </details>`}toggle(e){e.preventDefault(),this.open=!this.open}followBrowser(e){this.open=e.target.open}};D([ie()],_0.prototype,`open`,void 0);var ev=2e4,tv=2e3,nv=/\x1b(?:\][^\x07\x1b]*(?:\x07|\x1b\\)|\[[0-?]*[ -/]*[@-ln-~]|[()][0-B]|[=>78])/g,rv=/\x1b\[[0-?]*m/g,iv=e=>Math.max(1,Math.ceil(e.length/ev));function av(e,t){if(t<=0||t>=e.length)return t;let n=t-tv,r=e.slice(n,t).lastIndexOf(`
`);return r>=0?n+r+1:/[\udc00-\udfff]/.test(e.charAt(t))?t-1:t}var ov=(e,t)=>e.slice(av(e,t*ev),av(e,(t+1)*ev)),sv=e=>e.replace(nv,``).split(`
`).map(e=>e.split(`\r`).findLast(Boolean)??``).join(`
`),cv=e=>e.replace(rv,``);function lv({view:e,worker:n},r){let i=e.summary.get()?.editor.facts?.projectName||`Agent Panel`,a=t(r===`done`?`Claude has finished.`:`Claude is waiting for your answer.`);return n.query(`alert`,{title:i,text:a})}var uv={smallest:10,usual:13,largest:20};function dv(e={}){let{conversationId:t,skin:n,language:r,editorLanguage:i,fontSize:a,sendKey:o}=e,s=e=>e===`en`||e===`ja`?e:null;return{conversationId:typeof t==`string`?t:ea,skin:n===`light`?`light`:`dark`,language:s(r)??`auto`,editorLanguage:s(i),fontSize:typeof a==`number`?a:uv.usual,sendKey:o===`ctrlEnter`?`ctrlEnter`:`enter`}}function fv(e,t){let{facts:n}=t.editor;return{conversationId:t.conversationId,skin:n?.skin??e.skin,language:t.settings.language,editorLanguage:n?.language??e.editorLanguage,fontSize:t.settings.fontSize,sendKey:t.settings.sendKey}}function pv(e,t){let{skin:n,language:r,editorLanguage:i,fontSize:a}=e,o=i??(/^ja\b/i.test(t)?`ja`:`en`);return{skin:n,language:r===`auto`?o:r,fontSize:a}}export{ro as $,tc as A,nt as At,ts as B,m as Bt,gl as C,O as Ct,ic as D,D as Dt,cc as E,ai as Et,os as F,b as Ft,mo as G,fo as H,cs as I,y as It,ao as J,po as K,is as L,ee as Lt,ps as M,tt as Mt,hs as N,oe as Nt,nc as O,E as Ot,ms as P,ie as Pt,eo as Q,rs as R,h as Rt,fl as S,si as St,rl as T,ri as Tt,ho as U,es as V,go as W,oo as X,lo as Y,co as Z,ou as _,gi as _t,lv as a,oa as at,hl as b,mi as bt,ov as c,sa as ct,a0 as d,ea as dt,no as et,o0 as f,na as ft,su as g,_i as gt,au as h,ra as ht,fv as i,ha as it,fs as j,rt as jt,ec as k,ut as kt,cv as l,fa as lt,iu as m,ta as mt,pv as n,io as nt,sv as o,aa as ot,cu as p,ia as pt,so as q,dv as r,_a as rt,iv as s,da as st,uv as t,to as tt,_0 as u,ua as ut,_l as v,hi as vt,al as w,ii as wt,pl as x,k as xt,ml as y,A as yt,ns as z,g as zt};