import{i as e,n as t,r as n}from"./lit-localize-C2CFDusx.js";import{a as r,c as i,l as a,n as o,o as s,r as ee,t as c,u as l}from"./lit-iv3z9mOn.js";var u=250,d=4e3,f=()=>window.agentPanelPost!==void 0,p=e=>e.split(`/`)[1]??``;function m(){if(f())return{surface:`window`,open(e){window.addEventListener(`message`,({source:t,origin:n,data:r})=>{t===window&&n===location.origin&&typeof r==`string`&&e.received(r)}),e.opened()},post:e=>window.agentPanelPost?.(e)};let e=new URL(`socket`,location.href);return e.protocol=`ws:`,ne(()=>new WebSocket(e))}function te(e){window.agentPanelPost?.(JSON.stringify({epoch:0,messages:[e]}))}function ne(e,t=setTimeout){let n,r=u;function i(a){n=e(),n.addEventListener(`open`,()=>a.opened()),n.addEventListener(`message`,({data:e})=>{r=u,typeof e==`string`&&a.received(e)}),n.addEventListener(`close`,()=>{a.closed(),t(()=>i(a),r),r=Math.min(r*2,d)})}return{surface:`tab`,open:i,post(e){n?.readyState===WebSocket.OPEN&&n.send(e)}}}async function re(e){f()?te({type:`copy`,text:e.toWellFormed()}):await navigator.clipboard.writeText(e)}var ie=class{constructor(e){this.__litLocalizeEventHandler=e=>{e.detail.status===`ready`&&this.host.requestUpdate()},this.host=e}hostConnected(){window.addEventListener(e,this.__litLocalizeEventHandler)}hostDisconnected(){window.removeEventListener(e,this.__litLocalizeEventHandler)}},ae=e=>e.addController(new ie(e)),h=e=>(t,n)=>{n===void 0?customElements.define(e,t):n.addInitializer(()=>{customElements.define(e,t)})},oe={attribute:!0,type:String,converter:a,reflect:!1,hasChanged:i},se=(e=oe,t,n)=>{let{kind:r,metadata:i}=n,a=globalThis.litPropertyMetadata.get(i);if(a===void 0&&globalThis.litPropertyMetadata.set(i,a=new Map),r===`setter`&&((e=Object.create(e)).wrapped=!0),a.set(n.name,e),r===`accessor`){let{name:r}=n;return{set(n){let i=t.get.call(this);t.set.call(this,n),this.requestUpdate(r,i,e,!0,n)},init(t){return t!==void 0&&this.C(r,void 0,e,t),t}}}if(r===`setter`){let{name:r}=n;return function(n){let i=this[r];t.call(this,n),this.requestUpdate(r,i,e,!0,n)}}throw Error(`Unsupported decorator location: `+r)};function g(e){return(t,n)=>typeof n==`object`?se(e,t,n):((e,t,n)=>{let r=t.hasOwnProperty(n);return t.constructor.createProperty(n,e),r?Object.getOwnPropertyDescriptor(t,n):void 0})(e,t,n)}function _(e){return g({...e,state:!0,attribute:!1})}var ce=(e,t,n)=>(n.configurable=!0,n.enumerable=!0,Reflect.decorate&&typeof t!=`object`&&Object.defineProperty(e,t,n),n);function le(e,t){return(n,r,i)=>{let a=t=>t.renderRoot?.querySelector(e)??null;if(t){let{get:e,set:t}=typeof r==`object`?n:i??(()=>{let e=Symbol();return{get(){return this[e]},set(t){this[e]=t}}})();return ce(n,r,{get(){let n=e.call(this);return n===void 0&&((n=a(this))!==null||this.hasUpdated)&&t.call(this,n),n}})}return ce(n,r,{get(){return a(this)}})}}var ue={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},v=e=>(...t)=>({_$litDirective$:e,values:t}),y=class{constructor(e){}get _$AU(){return this._$AM._$AU}_$AT(e,t,n){this._$Ct=e,this._$AM=t,this._$Ci=n}_$AS(e,t){return this.update(e,t)}update(e,t){return this.render(...t)}},{I:de}=s,et=e=>e,tt=e=>e.strings===void 0,nt=()=>document.createComment(``),b=(e,t,n)=>{let r=e._$AA.parentNode,i=t===void 0?e._$AB:t._$AA;if(n===void 0)n=new de(r.insertBefore(nt(),i),r.insertBefore(nt(),i),e,e.options);else{let t=n._$AB.nextSibling,a=n._$AM,o=a!==e;if(o){let t;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(t=e._$AU)!==a._$AU&&n._$AP(t)}if(t!==i||o){let e=n._$AA;for(;e!==t;){let t=et(e).nextSibling;et(r).insertBefore(e,i),e=t}}}return n},x=(e,t,n=e)=>(e._$AI(t,n),e),rt={},it=(e,t=rt)=>e._$AH=t,at=e=>e._$AH,S=e=>{e._$AR(),e._$AA.remove()},ot=v(class extends y{constructor(){super(...arguments),this.key=o}render(e,t){return this.key=e,t}update(e,[t,n]){return t!==this.key&&(it(e),this.key=t),n}}),st=Object.defineProperty,ct=(e,t,n)=>t in e?st(e,t,{enumerable:!0,configurable:!0,writable:!0,value:n}):e[t]=n,lt=(e,t,n)=>(ct(e,typeof t==`symbol`?t:t+``,n),n),ut=(e,t,n)=>{if(!t.has(e))throw TypeError(`Cannot `+n)},dt=(e,t)=>{if(Object(t)!==t)throw TypeError(`Cannot use the "in" operator on this value`);return e.has(t)},C=(e,t,n)=>{if(t.has(e))throw TypeError(`Cannot add the same private member more than once`);t instanceof WeakSet?t.add(e):t.set(e,n)},en=(e,t,n)=>(ut(e,t,`access private method`),n);function tn(e,t){return Object.is(e,t)}var w=null,T=!1,E=1,D=Symbol(`SIGNAL`);function O(e){let t=w;return w=e,t}function nn(){return T}var rn={version:0,lastCleanEpoch:0,dirty:!1,producerNode:void 0,producerLastReadVersion:void 0,producerIndexOfThis:void 0,nextProducerIndex:0,liveConsumerNode:void 0,liveConsumerIndexOfThis:void 0,consumerAllowSignalWrites:!1,consumerIsAlwaysLive:!1,producerMustRecompute:()=>!1,producerRecomputeValue:()=>{},consumerMarkedDirty:()=>{},consumerOnSignalRead:()=>{}};function k(e){if(T)throw Error(typeof ngDevMode<`u`&&ngDevMode?`Assertion error: signal read during notification phase`:``);if(w===null)return;w.consumerOnSignalRead(e);let t=w.nextProducerIndex++;M(w),t<w.producerNode.length&&w.producerNode[t]!==e&&j(w)&&A(w.producerNode[t],w.producerIndexOfThis[t]),w.producerNode[t]!==e&&(w.producerNode[t]=e,w.producerIndexOfThis[t]=j(w)?un(e,w,t):0),w.producerLastReadVersion[t]=e.version}function an(e){(e.dirty||e.lastCleanEpoch!==E)&&(!e.producerMustRecompute(e)&&!ln(e)?(e.dirty=!1,e.lastCleanEpoch=E):(e.producerRecomputeValue(e),e.dirty=!1,e.lastCleanEpoch=E))}function on(e){if(e.liveConsumerNode===void 0)return;let t=T;T=!0;try{for(let t of e.liveConsumerNode)t.dirty||sn(t)}finally{T=t}}function sn(e){var t;e.dirty=!0,on(e),(t=e.consumerMarkedDirty)==null||t.call(e.wrapper??e)}function cn(e,t){if(O(t),e&&e.producerNode!==void 0&&e.producerIndexOfThis!==void 0&&e.producerLastReadVersion!==void 0){if(j(e))for(let t=e.nextProducerIndex;t<e.producerNode.length;t++)A(e.producerNode[t],e.producerIndexOfThis[t]);for(;e.producerNode.length>e.nextProducerIndex;)e.producerNode.pop(),e.producerLastReadVersion.pop(),e.producerIndexOfThis.pop()}}function ln(e){M(e);for(let t=0;t<e.producerNode.length;t++){let n=e.producerNode[t],r=e.producerLastReadVersion[t];if(r!==n.version||(an(n),r!==n.version))return!0}return!1}function un(e,t,n){var r;if(N(e),M(e),e.liveConsumerNode.length===0){(r=e.watched)==null||r.call(e.wrapper);for(let t=0;t<e.producerNode.length;t++)e.producerIndexOfThis[t]=un(e.producerNode[t],e,t)}return e.liveConsumerIndexOfThis.push(n),e.liveConsumerNode.push(t)-1}function A(e,t){var n;if(N(e),M(e),typeof ngDevMode<`u`&&ngDevMode&&t>=e.liveConsumerNode.length)throw Error(`Assertion error: active consumer index ${t} is out of bounds of ${e.liveConsumerNode.length} consumers)`);if(e.liveConsumerNode.length===1){(n=e.unwatched)==null||n.call(e.wrapper);for(let t=0;t<e.producerNode.length;t++)A(e.producerNode[t],e.producerIndexOfThis[t])}let r=e.liveConsumerNode.length-1;if(e.liveConsumerNode[t]=e.liveConsumerNode[r],e.liveConsumerIndexOfThis[t]=e.liveConsumerIndexOfThis[r],e.liveConsumerNode.length--,e.liveConsumerIndexOfThis.length--,t<e.liveConsumerNode.length){let n=e.liveConsumerIndexOfThis[t],r=e.liveConsumerNode[t];M(r),r.producerIndexOfThis[n]=t}}function j(e){return e.consumerIsAlwaysLive||(e?.liveConsumerNode?.length??0)>0}function M(e){e.producerNode??=[],e.producerIndexOfThis??=[],e.producerLastReadVersion??=[]}function N(e){e.liveConsumerNode??=[],e.liveConsumerIndexOfThis??=[]}function dn(e){if(an(e),k(e),e.value===I)throw e.error;return e.value}function er(e){let t=Object.create(tr);t.computation=e;let n=()=>dn(t);return n[D]=t,n}var P=Symbol(`UNSET`),F=Symbol(`COMPUTING`),I=Symbol(`ERRORED`),tr={...rn,value:P,dirty:!0,error:null,equal:tn,producerMustRecompute(e){return e.value===P||e.value===F},producerRecomputeValue(e){var t;if(e.value===F)throw Error(`Detected cycle in computations.`);let n=e.value;e.value=F;let r=((t=e)&&(t.nextProducerIndex=0),O(t)),i,a=!1;try{i=e.computation.call(e.wrapper),a=n!==P&&n!==I&&e.equal.call(e.wrapper,n,i)}catch(t){i=I,e.error=t}finally{cn(e,r)}a?e.value=n:(e.value=i,e.version++)}},nr=function(){throw Error()};function rr(e){let t=Object.create(or);t.value=e;let n=()=>(k(t),t.value);return n[D]=t,n}function ir(){return k(this),this.value}function ar(e,t){w?.consumerAllowSignalWrites!==!1||nr(),e.equal.call(e.wrapper,e.value,t)||(e.value=t,function(e){e.version++,E++,on(e)}(e))}var or={...rn,equal:tn,value:void 0},L=Symbol(`node`),R;(e=>{var t,n,r,i;class a{constructor(r,i={}){C(this,n),lt(this,t);let a=rr(r)[D];if(this[L]=a,a.wrapper=this,i){let t=i.equals;t&&(a.equal=t),a.watched=i[e.subtle.watched],a.unwatched=i[e.subtle.unwatched]}}get(){if(!(0,e.isState)(this))throw TypeError(`Wrong receiver type for Signal.State.prototype.get`);return ir.call(this[L])}set(t){if(!(0,e.isState)(this))throw TypeError(`Wrong receiver type for Signal.State.prototype.set`);if(nn())throw Error(`Writes to signals not permitted during Watcher callback`);ar(this[L],t)}}t=L,n=new WeakSet,e.isState=e=>typeof e==`object`&&dt(n,e),e.State=a;class o{constructor(t,n){C(this,i),lt(this,r);let a=er(t)[D];if(a.consumerAllowSignalWrites=!0,this[L]=a,a.wrapper=this,n){let t=n.equals;t&&(a.equal=t),a.watched=n[e.subtle.watched],a.unwatched=n[e.subtle.unwatched]}}get(){if(!(0,e.isComputed)(this))throw TypeError(`Wrong receiver type for Signal.Computed.prototype.get`);return dn(this[L])}}r=L,i=new WeakSet,e.isComputed=e=>typeof e==`object`&&dt(i,e),e.Computed=o,(t=>{var n,r,i,a;t.untrack=function(e){let t,n=null;try{n=O(null),t=e()}finally{O(n)}return t},t.introspectSources=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isWatcher)(t))throw TypeError(`Called introspectSources without a Computed or Watcher argument`);return t[L].producerNode?.map(e=>e.wrapper)??[]},t.introspectSinks=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isState)(t))throw TypeError(`Called introspectSinks without a Signal argument`);return t[L].liveConsumerNode?.map(e=>e.wrapper)??[]},t.hasSinks=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isState)(t))throw TypeError(`Called hasSinks without a Signal argument`);let n=t[L].liveConsumerNode;return n?n.length>0:!1},t.hasSources=function(t){if(!(0,e.isComputed)(t)&&!(0,e.isWatcher)(t))throw TypeError(`Called hasSources without a Computed or Watcher argument`);let n=t[L].producerNode;return n?n.length>0:!1};class o{constructor(e){C(this,r),C(this,i),lt(this,n);let t=Object.create(rn);t.wrapper=this,t.consumerMarkedDirty=e,t.consumerIsAlwaysLive=!0,t.consumerAllowSignalWrites=!1,t.producerNode=[],this[L]=t}watch(...t){if(!(0,e.isWatcher)(this))throw TypeError(`Called unwatch without Watcher receiver`);en(this,i,a).call(this,t);let n=this[L];n.dirty=!1;let r=O(n);for(let e of t)k(e[L]);O(r)}unwatch(...t){if(!(0,e.isWatcher)(this))throw TypeError(`Called unwatch without Watcher receiver`);en(this,i,a).call(this,t);let n=this[L];M(n);for(let e=n.producerNode.length-1;e>=0;e--)if(t.includes(n.producerNode[e].wrapper)){A(n.producerNode[e],n.producerIndexOfThis[e]);let t=n.producerNode.length-1;if(n.producerNode[e]=n.producerNode[t],n.producerIndexOfThis[e]=n.producerIndexOfThis[t],n.producerNode.length--,n.producerIndexOfThis.length--,n.nextProducerIndex--,e<n.producerNode.length){let t=n.producerIndexOfThis[e],r=n.producerNode[e];N(r),r.liveConsumerIndexOfThis[t]=e}}}getPending(){if(!(0,e.isWatcher)(this))throw TypeError(`Called getPending without Watcher receiver`);return this[L].producerNode.filter(e=>e.dirty).map(e=>e.wrapper)}}n=L,r=new WeakSet,i=new WeakSet,a=function(t){for(let n of t)if(!(0,e.isComputed)(n)&&!(0,e.isState)(n))throw TypeError(`Called watch/unwatch without a Computed or State argument`)},e.isWatcher=e=>dt(r,e),t.Watcher=o,t.currentComputed=function(){return w?.wrapper},t.watched=Symbol(`watched`),t.unwatched=Symbol(`unwatched`)})(e.subtle||={})})(R||={});var sr=!1,cr=new R.subtle.Watcher(()=>{sr||(sr=!0,queueMicrotask(()=>{sr=!1;for(let e of cr.getPending())e.get();cr.watch()}))});new FinalizationRegistry(e=>{e.unwatch(...R.subtle.introspectSources(e))});var z=(e,t)=>{let n=e._$AN;if(n===void 0)return!1;for(let e of n)e._$AO?.(t,!1),z(e,t);return!0},B=e=>{let t,n;do{if((t=e._$AM)===void 0)break;(n=t._$AN).delete(e),e=t}while(n?.size===0)},lr=e=>{for(let t;t=e._$AM;e=t){let n=t._$AN;if(n===void 0)t._$AN=n=new Set;else if(n.has(e))break;n.add(e),ei(t)}};function ur(e){this._$AN===void 0?this._$AM=e:(B(this),this._$AM=e,lr(this))}function dr(e,t=!1,n=0){let r=this._$AH,i=this._$AN;if(i!==void 0&&i.size!==0){if(t){if(Array.isArray(r))for(let e=n;e<r.length;e++)z(r[e],!1),B(r[e]);else r!=null&&(z(r,!1),B(r))}else z(this,e)}}var ei=e=>{e.type==ue.CHILD&&(e._$AP??=dr,e._$AQ??=ur)},ti=class extends y{constructor(){super(...arguments),this._$AN=void 0}_$AT(e,t,n){super._$AT(e,t,n),lr(this),this.isConnected=e._$AU}_$AO(e,t=!0){e!==this.isConnected&&(this.isConnected=e,e?this.reconnected?.():this.disconnected?.()),t&&(z(this,e),B(this))}setValue(e){if(tt(this._$Ct))this._$Ct._$AI(e,this);else{let t=[...this._$Ct._$AH];t[this._$Ci]=e,this._$Ct._$AI(t,this,0)}}disconnected(){}reconnected(){}},ni=!1,ri=new R.subtle.Watcher(async()=>{ni||(ni=!0,queueMicrotask(()=>{ni=!1;for(let e of ri.getPending())e.get();ri.watch()}))});R.State,R.Computed;function V(e,t,n,r){var i=arguments.length,a=i<3?t:r===null?r=Object.getOwnPropertyDescriptor(t,n):r,o;if(typeof Reflect==`object`&&typeof Reflect.decorate==`function`)a=Reflect.decorate(e,t,n,r);else for(var s=e.length-1;s>=0;s--)(o=e[s])&&(a=(i<3?o(a):i>3?o(t,n,a):o(t,n))||a);return i>3&&a&&Object.defineProperty(t,n,a),a}var H=class extends c{#e=new R.State({});#t=new R.Computed(()=>{this.#e.get(),super.performUpdate()});#n=new R.subtle.Watcher(()=>this.requestUpdate());constructor(){super(),ae(this)}connectedCallback(){super.connectedCallback(),this.#n.watch(this.#t),this.requestUpdate()}disconnectedCallback(){super.disconnectedCallback(),this.#n.unwatch(this.#t)}performUpdate(){this.isUpdatePending&&(this.#e.set({}),this.#n.watch(),this.#t.get())}},U=class extends H{};V([g({attribute:!1})],U.prototype,`panel`,void 0);var W=class extends H{createRenderRoot(){return this}};function G(e){let t=e.getRootNode();return t instanceof ShadowRoot&&t.host instanceof U?t.host.panel:null}var ii={},ai=v(class extends y{constructor(){super(...arguments),this.ot=ii}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((e,t)=>e===this.ot[t]))return ee}else if(this.ot===t)return ee;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}}),oi={xmlns:`http://www.w3.org/2000/svg`,width:24,height:24,viewBox:`0 0 24 24`,fill:`none`,stroke:`currentColor`,"stroke-width":2,"stroke-linecap":`round`,"stroke-linejoin":`round`},si=([e,t,n])=>{let r=document.createElementNS(`http://www.w3.org/2000/svg`,e);return Object.keys(t).forEach(e=>{r.setAttribute(e,String(t[e]))}),n?.length&&n.forEach(e=>{let t=si(e);r.appendChild(t)}),r},ci=(e,t={})=>si([`svg`,{...oi,...t},e]),li={arrowDown:[[`path`,{d:`M12 5v14`}],[`path`,{d:`m19 12-7 7-7-7`}]],asset:[[`path`,{d:`M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z`}],[`path`,{d:`M14 2v5a1 1 0 0 0 1 1h5`}]],automatic:[[`path`,{d:`M15.914 4a1.5 1.5 0 0 0-2.474-1.561l-9 9A1.5 1.5 0 0 0 5.5 14h4.002a.5.5 0 0 1 .471.666L8.086 20a1.5 1.5 0 0 0 2.475 1.56l9-9A1.5 1.5 0 0 0 18.5 10h-3.997a.5.5 0 0 1-.472-.667z`}]],ban:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M4.929 4.929 19.07 19.071`}]],bot:[[`path`,{d:`M12 8V4H8`}],[`rect`,{width:`16`,height:`12`,x:`4`,y:`8`,rx:`2`}],[`path`,{d:`M2 14h2`}],[`path`,{d:`M20 14h2`}],[`path`,{d:`M15 13v2`}],[`path`,{d:`M9 13v2`}]],bug:[[`path`,{d:`M12 20v-9`}],[`path`,{d:`M14 7a4 4 0 0 1 4 4v3a6 6 0 0 1-12 0v-3a4 4 0 0 1 4-4z`}],[`path`,{d:`M14.12 3.88 16 2`}],[`path`,{d:`M21 21a4 4 0 0 0-3.81-4`}],[`path`,{d:`M21 5a4 4 0 0 1-3.55 3.97`}],[`path`,{d:`M22 13h-4`}],[`path`,{d:`M3 21a4 4 0 0 1 3.81-4`}],[`path`,{d:`M3 5a4 4 0 0 0 3.55 3.97`}],[`path`,{d:`M6 13H2`}],[`path`,{d:`m8 2 1.88 1.88`}],[`path`,{d:`M9 7.13V6a3 3 0 1 1 6 0v1.13`}]],chat:[[`path`,{d:`M22 17a2 2 0 0 1-2 2H6.828a2 2 0 0 0-1.414.586l-2.202 2.202A.71.71 0 0 1 2 21.286V5a2 2 0 0 1 2-2h16a2 2 0 0 1 2 2z`}]],check:[[`path`,{d:`M20 6 9 17l-5-5`}]],chevron:[[`path`,{d:`m9 18 6-6-6-6`}]],clock:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M12 6v6l4 2`}]],close:[[`path`,{d:`M18 6 6 18`}],[`path`,{d:`m6 6 12 12`}]],copy:[[`rect`,{width:`14`,height:`14`,x:`8`,y:`8`,rx:`2`,ry:`2`}],[`path`,{d:`M4 16c-1.1 0-2-.9-2-2V4c0-1.1.9-2 2-2h10c1.1 0 2 .9 2 2`}]],done:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`m16 9-5.5 5.5L8 12`}]],down:[[`path`,{d:`m6 9 6 6 6-6`}]],download:[[`path`,{d:`M12 15V3`}],[`path`,{d:`M21 15v4a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2v-4`}],[`path`,{d:`m7 10 5 5 5-5`}]],error:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`line`,{x1:`12`,x2:`12`,y1:`8`,y2:`12`}],[`line`,{x1:`12`,x2:`12.01`,y1:`16`,y2:`16`}]],external:[[`path`,{d:`M15 3h6v6`}],[`path`,{d:`M10 14 21 3`}],[`path`,{d:`M18 13v6a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2h6`}]],failed:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`m15 9-6 6`}],[`path`,{d:`m9 9 6 6`}]],history:[[`path`,{d:`M3 12a9 9 0 1 0 9-9 9.75 9.75 0 0 0-6.74 2.74L3 8`}],[`path`,{d:`M3 3v5h5`}],[`path`,{d:`M12 7v5l4 2`}]],image:[[`rect`,{width:`18`,height:`18`,x:`3`,y:`3`,rx:`2`,ry:`2`}],[`circle`,{cx:`9`,cy:`9`,r:`2`}],[`path`,{d:`m21 15-3.086-3.086a2 2 0 0 0-2.828 0L6 21`}]],info:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M12 16v-4`}],[`path`,{d:`M12 8h.01`}]],minus:[[`path`,{d:`M5 12h14`}]],object:[[`path`,{d:`M21 8a2 2 0 0 0-1-1.73l-7-4a2 2 0 0 0-2 0l-7 4A2 2 0 0 0 3 8v8a2 2 0 0 0 1 1.73l7 4a2 2 0 0 0 2 0l7-4A2 2 0 0 0 21 16Z`}],[`path`,{d:`m3.3 7 8.7 5 8.7-5`}],[`path`,{d:`M12 22V12`}]],pending:[[`circle`,{cx:`12`,cy:`12`,r:`10`}]],plan:[[`path`,{d:`M13 5h8`}],[`path`,{d:`M13 12h8`}],[`path`,{d:`M13 19h8`}],[`path`,{d:`m3 17 2 2 4-4`}],[`path`,{d:`m3 7 2 2 4-4`}]],plus:[[`path`,{d:`M5 12h14`}],[`path`,{d:`M12 5v14`}]],question:[[`circle`,{cx:`12`,cy:`12`,r:`10`}],[`path`,{d:`M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5`}],[`path`,{d:`M12 17h.01`}]],receipt:[[`path`,{d:`M13 16H8`}],[`path`,{d:`M14 8H8`}],[`path`,{d:`M16 12H8`}],[`path`,{d:`M4 3a1 1 0 0 1 1-1 1.3 1.3 0 0 1 .7.2l.933.6a1.3 1.3 0 0 0 1.4 0l.934-.6a1.3 1.3 0 0 1 1.4 0l.933.6a1.3 1.3 0 0 0 1.4 0l.933-.6a1.3 1.3 0 0 1 1.4 0l.934.6a1.3 1.3 0 0 0 1.4 0l.933-.6A1.3 1.3 0 0 1 19 2a1 1 0 0 1 1 1v18a1 1 0 0 1-1 1 1.3 1.3 0 0 1-.7-.2l-.933-.6a1.3 1.3 0 0 0-1.4 0l-.934.6a1.3 1.3 0 0 1-1.4 0l-.933-.6a1.3 1.3 0 0 0-1.4 0l-.933.6a1.3 1.3 0 0 1-1.4 0l-.934-.6a1.3 1.3 0 0 0-1.4 0l-.933.6a1.3 1.3 0 0 1-.7.2 1 1 0 0 1-1-1z`}]],rewind:[[`path`,{d:`M9 14 4 9l5-5`}],[`path`,{d:`M4 9h10.5a5.5 5.5 0 0 1 5.5 5.5 5.5 5.5 0 0 1-5.5 5.5H11`}]],running:[[`path`,{d:`M10.1 2.182a10 10 0 0 1 3.8 0`}],[`path`,{d:`M13.9 21.818a10 10 0 0 1-3.8 0`}],[`path`,{d:`M17.609 3.721a10 10 0 0 1 2.69 2.7`}],[`path`,{d:`M2.182 13.9a10 10 0 0 1 0-3.8`}],[`path`,{d:`M20.279 17.609a10 10 0 0 1-2.7 2.69`}],[`path`,{d:`M21.818 10.1a10 10 0 0 1 0 3.8`}],[`path`,{d:`M3.721 6.391a10 10 0 0 1 2.7-2.69`}],[`path`,{d:`M6.391 20.279a10 10 0 0 1-2.69-2.7`}]],scene:[[`path`,{d:`M12.83 2.18a2 2 0 0 0-1.66 0L2.6 6.08a1 1 0 0 0 0 1.83l8.58 3.91a2 2 0 0 0 1.66 0l8.58-3.9a1 1 0 0 0 0-1.83z`}],[`path`,{d:`M2 12a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 12`}],[`path`,{d:`M2 17a1 1 0 0 0 .58.91l8.6 3.91a2 2 0 0 0 1.65 0l8.58-3.9A1 1 0 0 0 22 17`}]],script:[[`path`,{d:`M6 22a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2h8a2.4 2.4 0 0 1 1.704.706l3.588 3.588A2.4 2.4 0 0 1 20 8v12a2 2 0 0 1-2 2z`}],[`path`,{d:`M14 2v5a1 1 0 0 0 1 1h5`}],[`path`,{d:`M10 12.5 8 15l2 2.5`}],[`path`,{d:`m14 12.5 2 2.5-2 2.5`}]],search:[[`path`,{d:`m21 21-4.34-4.34`}],[`circle`,{cx:`11`,cy:`11`,r:`8`}]],selection:[[`path`,{d:`M13.97 15.76a3 3 0 0 1 1.8-1.8l5.71-2.08a1 1 0 0 0-.1-1.8l-17-7a1 1 0 0 0-1.3 1.3l7 17a1 1 0 0 0 1.86-.04z`}]],send:[[`path`,{d:`M22 12H6`}],[`path`,{d:`M3.1 5.43a1 1 0 0 1 1.28-1.35l17 7a1 1 0 0 1 0 1.84l-17 7a1 1 0 0 1-1.28-1.35l2.5-5.28a3 3 0 0 0 0-2.58z`}]],settings:[[`path`,{d:`M9.671 4.136a2.34 2.34 0 0 1 4.659 0 2.34 2.34 0 0 0 3.319 1.915 2.34 2.34 0 0 1 2.33 4.033 2.34 2.34 0 0 0 0 3.831 2.34 2.34 0 0 1-2.33 4.033 2.34 2.34 0 0 0-3.319 1.915 2.34 2.34 0 0 1-4.659 0 2.34 2.34 0 0 0-3.32-1.915 2.34 2.34 0 0 1-2.33-4.033 2.34 2.34 0 0 0 0-3.831A2.34 2.34 0 0 1 6.35 6.051a2.34 2.34 0 0 0 3.319-1.915`}],[`circle`,{cx:`12`,cy:`12`,r:`3`}]],shield:[[`path`,{d:`M20 13c0 5-3.5 7.5-7.66 8.95a1 1 0 0 1-.67-.01C7.5 20.5 4 18 4 13V6a1 1 0 0 1 1-1c2 0 4.5-1.2 6.24-2.72a1.17 1.17 0 0 1 1.52 0C14.51 3.81 17 5 19 5a1 1 0 0 1 1 1z`}],[`path`,{d:`M9 9.5a3 2.5 0 0 1 6 0c0 2-2 2-3 3.5`}],[`path`,{d:`M12 17h.01`}]],stop:[[`rect`,{width:`18`,height:`18`,x:`3`,y:`3`,rx:`2`}]],tools:[[`path`,{d:`M14.7 6.3a1 1 0 0 0 0 1.4l1.6 1.6a1 1 0 0 0 1.4 0l3.106-3.105c.32-.322.863-.22.983.218a6 6 0 0 1-8.259 7.057l-7.91 7.91a1 1 0 0 1-2.999-3l7.91-7.91a6 6 0 0 1 7.057-8.259c.438.12.54.662.219.984z`}]],up:[[`path`,{d:`m18 15-6-6-6 6`}]],warning:[[`path`,{d:`m21.73 18-8-14a2 2 0 0 0-3.48 0l-8 14A2 2 0 0 0 4 21h16a2 2 0 0 0 1.73-3`}],[`path`,{d:`M12 9v4`}],[`path`,{d:`M12 17h.01`}]]},K=e=>ai([e],()=>ci(li[e],{class:`icon icon-${e}`,"aria-hidden":`true`})),ui=/((?![\t\n \u3000])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;function di(e){return`U+${(e.codePointAt(0)??0).toString(16).toUpperCase().padStart(4,`0`)}`}function q(e){let t=e.split(ui);return t.length===1?e:t.map((e,t)=>t%2==0?e:r`<span class="invisible-character">${di(e)}</span>`)}var ea=e=>e.replace(new RegExp(ui,`gu`),e=>`‹${di(e)}›`),ta=(e,t)=>r`<div class="help-box ${e}">
    ${K(e)}
    <div>${t}</div>
  </div>`,na=e=>e?r`<pre class="verbatim inset">${q(e.replaceAll(`\r
`,`
`))}</pre>`:o,ra=l`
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
`,ia=class extends Event{constructor(){super(`ap-done`,{bubbles:!0,composed:!0})}},aa=class extends Event{constructor(){super(`ap-sent`,{bubbles:!0,composed:!0})}},oa=class extends Event{constructor(e){super(`ap-collapse`,{bubbles:!0,composed:!0}),this.collapsed=e}},sa=class extends Event{constructor(e){super(`ap-switch-chat`,{bubbles:!0,composed:!0}),this.intent=e}},ca=class extends Event{constructor(e){super(`ap-open-page`,{bubbles:!0,composed:!0}),this.page=e}},la=229,ua=e=>e.isComposing||e.keyCode===la,da=e=>e.key===`Enter`&&!e.shiftKey&&!ua(e),eo=(e,t)=>da(e)&&(t===`enter`||e.ctrlKey||e.metaKey),to=e=>!e.repeat&&!ua(e)&&![`Control`,`Alt`,`AltGraph`,`Meta`].some(t=>e.getModifierState(t)),no=e=>e.detail>1,J=String.raw`(?:Assets|Packages|ProjectSettings|UapStaging)[/\\]`,ro=String.raw`\.[A-Za-z]\w{0,19}(?!\w|\.\w|[/\\])`,io=`cs|shader|shadergraph|hlsl|cginc|compute|unity|prefab|mat|asset|asmdef|anim|controller|uxml|uss|inputactions`,ao=String.raw`(?:(?::|:line |#L)(?<line>\d{1,7})(?:[:-]L?\d+)?|\((?<compilerLine>\d{1,7})(?:,\d+)?\))?`,oo=[String.raw`(?<=["'“「])${J}[^\n"'”」:*?<>|]{1,240}?${ro}(?=["'”」:(])`,String.raw`(?<=^|\(at )${J}[^\n":*?<>|.]{1,240}\.cs(?=:\d|\(\d)`,String.raw`(?<![\w.-])${J}[\p{L}\p{N}\p{M}_./\\@+~-]{1,240}?${ro}`,String.raw`(?<![\w./\\-])\w[\w./-]{0,160}?\.(?:${io})(?!\w|\.\w|/)`],so=RegExp(`(?<name>${oo.join(`|`)})${ao}`,`gmu`),co=new RegExp(String.raw`^(?<name>${J}[^\n":*?<>|]{1,240}?|[^\s":*?<>|()]{1,240}?\.(?:${io}))${ao}$`,`u`);function lo(e){let{name:t=``,line:n,compilerLine:r}=e.groups??{};return{text:e[0],name:t.replaceAll(`\\`,`/`),line:Number(n??r)||null}}function uo(e){let t=co.exec(e);return t&&lo(t)}function es(e){let t=[],n=0;for(let r of e.matchAll(so))t.push(e.slice(n,r.index),lo(r)),n=r.index+r[0].length;return[...t,e.slice(n)]}var Y=class extends W{constructor(...e){super(...e),this.label=``}render(){let{text:e,name:t}=this.reference;return G(this)?.links.pathOf(t)?r`<span class="file-link" role="link" tabindex="0" @click=${this.open} @keydown=${this.openOnEnter}>${this.label||e}</span>`:e}open(){G(this)?.links.open(this.reference.name,this.reference.line)}openOnEnter(e){e.key===`Enter`&&!e.repeat&&this.open()}};V([g({attribute:!1})],Y.prototype,`reference`,void 0),V([g({attribute:!1})],Y.prototype,`label`,void 0),Y=V([h(`ap-file-link`)],Y);var ts=(e,t=``)=>r`<ap-file-link .reference=${e} .label=${t}></ap-file-link>`;function ns(e){let t=es(e);return t.length===1?e:t.map(e=>typeof e==`string`?e:ts(e))}function rs(e){let t=uo(e);return t?ts(t):ns(e)}var is=()=>document.documentElement.lang||`en`,as=e=>e.toLocaleString(is()),os=e=>`${Math.round(e*100)}%`;function ss(e){let t=new Date(e),n=new Date,r=t.toDateString()===n.toDateString();return t.toLocaleString(is(),{...t.getFullYear()!==n.getFullYear()&&{year:`numeric`},...!r&&{month:`short`,day:`numeric`},hour:`numeric`,minute:`2-digit`})}function cs(e,t){return Array.from({length:Math.ceil(e.length/t)},(n,r)=>e.slice(r*t,(r+1)*t))}var ls=2e3,us=200,ds={context:` `,added:`+`,removed:`-`},X=class extends W{constructor(...e){super(...e),this.hunks=[],this.shown=ls}render(){let e=this.shown,i=this.hunks.map(t=>{let n=t.slice(0,Math.max(0,e));return e-=t.length,n.length?ec(n):o}),a=r`<p class="diff-note">
      <button @click=${()=>this.shown+=ls}>
        ${t(n`${as(-e)} more lines…`)}
      </button>
    </p>`;return r`${i}${e<0?a:o}`}};V([g({attribute:!1})],X.prototype,`hunks`,void 0),V([_()],X.prototype,`shown`,void 0),X=V([h(`ap-diff-hunks`)],X);function ec(e){return r`<div class="hunk">${cs(e,us).map(e=>r`<div class="lines">${e.map(tc)}</div>`)}</div>`}function tc({kind:e,text:t,number:n}){let i=q(t.replace(/\r$/,``));return r`<div class="diff-line ${e}">
    <span class="line-number" aria-hidden="true">${n}</span>
    <span class="sign">${ds[e]}</span>
    <span class="verbatim">${i}</span>
  </div>`}function nc(e,n){return r`${n?r`<div class="diff">
    <div class="diff-head">
      <code class="verbatim">${rc(n.path)}</code>
      ${n.basis===`new`?r`<span class="muted">${t(`New file`)}</span>`:o}
      ${ic(n)}
    </div>
    ${ac(n)}
  </div>`:o}${e.length?function(e){return r`<dl class="fields">
    ${e.map(({name:e,value:t})=>r`<dt>${q(e)}</dt>
          <dd><pre class="verbatim">${q(t)}</pre></dd>`)}
  </dl>`}(e):o}`}function rc(e){let t=q(e);return t===e?rs(e):t}function ic({hunks:e}){let t=e.flat(),n=e=>t.filter(t=>t.kind===e).length;return r`<span class="added-count">+${n(`added`)}</span>
    <span class="removed-count">−${n(`removed`)}</span>`}function ac({basis:e,hunks:n}){let i=t(`The file could not be compared, so this shows only the requested text.`);return r`${e===`unread`?r`<p class="diff-note">${i}</p>`:o}
    <ap-diff-hunks .hunks=${n}></ap-diff-hunks>`}var oc=l`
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
`,Z={next:1/0,latest:1/0};window.addEventListener(`stalepicture`,({detail:e})=>{Z.next=performance.now()-e}),window.addEventListener(`pointerdown`,()=>{Z.latest=Z.next,Z.next=1/0},{capture:!0});var sc=class{constructor(e){this.host=e,this.shownSince=0,this.refusedLateClick=!1}showing(...e){let t=JSON.stringify(e);t!==this.shown&&(this.shown=t,this.shownSince=performance.now(),this.refusedLateClick=!1)}listener(e){return t=>{if(no(t))return;let n=t.detail>0;this.refusedLateClick=n&&Z.latest<=this.shownSince,this.host.requestUpdate(),this.refusedLateClick||e()}}notice(){return this.refusedLateClick?r`<p class="late-click" role="alert">
      ${t(`Your click came before Unity had drawn this, so it did not count.`)}
    </p>`:o}},cc=l`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }

  .card {
    display: flex;
    flex-direction: column;
    min-height: 0;
    border: 1px solid var(--border);
    border-top: 2px solid light-dark(#b07d00, #d9a921);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .card-head {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    padding: 5px 8px;
  }

  .card-head .icon {
    color: var(--warning);
  }

  .card-head h2 {
    flex: 1 1 60%;
    overflow-wrap: anywhere;
  }

  .card-body {
    min-height: 0;
    overflow-y: auto;
    overflow-wrap: anywhere;
    outline-offset: -2px;
  }

  .late-click {
    padding: 5px 8px 0;
  }

  .card .actions {
    justify-content: flex-end;
    padding: 6px 8px;
  }

  .card .actions button {
    min-width: 64px;
  }
`,lc=2e3,Q=class extends H{constructor(...e){super(...e),this.text=``,this.label=``,this.outcome=null,this.timer=0}static{this.styles=[ra,l`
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
      ${K(this.outcome===`copied`?`check`:`copy`)}
      <span aria-live="polite">${this.outcome?e[this.outcome]:t(`Copy`)}</span>
    </button>`}async copy(){this.outcome=await re(this.text).then(()=>`copied`,()=>`failed`),clearTimeout(this.timer),this.timer=window.setTimeout(()=>this.outcome=null,lc)}};V([g({attribute:!1})],Q.prototype,`text`,void 0),V([g({attribute:!1})],Q.prototype,`label`,void 0),V([_()],Q.prototype,`outcome`,void 0),Q=V([h(`ap-copy-button`)],Q);var uc={session:()=>t(`Until Claude Code restarts`),local:()=>t(`For you, in this project`),project:()=>t(`For everyone in this project`),user:()=>t(`For you, in every project`),managed:()=>t(`Set by your organisation`),other:()=>t(`From another source`)},dc=new Map([[`default`,()=>t(`Default`)],[`acceptEdits`,()=>t(`Accept edits`)],[`plan`,()=>t(`Plan`)],[`bypassPermissions`,()=>t(`Bypass permissions`)]]),el=e=>dc.get(e)?.()??e,tl=`first`,nl=1e6,rl=31457280,il={changes:500,errors:20},al=8e3,ol={page:[],draft:[],scroll:[],tail:[],edit:[],rewind:[]},sl=[],$=e=>typeof e==`object`&&!!e,cl=e=>$(e)&&Number.isInteger(e.version)?Number(e.version):0,ll=e=>e.length+1,ul=(e,t)=>({...t,version:ll(e)}),dl=(e,t)=>cl(t)>ll(e);function eu(e,t){let n=cl(t);if(!$(t)||n<1||dl(e,t))return null;try{return ul(e,e.slice(n-1).reduce((e,t)=>t(e),t))}catch(e){return console.warn(`A stored record could not be migrated.`,e),null}}var tu=[`selection`,`scene`,`errors`,`asset`,`object`];function nu(e){if(!$(e))return!1;let t=(...t)=>t.every(t=>typeof e[t]==`string`);return e.kind===`image`?t(`id`,`label`,`blob`,`thumbnail`):e.kind===`text`&&tu.includes(e.source)&&t(`id`,`label`,`text`)}var ru=e=>Array.isArray(e)?e.filter(nu):[],iu=e=>e.kind===`text`?e.text:e.blob;function au(e,t){let n=[...e];for(let e of t)n.some(t=>t.id===e.id||iu(t)===iu(e))||n.push(e);return n}var ou={text:``,attachments:[],selectionStart:0,selectionEnd:0,pending:null,revision:0};function su(e){let{text:t,revision:n,pending:r}=e;if(typeof t!=`string`||typeof n!=`number`)return null;let i=e=>typeof e==`number`?e:t.length;return{text:t,attachments:ru(e.attachments),selectionStart:i(e.selectionStart),selectionEnd:i(e.selectionEnd),pending:$(r)&&typeof r.id==`string`&&typeof r.text==`string`?{id:r.id,text:r.text,attachmentIds:Array.isArray(r.attachmentIds)?r.attachmentIds.map(String):[]}:null,revision:n}}var cu=({text:e,attachments:t})=>!e.trim()&&t.length===0,lu=e=>e.map(({id:e})=>e);function uu(e,{text:t,attachmentIds:n}){let r=e.attachments.filter(({id:e})=>!n.includes(e)),i=e.text.indexOf(t);if(i<0)return{...e,attachments:r};let a=e=>e<=i?e:Math.max(i,e-t.length);return{...e,attachments:r,text:e.text.slice(0,i)+e.text.slice(i+t.length),selectionStart:a(e.selectionStart),selectionEnd:a(e.selectionEnd)}}var du=(e,t,n)=>{let r=new Map;for(let i=t;i<=n;i++)r.set(e[i],i);return r},ed=v(class extends y{constructor(e){if(super(e),e.type!==ue.CHILD)throw Error(`repeat() can only be used in text expressions`)}dt(e,t,n){let r;n===void 0?n=t:t!==void 0&&(r=t);let i=[],a=[],o=0;for(let t of e)i[o]=r?r(t,o):o,a[o]=n(t,o),o++;return{values:a,keys:i}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,r]){let i=at(e),{values:a,keys:o}=this.dt(t,n,r);if(!Array.isArray(i))return this.ut=o,a;let s=this.ut??=[],c=[],l,u,d=0,f=i.length-1,p=0,m=a.length-1;for(;d<=f&&p<=m;)if(i[d]===null)d++;else if(i[f]===null)f--;else if(s[d]===o[p])c[p]=x(i[d],a[p]),d++,p++;else if(s[f]===o[m])c[m]=x(i[f],a[m]),f--,m--;else if(s[d]===o[m])c[m]=x(i[d],a[m]),b(e,c[m+1],i[d]),d++,m--;else if(s[f]===o[p])c[p]=x(i[f],a[p]),b(e,i[d],i[f]),f--,p++;else if(l===void 0&&(l=du(o,p,m),u=du(s,d,f)),l.has(s[d])){if(l.has(s[f])){let t=u.get(o[p]),n=t===void 0?null:i[t];if(n===null){let t=b(e,i[d]);x(t,a[p]),c[p]=t}else c[p]=x(n,a[p]),b(e,i[d],n),i[t]=null;p++}else S(i[f]),f--}else S(i[d]),d++;for(;p<=m;){let t=b(e,c[m+1]);x(t,a[p]),c[p++]=t}for(;d<=f;){let e=i[d++];e!==null&&S(e)}return this.ut=o,it(e,c),ee}}),td=e=>e instanceof Error?e.message:String(e),nd=class{constructor(e){this.host=e,this.error=null,this.loading=!1}async follow(e){this.latest=e,this.loading=!0,this.error=null,this.host.requestUpdate();let[t]=await Promise.allSettled([e]);e===this.latest&&(this.value=t.status===`fulfilled`?t.value:void 0,this.error=t.status===`rejected`?td(t.reason):null,this.loading=!1,this.host.requestUpdate())}},rd=()=>r`<p class="muted loading">${t(`Loading…`)}</p>`,id=(e,n,i)=>r`<div role="alert">
    ${ta(`error`,r`<p>${e}</p>
        ${na(n)}
        <div class="actions"><button @click=${i}>${t(`Try again`)}</button></div>`)}
  </div>`,ad=120,od=class extends U{constructor(...e){super(...e),this.chats=[]}static{this.styles=[ra,l`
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
    </ul>`}item(e,n){let i=this.panel.drafts.get(e),a=i.text.trim().slice(0,ad)||i.attachments[0]?.label;return r`<li>
      <button
        class="flat"
        ?disabled=${!this.panel.view.active.get()}
        @click=${()=>this.dispatchEvent(new sa({type:`openChat`,conversation:e}))}
      >
        ${K(`chat`)}
        <span class="ellipsis">${n||a||t(`Untitled chat`)}</span>
        ${cu(i)?o:r`<span class="draft muted">${t(`Draft`)}</span>`}
      </button>
    </li>`}};V([g({attribute:!1})],od.prototype,`chats`,void 0),od=V([h(`ap-recent-chats`)],od);var sd=new WeakMap,cd=v(class extends ti{render(e){return o}update(e,[t]){let n=t!==this.G;return n&&this.rt(void 0),(n||this.lt!==this.ct)&&(this.G=t,this.ht=e.options?.host,this.rt(this.ct=e.element)),o}rt(e){if(this.G!==void 0){if(this.isConnected||(e=void 0),typeof this.G==`function`){let t=this.ht??globalThis,n=sd.get(t);n===void 0&&(n=new WeakMap,sd.set(t,n)),n.get(this.G)!==void 0&&this.G.call(this.ht,void 0),n.set(this.G,e),e!==void 0&&this.G.call(this.ht,e)}else this.G.value=e}}get lt(){return typeof this.G==`function`?sd.get(this.ht??globalThis)?.get(this.G):this.G?.value}disconnected(){this.lt===this.ct&&this.rt(void 0)}reconnected(){this.rt(this.ct)}}),ld=.8;function ud(e,t=!1){let n=`${Math.min(1,Math.max(0,e))*100}%`,i=cd(e=>e?.style.setProperty(`width`,n));return r`<span class="meter ${t?`warning`:``}" aria-hidden="true"
    ><span ${i}></span
  ></span>`}var dd=l`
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
`,ef=class extends W{constructor(...e){super(...e),this.open=!1}expand(){this.open=!0}render(){return r`<details .open=${this.open} @toggle=${this.followBrowser}>
      <summary @click=${this.toggle}>${K(`chevron`)}${this.renderSummary()}</summary>
      ${this.open?this.renderBody():o}
    </details>`}toggle(e){e.preventDefault(),this.open=!this.open}followBrowser(e){this.open=e.target.open}};V([_()],ef.prototype,`open`,void 0);var tf=2e4,nf=2e3,rf=/\x1b(?:\][^\x07\x1b]*(?:\x07|\x1b\\)|\[[0-?]*[ -/]*[@-ln-~]|[()][0-B]|[=>78])/g,af=/\x1b\[[0-?]*m/g,of=e=>Math.max(1,Math.ceil(e.length/tf));function sf(e,t){if(t<=0||t>=e.length)return t;let n=t-nf,r=e.slice(n,t).lastIndexOf(`
`);return r>=0?n+r+1:/[\udc00-\udfff]/.test(e.charAt(t))?t-1:t}var cf=(e,t)=>e.slice(sf(e,t*tf),sf(e,(t+1)*tf)),lf=e=>e.replace(rf,``).split(`
`).map(e=>e.split(`\r`).findLast(Boolean)??``).join(`
`),uf=e=>e.replace(af,``),df={smallest:10,usual:13,largest:20};function ep(e={}){let{conversationId:t,skin:n,language:r,editorLanguage:i,fontSize:a,sendKey:o}=e,s=e=>e===`en`||e===`ja`?e:null;return{conversationId:typeof t==`string`?t:tl,skin:n===`light`?`light`:`dark`,language:s(r)??`auto`,editorLanguage:s(i),fontSize:typeof a==`number`?a:df.usual,sendKey:o===`ctrlEnter`?`ctrlEnter`:`enter`}}function tp(e,t){let{facts:n}=t.editor;return{conversationId:t.conversationId,skin:n?.skin??e.skin,language:t.settings.language,editorLanguage:n?.language??e.editorLanguage,fontSize:t.settings.fontSize,sendKey:t.settings.sendKey}}function np(e,t){let{skin:n,language:r,editorLanguage:i,fontSize:a}=e,o=i??(/^ja\b/i.test(t)?`ja`:`en`);return{skin:n,language:r===`auto`?o:r,fontSize:a}}export{ua as $,ul as A,p as At,ic as B,au as C,le as Ct,dl as D,re as Dt,ol as E,h as Et,il as F,cs as G,rc as H,uc as I,os as J,as as K,el as L,rl as M,al as N,$ as O,m as Ot,nl as P,uo as Q,cc as R,uu as S,ot as St,sl as T,g as Tt,nc as U,ac as V,oc as W,ts as X,rs as Y,ns as Z,ed as _,U as _t,lf as a,ia as at,cu as b,V as bt,uf as c,sa as ct,ld as d,ta as dt,to as et,ud as f,q as ft,td as g,W as gt,nd as h,ai as ht,tp as i,oa as it,tl as j,eu as k,te as kt,ef as l,ra as lt,rd as m,K as mt,np as n,eo as nt,of as o,ca as ot,id as p,ea as pt,ss as q,ep as r,da as rt,cf as s,aa as st,df as t,no as tt,dd as u,na as ut,ou as v,H as vt,ru as w,_ as wt,su as x,R as xt,lu as y,G as yt,sc as z};