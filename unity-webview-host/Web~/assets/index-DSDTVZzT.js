const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["./ja-D41911P0.js","./lit-iv3z9mOn.js","./lit-localize-C2CFDusx.js","./highlighter-C5ryI9iR.js","./rolldown-runtime-BLXQ4ufn.js","./lazy-bundle-BEJFJb7T.js","./preferences-DIUPFeb7.js","./ansi-7EQBhKgL.js"])))=>i.map(i=>d[i]);
import{$ as e,A as t,At as n,B as r,C as i,Ct as a,D as o,Dt as s,E as c,Et as l,F as u,G as d,H as f,I as p,J as m,K as h,L as g,M as _,O as ee,Ot as v,P as te,Q as ne,R as re,S as ie,St as ae,T as oe,Tt as y,U as se,V as ce,W as le,X as ue,Y as de,Z as fe,_ as pe,_t as b,a as me,at as x,b as he,bt as S,c as ge,d as _e,dt as C,et,f as tt,ft as w,g as nt,gt as T,h as rt,ht as it,i as at,it as ot,j as st,k as ct,kt as lt,l as ut,lt as E,m as dt,mt as D,n as ft,nt as pt,o as mt,ot as ht,p as gt,pt as _t,r as en,rt as tn,s as nn,st as rn,tt as an,u as on,ut as sn,v as cn,vt as ln,w as un,wt as O,x as dn,xt as k,y as fn,yt as pn,z as mn}from"./preferences-DIUPFeb7.js";import{n as A,r as j,t as hn}from"./lit-localize-C2CFDusx.js";import{a as M,n as N,u as P}from"./lit-iv3z9mOn.js";var gn={text:`text`,pointer:`pointer`,"ew-resize":`resizeX`,"col-resize":`resizeX`,"ns-resize":`resizeY`,"row-resize":`resizeY`};function _n(e,t,n){let r=new Range;return[...e.childNodes].some(e=>!(e instanceof Text)||!e.data.trim()?!1:(r.selectNodeContents(e),[...r.getClientRects()].some(e=>t>=e.left&&t<=e.right&&n>=e.top-3&&n<=e.bottom+3)))}var er=2e4,tr=[`font-family`,`font-size`,`font-weight`,`line-height`,`letter-spacing`,`tab-size`,`padding`];function nr(){let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;return e}function rr(){let e=nr();return e instanceof HTMLTextAreaElement||e instanceof HTMLInputElement&&e.type===`text`?e:null}function ir(e){let t=getComputedStyle(e),n=document.createElement(`div`);for(let e of tr)n.style.setProperty(e,t.getPropertyValue(e));Object.assign(n.style,{position:`fixed`,inset:`0 auto auto 0`,visibility:`hidden`,boxSizing:`border-box`,width:`${e.clientWidth}px`,whiteSpace:e instanceof HTMLTextAreaElement?`pre-wrap`:`pre`,overflowWrap:`break-word`});let r=(e.selectionDirection===`backward`?e.selectionStart:e.selectionEnd)??0,i=Math.max(0,r-er),a=document.createElement(`span`);a.textContent=`⁠${e.value.slice(r,r+80)}`,n.append(e.value.slice(i,r),a),document.body.append(n);let{left:o,top:s,height:c}=a.getClientRects()[0]??new DOMRect;n.remove();let l=e.getBoundingClientRect(),u=l.left+e.clientLeft+o-e.scrollLeft,d=i>0?l.bottom:l.top+e.clientTop+s-e.scrollTop;return{x:Math.round(Math.min(Math.max(u,l.left),l.right)),y:Math.round(Math.min(Math.max(d,l.top),l.bottom-c)),height:Math.round(c)}}var ar=4e3;function or(){let e=``;return t=>{let n=JSON.stringify(t);n!==e&&lt(t),e=n}}function sr(e){let t=or();e([`pointermove`,`pointerover`],e=>{let[n]=e.composedPath();n instanceof Element&&t({type:`cursor`,shape:function(e,t,n){let{cursor:r,userSelect:i}=getComputedStyle(e);return r===`auto`?i!==`none`&&_n(e,t,n)?`text`:`default`:gn[r]??`default`}(n,e.clientX,e.clientY)})})}function cr(e){let t=or(),n=0,r=()=>{n=0;let e=rr(),r=e?ir(e):{x:0,y:0,height:0};t({type:`caret`,editing:e!==null,...r})};e([`focusin`,`focusout`,`selectionchange`,`input`,`keyup`,`click`,`resize`],()=>{n||=requestAnimationFrame(()=>setTimeout(r))})}var lr=Symbol(`Comlink.proxy`),ur=Symbol(`Comlink.endpoint`),dr=Symbol(`Comlink.releaseProxy`),fr=Symbol(`Comlink.finalizer`),pr=Symbol(`Comlink.thrown`),mr=e=>typeof e==`object`&&!!e||typeof e==`function`,hr=new Map([[`proxy`,{canHandle:e=>mr(e)&&e[lr],serialize(e){let{port1:t,port2:n}=new MessageChannel;return _r(e,t),[n,[n]]},deserialize(e){return e.start(),ti(e)}}],[`throw`,{canHandle:e=>mr(e)&&pr in e,serialize({value:e}){let t;return t=e instanceof Error?{isError:!0,value:{message:e.message,name:e.name,stack:e.stack}}:{isError:!1,value:e},[t,[]]},deserialize(e){throw e.isError?Object.assign(Error(e.value.message),e.value):e.value}}]]);function gr(e,t){for(let n of e)if(t===n||n===`*`||n instanceof RegExp&&n.test(t))return!0;return!1}function _r(e,t=globalThis,n=[`*`]){t.addEventListener(`message`,function r(i){if(!i||!i.data)return;if(!gr(n,i.origin)){console.warn(`Invalid origin '${i.origin}' for comlink proxy`);return}let{id:a,type:o,path:s}=Object.assign({path:[]},i.data),c=(i.data.argumentList||[]).map(F),l;try{let t=s.slice(0,-1).reduce((e,t)=>e[t],e),n=s.reduce((e,t)=>e[t],e);switch(o){case`GET`:l=n;break;case`SET`:t[s.slice(-1)[0]]=F(i.data.value),l=!0;break;case`APPLY`:l=n.apply(t,c);break;case`CONSTRUCT`:l=ui(new n(...c));break;case`ENDPOINT`:{let{port1:t,port2:n}=new MessageChannel;_r(e,n),l=li(t,[t])}break;case`RELEASE`:l=void 0;break;default:return}}catch(e){l={value:e,[pr]:0}}Promise.resolve(l).catch(e=>({value:e,[pr]:0})).then(n=>{let[i,s]=di(n);t.postMessage(Object.assign(Object.assign({},i),{id:a}),s),o===`RELEASE`&&(t.removeEventListener(`message`,r),ei(t),fr in e&&typeof e[fr]==`function`&&e[fr]())}).catch(e=>{let[n,r]=di({value:TypeError(`Unserializable return value`),[pr]:0});t.postMessage(Object.assign(Object.assign({},n),{id:a}),r)})}),t.start&&t.start()}function ei(e){e.constructor.name===`MessagePort`&&e.close()}function ti(e,t){let n=new Map;return e.addEventListener(`message`,function(e){let{data:t}=e;if(!t||!t.id)return;let r=n.get(t.id);if(r)try{r(t)}finally{n.delete(t.id)}}),oi(e,n,[],t)}function ni(e){if(e)throw Error(`Proxy has been released and is not useable`)}function ri(e){return fi(e,new Map,{type:`RELEASE`}).then(()=>{ei(e)})}var ii=new WeakMap,ai=`FinalizationRegistry`in globalThis&&new FinalizationRegistry(e=>{let t=(ii.get(e)||0)-1;ii.set(e,t),t===0&&ri(e)});function oi(e,t,n=[],r=function(){}){let i=!1,a=new Proxy(r,{get(r,o){if(ni(i),o===dr)return()=>{(function(e){ai&&ai.unregister(e)})(a),ri(e),t.clear(),i=!0};if(o===`then`){if(n.length===0)return{then:()=>a};let r=fi(e,t,{type:`GET`,path:n.map(e=>e.toString())}).then(F);return r.then.bind(r)}return oi(e,t,[...n,o])},set(r,a,o){ni(i);let[s,c]=di(o);return fi(e,t,{type:`SET`,path:[...n,a].map(e=>e.toString()),value:s},c).then(F)},apply(r,a,o){ni(i);let s=n[n.length-1];if(s===ur)return fi(e,t,{type:`ENDPOINT`}).then(F);if(s===`bind`)return oi(e,t,n.slice(0,-1));let[c,l]=si(o);return fi(e,t,{type:`APPLY`,path:n.map(e=>e.toString()),argumentList:c},l).then(F)},construct(r,a){ni(i);let[o,s]=si(a);return fi(e,t,{type:`CONSTRUCT`,path:n.map(e=>e.toString()),argumentList:o},s).then(F)}});return function(e,t){let n=(ii.get(t)||0)+1;ii.set(t,n),ai&&ai.register(e,t,e)}(a,e),a}function si(e){let t=e.map(di);return[t.map(e=>e[0]),function(e){return Array.prototype.concat.apply([],e)}(t.map(e=>e[1]))]}var ci=new WeakMap;function li(e,t){return ci.set(e,t),e}function ui(e){return Object.assign(e,{[lr]:!0})}function di(e){for(let[t,n]of hr)if(n.canHandle(e)){let[r,i]=n.serialize(e);return[{type:`HANDLER`,name:t,value:r},i]}return[{type:`RAW`,value:e},ci.get(e)||[]]}function F(e){switch(e.type){case`HANDLER`:return hr.get(e.name).deserialize(e.value);case`RAW`:return e.value}}function fi(e,t,n,r){return new Promise(i=>{let a=[,,,,].fill(0).map(()=>Math.floor(Math.random()*(2**53-1)).toString(16)).join(`-`);t.set(a,i),e.start&&e.start(),e.postMessage(Object.assign({id:a},n),r)})}var pi=class{constructor(e){this.started=!1,this.api=ti(e),this.loadFailure=new Promise((t,n)=>{e.addEventListener(`error`,e=>{this.started||n(Error(e instanceof ErrorEvent?e.message:``))})}),this.loadFailure.catch(()=>void 0)}connect(e,t){this.unlessFailed(this.api.start(e.surface,ui(n=>{switch(n.type){case`post`:return e.post(n.batch);case`view`:return t.viewChanged(n.update);case`drafts`:return t.draftsArrived(n.drafts);case`attach`:return t.attachmentsArrived(n.attachments,n.problems);case`openSettings`:return t.settingsRequested();case`outdated`:return t.pageOutdated()}}))).then(()=>this.started=!0,e=>t.workerFailed(e.message)),e.open({opened:()=>{this.api.connected(),t.portOpened()},closed:()=>void this.api.disconnected(),received:e=>void this.api.receive(e)})}dispatch(e,t,n){return this.unlessFailed(this.api.dispatch(e,t,n))}changeSettings(e){return this.unlessFailed(this.api.changeSettings(e))}query(e,t){return this.unlessFailed(this.api.query(e,t))}markErrorsSeen(e){this.api.markErrorsSeen(e)}putDraft(e){this.api.putDraft(e)}ask(e){this.api.ask(e)}unlessFailed(e){return this.started?e:Promise.race([e,this.loadFailure])}},mi=P`(width < 340px), (height < 480px)`,hi=P`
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
`,gi=P`
  :host {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  header {
    display: flex;
    flex: none;
    border-bottom: 1px solid var(--border);
    background: var(--toolbar);
    user-select: none;
  }

  header button.flat {
    flex: none;
    min-height: 24px;
    padding-inline: 8px;
    border-width: 0 0 0 1px;
    border-color: var(--border);
    border-radius: 0;
    outline-offset: -2px;
  }

  header button.flat:first-child {
    border-width: 0 1px 0 0;
  }

  h1 {
    flex: 1;
    align-self: center;
    padding: 0 8px;
    color: var(--text-muted);
    font-weight: 400;
  }

  main {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
  }

  ap-banners,
  ap-turn-offers {
    flex: none;
    max-height: 35vh;
    overflow-y: auto;
  }

  .confirmation,
  main > :is(.loading, [role='alert']) {
    padding: 6px var(--column-padding);
  }

  .stage {
    position: relative;
    flex: 1 1 0;
    overflow: clip;
    min-height: min(20vh, max(0px, 100vh - 500px));
  }

  .stage:has(.centered) {
    min-height: 0;
  }

  /* An open page needs room even beside a tall card, whose advice may be to open it. */
  .stage:has(.sheet) {
    min-height: 40vh;
  }

  ap-transcript,
  .page {
    position: absolute;
    inset: 0;
  }

  ap-transcript[inert] {
    visibility: hidden;
  }

  .page {
    overflow-y: auto;
    padding: 0 var(--column-padding);
  }

  .sheet {
    position: relative;
    padding: 10px 0;
  }

  .close {
    position: absolute;
    z-index: 1;
    top: 8px;
    right: 0;
  }

  .centered {
    display: grid;
    grid-template-columns: minmax(0, 380px);
    place-content: safe center;
    gap: 22px;
    padding-block: 12px;
  }

  .notice {
    display: grid;
    justify-items: center;
    gap: 8px;
    text-align: center;
    text-wrap: pretty;
    word-break: auto-phrase;
  }

  .notice > .icon {
    width: 32px;
    height: 32px;
    color: var(--text-muted);
    stroke-width: 1.4;
  }

  .notice h2 {
    font-size: 14px;
  }

  .tips {
    display: grid;
    gap: 4px;
    margin-top: 4px;
    text-align: start;

    li {
      display: flex;
      align-items: center;
      gap: 8px;
    }

    kbd {
      display: grid;
      flex: none;
      place-items: center;
      width: 22px;
      height: 20px;
      border: 1px solid var(--rule);
      border-radius: var(--radius);
      font: inherit;
    }
  }

  .asides {
    min-height: 0;
    overflow-y: auto;
  }

  ap-find-bar {
    flex: none;
  }

  /* A request needs the room more. */
  @media (height < 480px) {
    .desk:has(ap-permission-card:not([hidden], [collapsed])) ~ .asides {
      display: none;
    }
  }

  .desk {
    display: contents;
  }

  ap-permission-card,
  ap-setup-card {
    margin: 4px var(--column-padding) 2px;
  }

  ap-composer {
    flex: none;
    margin: 4px var(--column-padding) 6px;
  }

  footer {
    flex: none;
    padding: 2px var(--gutter);
    border-top: 1px solid var(--border);
    background: var(--toolbar);
  }

  @media ${mi} {
    .desk:has(ap-permission-card:not([hidden], [collapsed])) {
      position: relative;
      display: flex;
      flex: 1 1 0;
      flex-direction: column;
      min-height: min(160px, 45vh);

      .stage {
        min-height: 0;
      }

      ap-permission-card {
        position: absolute;
        z-index: 2;
        inset: auto 0 0;
        max-height: calc(100% - 4px);
        margin: 0 4px;
      }
    }

    ap-permission-card[collapsed] {
      flex: none;
    }
  }

  @media (width > 480px) {
    header button.tip::after {
      display: none;
    }
  }

  @media (max-width: 480px) {
    .wide-only {
      display: none;
    }
  }
`,_i=(function(){let e=typeof document<`u`&&document.createElement(`link`).relList;return e&&e.supports&&e.supports(`modulepreload`)?`modulepreload`:`preload`})(),ea=function(e,t){return new URL(e,t).href},ta={},na={},ra=function(e){return e.pathname.endsWith(`.css`)},ia=function(e,t,n){if(t in e)return e[t];let r=n();if(!r){e[t]=void 0;return}let i=r.then(()=>{e[t]=void 0},n=>{throw delete e[t],n});return e[t]=i,i},aa=function(e,t,n){let r=Promise.resolve();if(t&&t.length>0){let e,i=document.querySelector(`meta[property=csp-nonce]`),a=i?.nonce||i?.getAttribute(`nonce`);r=function(e){return Promise.all(e.map(e=>Promise.resolve(e).then(e=>({status:`fulfilled`,value:e}),e=>({status:`rejected`,reason:e}))))}(t.map(t=>{var r;t=ea(t,n);let i=(r=t,import.meta.resolve?new URL(import.meta.resolve(r)):new URL(r,import.meta.url)),o=ra(i);return ia(ta,i.href,()=>{if(e===void 0){e={all:new Set,styles:new Set};let t=document.getElementsByTagName(`link`);for(let n=t.length-1;n>=0;n--){let r=t[n];e.all.add(r.href),r.rel===`stylesheet`&&e.styles.add(r.href)}}let t=o?e.styles:e.all,n=o?na[i.href]:void 0;if(!n&&t.has(i.href))return;let r=document.createElement(`link`);if(r.rel=o?`stylesheet`:_i,o||(r.as=`script`),r.crossOrigin=``,r.href=i.href,a&&r.setAttribute(`nonce`,a),n&&delete na[i.href],n?.isConnected?n.replaceWith(r):document.head.appendChild(r),o)return new Promise((e,t)=>{let n=a=>{r.removeEventListener(`load`,n),r.removeEventListener(`error`,n),a.type===`error`?(na[i.href]=r,t(Error(`Unable to preload CSS for ${i}`))):e(a)};r.addEventListener(`load`,n),r.addEventListener(`error`,n)})})}).filter(e=>e!==void 0))}function i(e){let t=new Event(`vite:preloadError`,{cancelable:!0});if(t.payload=e,window.dispatchEvent(t),!t.defaultPrevented)throw e}return r.then(t=>{for(let e of t||[])e.status===`rejected`&&i(e.reason);return e().catch(i)})},{setLocale:oa}=hn({sourceLocale:`en`,targetLocales:[`ja`],loadLocale:()=>aa(()=>import(`./ja-D41911P0.js`),__vite__mapDeps([0,1,2]),import.meta.url)});async function sa({skin:e,language:t,fontSize:n}){let r=document.documentElement,i=hi.styleSheet;i&&!document.adoptedStyleSheets.includes(i)&&document.adoptedStyleSheets.push(i),r.dataset.skin!==e&&(r.dataset.skin=e),r.style.setProperty(`--size-prose`,`${n}px`),r.lang!==t&&(r.lang=t);try{await oa(t)}catch(e){console.warn(`The translation did not load, so the page stays in English.`,e)}}var ca={notFound:()=>A(`No Edge, Chrome or Chromium was found. Install one, or enter its path in Settings.`),badSetting:()=>A(`The browser path in Settings leads to no browser. Correct or clear it.`),blocked:()=>A(`The browser refused to be controlled, often because of a company policy. Enter another browser’s path in Settings, or keep using this tab.`),crashed:()=>A(`The browser keeps quitting. Try again, or enter another browser’s path in Settings.`)},la={throttled:()=>A(`It is in Play mode in the background, and Run In Background is off. Click the Unity window, or turn on Run In Background in Project Settings > Player.`),unfocused:()=>A(`It is in the background, where it may go to sleep. Click the Unity window to wake it.`),blocked:()=>A(`Most likely a dialog is open, or a long task is running. Close the dialog in Unity, or wait for the task.`)},ua=class extends b{static{this.styles=[E,P`
      .help-box {
        margin: 6px var(--column-padding);
      }
    `]}render(){let{browser:e,journalError:t}=this.panel.view.health.get();return M`<div role="alert">
      ${this.panel.newerData.get()?da():N} ${this.connectionProblem()}
      ${t===null?N:fa(t)}
      ${e?this.browserProblem(e):N} ${this.editorStall()}
      ${this.linkProblem()}
    </div>`}connectionProblem(){let e=this.panel.workerFailure.get();return e===null?this.panel.view.connection.get().state===`lost`?I(`warning`,A(`The connection to Unity is lost`),A(`The panel reconnects by itself once the project is open. Your draft is kept.`)):this.panel.actionFailed.get()?I(`warning`,A(`Your last action may not have gone through`),A(`If nothing has changed, try it again.`),pa(A(`Dismiss`),()=>this.panel.actionFailed.set(!1))):N:I(`error`,A(`The panel could not start`),A(`Its background script did not load. Your draft is kept.`),sn(e),pa(A(`Reload`),()=>location.reload()))}editorStall(){let{active:e,summary:t}=this.panel.view,n=e.get()&&t.get()?.editor.stall;return n?I(`warning`,A(`Unity is not answering`),la[n]()):N}linkProblem(){let{failure:e}=this.panel.links,t=e.get();return t===null?N:I(`warning`,A(`The file could not be shown in Unity`),t,pa(A(`Dismiss`),()=>e.set(null)))}browserProblem({code:e,detail:t}){return I(`warning`,A(`The Unity window cannot show the panel`),ca[e](),sn(t),pa(A(`Try again`),()=>this.panel.worker.ask(`restartBrowser`)))}};ua=S([l(`ap-banners`)],ua);var da=()=>I(`warning`,A(`Some data was saved by a newer Agent Panel`),A(`Update the package in the Package Manager to open it. Until then it is left as it is, and what you change here may not be saved.`)),fa=e=>I(`error`,A(`The conversation cannot be saved`),A(`The panel cannot write its journal, the file that holds this chat. What is already in it is kept, and everything waits until it can be written. Free some disk space, or check the folder’s permissions.`),sn(e)),I=(e,t,n,...r)=>C(e,M`<p><b>${t}</b><br />${n}</p>
      ${r}`),pa=(e,t)=>M`<div class="actions"><button @click=${t}>${e}</button></div>`,ma=Symbol.for(``),ha=e=>{if(e?.r===ma)return e?._$litStatic$},ga=(e,...t)=>({_$litStatic$:t.reduce((t,n,r)=>t+(e=>{if(e._$litStatic$!==void 0)return e._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${e}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(n)+e[r+1],e[0]),r:ma}),_a=new Map,eo=(e=>(t,...n)=>{let r=n.length,i,a,o=[],s=[],c,l=0,u=!1;for(;l<r;){for(c=t[l];l<r&&(a=n[l],(i=ha(a))!==void 0);)c+=i+t[++l],u=!0;l!==r&&s.push(a),o.push(c),l++}if(l===r&&o.push(t[r]),u){let e=o.join(`$$lit$$`);(t=_a.get(e))===void 0&&(o.raw=o,_a.set(e,t=o)),n=s}return e(t,...n)})(M),to=e=>M`<p class="warning-line">${D(`warning`)}<span>${w(e)}</span></p>`;function no({key:e},t){let n=new AbortController,r={capture:!0,signal:n.signal};window.addEventListener(`keyup`,r=>{r.key.toUpperCase()===e.toUpperCase()&&(n.abort(),t())},r),window.addEventListener(`pointerdown`,()=>n.abort(),r)}var ro=P`
  /* The last resort, where even the terms and the buttons do not fit. */
  .card {
    overflow-y: auto;
  }

  .card-head {
    flex-wrap: nowrap;
    align-items: start;
  }

  .card-head > .icon {
    margin-top: 2px;
  }

  .heading {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
    min-width: 0;
    overflow-wrap: anywhere;

    h2 {
      flex: 1 1 auto;
    }

    p {
      color: var(--text-muted);
      font-size: var(--size-small);
    }
  }

  .collapse {
    display: none;
    margin: -2px -5px -2px 0;

    .icon {
      color: inherit;
      rotate: 90deg;
    }
  }

  .card-body {
    min-height: 44px;
    border-block: 1px solid var(--border);
    background: var(--code);
  }

  .warning-line {
    display: flex;
    gap: 6px;
    padding: 5px 8px;
    border-bottom: 1px solid var(--rule);

    .icon {
      margin-top: 2px;
      color: var(--warning);
    }
  }

  #terms {
    padding: 5px 8px 0;
    overflow-wrap: anywhere;
  }

  .reason[type='text'] {
    flex: 1 1 170px;
    width: auto;
  }

  .answers {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 6px;
  }

  #keys {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 2px 7px;
    padding: 0 8px 5px;
    color: var(--text-muted);
    font-size: var(--size-small);
    user-select: none;
  }

  kbd {
    padding: 0 3px;
    border: 1px solid var(--scrollbar);
    border-radius: var(--radius);
    font: inherit;
    font-size: 10px;
  }

  .live kbd {
    border-color: var(--primary);
    background: var(--primary);
    color: white;
  }

  @media ${mi} {
    .collapse {
      display: inline-flex;
    }

    :host(:not([collapsed])) .card {
      box-shadow: 0 -2px 10px rgb(0 0 0 / 35%);
    }

    :host([collapsed]) :is(.card-body, .card-foot) {
      display: none;
    }

    :host([collapsed]) .collapse .icon {
      rotate: -90deg;
    }
  }
`,L=class extends b{constructor(...e){super(...e),this.more=0,this.collapsed=!1,this.answering=!1,this.lettersAnswer=!1,this.clicks=new mn(this)}static{this.styles=[E,re,ro]}async toggleKeys(){if(this.lettersAnswer)return void this.dispatchEvent(new x);await this.updateComplete,this.body.focus(),this.lettersAnswer=!0}giveBackKeys(){this.shadowRoot?.activeElement&&!this.answering&&this.dispatchEvent(new x)}denial(e){return{label:e,key:`N`,answer:()=>this.deny()}}approval(){return{label:A(`Allow`),key:`Y`,primary:!0,answer:()=>({type:`allow`,permission:this.request.id})}}onEnter(e){return t=>{tn(t)&&!t.repeat&&(t.preventDefault(),this.give(e))}}deny(){let e=this.reason?.value.trim().toWellFormed()??``;return{type:`deny`,permission:this.request.id,reason:e}}get disabled(){return this.answering||!this.panel.view.active.get()}willUpdate(){this.clicks.showing(this.panel.view.active.get(),this.collapsed)}render(){let e=this.content(),{body:t,terms:n,reasonLabel:r,choices:i}=e;return M`<section class="card" aria-labelledby="title">
      ${this.head(e)}
      <div
        class="card-body"
        tabindex="0"
        role="group"
        aria-label=${A(`Details`)}
        aria-describedby="title keys"
        @keydown=${e=>this.answerByLetter(e,i)}
        @blur=${()=>this.lettersAnswer=!1}
      >
        ${t}
      </div>
      <div class="card-foot">
        ${n?M`<div id="terms">${n}</div>`:N} ${this.clicks.notice()}
        <div class="actions">
          ${r?this.reasonField(r):N}
          <div class="answers">${i.map(e=>this.button(e))}</div>
        </div>
        ${this.keyHint(i)}
      </div>
    </section>`}head(e){let{more:t,collapsed:n}=this,{agent:r}=this.request;return M`<div class="card-head">
      ${D(e.icon)}
      <div class="heading">
        <h2 id="title">${w(e.title)}</h2>
        ${r===null?N:M`<p>${w(A(j`Subagent: ${r}`))}</p>`}
        ${t>0?M`<p>${A(j`${t} more waiting`)}</p>`:N}
      </div>
      <button
        class="flat collapse"
        aria-label=${A(n?`Show the request`:`Collapse the request`)}
        aria-expanded=${!n}
        @click=${()=>this.dispatchEvent(new ot(!n))}
      >
        ${D(`chevron`)}
      </button>
    </div>`}reasonField(e){return M`<input
      class="reason"
      type="text"
      autocomplete="off"
      aria-label=${e}
      placeholder=${e}
      @keydown=${this.onEnter(()=>this.deny())}
    />`}button({label:e,primary:t,answer:n}){return M`<button
      class=${t?`primary`:``}
      ?disabled=${this.disabled||!n}
      @click=${this.clicks.listener(()=>void this.give(n))}
    >
      ${e}
    </button>`}keyHint(e){return M`<p id="keys" class=${this.lettersAnswer?`live`:``}>
      ${this.lettersAnswer?N:M`<span>${A(M`<kbd>${`F6`}</kbd> then`)}</span>`}
      ${e.map(({key:e,label:t})=>e?M` <span><kbd>${e}</kbd> ${t}</span>`:N)}
    </p>`}answerByLetter(e,t){if(!this.lettersAnswer||!et(e))return;let n=t.find(({key:t})=>t===e.key.toUpperCase());n&&(e.preventDefault(),this.give(n.answer,e))}async give(e,t){if(this.disabled||!e)return;this.answering=!0;let{host:n}=this.getRootNode(),r=()=>n.dispatchEvent(new x);t?no(t,r):r(),await this.panel.act(e()),this.answering=!1}};S([y({attribute:!1})],L.prototype,`request`,void 0),S([y({attribute:!1})],L.prototype,`more`,void 0),S([y({type:Boolean})],L.prototype,`collapsed`,void 0),S([a(`.card-body`)],L.prototype,`body`,void 0),S([a(`.reason`)],L.prototype,`reason`,void 0),S([O()],L.prototype,`answering`,void 0),S([O()],L.prototype,`lettersAnswer`,void 0);var io={added:()=>A(`Added`),edited:()=>A(`Edited`),deleted:()=>A(`Deleted`),moved:()=>A(`Moved`)},ao={assemblyDefinition:e=>A(j`The check could not judge this commit, because it changes the assembly definition ${e}. Only syntax was checked.`),newAssembly:e=>A(j`The check could not judge ${e}, the first script of its assembly. Only syntax was checked.`),notCompiled:e=>A(j`The check could not judge ${e}, because Unity would not compile it.`),responseFile:e=>A(j`The check could not judge ${e} and ran without it. Such a file changes the compiler’s options, and can make it run analysers.`),alreadyBroken:e=>A(j`${e} already has errors, which may hide new ones from the check.`),checkFailed:e=>A(j`The check could not judge this commit, because the compiler could not be run: ${e}`)},oo=class extends L{static{this.styles=[L.styles,le,P`
      .file + .file {
        border-top: 1px solid var(--scrollbar);
      }

      .diff-head {
        background: var(--raised);
      }

      .diff-head b {
        flex: none;
      }
    `]}content(){let{files:e,caveats:t,otherErrors:n}=this.request,r=e.length,i=A(j`Compile errors that would remain, not caused by this commit: ${n}`);return{icon:`script`,title:A(r===1?`Claude wants to commit 1 file`:j`Claude wants to commit ${r} files`),body:[t.map(({code:e,detail:t})=>to(ao[e](t))),n>0?to(i):N,e.map(so)],terms:M`<p>${A(`Allowing this lets Unity compile and run this code.`)}</p>`,reasonLabel:A(`Reason for refusing (optional)`),choices:[this.denial(A(`Deny`)),this.approval()]}}};oo=S([l(`ap-commit-request`)],oo);function so({change:e,path:t,from:n,diff:i}){let a=n===null?t:`${n} → ${t}`,o=A(e===`moved`?`Its text is unchanged.`:`It is not UTF-8, so it is not shown.`);return M`<div class="file">
    <div class="diff-head">
      <b>${io[e]()}</b>
      <code class="verbatim">${w(a)}</code>
      ${i?r(i):N}
    </div>
    ${i?ce(i):M`<p class="diff-aside">${o}</p>`}
  </div>`}var co={set:()=>``,create:()=>A(`Create`),instantiate:()=>A(`Instantiate`),duplicate:()=>A(`Duplicate`),rename:()=>A(`Rename`),reparent:()=>A(`Change parent`),delete:()=>A(`Delete`),addComponent:()=>A(`Add component`),removeComponent:()=>A(`Remove component`),revertPrefab:()=>A(`Revert to prefab`)};function lo(e,t=()=>N){return M`<ul class="plain-list changes">
    ${e.map((n,r)=>{let i=M`<p class="change-object">
      ${D(`object`)}<span class="verbatim">${w(n.object)}</span>
    </p>`;return M`<li>
      ${n.object===e[r-1]?.object?N:i}
      <div class="change">
        <div class="change-words">${uo(n)}</div>
        ${t(n,r)}
      </div>
    </li>`})}
  </ul>`}function uo({action:e,property:t,oldValue:n,newValue:r,instances:i,undoable:a}){let o=e===`delete`||e===`removeComponent`,s=e=>e===``?M`<i>${A(`empty`)}</i>`:w(e),c=A(i===1?`Reaches 1 open prefab instance`:j`Reaches ${i} open prefab instances`);return M`${e===`set`?N:M`<b class=${o?`destroys`:``}>${co[e]()}</b>`}
    ${t?M`<span>${w(t)}</span>`:N}
    <span>
      ${n===null?N:M`<code class="old verbatim">${s(n)}</code>`}
      ${n!==null&&r!==null?`→`:N}
      ${r===null?N:M`<code class="new verbatim">${s(r)}</code>`}
    </span>
    ${i>0?M`<span class="change-note">${c}</span>`:N}
    ${a?N:M`<span class="change-note">${A(`Undo does not cover this`)}</span>`}`}var fo=P`
  .change-object {
    display: flex;
    gap: 5px;
    margin-top: 4px;
    font-weight: 600;

    .icon {
      margin-top: 2px;
      color: var(--text-muted);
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
`,po=class extends L{static{this.styles=[L.styles,fo,P`
      .changes {
        padding: 0 8px 4px;
      }
    `]}content(){let{changes:e,playing:t,askedAgain:n}=this.request,r=e.length,i=e.filter(({undoable:e})=>!e).length,a=A(i?j`Unity’s Undo does not cover ${i} of these.`:`One Undo in Unity takes all of this back.`);return{icon:`object`,title:A(r===1?`Claude wants to make 1 change in Unity`:j`Claude wants to make ${r} changes in Unity`),body:[n?to(A(`A value changed after you allowed this, so nothing was done. These are the present values.`)):N,t?to(A(`Unity is in Play mode. Changes to the scene are lost when it ends.`)):N,lo(e)],terms:M`<p>${a}</p>`,reasonLabel:A(`Reason for refusing (optional)`),choices:[this.denial(A(`Deny`)),this.approval()]}}};po=S([l(`ap-edit-request`)],po);var mo=P`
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
`;function ho(){return{async:!1,breaks:!1,extensions:null,gfm:!0,hooks:null,pedantic:!1,renderer:null,silent:!1,tokenizer:null,walkTokens:null}}var R=ho();function go(e){R=e}var z={exec:()=>null};function _o(e){let t=[];return n=>{let r=Math.max(0,Math.min(3,n-1)),i=t[r];return i||(i=e(r),t[r]=i),i}}function B(e,t=``){let n=typeof e==`string`?e:e.source,r={replace:(e,t)=>{let i=typeof t==`string`?t:t.source;return i=i.replace(V.caret,`$1`),n=n.replace(e,i),r},getRegex:()=>new RegExp(n,t)};return r}var es=((e=``)=>{try{return!!RegExp(`(?<=1)(?<!1)`+e)}catch{return!1}})(),ts=`^ *([^\\n ].*)\\n {0,3}((?:\\| *)?:?-+:? *(?:\\| *:?-+:? *)*(?:\\| *)?)`,V={codeRemoveIndent:/^(?: {0,3}\t| {1,4})/gm,listInterruptsParagraph:/^ {0,3}(?:[*+-]|0{0,8}1[.)])[ \t]+[^ \t\n]/,indentCodeCompensation:/^( {1,3})(?:`{3}|~{3})/,beginningSpace:/^[ \t]{1,3}/,endingHash:/#$/,startingSpaceChar:/^ /,endingSpaceChar:/ $/,endingSpaceTabChar:/[ \t]$/,nonSpaceChar:/[^ ]/,newLineCharGlobal:/\n/g,tabCharGlobal:/\t/g,leadingSpaceTab:/^[ \t]+/,leadingSpaceTabGlobal:/^[ \t]+/gm,multipleSpaceGlobal:/\s+/g,multipleSpaceTabGlobal:/[ \t\r\n]+/g,blankLine:/^[ \t]*$/,doubleBlankLine:/\n[ \t]*\n[ \t]*$/,textIndentedContinuation:/^(?:\n(?: {4}| {0,3}\t)[ \t]*[^ \t\n][^\n]*)+/,blockquoteStart:/^ {0,3}>/,blockquoteSetextReplace:/\n {0,3}((?:=+|-+)[ \t]*)(?=\n|$)/g,blockquoteSetextReplace2:/^ {0,3}>[ \t]?/gm,blockquoteMarkerWhitespace:/^( {0,3}>)(\t[ \t]*)/gm,blockquoteFenceOpen:/^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/,blockquoteFenceClose:/^ {0,3}(`{3,}|~{3,})[ \t]*$/,blockquoteListItemStart:/^ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)/,nestedBlockMarker:/^ {0,3}(?:(?:[*+-]|\d{1,9}[.)])(?: |$)|> ?)/,listSetextUnderline:/^ {0,3}(?:=+|-+)[ \t]*$/,setextContinuationIndent:/\n[ \t]+/g,listReplaceNesting:/^ {1,4}(?=( {4})*[^ ])/g,listIsTask:/^\[[ xX]\][ \t]+\S/,listReplaceTask:/^\[[ xX]\][ \t]+/,listTaskCheckbox:/\[[ xX]\]/,anyLine:/\n.*\n/,hrefBrackets:/^<(.*)>$/,tableHeader:RegExp(ts+`(?:\\n|$)`),tableDelimiter:/[:|]/,tableContent:/[^ \t\r\n]/,tableAlignChars:/^\||\| *$/g,tableRowBlankLine:/\n[ \t]*$/,tableAlignRight:/^ *-+: *$/,tableAlignCenter:/^ *:-+: *$/,tableAlignLeft:/^ *:-+ *$/,startATag:/^<a /i,endATag:/^<\/a>/i,startPreScriptTag:/^<(pre|code|kbd|script)(\s|>)/i,endPreScriptTag:/^<\/(pre|code|kbd|script)(\s|>)/i,startAngleBracket:/^</,endAngleBracket:/>$/,pedanticHrefTitle:/^([^'"]*[^\s])\s+(['"])(.*)\2/,unicodeAlphaNumeric:/[\p{L}\p{N}]/u,numericCharacterReference:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));/,numericCharacterReferenceOrAmpersand:/&#(?:(\d{1,7})|[Xx]([A-Fa-f0-9]{1,6}));|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,escapeTest:/[&<>"']/,escapeReplace:/[&<>"']/g,escapeTestNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/,escapeReplaceNoEncode:/[<>"']|&(?!(#\d{1,7}|#[Xx][a-fA-F0-9]{1,6}|\w+);)/g,caret:/(^|[^\[])\^/g,percentDecode:/%25/g,findPipe:/\|/g,splitPipe:/ \|/,slashPipe:/\\\|/g,carriageReturn:/\r\n|\r/g,spaceLine:/^ +$/gm,notSpaceStart:/^\S*/,endingNewline:/\n$/,listItemRegex:e=>RegExp(`^( {0,3}${e})((?:[	 ][^\\n]*)?(?:\\n|$))`),nextBulletRegex:_o(e=>RegExp(`^ {0,${e}}(?:[*+-]|\\d{1,9}[.)])((?:[ 	][^\\n]*)?(?:\\n|$))`)),hrRegex:_o(e=>RegExp(`^ {0,${e}}((?:-[ 	]*){3,}|(?:_[ 	]*){3,}|(?:\\*[ 	]*){3,})(?:\\n+|$)`)),fencesBeginRegex:_o(e=>RegExp(`^ {0,${e}}(?:\`{3,}(?=[^\`\\n]*(?:\\n|$))|~~~)`)),headingBeginRegex:_o(e=>RegExp(`^ {0,${e}}#{1,6}(?:[ \\t\\n]|$)`)),pedanticHeadingBeginRegex:_o(e=>RegExp(`^ {0,${e}}#`)),htmlBeginRegex:_o(e=>RegExp(`^ {0,${e}}(?:</?(?:${ls})(?:[ \\t]+|\\n|$|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`,`i`)),blockquoteBeginRegex:_o(e=>RegExp(`^ {0,${e}}>`)),nestedContainerMarkers:/^(?: {0,3}(?:(?:[*+-]|\d{1,9}[.)])[ \t]+|>[ \t]?))+/,listTextInterrupt:/^(?:[><]|#{1,6}(?:[ \t]|$)|```|~~~|(?:[*+-]|\d{1,9}[.)])(?:[ \t]|$)|(?:=+|-+)[ \t]*$|(?:[-*_][ \t]*){3,}$)|\|/},ns=/^(?:[ \t]*(?:\n|$))+/,rs=/^((?: {4}| {0,3}\t)[^\n]+(?:\n(?:[ \t]*(?:\n|$))*)?)+/,is=/^ {0,3}(`{3,}(?=[^`\n]*(?:\n|$))|~{3,})([^\n]*)(?:\n|$)(?:|([\s\S]*?)(?:\n|$))(?: {0,3}(?:(?=`)\1`*|(?=~)\1~*)[ \t]*(?=\n|$)|$)/,as=/^ {0,3}((?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/,os=/^ {0,3}(#{1,6})(?=[ \t\n]|$)(.*)(?:\n+|$)/,ss=/ {0,3}#{1,6}(?:[ \t\n]|$)/,cs=/ {0,3}(?:[*+-]|\d{1,9}[.)])/,ls=`address|article|aside|base|basefont|blockquote|body|caption|center|col|colgroup|dd|details|dialog|dir|div|dl|dt|fieldset|figcaption|figure|footer|form|frame|frameset|h[1-6]|head|header|hr|html|iframe|legend|li|link|main|menu|menuitem|meta|nav|noframes|ol|optgroup|option|p|param|search|section|summary|table|tbody|td|tfoot|th|thead|title|tr|track|ul`,us=B(` {0,3}(?:</?(?:tag)(?:[ \\t]+|\\n|/?>)|<(?:(?:script|pre|style|textarea)(?:[\\s>]|$)|!--)|<\\?|<![A-Za-z]|<!\\[CDATA\\[)`).replace(`tag`,ls).getRegex(),ds=/^(?!bull |blockCode|fences|blockquote|heading|html|table)((?:.|\n(?![ \t]*\n|listInterrupt|fences|blockquote|heading|hr|html|table))+?)\n {0,3}(=+|-+)[ \t]*(?:\n+|$)/,fs=(e,t=V.listInterruptsParagraph)=>B(ds).replace(`listInterrupt`,t).replace(/bull/g,cs).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,e).replace(/hr/g,/ {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/\|table/g,``).replace(/html/g,us).getRegex(),ps=fs(ss),ms=B(ds).replace(`listInterrupt`,V.listInterruptsParagraph).replace(/bull/g,cs).replace(/blockCode/g,/(?: {4}| {0,3}\t)/).replace(/fences/g,/ {0,3}(?:`{3,}(?=[^`\n]*(?:\n|$))|~{3,})/).replace(/blockquote/g,/ {0,3}>/).replace(/heading/g,ss).replace(/hr/g,/ {0,3}(?:(?:-[\t ]*){3,}|(?:_[ \t]*){3,}|(?:\*[ \t]*){3,})(?:\n+|$)/).replace(/table/g,/ {0,3}\|?(?:[:\- ]*\|)+[\:\- ]*\n/).replace(/html/g,us).getRegex(),hs=/^([^\n]+(?:\n(?!hr|heading|lheading|blockquote|fences|list|html|table|[ \t]+\n)[^\n]+)*)/,gs=/^[^\n]+/,_s=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\\n]|\n(?![ \t]*\n))+/,ec=B(/^ {0,3}\[(label)\]: *(?:\n[ \t]*)?([^<\s][^\s]*|<(?:\\.|[^\n<>\\])*>)(?:(?: +(?:\n[ \t]*)?| *\n[ \t]*)(title))? *(?:\n+|$)/).replace(`label`,_s).replace(`title`,/(?:"(?:\\[^\n]|\\(?=\n)|[^"\\\n]|\n(?![ \t]*\n))*"|'(?:\\[^\n]|\\(?=\n)|[^'\\\n]|\n(?![ \t]*\n))*'|\((?:\\[^\n]|\\(?=\n)|[^()\\\n]|\n(?![ \t]*\n))*\))/).getRegex(),tc=B(/^(bull)([ \t][^\n]*?)?(?:\n|$)/).replace(/bull/g,cs).getRegex(),nc=/<!--(?:-?>|[\s\S]*?(?:-->|$))/,rc=B(`^ {0,3}(?:<(script|pre|style|textarea)(?:[\\s>]|$)[\\s\\S]*?(?:</(?:script|pre|style|textarea)>[^\\n]*\\n*|$)|comment[^\\n]*(\\n+|$)|<(?=\\?)[\\s\\S]*?(?:\\?>[^\\n]*\\n*|$)|<![A-Z][\\s\\S]*?(?:>[^\\n]*\\n*|$)|<!\\[CDATA\\[[\\s\\S]*?(?:\\]\\]>[^\\n]*\\n*|$)|</?(tag)(?:[ \\t]+|\\n|/?>|$)[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|<(?!(?:script|pre|style|textarea)(?![a-z0-9-]))([a-z][a-z0-9-]*)(?:attribute)*?[ \\t]*/?>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$)|</[a-z][a-z0-9-]*[ \\t]*>(?=[ \\t]*(?:\\n|$))[\\s\\S]*?(?:(?:\\n[ 	]*)+\\n|$))`,`i`).replace(`comment`,nc).replace(`tag`,ls).replace(`attribute`,/[ \t]+[a-zA-Z:_][\w.:-]*(?:[ \t]*=[ \t]*"[^"\n]*"|[ \t]*=[ \t]*'[^'\n]*'|[ \t]*=[ \t]*[^\s"'=<>`]+)?/).getRegex(),ic=(e,t=ss)=>B(hs).replace(`hr`,as).replace(`heading`,t).replace(`|lheading`,``).replace(`|table`,``).replace(`blockquote`,` {0,3}>`).replace(`fences`," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace(`list`,e).replace(`html`,us).getRegex(),ac=ic(V.listInterruptsParagraph),oc=/ {0,3}(?:[*+-]|\d{1,9}[.)])(?:[ \t]|\n|$)/,sc=ic(oc),cc=/ {0,3}> ?(?:(?!blank)(paragraph)|[^\n]*)(?:\n|$)/,lc=e=>B(/^(first)(?:next)*/).replace(`first`,B(cc).replace(`blank`,/[ \t]*(?:\n|$)| {4}/).getRegex()).replace(`next`,B(cc).replace(`blank`,/[ \t]*(?:\n|$)/).getRegex()).replace(/paragraph/g,e).getRegex(),uc={blockquote:lc(sc),code:rs,def:ec,fences:is,heading:os,hr:as,html:rc,lheading:ps,lheadingAfterDef:B(ps).replace(`(?: {4}| {0,3}\\t)|`,``).getRegex(),list:tc,newline:ns,paragraph:ac,table:z,text:gs},dc=B(ts+`(?:\\n((?:(?! *\\n|hr|heading|blockquote|code|fences|list|html).*(?:\\n|$))*)\\n*|$)`).replace(`hr`,as).replace(`heading`,ss).replace(`blockquote`,` {0,3}>`).replace(`code`,`(?: {4}| {0,3}	)[^\\n]`).replace(`fences`," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace(`list`,oc).replace(`html`,us).getRegex(),fc={...uc,lheading:ms,lheadingAfterDef:B(ms).replace(`(?: {4}| {0,3}\\t)|`,``).getRegex(),table:dc,paragraph:B(hs).replace(`hr`,as).replace(`heading`,ss).replace(`|lheading`,``).replace(`table`,V.tableHeader).replace(`blockquote`,` {0,3}>`).replace(`fences`," {0,3}(?:`{3,}(?=[^`\\n]*(?:\\n|$))|~~~)[^\\n]*(?:\\n|$)").replace(`list`,V.listInterruptsParagraph).replace(`html`,us).getRegex()},pc=/ {0,3}#{1,6}(?:\s|$)/,mc=fs(pc,/bull /),hc={...uc,blockquote:lc(ic(oc,pc)),html:B(`^ *(?:comment(?: *\\n|\\s*$)|<(tag)[\\s\\S]+?</\\1>(?: *\\n{2,}|\\s*$)|<tag(?:"[^"]*"|'[^']*'|\\s[^'"/>\\s]*)*?/?>(?: *\\n{2,}|\\s*$))`).replace(`comment`,nc).replace(/tag/g,`(?!(?:a|em|strong|small|s|cite|q|dfn|abbr|data|time|code|var|samp|kbd|sub|sup|i|b|u|mark|ruby|rt|rp|bdi|bdo|span|br|wbr|ins|del|img)\\b)\\w+(?!:|[^\\w\\s@]*@)\\b`).getRegex(),def:/^ *\[([^\]]+)\]: *<?([^\s>]+)>?(?: +(["(][^\n]+[")]))? *(?:\n+|$)/,heading:/^(#{1,6})(.*)(?:\n+|$)/,fences:z,lheading:/^(.+?)\n {0,3}(=+|-+) *(?:\n+|$)/,paragraph:B(hs).replace(`hr`,as).replace(`heading`,` *#{1,6} *[^
]`).replace(`|table`,``).replace(`blockquote`,` {0,3}>`).replace(`|fences`,``).replace(`|list`,``).replace(`|html`,``).replace(`lheading`,mc).getRegex()},gc=/^\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/,_c=/^(`+)([^`]|[^`][\s\S]*?[^`])\1(?!`)/,el=/^( {2,}|\\)\n(?!\s*$)[ \t]*/,tl=/^(`+|[^`])(?:(?= {2,}\n)|[\s\S]*?(?:(?=[\\<!\[`*_]|\b_|$)|[^ ](?= {2,}\n)))/,H=/[\p{P}\p{S}]/u,nl=/[\s\p{P}\p{S}]/u,rl=/[^\s\p{P}\p{S}]/u,il=B(/^((?![*_])punctSpace)/,`u`).replace(/punctSpace/g,nl).getRegex(),al=/[\p{Pi}\p{Ps}"']/u,ol=/(?!~)[\p{P}\p{S}]/u,sl=/(?!~)[\s\p{P}\p{S}]/u,cl=/(?:[^\s\p{P}\p{S}]|~)/u,ll=B(/link|precode-code|html/,`g`).replace(`link`,/\[(?:[^\[\]`]|(?<a>`+)[^`]+\k<a>(?!`))*?\]\((?:\\[\s\S]|[^\\\(\)]|\((?:\\[\s\S]|[^\\\(\)])*\))*\)/).replace(`precode-`,es?"(?<!`)()":"(^^|[^`])").replace(`code`,/(?<b>`+)[^`]+\k<b>(?!`)/).replace(`html`,/<(?! )(?:[^<>]*?>|(?=[^<>]*<))/).getRegex(),ul=/^(?:\*+(?:((?!\*)punct)|([^\s*]))?)|^_+(?:((?!_)punct)|([^\s_]))?/,dl=B(ul,`u`).replace(/punct/g,H).getRegex(),fl=B(ul,`u`).replace(/punct/g,ol).getRegex(),pl=B(/^(?:\*+(?:((?!\*)(?!openQuote)punct)|([^\s*]))?)|^_+(?:((?!_)(?!openQuote)punct)|([^\s_]))?/,`u`).replace(/openQuote/g,al).replace(/punct/g,H).getRegex(),ml=`^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)punctSpace(\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|notPunctSpace(\\*+)(?=notPunctSpace)`,hl=B(ml,`gu`).replace(/notPunctSpace/g,rl).replace(/punctSpace/g,nl).replace(/punct/g,H).getRegex(),gl=B(ml,`gu`).replace(/\(\?=\[\\s\]\|\$\)/g,`(?=~*(?:[\\s]|$))`).replace(/\(\?=punctSpace\|\$\)/g,`(?=~*(?:punctSpace|$))`).replace(/\(\?=notPunctSpace\)/g,`(?=~*${rl.source})`).replace(/\(\?=punct\)/g,`(?=~*punct)`).replace(/notPunctSpace/g,cl).replace(/punctSpace/g,sl).replace(/punct/g,ol).getRegex(),_l=B(`^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)punct(\\*+)(?=[\\s]|$)|notPunctSpace(\\*+)(?!\\*)(?=punctSpace|$)|(?!\\*)[\\s](\\*+)(?=notPunctSpace)|[\\s](\\*+)(?!\\*)(?=punct)|(?!\\*)punct(\\*+)(?!\\*)(?=punct)|(?:(?!\\*)punct|notPunctSpace)(\\*+)(?!\\*)(?=notPunctSpace)`,`gu`).replace(/notPunctSpace/g,rl).replace(/punctSpace/g,nl).replace(/punct/g,H).getRegex(),eu=B(`^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)punctSpace(_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)`,`gu`).replace(/notPunctSpace/g,rl).replace(/punctSpace/g,nl).replace(/punct/g,H).getRegex(),tu=B(`^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)punct(_+)(?=[\\s]|$)|notPunctSpace(_+)(?!_)(?=punctSpace|$)|(?!_)[\\s](_+)(?=notPunctSpace)|[\\s](_+)(?!_)(?=punct)|(?!_)punct(_+)(?!_)(?=punct)|(?:(?!_)punct|notPunctSpace)(_+)(?!_)(?=notPunctSpace)`,`gu`).replace(/notPunctSpace/g,rl).replace(/punctSpace/g,nl).replace(/punct/g,H).getRegex(),nu=B(/^~~?(?:((?!~)punct)|[^\s~])/,`u`).replace(/punct/g,H).getRegex(),ru=B(`^[^~]+(?=[^~])|(?!~)punct(~~?)(?=[\\s]|$)|notPunctSpace(~~?)(?!~)(?=punctSpace|$)|(?!~)punctSpace(~~?)(?=notPunctSpace)|[\\s](~~?)(?!~)(?=punct)|(?!~)punct(~~?)(?!~)(?=punct)|notPunctSpace(~~?)(?=notPunctSpace)`,`gu`).replace(/notPunctSpace/g,rl).replace(/punctSpace/g,nl).replace(/punct/g,H).getRegex(),iu=/\\([!"#$%&'()*+,\-./:;<=>?@\[\]\\^_`{|}~])/g,au=B(/(`+)(?:[^`]|[^`][\s\S]*?[^`])\1(?!`)|`+|\\(punct)/,`gu`).replace(/punct/g,H).getRegex(),ou=B(/^<(scheme:[^ \x00-\x1f<>]*|email)>/).replace(`scheme`,/[a-zA-Z][a-zA-Z0-9+.-]{1,31}/).replace(`email`,/[a-zA-Z0-9.!#$%&'*+/=?^_`{|}~-]+(@)[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)+(?![-_])/).getRegex(),su=B(nc).replace(`(?:-->|$)`,`-->`).getRegex(),cu=B(`^comment|^</[a-zA-Z][a-zA-Z0-9-]*\\s*>|^<[a-zA-Z][a-zA-Z0-9-]*(?:attribute)*?\\s*/?>|^<\\?[\\s\\S]*?\\?>|^<![a-zA-Z]+\\s[\\s\\S]*?>|^<!\\[CDATA\\[[\\s\\S]*?\\]\\]>`).replace(`comment`,su).replace(`attribute`,/\s+[a-zA-Z:_][\w.:-]*(?:\s*=\s*"[^"]*"|\s*=\s*'[^']*'|\s*=\s*[^\s"'=<>`]+)?/).getRegex(),lu=/\[(?:\\[\s\S]|[^\[\]\\])*\]/,uu=B(/(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\])|[^\[\]\\`])*?/).replace(`brackets`,lu).getRegex(),du=/\\[^ \t\n\x00-\x1f]|\\(?=[ \t\n])|[^ \t\n\x00-\x1f\\()]/,fu=B(/\((?:char)*\)/).replace(`char`,du).getRegex(),pu=B(/\((?:char|p1)*\)/).replace(`char`,du).replace(`p1`,fu).getRegex(),mu=B(/\((?:char|p2)*\)/).replace(`char`,du).replace(`p2`,pu).getRegex(),hu=B(/(?!<)(?:char|p3)+/).replace(`char`,du).replace(`p3`,mu).getRegex(),gu=B(/^!?\[(label)\]\([ \t\n]*(href)(?:(?:[ \t]+(?:\n[ \t]*)?|\n[ \t]*)(title))?[ \t\n]*\)/).replace(`label`,uu).replace(`href`,B(/<(?:\\.|[^\n<>\\])*>|bareHref|(?=\))/).replace(`bareHref`,hu).getRegex()).replace(`title`,/"(?:\\[\s\S]|[^"\\])*"|'(?:\\[\s\S]|[^'\\])*'|\((?:\\[\s\S]|[^()\\])*\)/).getRegex(),_u=B(/^!?\[(label)\]\[(ref)\]/).replace(`label`,uu).replace(`ref`,_s).getRegex(),ed=B(/^!?\[(ref)\](?:\[\])?/).replace(`ref`,_s).getRegex(),td=/(?!\s*\])(?:\\[\s\S]|[^\[\]\\]){1,999}/,nd=B(/(?:[^\[\]\\`]*(?:\[(?:brackets|\\[\s\S]|[^\[\]\\])*\]|\\[\s\S]|`+(?!`)[^`]*?`+(?!`)|``+(?=\]))){0,999}?[^\[\]\\`]*?/).replace(`brackets`,lu).getRegex(),rd=B(`reflink|nolink(?!\\()`,`g`).replace(`reflink`,B(/^!?\[(label)\]\[(ref)\]/).replace(`label`,nd).replace(`ref`,td).getRegex()).replace(`nolink`,B(/^!?\[(ref)\](?:\[\])?/).replace(`ref`,td).getRegex()).getRegex(),id=/[hH][tT][tT][pP][sS]?|[fF][tT][pP]/,ad=/[a-zA-Z0-9-_]+(?:\.[a-zA-Z0-9-_]*[a-zA-Z0-9])+(?![\w-])/,od=B(/[A-Za-z0-9._+-]+@domain/).replace(`domain`,ad).getRegex(),sd=B(/(?:mailto:email|xmpp:email(?:\/[A-Za-z0-9@.]+)?)/).replace(/email/g,od).getRegex(),cd={_backpedal:z,anyPunctuation:iu,anyPunctuationOutsideCode:au,autolink:ou,blockSkip:ll,br:el,code:_c,del:z,delLDelim:z,delRDelim:z,emStrongLDelim:dl,emStrongRDelimAst:hl,emStrongRDelimUnd:eu,escape:gc,link:gu,nolink:ed,punctuation:il,reflink:_u,reflinkSearch:rd,tag:cu,text:tl,url:z},ld={...cd,emStrongLDelim:pl,emStrongRDelimAst:_l,emStrongRDelimUnd:tu,link:B(/^!?\[(label)\]\((.*?)\)/).replace(`label`,uu).getRegex(),reflink:B(/^!?\[(label)\]\s*\[([^\]]*)\]/).replace(`label`,uu).getRegex()};function ud(e){return B(/^(?:emailHead[^a-zA-Z0-9](?=emailProtocol)|(`+|~+|[^`~])(?:(?=[`~])|(?= {2,}\n)|emailAhead[\s\S]*?(?:(?=[\\<!\[`*~_]|\b_|protocolStart(?:protocol):\/\/|wwwStart|$)|[^ ](?= {2,}\n)|[^a-zA-Z0-9](?=emailProtocol)emailTail)))/).replace(`emailHead`,e?/[A-Za-z0-9.+-]+(?=@)|/:``).replace(`emailAhead`,e?/(?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)|/:``).replace(`emailTail`,e?/|[^a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-](?=[a-zA-Z0-9.!#$%&'*+\/=?_`{\|}~-]+@)/:``).replace(`protocolStart`,es?`(?<![a-zA-Z])`:``).replace(`protocol`,id).replace(/emailProtocol/g,/(?:mailto|xmpp):/).replace(`wwwStart`,es?`(?<![^\\s*_~(])www\\.`:`www\\.`).getRegex()}function dd(e){return B(e).replace(`\\b_`,`\\b_| {2,}\\n`).replace(/\{2,\}/g,`*`).getRegex()}var fd={...cd,emStrongRDelimAst:gl,emStrongLDelim:fl,delLDelim:nu,delRDelim:ru,url:B(/^emailProtocol|^((?:protocol):\/\/|www\.)(?:[a-zA-Z0-9\-]+\.?)+[^\s<]*|^email/).replace(`emailProtocol`,sd).replace(`protocol`,id).replace(`email`,B(od).replace(`@`,`(@)`).getRegex()).getRegex(),_backpedal:/(?:[^?!.,:;*_'"~()&]+|\([^)]*\)|&(?![a-zA-Z0-9]+;$)|[?!.,:;*_'"~)]+(?!$))+/,del:/^(~~?)(?=[^\s~])((?:\\[\s\S]|[^\\])*?(?:\\[\s\S]|[^\s~\\]))\1(?=[^~]|$)/,text:ud(!0)},pd={...fd,br:B(el).replace(`{2,}`,`*`).getRegex(),text:dd(fd.text)},md={bare:B(/(^|[^A-Za-z0-9._+-])[A-Za-z0-9._+-]+(?=@domain)/,`g`).replace(`domain`,ad).getRegex(),urlStart:B(/^(?:(?:protocol):\/\/|www\.[a-zA-Z0-9-]|(?:mailto|xmpp):)/).replace(`protocol`,id).getRegex(),text:ud(!1)},hd={...md,text:dd(md.text)};function gd(e){if(e.url===fd.url){if(e.text===fd.text)return md;if(e.text===pd.text)return hd}}var _d={normal:uc,gfm:fc,pedantic:hc},ef={normal:cd,gfm:fd,breaks:pd,pedantic:ld},tf={"&":`&amp;`,"<":`&lt;`,">":`&gt;`,'"':`&quot;`,"'":`&#39;`},nf=e=>tf[e];function U(e,t){if(t){if(V.escapeTest.test(e))return e.replace(V.escapeReplace,nf)}else if(V.escapeTestNoEncode.test(e))return e.replace(V.escapeReplaceNoEncode,nf);return e}function rf(e){return V.numericCharacterReference.test(e)?e.replace(V.numericCharacterReferenceOrAmpersand,(e,t,n)=>{if(t===void 0&&n===void 0)return`&amp;`;let r=t===void 0?Number.parseInt(n,16):Number.parseInt(t,10);return r===0||r>1114111||r>=55296&&r<=57343?`�`:r===38?`&amp;`:String.fromCodePoint(r)}):e}function af(e){try{e=encodeURI(e).replace(V.percentDecode,`%`)}catch{return null}return e}function of(e,t){let n=e.replace(V.findPipe,(e,t,n)=>{let r=!1,i=t;for(;--i>=0&&n[i]===`\\`;)r=!r;return r?`|`:` |`}).split(V.splitPipe);if(V.tableContent.test(n[0])||n.shift(),n.length>0&&!V.tableContent.test(n[n.length-1])&&n.pop(),t){if(n.length>t)n.splice(t);else for(;n.length<t;)n.push(``)}for(let e=0;e<n.length;e++){let t=n[e],r=t.search(V.tableContent);if(r===-1){n[e]=``;continue}let i=t.length;for(;!V.tableContent.test(t[i-1]);)i--;n[e]=t.slice(r,i).replace(V.slashPipe,`|`)}return n}function W(e,t,n){let r=e.length;if(r===0)return``;let i=0;for(;i<r;){let a=e.charAt(r-i-1);if(a===t&&!n)i++;else if(a!==t&&n)i++;else break}return e.slice(0,r-i)}function sf(e){let t=e.length;for(;t>0;){let n=e.charCodeAt(t-1);if(n!==32&&n!==9&&n!==10)break;t--}return e.slice(0,t)}function cf(e){let t=e.split(`
`),n=t.length-1;for(;n>=0&&V.blankLine.test(t[n]);)n--;return t.length-n<=2?e:t.slice(0,n+1).join(`
`)}function lf(e,t=!1){let n=t?V.multipleSpaceGlobal:V.multipleSpaceTabGlobal;return e.trim().replace(n,` `).toLowerCase().toUpperCase().toLowerCase()}function uf(e,t){if(e.indexOf(t[0])===-1&&e.indexOf(t[1])===-1)return-1;let n=0;for(let r=0;r<e.length;r++)if(e[r]===`\\`)r++;else if(e[r]===t[0])n++;else if(e[r]===t[1]&&--n<0)return r;return n>0?-2:-1}var df=new WeakMap;function ff(e){let t={"*":-1,_:-1},n=-1,r=e.length;for(let i=0;i<r;i++){let a=e[i];if(a!==`*`&&a!==`_`&&a!==`~`)continue;let o=i===0?`
`:e[i-1],s=i+1;for(;s<r&&e[s]===a;)s++;o!==` `&&o!==`	`&&o!==`
`&&o!==`\r`&&o!==`\f`&&(a===`~`?n=i:t[a]=i),i=s-1}return{maskedSrc:e,lastPossibleEmStrongCloserIndex:t,lastPossibleDelCloserIndex:n}}function pf(e,t){let n=ff(t),r=df.get(e);r?r.push(n):df.set(e,[n])}function mf(e){let t=df.get(e);t&&(t.pop(),t.length===0&&df.delete(e))}function hf(e,t,n){let r=df.get(e)?.at(-1);return r&&r.maskedSrc===t?r.lastPossibleEmStrongCloserIndex[n]:ff(t).lastPossibleEmStrongCloserIndex[n]}function gf(e,t){let n=df.get(e)?.at(-1);return n&&n.maskedSrc===t?n.lastPossibleDelCloserIndex:ff(t).lastPossibleDelCloserIndex}function _f(e,t=0){let n=t,r=``;for(let t of e)if(t===`	`){let e=4-n%4;r+=` `.repeat(e),n+=e}else r+=t,n++;return r}function ep(e){let t,n=!1;return e.map(e=>{if(n)return e;let{depth:r,expanded:i,keptIndent:a,content:o}=tp(e,t?.depth??1/0);if(t?.depth!==r&&(t=void 0),t){let e=V.blockquoteFenceClose.exec(o)?.[1];return!e||e[0]!==t.marker[0]||e.length<t.marker.length?a:(t=void 0,i)}if(n=V.blockquoteListItemStart.test(o))return e;let s=V.blockquoteFenceOpen.exec(o)?.[1];return s&&(t={marker:s,depth:r}),i}).join(`
`)}function tp(e,t){let n=0,r=0,i=0,a=0,o=``;for(;i<t;){let t=n,s=r;for(;e[t]===` `||e[t]===`	`;)s+=np(e[t],s),t++;if(e[t]!==`>`||s-a>3)break;o+=` `.repeat(s-r)+`>`,i++,n=t+1,r=s+1,a=e[n]===` `||e[n]===`	`?r+1:r}if(i===0)return{depth:i,expanded:e,keptIndent:e,content:e};let s=``,c=``;for(;(e[n]===` `||e[n]===`	`)&&r<a+4;){let t=np(e[n],r);s+=` `.repeat(t),c+=r<a&&t>1?` `.repeat(t):e[n],r+=t,n++}let l=e.slice(n);return{depth:i,expanded:o+s+l,keptIndent:o+c+l,content:` `.repeat(Math.max(0,r-a))+l}}function np(e,t){return e===`	`?4-t%4:1}function rp(e,t){let n=``;for(let r=0;r<e.length;r++){if(e[r]==="`"){let i=t.inline.code.exec(e.slice(r));if(i){n+=i[0],r+=i[0].length-1;continue}}e[r]===`\\`&&(e[r+1]===`[`||e[r+1]===`]`)?(n+=e[r+1],r++):n+=e[r]}return n}function ip(e,t,n,r,i){let a=t.href,o=t.title||null,s=rp(e[1],i),c=e[0].charAt(0)===`!`,l=r.state.inLink,u=r.state.linkEmitted,d=r.state.inRawBlock;r.state.inLink=!0,r.state.linkEmitted=!1;let f=r.inlineTokens(e[1]),p=r.state.linkEmitted;if(r.state.linkEmitted=u,r.state.inLink=l,!c){if(p){r.state.inRawBlock=d;return}r.state.linkEmitted=!0}return{type:c?`image`:`link`,raw:n,href:a,title:o,text:s,tokens:f}}function ap(e,t,n,r){let i=n.other.indentCodeCompensation.exec(e);if(i===null)return t;let a=i[1].length;return t.split(`
`).map(t=>{let i=n.other.beginningSpace.exec(t);if(i===null)return t;let[o]=i,s=o.indexOf(`	`);if(s!==-1&&s<a){if(r)return` `.repeat(4-a)+t.slice(s+1);if(e[a]===`~`)return t}return t.slice(Math.min(o.length,a))}).join(`
`)}function op(e,t,n){if(e===`?`)return e;if(e){let r=n.other.blockquoteFenceClose.exec(t);return r&&r[1][0]===e[0]&&r[1].length>=e.length?``:e}let r=0;for(;r<3&&t[r]===` `;)r++;return t[r]===`<`||n.other.blockquoteStart.test(t)||n.other.blockquoteListItemStart.test(t)?`?`:t[r]!=="`"&&t[r]!==`~`?``:n.other.blockquoteFenceOpen.exec(t)?.[1]??``}function sp(e,t,n){let r=e,i;for(;!t.test(r)&&(i=n.other.nestedBlockMarker.exec(r));)r=r.slice(i[0].length);return r}function cp(e,t,n,r){if(!t.includes(`<`))return!1;for(let i=0;i<t.length;i++){if(t[i]===`\\`){i++;continue}if(t[i]==="`"){let e=r.inline.code.exec(t.slice(i));if(e){i+=e[0].length-1;continue}}if(t[i]!==`<`)continue;let a=e.slice(n+i),o=r.inline.tag.exec(a)||r.inline.autolink.exec(a);if(o){if(o[0].length>t.length-i)return!0;i+=o[0].length-1}}return!1}var G=class{options;rules;lexer;constructor(e){this.options=e||R}space(e){let t=this.rules.block.newline.exec(e);if(t&&t[0].length>0)return{type:`space`,raw:t[0]}}code(e){if(!this.options.pedantic&&this.lexer?.state.lastToken?.type===`def`)return;let t=this.rules.block.code.exec(e);if(t){let e=this.options.pedantic?t[0]:cf(t[0]);return{type:`code`,raw:e,codeBlockStyle:`indented`,text:e.replace(this.rules.other.codeRemoveIndent,``)}}}fences(e){let t=this.rules.block.fences.exec(e);if(t){let e=t[0],n=ap(e,t[3]||``,this.rules,this.lexer.state.top&&!this.lexer.state.inBlockquote);t[3]!==void 0&&(n===``||n.endsWith(`
`))&&(n+=`
`);let r=t[2];if(r){let e=0,t=r.length;for(;e<t&&(r[e]===` `||r[e]===`	`);)e++;for(;t>e&&(r[t-1]===` `||r[t-1]===`	`);)t--;r=r.slice(e,t).replace(this.rules.inline.anyPunctuation,`$1`)}return{type:`code`,raw:e,lang:r,text:n}}}heading(e){let t=this.rules.block.heading.exec(e);if(t){let e=t[2].trim();if(this.rules.other.endingHash.test(e)){let t=W(e,`#`);(this.options.pedantic||!t||this.rules.other.endingSpaceTabChar.test(t))&&(e=t.trim())}return{type:`heading`,raw:W(t[0],`
`),depth:t[1].length,text:e,tokens:this.lexer.inline(e)}}}hr(e){let t=this.rules.block.hr.exec(e);if(t)return{type:`hr`,raw:W(t[0],`
`)}}blockquote(e){let t=this.rules.block.blockquote.exec(e);if(t){let e=W(t[0],`
`).split(`
`),n=``,r=``,i=[];for(;e.length>0;){let t=!1,a=[],o=0;for(;o<e.length;o++)if(this.rules.other.blockquoteStart.test(e[o]))a.push(e[o]),t=!0;else if(!t)a.push(e[o]);else break;e=e.slice(o);let s=a.join(`
`),c=(this.lexer.state.top&&!this.lexer.state.inBlockquote&&s.includes(`	`)?ep(a):s).replace(this.rules.other.blockquoteMarkerWhitespace,(e,t,n)=>n.startsWith(` `)?t+` `+n.slice(1):t+_f(n,t.length)).replace(this.rules.other.blockquoteSetextReplace,`
    $1`).replace(this.rules.other.blockquoteSetextReplace2,``);n=n?`${n}
${s}`:s,r=r?`${r}
${c}`:c;let l=this.lexer.state.top,u=this.lexer.state.inBlockquote,d=this.lexer.state.lastToken;if(this.lexer.state.top=!0,this.lexer.state.inBlockquote=!0,this.lexer.blockTokens(c,i,!0),this.lexer.state.top=l,this.lexer.state.inBlockquote=u,e.length===0)break;let f=i.length-1;for(;!this.options.pedantic&&f>=0&&i[f].type===`space`;)f--;let p=i[f],m=i.slice(f+1).map(e=>e.raw).join(``);if(p?.type===`code`||p?.type===`heading`||p?.type===`hr`||p?.type===`html`||p?.type===`table`)break;if(p?.type===`blockquote`){let t=p,a=e.join(`
`),o=t.raw+m+`
`+a.replace(this.rules.other.blockquoteSetextReplace2,``);this.lexer.state.inBlockquote=!0,this.lexer.state.lastToken=i[f-1];let s=this.blockquote(o);this.lexer.state.inBlockquote=u,this.lexer.state.lastToken=d,i.splice(f,i.length-f,s);let c=o.slice(s.raw.length),l=c.startsWith(`
`)?c.slice(1):c,h=l?l.split(`
`).length:0,g=h?e.slice(0,-h):e;if(g.length>0&&(n=`${n}
${g.join(`
`)}`),r=r.substring(0,r.length-m.length-t.text.length)+s.text,e=e.slice(g.length),e.length>0&&this.rules.other.blockquoteStart.test(e[0]))continue;break}if(p?.type===`list`){let t=p,a=e=>(e.includes(`	`)?e.replace(this.rules.other.blockquoteMarkerWhitespace,(e,t,n)=>n.startsWith(` `)?t+` `+n.slice(1):t+_f(n,t.length)):e).replace(this.rules.other.blockquoteSetextReplace2,``),o=t.raw+m+`
`+a(e.join(`
`));this.lexer.state.inBlockquote=!0,this.lexer.state.lastToken=i[f-1];let s=this.list(o);this.lexer.state.top=l,this.lexer.state.inBlockquote=u,this.lexer.state.lastToken=d,i.splice(f,i.length-f,s);let c=t.raw.length+m.length,h=s.raw.length>c?o.slice(c+1,s.raw.length).split(`
`).length:0;if(h>0){let t=e.slice(0,h).join(`
`);n=`${n}
${t}`,r=`${r}
${a(t)}`}if(e=e.slice(h),e.length>0&&!this.rules.other.blockquoteStart.test(e[0]))break}}return{type:`blockquote`,raw:n,tokens:i,text:r}}}list(e){let t=this.rules.block.list.exec(e);if(t){if(!this.options.pedantic&&this.lexer.state.lastToken?.type===`text`&&!this.rules.other.listInterruptsParagraph.test(e))return;let n=e,r=()=>n.length-e.length,i=t[1].trim(),a=i.length>1,o={type:`list`,raw:``,ordered:a,start:a?+i.slice(0,-1):``,loose:!1,items:[]};i=a?`\\d{1,9}\\${i.slice(-1)}`:`\\${i}`,this.options.pedantic&&(i=a?i:`[*+-]`);let s=this.rules.other.listItemRegex(i),c=!1;for(;e;){let i=!1,a=``;if(!(t=s.exec(e))||this.rules.block.hr.test(e))break;let l=r();e=e.substring(t[0].length);let u=t[2].split(`
`,1)[0],d=t[1].length,f=this.options.pedantic?_f(u,d):u.replace(this.rules.other.leadingSpaceTab,e=>_f(e,d)),p=e.split(`
`,1)[0],m=this.rules.other.blankLine.test(f),h=0;if(this.options.pedantic?(h=2,a=f.replace(this.rules.other.leadingSpaceTab,``)):m?h=d+1:(h=f.search(this.rules.other.nonSpaceChar),h=h>4?1:h,a=f.slice(h),f=a,h+=d),m&&this.rules.other.blankLine.test(p)){do e=e.substring(p.length+1),p=e.split(`
`,1)[0];while(e&&this.rules.other.blankLine.test(p));i=!0}if(!i){let t=this.rules.other.nextBulletRegex(h),n=this.rules.other.hrRegex(h),r=this.rules.other.fencesBeginRegex(h),i=this.options.pedantic?this.rules.other.pedanticHeadingBeginRegex(h):this.rules.other.headingBeginRegex(h),o=this.rules.other.htmlBeginRegex(h),s=this.rules.other.blockquoteBeginRegex(h),c=!1,l=this.options.pedantic?-2:-1,u=0,d=0,g=``,_=0;for(;e;){let ee=e.split(`
`,1)[0],v;if(p=ee,this.options.pedantic?(p=p.replace(this.rules.other.listReplaceNesting,`  `),v=p):v=p.replace(this.rules.other.leadingSpaceTab,e=>_f(e)),r.test(p)||i.test(p)||o.test(p)||s.test(p)||t.test(p)||n.test(p))break;if(v.search(this.rules.other.nonSpaceChar)>=h||this.rules.other.blankLine.test(p))a+=`
`+v.slice(h),c=!1;else{if(m)break;if(!this.options.pedantic&&!c&&g!==`?`){for(let e of a.slice(_).split(`
`))g=op(g,e,this.rules);if(_=a.length+1,g&&g!==`?`)break}if(l>-2&&d<=a.length){for(let e of a.slice(d).split(`
`)){let t=e.search(this.rules.other.nonSpaceChar);if(l>=0&&t>=0&&(t>=l+4||!this.rules.other.listTextInterrupt.test(e.slice(t))))continue;l=-1;let r=e.includes(`	`)?e:sp(e,n,this.rules),i=r.search(this.rules.other.nonSpaceChar);if(i<0||i>3)continue;let a=r.slice(i);if(!this.rules.other.listTextInterrupt.test(a))l=e.length-a.length,u=r===e?l+4:0;else if("`~<".includes(a[0])){l=-2;break}}d=a.length+1}let e=f;if(!this.options.pedantic&&!a.includes(`
`)&&!f.includes(`	`)&&(e=sp(f,n,this.rules),this.rules.other.blankLine.test(e)))break;let t=!c&&e.replace(this.rules.other.tabCharGlobal,`    `).search(this.rules.other.nonSpaceChar)>=4;if(!c){if(t&&l<0||r.test(e)||i.test(e)||o.test(e)||n.test(e))break;if(!this.options.pedantic){let e=f.replace(this.rules.other.nestedContainerMarkers,``);if(this.rules.block.fences.test(e)||this.rules.block.heading.test(e)||this.rules.block.hr.test(e))break}}let s=!this.options.pedantic&&this.rules.other.listSetextUnderline.test(p)&&(t||c||!p.includes(`	`)&&this.rules.block.lheading.test(`${f}
${p}`))?` `.repeat(t?u:l>=0&&!u?0:4)+p.trimStart():p,h=!this.options.pedantic&&!c&&v.startsWith(`    `)?this.rules.block.list.exec(f):null;if(h?.[2]){let e=h[1].length,t=h[2].replace(this.rules.other.leadingSpaceTab,t=>_f(t,e)),n=t.search(this.rules.other.nonSpaceChar);n>0&&n<=4&&!this.rules.other.nestedBlockMarker.test(t.slice(n))&&v.search(this.rules.other.nonSpaceChar)>=e+n&&this.rules.other.listInterruptsParagraph.test(v.slice(e+n))&&(s=`    ${v}`)}a+=`
`+s,d=a.length+1,_=d,c=!0}m=this.rules.other.blankLine.test(p),e=e.substring(ee.length+1),f=v.slice(h)}}let g=n.slice(l,r());o.loose||(c?o.loose=!0:this.rules.other.doubleBlankLine.test(g)&&(c=!0)),o.items.push({type:`list_item`,raw:g,task:!!this.options.gfm&&this.rules.other.listIsTask.test(a),loose:!1,text:a,tokens:[]})}let l=o.items.at(-1);if(l)l.raw=sf(l.raw),l.text=sf(l.text);else return;o.raw=sf(n.slice(0,r()));let u=[],d=this.lexer.state.top;for(let e of o.items)if(this.lexer.state.top=!1,u.push(this.lexer.inlineQueue.length),e.tokens=this.lexer.blockTokens(e.text,[]),!o.loose){let t=e.tokens.filter(e=>e.type===`space`);o.loose=t.length>0&&t.some(e=>this.rules.other.anyLine.test(e.raw))}this.lexer.state.top=d;for(let e=0;e<o.items.length;e++){let t=o.items[e],n=t.tokens[0];if(t.task&&(n?.type===`text`||n?.type===`paragraph`)){t.text=t.text.replace(this.rules.other.listReplaceTask,``),n.raw=n.raw.replace(this.rules.other.listReplaceTask,``),n.text=n.text.replace(this.rules.other.listReplaceTask,``);let r=this.lexer.inlineQueue;for(let t=u[e];t<r.length;t++)if(r[t].tokens===n.tokens){r[t].src=r[t].src.replace(this.rules.other.listReplaceTask,``);break}let i=this.rules.other.listTaskCheckbox.exec(t.raw);if(i){let e={type:`checkbox`,raw:i[0]+` `,checked:i[0]!==`[ ]`};t.checked=e.checked,o.loose?n.tokens?(n.raw=e.raw+n.raw,n.text=e.raw+n.text,n.tokens.unshift(e)):t.tokens.unshift({type:`paragraph`,raw:e.raw,text:e.raw,tokens:[e]}):t.tokens.unshift(e)}}else t.task&&=!1}if(o.loose)for(let e of o.items){e.loose=!0;for(let t of e.tokens)t.type===`text`&&(t.type=`paragraph`)}return o}}html(e){let t=this.rules.block.html.exec(e);if(t){let n=this.lexer.state.lastToken?.type;if(!this.options.pedantic&&(n===`paragraph`||n===`text`)&&!this.rules.other.htmlBeginRegex(4).test(e))return;let r=cf(t[0]);return{type:`html`,block:!0,raw:r,pre:t[1]===`pre`||t[1]===`script`||t[1]===`style`,text:r}}}def(e){let t=this.rules.block.def.exec(e);if(t){if(!this.rules.other.startAngleBracket.test(t[2])&&uf(t[2],`()`)!==-1)return;let e=lf(t[1],this.options.pedantic),n=t[2]?t[2].replace(this.rules.other.hrefBrackets,`$1`).replace(this.rules.inline.anyPunctuation,`$1`):``,r=t[3]?t[3].substring(1,t[3].length-1).replace(this.rules.inline.anyPunctuation,`$1`):t[3];return{type:`def`,tag:e,raw:W(t[0],`
`),href:n,title:r}}}table(e){let t,n;if(this.options.gfm&&!this.options.pedantic){let r=this.rules.other.tableHeader.exec(e);if(!r||!this.rules.other.tableDelimiter.test(r[2])||(t=of(r[1]),n=r[2].replace(this.rules.other.tableAlignChars,``).split(`|`),t.length!==n.length))return}let r=this.rules.block.table.exec(e);if(!r||!this.rules.other.tableDelimiter.test(r[2]))return;t??=of(r[1]),n??=r[2].replace(this.rules.other.tableAlignChars,``).split(`|`);let i=this.rules.other.tableContent.test(r[3]??``)?r[3].replace(this.rules.other.tableRowBlankLine,``).split(`
`):[],a={type:`table`,raw:W(r[0],`
`),header:[],align:[],rows:[]};if(t.length===n.length){for(let e of n)this.rules.other.tableAlignRight.test(e)?a.align.push(`right`):this.rules.other.tableAlignCenter.test(e)?a.align.push(`center`):this.rules.other.tableAlignLeft.test(e)?a.align.push(`left`):a.align.push(null);for(let e=0;e<t.length;e++)a.header.push({text:t[e],tokens:this.lexer.inline(t[e]),header:!0,align:a.align[e]});for(let e of i)a.rows.push(of(e,a.header.length).map((e,t)=>({text:e,tokens:this.lexer.inline(e),header:!1,align:a.align[t]})));return a}}lheading(e){let t=(!this.options.pedantic&&this.lexer?.state.lastToken?.type===`def`?this.rules.block.lheadingAfterDef:this.rules.block.lheading).exec(e);if(t){let e=t[1].trim();return!this.options.pedantic&&e.includes(`
`)&&(e=e.replace(this.rules.other.setextContinuationIndent,`
`)),{type:`heading`,raw:W(t[0],`
`),depth:t[2].charAt(0)===`=`?1:2,text:e,tokens:this.lexer.inline(e)}}}paragraph(e){let t=this.rules.block.paragraph.exec(e);if(t){let e=t[1].charAt(t[1].length-1)===`
`?t[1].slice(0,-1):t[1],n=e.indexOf(`
`)===-1&&e.charCodeAt(0)>32?e:e.replace(this.rules.other.leadingSpaceTabGlobal,``);return{type:`paragraph`,raw:t[0],text:n,tokens:this.lexer.inline(n)}}}text(e){let t=this.rules.block.text.exec(e);if(t){let n=t[0],r=t[0],i=this.rules.other.textIndentedContinuation.exec(e.slice(n.length));return i&&(n+=i[0],r+=i[0].replace(this.rules.other.codeRemoveIndent,``)),{type:`text`,raw:n,text:r,tokens:this.lexer.inline(r)}}}escape(e){if(e.charCodeAt(0)!==92)return;let t=this.rules.inline.escape.exec(e);if(t)return{type:`escape`,raw:t[0],text:t[1]}}tag(e){if(e.charCodeAt(0)!==60)return;let t=this.rules.inline.tag.exec(e);if(t)return!this.lexer.state.inLink&&this.rules.other.startATag.test(t[0])?this.lexer.state.inLink=!0:this.lexer.state.inLink&&this.rules.other.endATag.test(t[0])&&(this.lexer.state.inLink=!1),!this.lexer.state.inRawBlock&&this.rules.other.startPreScriptTag.test(t[0])?this.lexer.state.inRawBlock=!0:this.lexer.state.inRawBlock&&this.rules.other.endPreScriptTag.test(t[0])&&(this.lexer.state.inRawBlock=!1),{type:`html`,raw:t[0],inLink:this.lexer.state.inLink,inRawBlock:this.lexer.state.inRawBlock,block:!1,text:t[0]}}link(e){if(this.lexer.state.linkParenPossible===!1)return;let t=e.charCodeAt(0);if(t!==91&&t!==33)return;let n=this.rules.inline.link.exec(e);if(n){let t=n[0].charAt(0)===`!`?2:1;if(!this.options.pedantic&&cp(e,n[1],t,this.rules))return;let r=n[2].trim();if(!this.options.pedantic&&this.rules.other.startAngleBracket.test(r)){if(!this.rules.other.endAngleBracket.test(r))return;let e=W(r.slice(0,-1),`\\`);if((r.length-e.length)%2==0)return}else{let e=uf(n[2],`()`);if(e===-2)return;if(e>-1){let t=(n[0].charAt(0)===`!`?5:4)+n[1].length+e;n[2]=n[2].substring(0,e),n[0]=n[0].substring(0,t).trim(),n[3]=``}}let i=W(n[0].slice(0,-1),`\\`);if((n[0].length-i.length)%2==0)return;let a=n[2],o=``;if(this.options.pedantic){let e=this.rules.other.pedanticHrefTitle.exec(a);e&&(a=e[1],o=e[3])}else o=n[3]?n[3].slice(1,-1):``;return this.options.pedantic&&(a=a.trim()),this.rules.other.startAngleBracket.test(a)&&(a=this.options.pedantic&&!this.rules.other.endAngleBracket.test(r)?a.slice(1):a.slice(1,-1)),ip(n,{href:a&&a.replace(this.rules.inline.anyPunctuation,`$1`),title:o&&o.replace(this.rules.inline.anyPunctuation,`$1`)},n[0],this.lexer,this.rules)}}reflink(e,t){let n=e.charCodeAt(0),r;if((n===91||n===33)&&((r=this.rules.inline.reflink.exec(e))||(r=this.rules.inline.nolink.exec(e)))){let n=r[0].charAt(0)===`!`?2:1;if(!this.options.pedantic&&cp(e,r[1],n,this.rules))return;let i=t[lf(r[2]||r[1],this.options.pedantic)];if(!i){let e=r[0].charAt(0);return{type:`text`,raw:e,text:e}}return ip(r,i,r[0],this.lexer,this.rules)}}emStrong(e,t,n=``){let r=this.rules.inline.emStrongLDelim.exec(e);if(!r||!r[1]&&!r[2]&&!r[3]&&!r[4])return;let i=r[0][0],a=n===i,o=t.length-e.length,s=o;for(;!this.options.pedantic&&s>0&&t[s-1]===i;)s--;let c=[...t.slice(Math.max(0,s-2),s)].at(-1)??``,l=c===`*`||c===`_`||this.rules.inline.punctuation.test(c);s<o&&(n=c);let u=s<o?l:n===`*`||n===`_`||this.rules.inline.punctuation.test(n);if(r[4]&&this.rules.other.unicodeAlphaNumeric.test(n))return;let d=r[1]||r[3]||``;if(!d||!n||u){let n=[...r[0]].length-1,u,f,p=n,m=0,h=0,g=0,_=0,ee=i===`*`?`_`:`*`,v=o-s+n,te=!this.options.pedantic&&!!c.trim()&&(!!d||i===`*`&&!l);if(i!==`*`&&i!==`_`)return;let ne=i===`*`?this.rules.inline.emStrongRDelimAst:this.rules.inline.emStrongRDelimUnd,re=hf(this,t,i),ie=t.length-e.length+n;if(re<ie)return;t=t.slice(-1*e.length+n);let ae=re-ie;for(ne.lastIndex=0;(r=ne.exec(t))!==null&&!(r.index>ae);){if(!(u=r[1]||r[2]||r[3]||r[4]||r[5]||r[6]))continue;f=[...u].length;let i=f>p-n,o=f<=h&&!!((g+f)%3||!(g%3||f%3));if(o){for(;_<r.index&&t[_]!==ee;)_++;o=_>=r.index}if(r[3]||r[4]){p+=f;continue}if((r[5]||r[6]||te&&i)&&v%3&&!((v+f)%3)){if(a&&(r[5]||r[6]))break;o?(m-=f,h-=f):(m+=f,!this.options.pedantic&&(r[5]||r[6])&&(h+=f,g=f));continue}if(o&&p<=f)break;if(p-=f,i&&(h=0),p>0)continue;f=Math.min(f,f+p+m);let s=[...r[0]][0].length,c=e.slice(0,n+r.index+s+f);if(Math.min(n,f)%2){let e=c.slice(1,-1);return{type:`em`,raw:c,text:e,tokens:this.lexer.inlineTokens(e)}}let l=c.slice(2,-2);return{type:`strong`,raw:c,text:l,tokens:this.lexer.inlineTokens(l)}}}}codespan(e){if(e.charCodeAt(0)!==96)return;let t=this.rules.inline.code.exec(e);if(t){let e=t[2].replace(this.rules.other.newLineCharGlobal,` `),n=this.rules.other.nonSpaceChar.test(e),r=this.rules.other.startingSpaceChar.test(e)&&this.rules.other.endingSpaceChar.test(e);return n&&r&&(e=e.substring(1,e.length-1)),{type:`codespan`,raw:t[0],text:e}}}br(e){let t=e.charCodeAt(0);if(t!==32&&t!==92&&t!==10)return;let n=this.rules.inline.br.exec(e);if(n)return{type:`br`,raw:n[0]}}del(e,t,n=``){if(e.charCodeAt(0)!==126)return;let r=this.rules.inline.delLDelim.exec(e);if(r&&(!r[1]||!n||this.rules.inline.punctuation.test(n))){let n=[...r[0]].length-1,i,a,o=n,s=this.rules.inline.delRDelim,c=gf(this,t),l=t.length-e.length+n;if(c<l)return;t=t.slice(-1*e.length+n);let u=c-l;for(s.lastIndex=0;(r=s.exec(t))!==null&&!(r.index>u);){if(!(i=r[1]||r[2]||r[3]||r[4]||r[5]||r[6])||(a=[...i].length)!==n)continue;if(r[3]||r[4]){o+=a;continue}if((o-=a)>0)continue;a=Math.min(a,a+o);let t=[...r[0]][0].length,s=e.slice(0,n+r.index+t+a),c=s.slice(n,-n);return{type:`del`,raw:s,text:c,tokens:this.lexer.inlineTokens(c)}}}}autolink(e){if(e.charCodeAt(0)!==60)return;let t=this.rules.inline.autolink.exec(e);if(t){let e,n;return t[2]===`@`?(e=t[1],n=`mailto:`+e):(e=t[1],n=e),{type:`link`,raw:t[0],text:e,href:n,autolink:!0,tokens:[{type:`text`,raw:e,text:e}]}}}url(e){let t;if(t=this.rules.inline.url.exec(e)){let e,n;if(t[2]===`@`)e=t[0],n=`mailto:`+e;else{let r;do r=t[0],t[0]=this.rules.inline._backpedal.exec(t[0])?.[0]??``;while(r!==t[0]);e=t[0],n=t[1]===`www.`?`http://`+t[0]:t[0]}return{type:`link`,raw:t[0],text:e,href:n,autolink:!0,tokens:[{type:`text`,raw:e,text:e}]}}}inlineText(e){return lp(e,this.rules.inline.text,this.lexer.state.inRawBlock)}};function lp(e,t,n){let r=t.exec(e);if(r)return{type:`text`,raw:r[0],text:n?r[0]:rf(r[0]),escaped:n}}var K=class e{tokens;options;state;inlineQueue;tokenizer;constructor(e){this.tokens=[],this.tokens.links=Object.create(null),this.options=e||R,this.options.tokenizer=this.options.tokenizer||new G,this.tokenizer=this.options.tokenizer,this.tokenizer.options=this.options,this.tokenizer.lexer=this,this.inlineQueue=[],this.state={inLink:!1,inRawBlock:!1,linkEmitted:!1,linkParenPossible:!0,top:!0,inBlockquote:!1};let t={other:V,block:_d.normal,inline:ef.normal};this.options.pedantic?(t.block=_d.pedantic,t.inline=ef.pedantic):this.options.gfm&&(t.block=_d.gfm,t.inline=this.options.breaks?ef.breaks:ef.gfm),this.tokenizer.rules=t}static get rules(){return{block:_d,inline:ef}}static lex(t,n){return new e(n).lex(t)}static lexInline(t,n){let r=new e(n);return t.includes(`\r`)&&(t=t.replace(V.carriageReturn,`
`)),r.inlineTokens(t)}lex(e){e=e.replace(V.carriageReturn,`
`),this.blockTokens(e,this.tokens);for(let e=0;e<this.inlineQueue.length;e++){let t=this.inlineQueue[e];this.state.inRawBlock=!1,this.inlineTokens(t.src,t.tokens)}return this.inlineQueue=[],this.tokens}blockTokens(e,t=[],n=!1){this.tokenizer.lexer=this;let r=this.state.lastToken;this.options.pedantic&&(e=e.replace(V.tabCharGlobal,`    `).replace(V.spaceLine,``));let i=1/0,a,o=this.options.gfm&&!this.options.pedantic&&this.tokenizer.paragraph===G.prototype.paragraph;for(;e;){if(e.length<i)i=e.length;else{this.#a(e.charCodeAt(0));break}this.state.lastToken=t.at(-1);let r;if(this.options.extensions?.block?.some(n=>(r=n.call({lexer:this},e,t))?(e=e.substring(r.raw.length),t.push(r),!0):!1))continue;if(r=this.tokenizer.space(e)){e=e.substring(r.raw.length);let n=t.at(-1);r.raw.length===1&&n!==void 0?n.raw+=`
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
`+r.text,this.inlineQueue.pop(),this.inlineQueue.at(-1).src=n.text):t.push(r)}else if(e){this.#a(e.charCodeAt(0));break}}return this.state.top=!0,this.state.lastToken=r,t}inline(e,t=[]){return this.inlineQueue.push({src:e,tokens:t}),t}#e(e){if(!e.includes(`[`))return!1;let t=this.tokenizer.rules.inline.link;for(let n of e.matchAll(this.tokenizer.rules.inline.blockSkip))if(t.test(n[0])&&e.charAt(n.index-1)!==`!`)return!0;for(let t of e.matchAll(this.tokenizer.rules.inline.reflinkSearch)){let e=t[0],n=e.lastIndexOf(`[`);if(e.charAt(0)!==`!`&&Object.hasOwn(this.tokens.links,lf(e.slice(n+1,-1),this.options.pedantic))&&!(n>1&&this.#e(e.slice(1,n-1))))return!0}return!1}inlineTokens(e,t=[]){this.tokenizer.lexer=this;let n=this.state.linkParenPossible;this.state.linkParenPossible=e.includes(`)`);try{return this.#t(e,t)}finally{this.state.linkParenPossible=n}}#t(e,t){let n=e.includes(`*`)||e.includes(`_`)||e.includes(`~`),r=n||this.options.hooks?.emStrongMask||this.tokenizer.emStrong!==G.prototype.emStrong||this.tokenizer.del!==G.prototype.del?this.#i(e):e;if(!n)return this.#n(e,r,t);pf(this.tokenizer,r);try{return this.#n(e,r,t)}finally{mf(this.tokenizer)}}#n(e,t,n){let r=this.tokenizer.url===G.prototype.url&&this.tokenizer.inlineText===G.prototype.inlineText&&gd(this.tokenizer.rules.inline),i=e.length,a=r&&e.includes(`@`)?e.matchAll(r.bare):void 0,o=a?.next().value,s=!1,c=``,l=1/0;for(;e;){if(e.length<l)l=e.length;else{this.#a(e.charCodeAt(0));break}s||(c=``),s=!1;let u;if(this.options.extensions?.inline?.some(t=>(u=t.call({lexer:this},e,n))?(e=e.substring(u.raw.length),n.push(u),!0):!1))continue;if((u=this.tokenizer.escape(e))||(u=this.tokenizer.tag(e))||(u=this.tokenizer.link(e))){e=e.substring(u.raw.length),n.push(u);continue}if(u=this.tokenizer.reflink(e,this.tokens.links)){e=e.substring(u.raw.length);let t=n.at(-1);u.type===`text`&&t?.type===`text`?(t.raw+=u.raw,t.text+=u.text):n.push(u);continue}let d=e[0];if(d===`*`||d===`_`){let r=t.length-e.length;if(hf(this.tokenizer,t,d)<=r){let t=1;for(;t<e.length&&e.charCodeAt(t)===d.charCodeAt(0);)t++;let r=e.substring(0,t),i=n.at(-1);i?.type===`text`&&!!i.escaped===this.state.inRawBlock?(i.raw+=r,i.text+=r):n.push({type:`text`,raw:r,text:r,escaped:this.state.inRawBlock}),e=e.substring(t),c=d,s=!0;continue}}else if(d===`~`){let r=t.length-e.length;if(gf(this.tokenizer,t)<=r){let t=1;for(;t<e.length&&e.charCodeAt(t)===126;)t++;let r=e.substring(0,t),i=n.at(-1);i?.type===`text`&&!!i.escaped===this.state.inRawBlock?(i.raw+=r,i.text+=r):n.push({type:`text`,raw:r,text:r,escaped:this.state.inRawBlock}),e=e.substring(t),c=d,s=!0;continue}}if((u=this.tokenizer.emStrong(e,t,c))||(u=this.tokenizer.codespan(e))||(u=this.tokenizer.br(e))||(u=this.tokenizer.del(e,t,c))||(u=this.tokenizer.autolink(e))){e=e.substring(u.raw.length),n.push(u);continue}let f=1/0,p=1/0;if(a&&!this.state.inLink){let t=i-e.length;for(;o&&o.index+o[0].length<=t;)o=a.next().value;o&&(f=o.index+o[1].length-t,p=o.index+o[0].length-t)}if(!this.state.inLink&&(!r||f<=0||r.urlStart.test(e))&&(u=this.tokenizer.url(e))){e=e.substring(u.raw.length),n.push(u);continue}let m=e;if(this.options.extensions?.startInline){let t=1/0,n=e.slice(1),r;this.options.extensions.startInline.forEach(e=>{typeof(r=e.call({lexer:this},n))==`number`&&r>=0&&(t=Math.min(t,r))}),t<1/0&&t>=0&&(m=e.substring(0,t+1))}if(f>0&&p<m.length&&(m=m.slice(0,f)),u=r?lp(m,r.text,this.state.inRawBlock):this.tokenizer.inlineText(m)){if(e=e.substring(u.raw.length),u.raw.slice(-1)!==`_`){let e=u.raw,t=e.charCodeAt(e.length-1);c=t>=56320&&t<=57343&&e.length>=2&&e.charCodeAt(e.length-2)>=55296&&e.charCodeAt(e.length-2)<=56319?e.slice(-2):e.slice(-1)}s=!0;let t=n.at(-1);t?.type===`text`?(t.raw+=u.raw,t.text+=u.text):n.push(u)}else if(e){this.#a(e.charCodeAt(0));break}}return n}#r(e,t){let{blockSkip:n,tag:r,autolink:i}=this.tokenizer.rules.inline,a=``,o=0,s,c=t.lastIndexOf(`>`),l;for(n.lastIndex=0;s=n.exec(e);){let u=s.index+(s[2]?s[2].length:0),d=s.index+s[0].length;if(e.charAt(u)===`<`){if(s[0]===`<`&&(l??=[t.lastIndexOf(`-->`),t.lastIndexOf(`?>`),t.lastIndexOf(`]]>`)]),u>c||l&&s[0]===`<`&&(t.startsWith(`<!--`,u)&&l[0]<u||t.startsWith(`<?`,u)&&l[1]<u||t.startsWith(`<![CDATA[`,u)&&l[2]<u)){n.lastIndex=u+1;continue}let e=t.slice(u),a=r.exec(e)||i.exec(e);if(!a){n.lastIndex=u+1;continue}d=u+a[0].length,n.lastIndex=d}a+=e.slice(o,u)+`[`+`a`.repeat(d-u-2)+`]`,o=d}return a+e.slice(o)}#i(e){let t=e;if(this.tokens.links&&e.includes(`[`)){let e=this.tokenizer.rules.inline.reflinkSearch,n=t=>{let r=t.lastIndexOf(`[`);if(!Object.hasOwn(this.tokens.links,lf(t.slice(r+1,-1),this.options.pedantic)))return t;if(r>1&&t.charAt(0)!==`!`){let i=t.slice(1,r-1);if(this.#e(i))return`[`+i.replace(e,n)+`][`+`a`.repeat(t.length-r-2)+`]`}return`[`+`a`.repeat(t.length-2)+`]`};t=t.replace(e,n)}return t=t.replace(this.tokenizer.rules.inline.anyPunctuationOutsideCode,(e,t,n)=>n?`+`.repeat(e.length):t?t+e.slice(t.length,-t.length).replaceAll("`",`+`)+t:e),t=this.#r(t,e),t=this.options.hooks?.emStrongMask?.call({lexer:this},t)??t}#a(e){let t=`Infinite loop on byte: `+e;if(this.options.silent)console.error(t);else throw Error(t)}};function up(e,t=!1){let n;for(let r=0;r<e.length;r++){let i=e[r],a=i;if(i.type===`codespan`||i.type===`escape`||t&&i.type===`text`){let e=U(i.text,!0);e!==i.text&&(a={...i,text:e})}else if(i.type===`link`&&i.autolink){let e=U(i.text,!0),t=i.tokens,n=t&&(t.length===1&&t[0].type===`text`&&t[0].text===i.text?e===i.text?t:[{...t[0],text:e}]:up(t,!0));(e!==i.text||n!==t)&&(a=n===t?{...i,text:e}:{...i,text:e,tokens:n})}else if(`tokens`in i&&i.tokens){let e=up(i.tokens,t);e!==i.tokens&&(a={...i,tokens:e})}a===i?n&&n.push(i):(n||=e.slice(0,r)).push(a)}return n||e}var dp=class{options;parser;constructor(e){this.options=e||R}space(e){return``}code({text:e,lang:t,escaped:n}){let r=(t||``).trim().match(V.notSpaceStart)?.[0],i=e?e.replace(V.endingNewline,``)+`
`:``;return r?`<pre><code class="language-`+U(r)+`">`+(n?i:U(i,!0))+`</code></pre>
`:`<pre><code>`+(n?i:U(i,!0))+`</code></pre>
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
`}strong({tokens:e}){return`<strong>${this.parser.parseInline(e)}</strong>`}em({tokens:e}){return`<em>${this.parser.parseInline(e)}</em>`}codespan({text:e}){return`<code>${U(e,!0)}</code>`}br(e){return`<br>`}del({tokens:e}){return`<del>${this.parser.parseInline(e)}</del>`}link({href:e,title:t,text:n,tokens:r,autolink:i}){let a=i?U(n,!0):this.parser.parseInline(r),o=af(e);if(o===null)return a;e=U(o,i);let s=`<a href="`+e+`"`;return t&&(s+=` title="`+U(t)+`"`),s+=`>`+a+`</a>`}image({href:e,title:t,text:n,tokens:r}){r&&(n=this.parser.parseInline(up(r),this.parser.textRenderer));let i=af(e);if(i===null)return U(n);e=i;let a=`<img src="${U(e)}" alt="${U(n)}"`;return t&&(a+=` title="${U(t)}"`),a+=`>`}text(e){return`tokens`in e&&e.tokens?this.parser.parseInline(e.tokens):`escaped`in e&&e.escaped?e.text:U(e.text)}},fp=class{parser;strong({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}em({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}codespan({text:e}){return e}del({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}html({text:e}){return e}text({text:e}){return e}link({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}image({text:e,tokens:t}){return t?this.parser.parseInline(t,this):e}br(){return`
`}checkbox({raw:e}){return e}},q=class e{options;renderer;textRenderer;constructor(e){this.options=e||R,this.options.renderer=this.options.renderer||new dp,this.renderer=this.options.renderer,this.renderer.options=this.options,this.renderer.parser=this,this.textRenderer=new fp,this.textRenderer.parser=this}static parse(t,n){return new e(n).parse(t)}static parseInline(t,n){return new e(n).parseInline(t)}parse(e){this.renderer.parser=this;let t=``;for(let n=0;n<e.length;n++){let r=e[n],i=this.options.extensions?.renderers;if(i&&Object.hasOwn(i,r.type)&&i[r.type]){let e=r,n=i[e.type].call({parser:this},e);if(n!==!1||![`space`,`hr`,`heading`,`code`,`table`,`blockquote`,`list`,`checkbox`,`html`,`def`,`paragraph`,`text`].includes(e.type)){t+=n===!1?``:n??``;continue}}let a=r;switch(a.type){case`space`:t+=this.renderer.space(a);break;case`hr`:t+=this.renderer.hr(a);break;case`heading`:t+=this.renderer.heading(a);break;case`code`:t+=this.renderer.code(a);break;case`table`:t+=this.renderer.table(a);break;case`blockquote`:t+=this.renderer.blockquote(a);break;case`list`:t+=this.renderer.list(a);break;case`checkbox`:t+=this.renderer.checkbox(a);break;case`html`:t+=this.renderer.html(a);break;case`def`:t+=this.renderer.def(a);break;case`paragraph`:t+=this.renderer.paragraph(a);break;case`text`:t+=this.renderer.text(a);break;default:{let e=`Token with "`+a.type+`" type was not found.`;if(this.options.silent)return console.error(e),``;throw Error(e)}}}return t}parseInline(e,t=this.renderer){t.parser=this;let n=``;for(let r=0;r<e.length;r++){let i=e[r],a=this.options.extensions?.renderers;if(a&&Object.hasOwn(a,i.type)&&a[i.type]){let e=a[i.type].call({parser:this},i);if(e!==!1||![`escape`,`html`,`link`,`image`,`checkbox`,`strong`,`em`,`codespan`,`br`,`del`,`text`].includes(i.type)){n+=e===!1?``:e??``;continue}}let o=i;switch(o.type){case`escape`:n+=t.text(o);break;case`html`:n+=t.html(o);break;case`link`:n+=t.link(o);break;case`image`:n+=t.image(o);break;case`checkbox`:n+=t.checkbox(o);break;case`strong`:n+=t.strong(o);break;case`em`:n+=t.em(o);break;case`codespan`:n+=t.codespan(o);break;case`br`:n+=t.br(o);break;case`del`:n+=t.del(o);break;case`text`:n+=t.text(o);break;default:{let e=`Token with "`+o.type+`" type was not found.`;if(this.options.silent)return console.error(e),``;throw Error(e)}}}return n}},pp=class{options;block;constructor(e){this.options=e||R}static passThroughHooks=new Set([`preprocess`,`postprocess`,`processAllTokens`,`emStrongMask`]);static passThroughHooksRespectAsync=new Set([`preprocess`,`postprocess`,`processAllTokens`]);preprocess(e){return e}postprocess(e){return e}processAllTokens(e){return e}emStrongMask(e){return e}provideLexer(e=this.block){return e?K.lex:K.lexInline}provideParser(e=this.block){return e?q.parse:q.parseInline}},mp=new Set([`options`,`parser`]),hp=new Set([`options`,`rules`,`lexer`]),gp=new Set([`options`,`block`]);function J(e,t){if(Array.isArray(t))for(let n=0;n<t.length;n++)e.push(t[n]);else e.push(t)}var _p=class{#e=0;defaults=ho();options=this.setOptions;parse=this.#t(!0);parseInline=this.#t(!1);Parser=q;Renderer=dp;TextRenderer=fp;Lexer=K;Tokenizer=G;Hooks=pp;constructor(...e){this.use(...e)}walkTokens(e,t){return this.walkTokensWithExtensions(e,t,this.defaults.extensions)}walkTokensWithExtensions(e,t,n){let r=[];for(let i of e)switch(J(r,t.call(this,i)),i.type){case`table`:{let e=i;for(let i of e.header)J(r,this.walkTokensWithExtensions(i.tokens,t,n));for(let i of e.rows)for(let e of i)J(r,this.walkTokensWithExtensions(e.tokens,t,n));break}case`list`:{let e=i;J(r,this.walkTokensWithExtensions(e.items,t,n));break}default:{let e=i,a=n?.childTokens&&Object.hasOwn(n.childTokens,e.type)?n.childTokens[e.type]:void 0;a?a.forEach(i=>{if(e[i]){let a=e[i].flat(1/0);J(r,this.walkTokensWithExtensions(a,t,n))}}):e.tokens&&J(r,this.walkTokensWithExtensions(e.tokens,t,n))}}return r}use(...e){let t=this.defaults.extensions||{renderers:Object.create(null),childTokens:Object.create(null)};return e.forEach(e=>{let n={...e};if(n.async=this.defaults.async||n.async||!1,e.extensions&&(e.extensions.forEach(e=>{if(!e.name)throw Error(`extension name required`);if(`renderer`in e&&e.renderer){let n=e.renderer,r=t.renderers[e.name];r?t.renderers[e.name]=function(...e){let t=n.apply(this,e);return t===!1&&(t=r.apply(this,e)),t}:t.renderers[e.name]=n}if(`tokenizer`in e&&e.tokenizer){if(!e.level||e.level!==`block`&&e.level!==`inline`)throw Error(`extension level must be 'block' or 'inline'`);let n=t[e.level];n?n.unshift(e.tokenizer):t[e.level]=[e.tokenizer],e.start&&(e.level===`block`?t.startBlock?t.startBlock.push(e.start):t.startBlock=[e.start]:e.level===`inline`&&(t.startInline?t.startInline.push(e.start):t.startInline=[e.start]))}`childTokens`in e&&e.childTokens&&(t.childTokens[e.name]=e.childTokens)}),n.extensions=t),e.renderer){let t=this.defaults.renderer||new dp(this.defaults);for(let n in e.renderer){if(!(n in t)||n in Object.prototype)throw Error(`renderer '${n}' does not exist`);if(mp.has(n))continue;let r=n,i=e.renderer[r];if(i===void 0)continue;let a=t[r];t[r]=(...e)=>{let n=i.apply(t,e);return n===!1&&(n=a.apply(t,e)),n===!1?``:n??``}}n.renderer=t}if(e.tokenizer){let t=this.defaults.tokenizer||new G(this.defaults);for(let n in e.tokenizer){if(!(n in t)||n in Object.prototype)throw Error(`tokenizer '${n}' does not exist`);if(hp.has(n))continue;let r=n,i=e.tokenizer[r];if(i===void 0)continue;let a=t[r];t[r]=(...e)=>{let n=i.apply(t,e);return n===!1&&(n=a.apply(t,e)),n}}n.tokenizer=t}if(e.hooks){let t=this.defaults.hooks||new pp;for(let n in e.hooks){if(!(n in t)||n in Object.prototype)throw Error(`hook '${n}' does not exist`);if(gp.has(n))continue;let r=n,i=e.hooks[r];if(i===void 0)continue;let a=t[r];if(pp.passThroughHooks.has(n)){let e=pp.passThroughHooksRespectAsync.has(n);t[r]=function(n){let r=(this&&typeof this==`object`?`options`in this&&this.options?this:`lexer`in this?this.lexer?.options?.hooks:void 0:void 0)??t;if(e&&r.options.async)return(async()=>{let e=await i.call(r,n);return a.call(r,e)})();let o=i.call(r,n);return a.call(r,o)}}else t[r]=function(...e){let n=this&&typeof this==`object`&&this.options?this:t;if(n.options.async)return(async()=>{let t=await i.apply(n,e);return t===!1&&(t=await a.apply(n,e)),t})();let r=i.apply(n,e);return r===!1&&(r=a.apply(n,e)),r}}n.hooks=t}if(e.walkTokens){let t=this.defaults.walkTokens,r=e.walkTokens;n.walkTokens=function(e){let n=[];return J(n,r.call(this,e)),t&&J(n,t.call(this,e)),n}}this.defaults={...this.defaults,...n}}),this}setOptions(e){return this.defaults={...this.defaults,...e},this}lexer(e,t){return K.lex(e,t??this.defaults)}parser(e,t){return q.parse(e,t??this.defaults)}#t(e){return(t,n)=>{let r={...n},i={...this.defaults,...r},a=this.#n(!!i.silent,!!i.async);if(this.defaults.async===!0&&r.async===!1)return a(Error(`marked(): The async option was set to true by an extension. Remove async: false from the parse options object to return a Promise.`));if(typeof t>`u`||t===null)return a(Error(`marked(): input parameter is undefined or null`));if(typeof t!=`string`)return a(Error(`marked(): input parameter is of type `+Object.prototype.toString.call(t)+`, string expected`));if(i.hooks&&((i.async||this.#e||i.hooks!==this.defaults.hooks)&&Object.getPrototypeOf(i.hooks)===pp.prototype&&(i.hooks=Object.assign(Object.create(pp.prototype),i.hooks)),i.hooks.options=i,i.hooks.block=e),i.async)return(async()=>{let n=i.hooks?await i.hooks.preprocess(t):t,r=await(i.hooks?await i.hooks.provideLexer(e):e?K.lex:K.lexInline)(n,i),a=i.hooks?await i.hooks.processAllTokens(r):r;i.walkTokens&&await Promise.all(this.walkTokensWithExtensions(a,i.walkTokens,i.extensions));let o=await(i.hooks?await i.hooks.provideParser(e):e?q.parse:q.parseInline)(a,i);return i.hooks?await i.hooks.postprocess(o):o})().catch(a);let o=i.hooks;try{o&&(this.#e++,t=o.preprocess(t));let n=(i.hooks?i.hooks.provideLexer(e):e?K.lex:K.lexInline)(t,i);i.hooks&&(n=i.hooks.processAllTokens(n)),i.walkTokens&&this.walkTokensWithExtensions(n,i.walkTokens,i.extensions);let r=(i.hooks?i.hooks.provideParser(e):e?q.parse:q.parseInline)(n,i);return i.hooks&&(r=i.hooks.postprocess(r)),r}catch(e){return a(e)}finally{o&&this.#e--}}}#n(e,t){return n=>{let r=n instanceof Error?n:Error(String(n)),i=r.message+`
Please report this to https://github.com/markedjs/marked.`;if(e){let e=`<p>An error occurred:</p><pre>`+U(i,!0)+`</pre>`;return t?Promise.resolve(e):e}try{r.message=i}catch{}if(t)return Promise.reject(r);throw r}}},em=new _p;function Y(e,t){return em.parse(e,t)}Y.options=Y.setOptions=function(e){return em.setOptions(e),Y.defaults=em.defaults,go(Y.defaults),Y},Y.getDefaults=ho,Y.defaults=R,Y.use=function(...e){return em.use(...e),Y.defaults=em.defaults,go(Y.defaults),Y},Y.walkTokens=function(e,t){return em.walkTokens(e,t)},Y.parseInline=function(e,t){return em.parseInline(e,t)},Y.Parser=q,Y.parser=q.parse,Y.Renderer=dp,Y.TextRenderer=fp,Y.Lexer=K,Y.lexer=K.lex,Y.Tokenizer=G,Y.Hooks=pp,Y.parse=Y,Y.options,Y.setOptions,Y.walkTokens,Y.parseInline,q.parse,K.lex;var X=`\\u1100-\\u11ff\\u20a9\\u2329-\\u232a\\u2630-\\u2637\\u268a-\\u268f\\u2e80-\\u2e99\\u2e9b-\\u2ef3\\u2f00-\\u2fd5\\u2ff0-\\u303e\\u3041-\\u3096\\u3099-\\u30ff\\u3105-\\u312f\\u3131-\\u318e\\u3190-\\u31e5\\u31ef-\\u321e\\u3220-\\u3247\\u3250-\\ua48c\\ua490-\\ua4c6\\ua960-\\ua97c\\uac00-\\ud7a3\\ud7b0-\\ud7c6\\ud7cb-\\ud7fb\\uf900-\\ufaff\\ufe10-\\ufe19\\ufe30-\\ufe52\\ufe54-\\ufe66\\ufe68-\\ufe6b\\uff01-\\uffbe\\uffc2-\\uffc7\\uffca-\\uffcf\\uffd2-\\uffd7\\uffda-\\uffdc\\uffe0-\\uffe6\\uffe8-\\uffee\\u{16fe0}-\\u{16fe4}\\u{16ff0}-\\u{16ff6}\\u{17000}-\\u{18cda}\\u{18cff}-\\u{18d20}\\u{18d80}-\\u{18df2}\\u{18e00}-\\u{19191}\\u{191a0}-\\u{191d2}\\u{1aff0}-\\u{1aff3}\\u{1aff5}-\\u{1affb}\\u{1affd}-\\u{1affe}\\u{1b000}-\\u{1b128}\\u{1b132}\\u{1b150}-\\u{1b152}\\u{1b155}\\u{1b164}-\\u{1b168}\\u{1b170}-\\u{1b2fb}\\u{1d300}-\\u{1d356}\\u{1d360}-\\u{1d376}\\u{1f1ae}\\u{1f200}\\u{1f202}\\u{1f210}-\\u{1f219}\\u{1f21b}-\\u{1f22e}\\u{1f230}-\\u{1f231}\\u{1f237}\\u{1f23b}\\u{1f240}-\\u{1f248}\\u{1f260}-\\u{1f265}\\u{1f7da}\\u{20000}-\\u{3fffd}`,tm=RegExp(`[${X}]`,`u`),nm=RegExp(`^((?![*_])[\\s\\p{P}\\p{S}${X}])`,`u`);function rm(e,t,n){return RegExp(`^[^_*]*?__[^_*]*?\\*[^_*]*?(?=__)|[^*]+(?=[^*])|(?!\\*)${e}(\\*+)(?=[\\s]|$)|${n}(\\*+)(?!\\*)(?=${t}|$)|(?!\\*)${t}(\\*+)(?=${n})|[\\s](\\*+)(?!\\*)(?=${e})|(?!\\*)${e}(\\*+)(?!\\*)(?=${e})|${n}(\\*+)(?=${n})`,`gu`)}var im=`[\\p{P}\\p{S}${X}]`,am=`[\\s\\p{P}\\p{S}${X}]`,om=`[^\\s\\p{P}\\p{S}${X}]`,sm=`(?![*_])[\\p{P}\\p{S}${X}]`,cm=`(?![*_])[\\s\\p{P}\\p{S}${X}]`,lm=`(?:[^\\s\\p{P}\\p{S}${X}]|[*_])`,um=`(?!~)[\\p{P}\\p{S}${X}]`,dm=`(?!~)[\\s\\p{P}\\p{S}${X}]`,fm=`(?:[^\\s\\p{P}\\p{S}${X}]|~)`,pm=rm(im,am,om),mm=rm(um,dm,fm),hm=function(e,t,n){return RegExp(`^[^_*]*?\\*\\*[^_*]*?_[^_*]*?(?=\\*\\*)|[^_]+(?=[^_])|(?!_)${e}(_+)(?=[\\s]|$)|${n}(_+)(?!_)(?=${t}|$)|(?!_)${t}(_+)(?=${n})|[\\s](_+)(?!_)(?=${e})|(?!_)${e}(_+)(?!_)(?=${e})`,`gu`)}(im,am,om),gm=function(e,t,n){return RegExp(`^[^~]+(?=[^~])|(?!~)${e}(~~?)(?=[\\s]|$)|${n}(~~?)(?!~)(?=${t}|$)|(?!~)${t}(~~?)(?=${n})|[\\s](~~?)(?!~)(?=${e})|(?!~)${e}(~~?)(?!~)(?=${e})|${n}(~~?)(?=${n})`,`gu`)}(sm,cm,lm);function _m(e,t,n){let r=nm.test(e);if(!r&&e){let e=t.length-n.length;if(e>=1){let n=e-1,i=t.charCodeAt(n);if(i>=65024&&i<=65038&&n>=1&&(n--,i=t.charCodeAt(n)),(i&64512)==56320&&n>=1){let e=t.codePointAt(n-1);e!==void 0&&e>65535&&(r=e>=917760&&e<=917999||tm.test(String.fromCodePoint(e)))}else r=tm.test(String.fromCharCode(i))}}return r}function eh(e,t){if(!(e[1]||e[2]||e[3]||e[4]))return!1;let n=String.fromCodePoint(e[0].codePointAt(0)),r=e.index+e[0].length,i=r<t.length?String.fromCodePoint(t.codePointAt(r)):``;return tm.test(n)||tm.test(i)}function th(e){return e.length>=5}function nh(e){let t=e.length,n=t-1;for(let r=0;r<n;){let n=e.charCodeAt(r++);if(n<55296||56320<=n)continue;let i=e.charCodeAt(r);i<56320||57344<=i||(r++,t--)}return t}var{defaults:rh}=new _p({gfm:!0,breaks:!0},{tokenizer:{emStrong(e,t,n=``){let{rules:r}=this,i=r.inline.emStrongLDelim.exec(e);if(!i)return!1;let a=th(i);if(a&&!(i[1]||i[2]||i[3]||i[4]))return;if((th(i)?i[4]:i[3])&&n.match(r.other.unicodeAlphaNumeric))return!1;let o=th(i)?i[1]||i[3]||``:i[1]||i[2]||``,s=_m(n,t,e);if(!o||!n||r.inline.punctuation.exec(n)||s||tm.test(o)){let o=nh(i[0])-1,s,c,l=o,u=0,d=a&&n===i[0][0],f=r.inline.emStrongRDelimAst.source.includes(`(?!~)`),p;p=i[0][0]===`*`?f?mm:pm:hm,p.lastIndex=0;let m=t.slice(-1*e.length+o),h;for(;(h=p.exec(m))!=null;){if(!(s=h[1]||h[2]||h[3]||h[4]||h[5]||h[6]))continue;c=nh(s);let t=eh(h,m),n=!!(h[3]||h[4]),r=!!(h[5]||h[6]);if(n&&!t){l+=c;continue}if(r||t){if(o%3&&!((o+c)%3)){u+=c;continue}if(d&&r)break}if((l-=c)>0)continue;c=Math.min(c,c+l+u);let i=h[0].codePointAt(0)>65535?2:1,a=e.slice(0,o+h.index+i+c);if(Math.min(o,c)%2){let e=a.slice(1,-1);return{type:`em`,raw:a,text:e,tokens:this.lexer.inlineTokens(e)}}let f=a.slice(2,-2);return{type:`strong`,raw:a,text:f,tokens:this.lexer.inlineTokens(f)}}}},del(e,t,n=``){let{rules:r}=this,i=r.inline.delLDelim.exec(e);if(!i)return!1;let a=i[1]||``,o=_m(n,t,e);if(!a||!n||r.inline.punctuation.exec(n)||o||tm.test(a)){let n=nh(i[0])-1,r,a,o=n;gm.lastIndex=0;let s=t.slice(-1*e.length+n),c;for(;(c=gm.exec(s))!=null;){if(!(r=c[1]||c[2]||c[3]||c[4]||c[5]||c[6])||(a=nh(r))!==n)continue;let t=eh(c,s);if((c[3]||c[4])&&!t){o+=a;continue}if((o-=a)>0)continue;a=Math.min(a,a+o);let i=c[0].codePointAt(0)>65535?2:1,l=e.slice(0,n+c.index+i+a),u=l.slice(n,-n);return{type:`del`,raw:l,text:u,tokens:this.lexer.inlineTokens(u)}}}}}},{tokenizer:{html:()=>void 0,tag(e){let t=this.rules.inline.tag.exec(e)?.[0];if(t!==void 0)return{type:`html`,raw:t,text:t,block:!1,inLink:!1,inRawBlock:!1}}}}),ih=class extends K{constructor(...e){super(...e),this.depth=0}blockTokens(e,t=[],n){return this.descend(e,t,()=>super.blockTokens(e,t,n))}inlineTokens(e,t=[]){return this.descend(e,t,()=>super.inlineTokens(e,t))}descend(e,t,n){if(this.depth>=24)return t.push(ah(e)),t;this.depth++;let r=n();return this.depth--,r}},ah=e=>({type:`escape`,raw:e,text:e});function oh(e){try{return new ih({...rh}).lex(e)}catch{return[{type:`paragraph`,raw:e,text:e,tokens:[ah(e)]}]}}var sh=2,ch=e=>e.type!==`space`&&e.type!==`def`,lh=class{constructor(){this.settled=[],this.settledText=``}read(e,t){let n=e.replace(/\r\n?/g,`
`);t&&n.startsWith(this.settledText)||(this.settled=[],this.settledText=``);let r=oh(n.slice(this.settledText.length)),i=[...this.settled,...r.filter(ch)];return t&&this.settle(n,r),i}settle(e,t){let n=``,r=0;for(let[i,a]of[...t.entries()].reverse()){if(n=a.raw+n,i===0||!e.endsWith(n))return;if(!ch(a)||++r<sh)continue;let o=e.slice(0,e.length-n.length);if(o.endsWith(`

`)){this.settled=this.settled.concat(t.slice(0,i).filter(ch)),this.settledText=o;return}}}},uh=e=>e??N,dh=2e5,fh=/(?:[^\n]*\n|[^\n]+){1,50}/g,ph=2e4,mh=[``,`text`,`txt`,`log`],hh=e=>e,gh=new k.State(hh),_h;function eg(){_h??=aa(async()=>{let{highlight:e}=await import(`./highlighter-C5ryI9iR.js`);return{highlight:e}},__vite__mapDeps([3,4,1]),import.meta.url).then(({highlight:e})=>gh.set(e),e=>console.warn(`The highlighter did not load, so code stays plain.`,e))}var tg=class extends T{constructor(...e){super(...e),this.code=``,this.language=``,this.growing=!1,this.linked=!1}render(){let{code:e,language:t}=this;t&&eg();let n=this.painter(),r=(this.growing||e.length>ph?e.match(fh)??[]:[e]).map(e=>it([e,t,n],()=>M`<code>${n(e,t)}</code>`));return M`<div class="code-head">
        <span class="ellipsis">${t}</span>
        <ap-copy-button .text=${e}></ap-copy-button>
      </div>
      <pre tabindex="0">${r}</pre>`}painter(){let{code:e,language:t,linked:n}=this;return n&&mh.includes(t)&&e.length<=ph?fe:e.length>dh?hh:gh.get()}};S([y({attribute:!1})],tg.prototype,`code`,void 0),S([y({attribute:!1})],tg.prototype,`language`,void 0),S([y({attribute:!1})],tg.prototype,`growing`,void 0),S([y({attribute:!1})],tg.prototype,`linked`,void 0),tg=S([l(`ap-code-block`)],tg);var ng=/&(?:#\d{1,7}|#x[\da-f]{1,6}|[a-z][a-z\d]{1,31});/gi;function rg(e){return e.replace(ng,e=>{let{body:t}=new DOMParser().parseFromString(`<body>${e}`,`text/html`),n=t.textContent;return n.length>1&&n.endsWith(`;`)?e:n})}var ig=new Set([`http:`,`https:`,`mailto:`]),Z=(e,t)=>e.map(e=>og(e,t===`growing`?`streaming`:t)),ag=(e,t)=>t===`finished`?fe(e):e;function og(e,t){switch(e.type){case`paragraph`:return M`<p>${Z(e.tokens,t)}</p>`;case`heading`:return sg(e,t);case`code`:return M`<ap-code-block
        .code=${e.text}
        .language=${e.lang?.split(/[\s:]/)[0]??``}
        .growing=${t===`growing`}
        .linked=${t===`finished`}
      ></ap-code-block>`;case`blockquote`:return M`<blockquote>${Z(e.tokens,t)}</blockquote>`;case`list`:return cg(e,t);case`checkbox`:return M`<span
        class="task ${e.checked?`checked`:``}"
        role="img"
        aria-label=${e.checked?A(`Done`):A(`To do`)}
      ></span>`;case`table`:return lg(e,t);case`hr`:return M`<hr />`;case`strong`:return M`<strong>${Z(e.tokens,t)}</strong>`;case`em`:return M`<em>${Z(e.tokens,t)}</em>`;case`del`:return M`<del>${Z(e.tokens,t)}</del>`;case`codespan`:return M`<code>${t===`finished`?de(e.text):e.text}</code>`;case`br`:return M`<br />`;case`link`:return ug(e,t);case`image`:return dg(e);case`text`:return e.tokens?Z(e.tokens,t):ag(rg(e.raw),t);case`escape`:return e.text;case`space`:case`def`:return N;default:return e.raw}}function sg({depth:e,tokens:t},n){return M`<h2 class="depth-${e}">${Z(t,n)}</h2>`}function cg({ordered:e,start:t,items:n},r){let i=n.map(e=>M`<li class=${e.task?`task-item`:``}>${Z(e.tokens,r)}</li>`);return e?M`<ol start=${t}>
        ${i}
      </ol>`:M`<ul>
        ${i}
      </ul>`}function lg({header:e,rows:t},n){let r=e=>uh(e.align??void 0),i=e=>M`<th class=${r(e)}>${Z(e.tokens,n)}</th>`,a=e=>M`<td class=${r(e)}>${Z(e.tokens,n)}</td>`,o=e=>M`<tr>
      ${e}
    </tr>`;return M`<div class="table" tabindex="0">
    <table>
      <thead>
        ${o(e.map(i))}
      </thead>
      <tbody>
        ${t.map(e=>o(e.map(a)))}
      </tbody>
    </table>
  </div>`}function ug({raw:e,href:t,text:n,tokens:r},i){let a=!e.startsWith(`[`),o=a?t:rg(t),s=i===`finished`&&ne(o.replaceAll(`%20`,` `));if(s)return ue({...s,text:e},n.replaceAll("`",``));if(!URL.canParse(o)||!ig.has(new URL(o).protocol))return e;let c=a?n:Z(r,`streaming`);return M`<a href=${o} target="_blank" rel="noopener noreferrer">${c}</a>`}function dg({text:e,href:t}){let n=`${rg(e)} ${t}`.trim();return M`<span class="muted">${A(j`[Image: ${n}]`)}</span>`}var fg=32,pg=class extends T{constructor(...e){super(...e),this.text=``,this.streaming=!1,this.stream=new lh,this.blocks=[]}willUpdate(e){this.blocks=this.stream.read(this.text,this.streaming&&e.size>0)}render(){let e=this.streaming?this.blocks.at(-1):void 0,t=this.streaming?`streaming`:`finished`,n=n=>it([n],()=>og(n,n===e?`growing`:t));return d(this.blocks,fg).map(e=>it(e,()=>M`<div class="blocks">${e.map(n)}</div>`))}};S([y({attribute:!1})],pg.prototype,`text`,void 0),S([y({attribute:!1})],pg.prototype,`streaming`,void 0),pg=S([l(`ap-markdown`)],pg);var mg=/(?<=\p{Extended_Pictographic})\ufe0f/gu;function hg(e){let t=e.replaceAll(`\r
`,`
`).replace(mg,``);return _t(t).replace(ng,e=>{let t=rg(e),n=_t(t);return n===t?e:n})}var gg=class extends L{static{this.styles=[L.styles,mo,P`
      ap-markdown {
        padding: 6px 8px;
      }
    `]}content(){let{id:e,plan:t}=this.request,n=M`<p class="warning-line">${A(`The plan has no text.`)}</p>`,r=it([t],()=>hg(t));return{icon:`plan`,title:A(`Claude has a plan`),body:t.trim()?M`<ap-markdown .text=${r}></ap-markdown>`:n,terms:M`<label class="option">
        <input type="checkbox" />${A(`Accept edits automatically afterwards`)}
      </label>`,reasonLabel:A(`What should change (optional)`),choices:[this.denial(A(`Send back`)),{label:A(`Approve plan`),key:`Y`,primary:!0,answer:()=>({type:`approvePlan`,permission:e,acceptEdits:this.acceptEdits.checked})}]}}};S([a(`#terms input`)],gg.prototype,`acceptEdits`,void 0),gg=S([l(`ap-plan-request`)],gg);var _g=class extends L{constructor(...e){super(...e),this.replies=[]}static{this.styles=[L.styles,P`
      fieldset {
        min-width: 0;
        margin: 6px 8px 10px;
        padding: 0;
        border: 0;
      }

      legend {
        padding: 0;
        color: var(--text-strong);
        font-weight: 600;
      }

      legend .muted {
        display: block;
        font-size: var(--size-small);
        font-weight: 400;
      }

      .description {
        margin: -2px 0 3px 19px;
        font-size: var(--size-small);
      }

      fieldset input[type='text'] {
        margin-top: 3px;
        border-color: var(--scrollbar);
      }
    `]}content(){let{id:e,questions:t}=this.request,n=t.every((e,t)=>this.replies[t])?()=>({type:`answerQuestions`,permission:e,answers:Object.fromEntries(t.map(({question:e},t)=>[e,this.replies[t]??``]))}):null;return{icon:`question`,title:t.length>1?A(`Claude has questions`):A(`Claude has a question`),body:M`<div @input=${this.readForm} @keydown=${this.onEnter(n)}>
        ${t.map(e_)}
      </div>`,choices:[this.denial(A(`Skip`)),{label:A(`Answer`),primary:!0,answer:n}]}}readForm(){this.replies=[...this.renderRoot.querySelectorAll(`fieldset`)].map(e=>[...e.querySelectorAll(`input`)].filter(e=>e.checked||e.type===`text`).map(({type:e,value:t})=>e===`text`?t.trim().toWellFormed():t).filter(Boolean).join(`, `))}};S([O()],_g.prototype,`replies`,void 0),_g=S([l(`ap-question-request`)],_g);function e_({question:e,header:t,multiSelect:n,options:r},i){let a=`question-${i}`,o=(e,t,r)=>M`<label class="option">
      <input
        type=${n?`checkbox`:`radio`}
        name=${a}
        value=${e}
        aria-describedby=${r??N}
      />
      <span>${t}</span>
    </label>`,s=({label:e,description:t},n)=>{if(!t)return o(e,w(e));let r=`${a}-${n}`;return M`${o(e,w(e),r)}
      <p id=${r} class="description muted">${w(t)}</p>`},c=n||!r.length?N:o(``,A(`None of these`));return M`<fieldset>
    <legend>
      <span class="muted">${w(t)}</span> <span class="verbatim">${w(e)}</span>
    </legend>
    ${r.map(s)} ${c}
    <input
      type="text"
      autocomplete="off"
      aria-label=${A(`In your own words`)}
      placeholder=${A(`In your own words`)}
    />
  </fieldset>`}var t_={getsCodeIntoUnity:()=>A(`This can bring code into Unity, which would run it without the script check.`),claudeSettings:()=>A(`This touches Claude Code’s own settings, which decide what it may do without asking.`),networkPath:()=>A(`This names another computer or a device. Windows would connect to it with your sign-in.`),cannotJudge:()=>A(`The panel cannot tell which files this would touch.`)},n_={rule:()=>A(`“Always allow” adds the rule`),mode:()=>A(`“Always allow” switches to the mode`),directory:()=>A(`“Always allow” gives access to the folder`)},r_=class extends L{static{this.styles=[L.styles,le,P`
      .subject {
        padding: 4px 8px;
      }

      .grant,
      .grant code {
        font-size: var(--size-small);
      }

      .grant + .grant {
        margin-top: 3px;
      }

      .grant code {
        padding: 0 3px;
        border-radius: var(--radius);
        background: var(--code);
        color: var(--text-strong);
      }
    `]}content(){let{request:e}=this,{id:t,why:n,always:r}=e,i={label:A(`Always allow`),key:`A`,answer:()=>({type:`allowAlways`,permission:t})};return{icon:`shield`,title:A(j`Claude wants to use ${e.tool}`),body:[n?to(i_(n)):N,a_(e)],terms:r.length>0&&r.map(o_),reasonLabel:A(`Reason for refusing (optional)`),choices:[this.denial(A(`Deny`)),...r.length?[i]:[],this.approval()]}}};r_=S([l(`ap-tool-request`)],r_);var i_=({cause:e,path:t})=>t_[e]()+(t?` (${t})`:``);function a_({subject:e,fields:t,diff:n}){return n||t.length?se(t,n):M`<p class="subject">${e?w(e):A(`No arguments.`)}</p>`}function o_({kind:e,value:t,scope:n,file:r}){let i=e===`mode`&&n===`session`?A(`For this conversation`):p[n](),a=A(r===null?`Not saved to a file`:j`Saved in ${r}`);return M`<div class="grant">
    <p>${n_[e]()} <code class="verbatim">${w(t)}</code></p>
    <p class="muted">${i} · ${w(a)}</p>
  </div>`}var s_={tool:ga`ap-tool-request`,question:ga`ap-question-request`,plan:ga`ap-plan-request`,edit:ga`ap-edit-request`,commit:ga`ap-commit-request`},c_=class extends b{constructor(...e){super(...e),this.collapsed=!1,this.onKey=e=>{let{card:t}=this;e.key===`F6`&&et(e)&&t&&!this.hidden&&(e.preventDefault(),t.removeAttribute(`collapsed`),this.dispatchEvent(new ot(!1)),t.toggleKeys())}}static{this.styles=[E,P`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
    `]}connectedCallback(){super.connectedCallback(),window.addEventListener(`keydown`,this.onKey)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener(`keydown`,this.onKey)}willUpdate(){let{summary:e,connection:t}=this.panel.view,n=!!e.get()?.permission;n||this.card?.giveBackKeys(),this.hidden=!n||t.get().state===`standby`}render(){let e=this.panel.view.summary.get();if(!e?.permission)return N;let{permission:t,morePermissions:n}=e,r=s_[t.kind];return ae(t.id,eo`<${r} class="request" .panel=${this.panel} .request=${t} .more=${n} ?collapsed=${this.collapsed}></${r}>`)}};S([y({type:Boolean})],c_.prototype,`collapsed`,void 0),S([a(`.request`)],c_.prototype,`card`,void 0),c_=S([l(`ap-permission-card`)],c_);var l_=3,u_=_/1024/1024,d_=()=>A(j`A message holds at most ${20} attachments. Remove some, or send the rest in another message.`),f_={tooMany:d_,tooLarge:e=>A(j`${e} is larger than ${u_} MB. Attach a smaller image.`),notAnImage:e=>A(j`${e} is not a PNG, JPEG, GIF or WebP image. To point Claude to a project file, type @.`),gone:()=>A(`Nothing was attached, because it is no longer there in Unity.`),failed:e=>A(j`Could not attach: ${e}`)};function p_({problems:e}){let t=e.get();if(!t.length)return N;let n=t.length-l_;return C(`warning`,M`${t.slice(0,l_).map(({code:e,detail:t})=>M`<p>${f_[e](t)}</p>`)}
      ${n>0?M`<p class="muted">${A(j`And ${n} more`)}</p>`:N}
      <div class="actions"><button @click=${t=>{t.target?.dispatchEvent(new x),e.set([])}}>${A(`Dismiss`)}</button></div>`)}var m_=P`
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    font-size: var(--size-small);
  }

  .chip {
    display: flex;
    align-items: center;
    max-width: min(100%, 220px);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);

    button.flat {
      gap: 4px;
      min-width: 0;
      min-height: 24px;
      padding: 0 5px;
      border: 0;
    }

    button.flat[aria-expanded='true'] {
      background: var(--hover);
    }

    button.remove {
      flex: none;
      width: 24px;
    }

    .icon {
      width: 12px;
      height: 12px;
      color: var(--text-muted);
    }

    img {
      flex: none;
      width: 24px;
      height: 18px;
      border-radius: 2px;
      object-fit: cover;
    }
  }

  .chip.offer {
    border-style: dashed;
    background: none;

    button.flat {
      color: var(--text-muted);
    }
  }

  .preview {
    max-height: min(220px, 28vh);
    margin-top: 4px;
    overflow-y: auto;
    border: 1px solid var(--rule);
    color: var(--text);

    > p {
      margin-bottom: 2px;
      font-size: var(--size-small);
    }

    pre {
      font-size: var(--size-small);
    }
  }
`,h_=class extends T{constructor(...e){super(...e),this.blob=``,this.description=``,this.dataUrl=new rt(this)}willUpdate(e){e.has(`blob`)&&this.load()}render(){let{value:e,error:t,loading:n}=this.dataUrl;return t===null?n||!e?dt():M`<img src=${e} alt=${this.description} />`:gt(A(`The image could not be loaded.`),t,()=>this.load())}load(){let e=pn(this)?.worker.query(`readBlob`,{id:this.blob});e&&this.dataUrl.follow(e)}};S([y({attribute:!1})],h_.prototype,`blob`,void 0),S([y({attribute:!1})],h_.prototype,`description`,void 0),h_=S([l(`ap-blob-image`)],h_);var g_={selection:[`selection`,e=>A(j`Selection: ${e}`)],scene:[`scene`,e=>A(j`Scene: ${e}`)],errors:[`bug`,e=>A(j`Errors: ${e}`)],asset:[`asset`,e=>A(j`Asset: ${e}`)],object:[`object`,e=>A(j`Object: ${e}`)]},__=e=>e.kind===`image`?A(j`Image: ${e.label}`):g_[e.source][1](e.label),e1=class extends b{constructor(...e){super(...e),this.attachments=[],this.unsent=!1,this.openId=null}static{this.styles=[E,m_]}get opened(){return this.attachments.find(({id:e})=>e===this.openId)}render(){let{opened:e}=this;return M`<div @keydown=${this.closeOnEscape}>
      <div class="chips">
        ${pe(this.attachments,({id:e})=>e,e=>this.chip(e))}
        <slot></slot>
      </div>
      ${e?this.preview(e):N}
    </div>`}chip(e){let{id:t,label:n}=e,r=__(e),i=M`<button
      class="flat remove"
      aria-label=${A(j`Remove ${r}`)}
      @click=${e=>{an(e)||(this.dispatchEvent(new x),this.panel.attaching.remove(t))}}
    >
      ${D(`close`)}
    </button>`;return M`<span class="chip">
      <button
        class="flat"
        aria-label=${r}
        aria-expanded=${t===this.openId}
        @click=${()=>this.openId=t===this.openId?null:t}
      >
        ${e.kind===`image`?M`<img src=${e.thumbnail} alt="" />`:D(g_[e.source][0])}
        <span class="ellipsis">${n}</span>
      </button>
      ${this.unsent?i:N}
    </span>`}preview(e){let t=e.kind===`image`?M`<ap-blob-image
            .blob=${e.blob}
            .description=${e.label}
          ></ap-blob-image>`:M`<pre class="verbatim">${w(e.text)}</pre>`;return M`<div class="preview inset" role="group" aria-labelledby="caption" tabindex="0">
      <p id="caption" class="muted">
        ${this.unsent?A(`Exactly what Claude will get`):A(`Exactly what Claude got`)}
      </p>
      ${t}
    </div>`}closeOnEscape(e){e.key===`Escape`&&this.opened&&(e.stopPropagation(),this.renderRoot.querySelector(`[aria-expanded=true]`)?.focus(),this.openId=null)}};S([y({attribute:!1})],e1.prototype,`attachments`,void 0),S([y({type:Boolean})],e1.prototype,`unsent`,void 0),S([O()],e1.prototype,`openId`,void 0),e1=S([l(`ap-attachment-list`)],e1);function t1(e,t){let n=M`<span class="chip offer under-way muted">${A(`Attaching…`)}</span>`,r=e.attaching.underWay.get().length?[n]:n1(e,t);return!t.length&&!r.length?N:M`<ap-attachment-list unsent .panel=${e} .attachments=${t}
    >${r}</ap-attachment-list
  >`}function n1(e,t){let n=e.view.summary.get();if(!e.view.active.get()||!n?.context||n.editor.link===`away`)return[];let{selection:r,scene:i}=n.context,a=(n,r,i)=>t.some(e=>e.kind===`text`&&e.source===n&&e.label===r)?[]:[M`<span class="chip offer">
        <button class="flat" aria-label=${i} @click=${t=>{an(t)||(t.target?.dispatchEvent(new x),e.attaching.describe(n))}}>
          ${D(`plus`)}${D(n)}<span class="ellipsis">${r}</span>
        </button>
      </span>`],o=r&&r.count>1?`${r.name} +${r.count-1}`:r?.name;return[...o===void 0?[]:a(`selection`,o,A(j`Attach the selection: ${o}`)),...i===null?[]:a(`scene`,i,A(j`Attach the scene: ${i}`))]}var r1=[`image/png`,`image/jpeg`,`image/gif`,`image/webp`],i1=class{constructor(e,t,n){this.view=e,this.drafts=t,this.worker=n,this.problems=new k.State([]),this.underWay=new k.State([])}add(e,t=[]){let n=this.begin();for(let e of t)this.report(`failed`,e);return this.keep(n,e)}describe(e){this.track(async t=>{let n=await this.worker.query(`attach`,{what:e});n?this.keep(t,[n]):this.report(`gone`)})}addImages(e){this.track(async t=>{for(let n of e)if(!r1.includes(n.type))this.report(`notAnImage`,n.name);else if(n.size>31457280)this.report(`tooLarge`,n.name);else if(this.isFull(t))return this.report(`tooMany`);else await this.addImage(t,n)})}async pickImage(){let e=this.begin();try{let t=await this.worker.query(`pickImage`,{});t&&this.keep(e,[t])}catch(e){this.report(`failed`,nt(e))}}remove(e){this.drafts.detach(this.begin(),e)}async finished(){for(;this.underWay.get().length;)await Promise.all(this.underWay.get());return this.problems.get().length===0}async addImage(e,t){try{this.keep(e,[await this.worker.query(`addImage`,{file:t,name:t.name})])}catch(e){this.report(`failed`,`${t.name}: ${nt(e)}`)}}begin(){return this.underWay.get().length||this.problems.set([]),this.view.conversationId.get()}track(e){let t=e(this.begin()).catch(e=>this.report(`failed`,nt(e))).then(()=>this.underWay.set(this.underWay.get().filter(e=>e!==t)));this.underWay.set([...this.underWay.get(),t])}isFull(e){return this.drafts.get(e).attachments.length>=20}keep(e,t){let n=i(this.drafts.get(e).attachments,t);return this.drafts.attach(e,n.slice(0,20)),n.length>20&&this.report(`tooMany`),n.length<=20}report(e,t=``){let n=this.problems.get().filter(n=>n.code!==e||n.detail!==t);this.problems.set([...n,{code:e,detail:t}])}},a1=e=>e.dataTransfer?.types.includes(`Files`)??!1,o1=class{constructor(e){this.host=e,this.dragging=!1,this.connection=new AbortController,this.onPaste=e=>{let t=[...e.clipboardData?.files??[]],n=e.clipboardData?.getData(`text/plain`)??``;!t.length||n&&!t.some(({name:e})=>n.endsWith(e))||(e.preventDefault(),this.host.panel.attaching.addImages(t))},e.addController(this)}hostConnected(){this.connection=new AbortController;let{signal:e}=this.connection;window.addEventListener(`dragover`,e=>this.onDragOver(e),{signal:e}),window.addEventListener(`dragleave`,e=>e.relatedTarget??this.setDragging(!1),{signal:e}),window.addEventListener(`drop`,e=>this.onDrop(e),{signal:e})}hostDisconnected(){this.connection.abort()}button(){let{surface:e,view:t,attaching:n}=this.host.panel,r=()=>e===`window`?void n.pickImage():this.host.renderRoot.querySelector(`[type=file]`)?.click(),i=M`<input
      type="file"
      hidden
      multiple
      accept=${r1.join()}
      @change=${({target:e})=>{let t=e;n.addImages([...t.files??[]]),t.value=``}}
    />`;return M`<button
        class="flat tip"
        aria-label=${A(`Attach an image`)}
        ?disabled=${!t.active.get()}
        @click=${r}
      >
        ${D(`image`)}
      </button>
      ${e===`tab`?i:N}`}onDragOver(e){a1(e)&&(e.preventDefault(),this.setDragging(!0))}onDrop(e){a1(e)&&(e.preventDefault(),this.setDragging(!1),this.host.hidden||this.host.panel.attaching.addImages([...e.dataTransfer?.files??[]]))}setDragging(e){e!==this.dragging&&this.host.requestUpdate(),this.dragging=e}};function s1(e){if(e.length<=1e6)return null;let t=e.length.toLocaleString(),n=te.toLocaleString();return A(j`This is too long to send: ${t} characters, and the limit is ${n}. Shorten it, or save it as a file and ask Claude to read that.`)}var c1=200,l1=/(?<![\w.@])[@＠](?:"([^"\n]*)|([^\s"@＠]*))$/u;function u1(e,t){let n=e.slice(Math.max(0,t-c1),t),r=t<=c1?/^\/([^\s/]*)$/.exec(n):null;if(r){let n=/^\S*/.exec(e.slice(t))?.[0]??``;return{kind:`command`,query:r[1]??``,start:0,end:t+n.length}}let i=l1.exec(n);return i?{kind:`mention`,query:i[1]??i[2]??``,start:t-i[0].length,end:t}:null}function d1(e,t){let n=t.toLowerCase(),r=({name:e})=>e.toLowerCase()===n?0:e.toLowerCase().startsWith(n)?1:2;return e.filter(({name:e})=>e.toLowerCase().includes(n)).sort((e,t)=>r(e)-r(t))}function f1(e,t){return`${t.trim()?` `:``}@${/\s/.test(e)?`"${e}"`:e} `}var p1=class{constructor(e,t){this.host=e,this.composer=t,this.typing=!1,this.token=null,this.suggestions=[],this.index=0,this.askedFor=null,this.acceptsNextAnswer=!1,this.close=()=>{this.typing&&this.host.requestUpdate(),this.typing=!1},this.mentions=new rt(e),e.addController(this)}get activeId(){return this.suggestions.length?`suggestion-${this.index}`:null}get outdated(){return this.token?.kind===`mention`&&this.mentions.loading}hostUpdate(){let{text:e,selectionStart:t,selectionEnd:n}=this.composer.draft();this.token=this.typing&&t===n?u1(e,n):null,this.typing=this.token!==null,this.askForMentions(),this.suggestions=this.token?this.suggest(this.token,e):[],this.index>=this.suggestions.length&&(this.index=0)}hostUpdated(){let[e]=this.suggestions;this.acceptsNextAnswer&&!this.outdated&&(this.acceptsNextAnswer=!1,e&&queueMicrotask(()=>this.accept(e))),this.activeId&&this.host.renderRoot.querySelector(`#${this.activeId}`)?.scrollIntoView({block:`nearest`})}noticeTyping(){this.typing=!0,this.index=0,this.acceptsNextAnswer=!1}takeKey(t){if(e(t)||t.shiftKey||t.ctrlKey||t.metaKey||t.altKey)return!1;let{token:n,suggestions:r}=this,i=r[this.index];if(t.key===`Escape`&&(i||n?.kind===`mention`))this.close();else if(!i||!n)return!1;else if(t.key===`ArrowDown`)this.move(1);else if(t.key===`ArrowUp`)this.move(-1);else if(t.key===`Tab`)this.acceptByKey(i);else if(t.key===`Enter`&&i.text!==`/${n.query} `)this.acceptByKey(i);else return!1;return t.preventDefault(),t.stopPropagation(),!0}render(){let e=this.notice(),t=M`<div
      id="suggestions"
      class="menu"
      role="listbox"
      tabindex="-1"
      aria-label=${A(`Suggestions`)}
      @mousedown=${m1}
    >
      ${this.suggestions.map((e,t)=>this.option(e,t))}
    </div>`;return M`${this.suggestions.length?t:N}
      <div aria-live="polite">
        ${e?M`<div class="menu"><p class="muted">${e}</p></div>`:N}
      </div>`}notice(){if(this.token?.kind!==`mention`||this.suggestions.length)return null;let{error:e,value:t}=this.mentions;return A(e===null?t?`No file or object matches.`:`Searching…`:j`Unity could not be searched: ${e}`)}option(e,t){return M`<div
      id="suggestion-${t}"
      class="item"
      role="option"
      aria-selected=${t===this.index}
      @click=${()=>this.accept(e)}
    >
      ${e.icon?D(e.icon):N}
      <span class="ellipsis suggestion">${e.label}</span>
      <span class="ellipsis muted">${e.detail}</span>
    </div>`}askForMentions(){let e=this.token?.kind===`mention`?this.token.query:null;e===this.askedFor||e!==null&&this.mentions.loading||(this.askedFor=e,e===null?this.mentions=new rt(this.host):this.mentions.follow(this.host.panel.worker.query(`mentions`,{text:e})))}suggest({kind:e,query:t,start:n},r){return e===`command`?d1(this.host.panel.view.summary.get()?.session.commands??[],t).map(({name:e,description:t,argumentHint:n})=>({label:`/${e} ${n}`.trim(),detail:t,text:`/${e} `})):(this.mentions.value??[]).map(({kind:e,label:t,path:i,id:a})=>({icon:e,label:t,detail:i,...e===`asset`?{text:f1(i,r.charAt(n-1))}:{text:``,attach:a}}))}move(e){let t=this.suggestions.length;this.index=(this.index+e+t)%t,this.host.requestUpdate()}acceptByKey(e){this.outdated&&this.index===0?this.acceptsNextAnswer=!0:this.accept(e)}accept({text:e,attach:t}){this.token&&(this.composer.field()?.setSelectionRange(this.token.start,this.token.end),document.execCommand(e?`insertText`:`delete`,!1,e),t!==void 0&&this.host.panel.attaching.describe(t),this.close())}},m1=e=>e.preventDefault(),h1=P`
  .help-box {
    margin-bottom: 6px;
  }

  .box {
    position: relative;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--field);
  }

  .box:has(textarea:focus) {
    border-color: var(--focus);
  }

  .box.dragging {
    outline: 2px dashed var(--accent);
  }

  ap-attachment-list {
    max-height: 40vh;
    padding: 5px 5px 0;
    overflow-y: auto;
  }

  .under-way {
    min-height: 26px;
    padding: 0 6px;
  }

  .suggestion {
    flex: none;
    max-width: 70%;
  }

  ap-picker {
    flex: 0 1 auto;
  }

  ap-picker.model {
    flex-shrink: 20;
    min-width: 44px;
  }

  ap-picker.unusual {
    --picker-color: var(--warning);
  }

  textarea {
    display: block;
    field-sizing: content;
    min-height: calc(2lh + 6px);
    max-height: 30vh;
    padding: 6px 8px 0;
    border: 0;
    background: none;
    color: var(--text-strong);
    font-size: var(--size-prose);
    resize: none;
  }

  textarea:focus-visible {
    outline: none;
  }

  .bar {
    display: flex;
    align-items: center;
    gap: 3px;
    padding: 3px 4px 3px 2px;
  }

  .bar button {
    flex: none;
    padding-inline: 8px;
  }

  .bar button.flat {
    min-height: 24px;
    padding-inline: 5px;
    color: var(--text-muted);
    --tip-place: auto auto calc(100% + 3px) 0;
  }

  .bar button:not(.flat) .icon {
    width: 12px;
    height: 12px;
  }

  #hint {
    flex: 1;
    padding-right: 3px;
    text-align: right;
    color: var(--text-muted);
    font-size: var(--size-small);
    user-select: none;
  }

  @media (max-height: 440px) {
    textarea {
      min-height: 0;
    }
  }

  @media (max-width: 540px) {
    #hint {
      visibility: hidden;
    }
  }

  @media (max-width: 360px) {
    .caption {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
      white-space: nowrap;
    }
  }
`,g1=P`
  .menu {
    position: absolute;
    z-index: 4;
    inset: auto -1px calc(100% + 4px);
    max-height: min(280px, 45vh);
    padding: 3px;
    overflow-y: auto;
    border: 1px solid var(--scrollbar);
    border-radius: var(--radius);
    background: var(--field);
    box-shadow: var(--shadow);
    user-select: none;
  }

  .menu > p {
    padding: 3px 6px;
    overflow-wrap: anywhere;
  }

  .item {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 24px;
    padding: 2px 6px;
    border-radius: var(--radius);
    cursor: pointer;
  }

  .item:hover {
    background: var(--hover);
  }

  .item:is([aria-selected='true'], :focus) {
    outline: none;
    background: var(--primary);
    color: white;
    --text-muted: white;
  }

  .item .muted {
    font-size: var(--size-small);
  }
`,Q=class extends ln{constructor(...e){super(...e),this.label=``,this.mark=null,this.current=``,this.options=[],this.open=!1}static{this.styles=[E,g1,P`
      :host {
        min-width: 0;
      }

      button.flat {
        display: flex;
        gap: 2px;
        max-width: 100%;
        min-height: 24px;
        padding-inline: 4px 2px;
        color: var(--picker-color, var(--text-muted));
        font-size: var(--size-small);
      }

      .icon {
        width: 12px;
        height: 12px;
      }

      .menu {
        bottom: 32px;
        max-width: 340px;
        max-height: min(320px, 100vh - 100px);
      }

      .item[aria-checked='false'] .icon {
        visibility: hidden;
      }

      .item span {
        display: block;
        overflow-wrap: anywhere;
      }
    `]}get items(){return[...this.renderRoot.querySelectorAll(`.item`)]}render(){let e=M`<div class="menu" role="menu" aria-label=${this.label}>
      ${this.options.map(e=>this.item(e))}
    </div>`;return M`<div @focusout=${this.closeIfLeft} @keydown=${this.onKey}>
      <button
        class="flat"
        aria-label="${this.label}: ${this.current}"
        aria-haspopup="menu"
        aria-expanded=${this.open}
        ?disabled=${!this.options.length}
        @click=${()=>this.open=!this.open}
      >
        ${this.mark?D(this.mark):N}<span class="ellipsis">${this.current}</span
        >${D(`down`)}
      </button>
      ${this.open&&this.options.length?e:N}
    </div>`}updated(e){e.has(`open`)&&this.open&&this.items[Math.max(0,this.options.findIndex(({chosen:e})=>e))]?.focus()}item(e){return M`<div
      class="item"
      role="menuitemradio"
      tabindex=${e.chosen?0:-1}
      aria-checked=${e.chosen}
      @click=${()=>{this.dispatchEvent(new x),this.open=!1,e.chosen||e.choose()}}
    >
      ${D(`check`)}
      <div><span>${e.name}</span> <span class="muted">${e.description}</span></div>
    </div>`}onKey(e){if(!this.open)return;let{items:t}=this,n=t.indexOf(e.target),r={ArrowDown:n+1,ArrowUp:n-1,Home:0,End:-1}[e.key];if(r!==void 0)t.at(r%t.length)?.focus();else if(e.key===`Escape`)this.button.focus(),this.open=!1;else if(e.key!==`Enter`&&e.key!==` `)return;else e.repeat||t[n]?.click();e.preventDefault(),e.stopPropagation()}closeIfLeft({relatedTarget:e}){this.renderRoot.contains(e)||(this.open=!1)}};S([y({attribute:!1})],Q.prototype,`label`,void 0),S([y({attribute:!1})],Q.prototype,`mark`,void 0),S([y({attribute:!1})],Q.prototype,`current`,void 0),S([y({attribute:!1})],Q.prototype,`options`,void 0),S([a(`button`)],Q.prototype,`button`,void 0),S([O()],Q.prototype,`open`,void 0),Q=S([l(`ap-picker`)],Q);var _1=[[`default`,()=>A(`Claude asks before it edits files or runs commands.`)],[`acceptEdits`,()=>A(`Claude edits files without asking.`)],[`plan`,()=>A(`Claude only looks, and proposes a plan for you to approve.`)]];function e0(e){let t=e.view.summary.get();return!t||!e.view.active.get()?N:[function(e,t){let n=_1.map(([n,r])=>({name:g(n),description:r(),chosen:n===t,choose:()=>void e.act({type:`setMode`,mode:n})}));return M`<ap-picker
    class=${t==="default"?``:`unusual`}
    .mark=${`shield`}
    .label=${A(`Permission mode`)}
    .current=${g(t)}
    .options=${n}
  ></ap-picker>`}(e,t.permissionMode??`default`),t0(e,t)]}function t0(e,{model:t,session:{models:n,chosenModel:r}}){let i=n.map(({value:t,name:n,description:i})=>({name:n,description:i,chosen:t===(r??`default`),choose:()=>void e.act({type:`setModel`,model:t})})),a=i.find(({chosen:e})=>e)?.name,o=r===null||r==="default"?t??a:a??r;return!o&&!i.length?N:M`<ap-picker
    class="model"
    .label=${A(`Model`)}
    .current=${o??A(`Default`)}
    .options=${i}
  ></ap-picker>`}var n0=CSS.supports(`field-sizing`,`content`),r0={tooLate:()=>A(`The message left the queue before your edit was saved. Your edited text is in the draft below.`),unconfirmed:()=>A(`Your edit of a queued message may not have been saved. Your edited text is in the draft below.`)},i0=class extends b{constructor(...e){super(...e),this.shownConversation=``,this.shownRescue=null,this.images=new o1(this),this.completion=new p1(this,{draft:()=>this.draft,field:()=>this.field})}static{this.styles=[E,m_,g1,h1]}focus(){this.field?this.field.focus():this.updateComplete.then(()=>this.field?.focus())}get draft(){return this.panel.drafts.get(this.panel.view.conversationId.get())}render(){let{panel:e,draft:t,completion:n}=this,r=this.problem(),i=M`<button @click=${this.stop}>
      ${D(`stop`)}<span class="caption">${A(`Stop`)}</span>
    </button>`;return M`<div id="problem" role="alert">
        ${r?C(`warning`,r):N} ${this.rescueNotice()}
        ${p_(e.attaching)}
      </div>
      <div class="box ${this.images.dragging?`dragging`:``}">
        ${n.render()} ${t1(e,t.attachments)}
        <textarea
          rows="2"
          spellcheck="false"
          aria-label=${A(`Message`)}
          aria-describedby="problem hint"
          aria-autocomplete="list"
          aria-controls=${n.activeId?`suggestions`:N}
          aria-activedescendant=${n.activeId??N}
          placeholder=${this.images.dragging?A(`Drop images to attach them`):A(`Ask Claude. @ for files, / for commands`)}
          @paste=${this.images.onPaste}
          @blur=${n.close}
          @input=${this.onInput}
          @selectionchange=${this.saveSelection}
          @keyup=${this.saveSelection}
          @pointerup=${this.saveSelection}
          @keydown=${this.onKey}
          @compositionstart=${()=>this.panel.drafts.setComposing(!0)}
          @compositionend=${this.endComposition}
        ></textarea>
        <div class="bar">
          ${this.images.button()} ${e0(e)}
          <span id="hint" class="ellipsis">${this.hint()}</span>
          ${e.view.busy.get()?i:N}
          <button class="primary" ?disabled=${he(t)} @click=${this.send}>
            ${D(`send`)}<span class="caption">${A(`Send`)}</span>
          </button>
        </div>
      </div>`}updated(){let{field:e,draft:t}=this;if(!e)return;let n=this.panel.view.conversationId.get(),r=this.panel.queuedEdits.rescue.get();r&&r!==this.shownRescue&&e.focus(),this.shownRescue=r,(n!==this.shownConversation||e.value.toWellFormed()!==t.text)&&(this.shownConversation=n,e.value=t.text,e.setSelectionRange(t.selectionStart,t.selectionEnd),this.panel.drafts.setComposing(!1)),n0||(e.style.height=`auto`,e.style.height=`${e.scrollHeight}px`)}hint(){let{view:e,sendKey:t}=this.panel;return e.busy.get()?A(`Esc to interrupt`):t.get()===`enter`?A(`Shift+Enter for a new line`):e.summary.get()?.host.platform===`macos`?A(`Cmd+Enter to send`):A(`Ctrl+Enter to send`)}problem(){let{text:e,attachments:t,pending:n}=this.draft;return s1(e)||(t.length>20?d_():!n||n.id!==this.unconfirmed?null:A(`This may not have been sent, so it is kept here. Sending it again will not double it.`))}rescueNotice(){let e=this.panel.queuedEdits.rescue.get();return e?.conversation===this.panel.view.conversationId.get()?C(`info`,r0[e.cause]()):N}save(){if(!this.field)return;let{value:e,selectionStart:t,selectionEnd:n}=this.field;this.panel.drafts.edit(this.shownConversation,e,t,n)}onInput(){this.completion.noticeTyping(),this.save(),this.draft.text||this.panel.queuedEdits.rescue.set(null)}saveSelection(){this.field?.value===this.panel.drafts.get(this.shownConversation).text&&this.save()}endComposition(){this.save(),this.panel.drafts.setComposing(!1)}onKey(e){this.completion.takeKey(e)||(e.key===`ArrowUp`&&et(e)&&!this.draft.text&&this.recallLastPrompt(e),pt(e,this.panel.sendKey.get())&&(e.preventDefault(),e.repeat||this.send()))}recallLastPrompt(e){let t=this.panel.view.rows.get().map(e=>e.get()).filter(e=>e.kind===`user`).findLast(e=>!e.fromPanel&&e.text)?.text;t&&(e.preventDefault(),this.panel.drafts.edit(this.shownConversation,t,t.length,t.length))}async send(){this.completion.close(),this.field?.focus(),this.unconfirmed=void 0;let e=await this.panel.send();e===`queued`&&this.dispatchEvent(new rn),e===`unconfirmed`&&(this.unconfirmed=this.draft.pending?.id)}stop(){this.field?.focus(),this.panel.act({type:`stop`})}};S([a(`textarea`)],i0.prototype,`field`,void 0),S([O()],i0.prototype,`unconfirmed`,void 0),i0=S([l(`ap-composer`)],i0);function a0({first:e,text:t}){return{kind:`text`,id:crypto.randomUUID(),source:`errors`,label:e,text:t}}var o0=class extends b{constructor(...e){super(...e),this.open=!1,this.asking=!1}static{this.styles=[E,P`
      .errors {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: flex-end;
        gap: 2px 4px;
        margin: 4px var(--column-padding) 0;
        padding: 2px;
        border: 1px solid var(--border);
        border-left: 3px solid var(--error);
        border-radius: var(--radius);
        background: var(--raised);
      }

      button.what {
        flex: 1 1 170px;
        justify-content: flex-start;
        min-width: 0;
        padding-inline: 4px;

        b {
          flex: none;
          font-weight: 600;
        }

        .icon {
          color: var(--error);
        }
      }

      .actions {
        gap: 4px;
      }

      pre {
        flex: 100%;
        max-height: min(220px, 28vh);
        overflow-y: auto;
        font-size: var(--size-small);
      }
    `]}render(){let e=this.panel.view.active.get()?this.panel.view.newErrors.get():null;return M`<p class="for-screen-readers" aria-live="polite">
        ${e?A(`Unity has new errors.`):N}
      </p>
      ${e?this.chip(e):N}`}chip(e){let{count:t,first:n,text:r}=e,i=t=>n=>{an(n)||this.asking||(this.dispatchEvent(new x),this.open=!1,t.call(this,e))};return M`<div
      class="errors"
      role="group"
      aria-label=${A(`New errors`)}
      @keydown=${this.closeOnEscape}
    >
      <button class="flat what" aria-expanded=${this.open} @click=${()=>this.open=!this.open}>
        ${D(`error`)}
        <b>${A(t===1?`1 new error`:j`${t} new errors`)}</b>
        <span class="ellipsis muted">${n}</span>
      </button>
      <div class="actions">
        <button class="small" aria-label=${A(`Attach the errors`)} @click=${i(this.attach)}>
          ${A(`Attach`)}
        </button>
        <button class="small" ?disabled=${this.asking} @click=${i(this.askForFix)}>
          ${A(`Ask for a fix`)}
        </button>
        <button class="flat" aria-label=${A(`Dismiss the errors`)} @click=${i(this.markSeen)}>
          ${D(`close`)}
        </button>
      </div>
      ${this.open?M`<pre class="verbatim inset" tabindex="0">${w(r)}</pre>`:N}
    </div>`}markSeen({mark:e}){this.panel.worker.markErrorsSeen(e)}attach(e){this.panel.attaching.add([a0(e)])&&this.markSeen(e)}async askForFix(e){this.asking=!0;let t=A(`Find the cause of these errors and fix it.`),n=await this.panel.act({type:`send`,text:t,attachments:[a0(e)]});this.asking=!1,n&&(this.markSeen(e),this.dispatchEvent(new rn))}closeOnEscape(e){e.key===`Escape`&&this.open&&(e.stopPropagation(),this.renderRoot.querySelector(`.what`)?.focus(),this.open=!1)}};S([O()],o0.prototype,`open`,void 0),S([O()],o0.prototype,`asking`,void 0),o0=S([l(`ap-error-chip`)],o0);var s0=new k.State(null),c0;function l0(e){if(customElements.get(`ap-settings-page`))return e;c0??=aa(()=>import(`./lazy-bundle-BEJFJb7T.js`).then(()=>s0.set({error:null}),e=>s0.set({error:nt(e)})),__vite__mapDeps([5,2,1,6]),import.meta.url);let t=s0.get()?.error;return t?gt(A(`This part of the panel did not load.`),t,()=>location.reload()):dt()}function u0(e,t){switch(e.name){case`history`:return l0(M`<ap-history-page .panel=${t}></ap-history-page>`);case`rewind`:return l0(M`<ap-rewind-page .panel=${t} .message=${e.message}></ap-rewind-page>`);case`settings`:return l0(M`<ap-settings-page .panel=${t} .opened=${e}></ap-settings-page>`);case`usage`:return l0(M`<ap-usage-page .panel=${t}></ap-usage-page>`)}}var d0=5;function f0(e){let t=e.view.summary.get(),n=M`<div class="notice">
    ${D(`bot`)}
    <h2>${A(`What shall we work on?`)}</h2>
    <p class="muted">
      ${A(`Claude can explain your scripts, track down a bug or write a new feature. Compile or enter Play mode whenever you like: the chat carries on.`)}
    </p>
    <ul class="plain-list tips muted">
      <li><kbd>@</kbd> ${A(`Point to a file or a scene object`)}</li>
      <li><kbd>/</kbd> ${A(`Run a command`)}</li>
      <li><kbd>${D(`image`)}</kbd> ${A(`Paste or drop a screenshot`)}</li>
    </ul>
  </div>`,r=M`<div>
    <h2>${A(`Recent chats`)}</h2>
    <ap-recent-chats
      .panel=${e}
      .chats=${t?.recent.slice(0,d0)??[]}
    ></ap-recent-chats>
  </div>`;return M`<div class="page centered">
    ${t?.setup?N:n} ${t?.recent.length?r:N}
  </div>`}function p0(e,t){let n=e.surface===`window`?A(`The panel is open in a browser tab`):A(t===`window`?`The panel is open in the Unity window`:`The panel is open in another tab`);return M`<div class="page centered">
    <div class="notice">
      ${D(`external`)}
      <h2 aria-live="polite">${n}</h2>
      <p class="muted">
        ${A(`It runs in one place at a time. Your chat and draft come with it.`)}
      </p>
      <button class="primary" @click=${()=>e.worker.ask(`claim`)}>${A(`Use here`)}</button>
    </div>
  </div>`}var m0=class extends T{constructor(...e){super(...e),this.until=0,this.timer=0}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}render(){let e=this.until-Date.now();return clearTimeout(this.timer),e>0?(this.timer=window.setTimeout(()=>this.requestUpdate(),e%1e3||1e3),A(j`next in ${Math.ceil(e/1e3)} s`)):N}};S([y({attribute:!1})],m0.prototype,`until`,void 0),m0=S([l(`ap-countdown`)],m0);function h0(e){let t=e.context&&e.context.tokens/(e.context.limit||1),n=t===null?null:A(j`Context ${m(t)}`),r=g0(e);return M`<button
    class="flat usage"
    aria-label=${[A(`Usage`),n,r].filter(Boolean).join(`, `)}
    @click=${({target:e})=>e?.dispatchEvent(new ht({name:`usage`}))}
  >
    ${t===null?N:tt(t,t>=_e)} ${n??A(`Usage`)}
    ${r?M`<span class="trouble">· ${r}</span>`:N}
  </button>`}function g0({rateLimits:e,mcpServers:t}){return e.some(({status:e})=>e===`rejected`)?A(`Rate limit reached`):e.some(({status:e})=>e===`warning`)?A(`Near the rate limit`):t.some(({status:e})=>e===`failed`||e===`needs-auth`)?A(`MCP problem`):null}var _0=class extends b{static{this.styles=[E,P`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: flex-end;
        gap: 0 8px;
        color: var(--text-muted);
        font-size: var(--size-small);
        user-select: none;
      }

      .now {
        margin-right: auto;
        color: var(--text);
      }

      .activity::before {
        display: inline-block;
        width: 7px;
        height: 7px;
        margin-right: 5px;
        border-radius: 50%;
        background: var(--tone, var(--scrollbar));
        content: '';
      }

      .ready {
        --tone: light-dark(#23862f, var(--success));
      }

      .busy {
        --tone: var(--accent);
      }

      .attention {
        --tone: var(--warning-mark);
      }

      button.usage {
        min-height: 18px;
        margin-inline: -4px;
        padding: 0 3px;
        color: inherit;
      }

      .meter {
        width: 26px;
      }

      .trouble,
      .simulated {
        color: var(--warning);
      }
    `]}render(){let[e,t]=this.activity(),n=this.panel.view.active.get()?this.panel.view.summary.get():null,r=n?.retry&&M`<ap-countdown .until=${n.retry.nextAt}></ap-countdown>`;return M`<span class="now"
        ><span class="activity ${e}" role="status">${t}</span> ${r}</span
      >
      ${n?tv(n):N}`}activity(){let{state:e}=this.panel.view.connection.get(),t=this.panel.view.summary.get();if(e===`lost`||this.panel.workerFailure.get()!==null)return[`off`,A(`Offline`)];if(e!==`active`||!t)return[`off`,A(`Connecting…`)];if(t.setup?.kind===`suspended`)return[`attention`,A(`Suspended`)];if(t.setup)return[`attention`,A(`Setup needed`)];if(t.retry)return[`attention`,ev(t.retry)];if(t.session.compacting)return[`busy`,A(`Summarising earlier messages…`)];switch(t.activity){case`off`:case`idle`:return[`ready`,A(`Ready`)];case`starting`:return[`busy`,A(`Starting Claude Code…`)];case`working`:return[`busy`,A(`Working…`)];case`waiting`:return[`attention`,A(`Waiting for your answer`)];case`stopping`:return[`busy`,A(`Stopping…`)]}}};_0=S([l(`ap-status-line`)],_0);function ev({attempt:e,limit:t,status:n}){return A(n===null?j`Retrying (${e} of ${t})…`:j`HTTP ${n}, retrying (${e} of ${t})…`)}function tv({editor:e,host:t,session:n}){let r={nothing:null,editor:A(`Editor is simulated`),editorAndModel:A(`Editor and model are simulated`)}[t.simulated];return M`<span class="ellipsis">${nv(e)}</span> ${h0(n)}
    ${r?M`<span class="simulated">${r}</span>`:N}`}function nv({link:e,facts:t}){return e===`reloading`?A(`Unity is reloading`):e===`away`?A(`Unity is not connected`):t?.compiling?A(`Unity is compiling`):t?.compileFailed?A(`Unity has compile errors`):t?.playing?A(`Unity is in Play mode`):`Unity ${t?.unityVersion??``}`}var rv=P`
  .receipt-box {
    padding: 5px 8px 6px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);

    .change {
      flex-wrap: wrap;
    }

    .change-object {
      margin-top: 1px;
    }

    .icon-error {
      color: var(--error);
    }

    .icon-check {
      color: var(--success);
    }
  }

  .receipt-title,
  .verdicts,
  .verdicts li {
    display: flex;
    align-items: center;
    gap: 5px;
  }

  .receipt-title {
    color: var(--text-strong);
    font-weight: 600;
  }

  .verdicts {
    flex-wrap: wrap;
    gap: 0 12px;
    margin-top: 2px;
    color: var(--text-muted);

    .good {
      color: var(--success);
    }

    .bad {
      color: var(--error);
    }
  }

  .receipt-part,
  .revert-state {
    color: var(--text-muted);
    font-size: var(--size-small);
  }

  .receipt-part {
    margin-top: 6px;
  }

  .receipt-item {
    display: flex;
    gap: 5px;
    padding: 1px 0;
    overflow-wrap: anywhere;

    .icon {
      margin-top: 2px;
    }

    .icon-asset {
      color: var(--text-muted);
    }
  }
`,iv=2,av=`:focus-within, :has([open], [aria-expanded=true])`,ov=class{constructor(e,t){this.host=e,this.followsEnd=t,this.groups=[],this.reached=new Set}arrange(e,t){return this.groups=d(e,50).map((e,n,{length:r})=>{let i=e[0]?.id??``,a=n>=r-iv;return(a||e.some(({id:e})=>e===t))&&this.reached.add(i),{key:i,rows:e,latest:a,rendered:this.reached.has(i)}}),this.groups}forget(){this.reached.clear()}watch(e){this.observer??=new IntersectionObserver(e=>{for(let{target:t,isIntersecting:n}of e)n?this.reach(this.groupOf(t)):this.followsEnd()&&!t.matches(av)&&this.release(this.groupOf(t))},{root:e,rootMargin:`1000px 0px`}),this.observer.disconnect();for(let t of e.querySelectorAll(`:scope > * > .rows`))this.observer.observe(t)}rowWithin(e,t){let n=this.groupOf(e);return this.reach(n),n?.rows[Math.max(0,Math.floor(t*n.rows.length))]?.id}groupOf(e){return this.groups.find(({key:t})=>t===e.getAttribute(`data-group`))}reach(e){e&&!this.reached.has(e.key)&&(this.reached.add(e.key),this.host.requestUpdate())}release(e){e&&!e.latest&&this.reached.delete(e.key)&&this.host.requestUpdate()}};function sv(e){let t=[];for(let n of e){let e=t.at(-1);n.kind===`tool`&&e?.[0].kind===`tool`?e.push(n):t.push([n])}return t}function cv(e,t){return(e.kind===`user`?e.fromPanel||e.held:e.streaming)?N:M`<div class="message-actions" aria-live="off">
    ${e.kind===`user`&&!e.queued?function(e,t){return M`<button
    class="flat small"
    aria-label=${A(`Rewind to here`)}
    data-caption=${A(`Rewind`)}
    ?disabled=${!t.view.active.get()}
    @click=${({target:t})=>t?.dispatchEvent(new ht({name:`rewind`,message:e}))}
  >
    ${D(`rewind`)}
  </button>`}(e,t):N}
    ${e.text?M`<ap-copy-button .text=${e.text} .label=${A(`Copy the text`)}></ap-copy-button>`:N}
  </div>`}var lv={reload:()=>A(`Unity reloaded its scripts, and Claude Code is set to restart when it does.`),cli:()=>A(`Claude Code quit unexpectedly.`),host:()=>A(`The panel’s background process quit unexpectedly.`),editor:()=>A(`Unity was closed or restarted.`),update:()=>A(`The panel was updated.`)},uv={stopped:[`marker`,()=>A(`You stopped this turn`)],compacted:[`marker`,()=>A(`Earlier messages were summarised to make room`)],cleared:[`marker`,()=>A(`Claude has forgotten everything above`)],cliExited:[`error`,()=>A(`Claude Code quit unexpectedly. The panel restarts it, unless it keeps quitting.`)],interrupted:[`warning`,e=>`${A(`This turn was cut off.`)} ${lv[e]()}`],permissionDropped:[`warning`,e=>A(j`The request to use ${e} was dropped. It was neither approved nor denied, and the tool has not run.`)],callUnknown:[`warning`,e=>A(j`${e} was cut off, so its outcome is unknown. It is not run again: check in Unity whether it took effect.`)],autoContinued:[`marker`,e=>A(e===`compile`?`Continuing automatically with the compile result`:`Continuing automatically after the interruption`)],autoContinueOff:[`info`,e=>A(e===`compile`?`The compile result was not sent to Claude, because auto-continue after a compile is off.`:`Nothing was sent to Claude, because auto-continue after an interruption is off.`)],continueWithdrawn:[`warning`,e=>A(e===`compile`?`The compile result could not be sent within a minute, and was withdrawn.`:`The message to continue could not be sent within a minute, and was withdrawn.`)],notResumed:[`warning`,()=>A(`This conversation could not be resumed, so Claude does not remember what is above.`)],cliNotice:[`warning`,()=>A(`Claude Code reports:`)],modelFellBack:[`info`,()=>A(`Another model has taken over from the one that was chosen.`)],turnFailed:[`error`,()=>A(`This turn ended with an error.`)],panelFolderRefused:[`warning`,()=>A(`A tool was refused access to the panel’s private folder.`)],scriptRefused:[`info`,()=>A(`The script gate refused a direct write to this file. Claude was told to write it in UapStaging, where it is checked before Unity sees it.`)],commitDeferred:[`info`,()=>A(`The approved scripts will move into the project when Play mode ends.`)],commitFailed:[`error`,()=>A(`The approved scripts could not be moved into the project.`)],projectCommandsChanged:[`warning`,()=>A(`This project’s commands changed on disk, and the changes were not loaded.`)],rewound:[`marker`,e=>A(e===`files`?`Files were rewound`:e===`conversation`?`The conversation was rewound`:`Files and conversation were rewound`)],rewindFailed:[`error`,()=>A(`The rewind failed.`)],droppedByUpdate:[`warning`,e=>A(e===`scripts`?`The panel was updated, so the approved script changes that were waiting were not applied. They are still in UapStaging: ask Claude to apply them again.`:`The panel was updated, so the rewind that you asked for was not finished. Rewind again if you still want it.`)],requestFailed:[`error`,()=>A(`What you asked for could not be done.`)],journalDamaged:[`warning`,()=>A(`Part of the panel’s journal, the file that holds this chat, could not be read, so some messages may be missing. The damaged file is kept here:`)],internalError:[`error`,()=>A(`The panel ran into an internal error.`)]},dv=[`interrupted`,`permissionDropped`,`callUnknown`,`autoContinueOff`,`continueWithdrawn`,`droppedByUpdate`];function fv({code:e,detail:t}){if(!Object.hasOwn(uv,e))return N;let[n,r]=uv[e];return n===`marker`?M`<p class="marker">${r(t)}</p>`:C(n,M`<p>${r(t)}</p>
      ${dv.includes(e)?N:sn(t)}`)}var pv=5,mv={good:`done`,bad:`failed`,unknown:`minus`},hv=class extends T{constructor(...e){super(...e),this.whole=!1}expand(){this.whole=!0}render(){let{files:e,changes:t,newErrors:n,goneErrors:r,ranCommands:i}=this.row,a=e=>this.whole?e:e.slice(0,pv),o=[e,t,n,r].some(({length:e})=>e>pv),s=(e,t,n)=>M`<ul class="plain-list">
        ${a(e).map(e=>M`<li class="receipt-item">${D(t)}<span>${n(e)}</span></li>`)}
      </ul>`,c=({length:e},t,n,r)=>e?M`<p class="receipt-part">
              ${n} (${e}${e<u[t]?``:`+`})
            </p>
            ${r}`:N,l=M`<button
      class="flat small"
      aria-expanded=${this.whole}
      @click=${()=>this.whole=!this.whole}
    >
      ${D(`chevron`)}${A(`Show all`)}
    </button>`;return M`<div
      class="receipt-box"
      role="group"
      tabindex="-1"
      aria-label=${A(`What this turn changed`)}
    >
      <p class="receipt-title">${D(`receipt`)}${A(`What this turn changed`)}</p>
      <ul class="plain-list verdicts">
        ${gv(this.row).map(([e,t])=>M`<li class=${e}>${D(mv[e])}${t}</li>`)}
      </ul>
      ${c(e,`changes`,A(`Files`),s(e,`asset`,f))}
      ${c(t,`changes`,A(`Changes to objects`),lo(a(t),(e,t)=>this.revertControl(e,t)))}
      ${c(n,`errors`,A(`New errors`),s(n,`error`,fe))}
      ${c(r,`errors`,A(`Errors that are gone`),s(r,`check`,fe))}
      ${o?l:N}
      ${i?M`<p class="receipt-part">${A(`Shell commands, menu items or project tools ran too. What they changed is not listed.`)}</p>`:N}
    </div>`}revertControl({state:e,detail:t,revert:n,object:r,property:i},a){if(n===null)return N;if(e===`reverted`)return M`<span class="revert-state">${A(`Reverted`)}</span>`;if(e===`reverting`)return M`<span class="revert-state">${A(`Reverting…`)}</span>`;let o=e=>{an(e)||(this.querySelector(`.receipt-box`)?.focus({preventScroll:!0}),this.panel.act({type:`revertChange`,receipt:this.row.id,change:a}))},s={applied:null,changedSince:A(j`Not reverted, because it has been changed since. It is now ${t}`),failed:A(j`Could not revert: ${t}`)}[e];return M`<button
        class="small"
        aria-label=${A(j`Revert ${_t(i)} of ${_t(r)}`)}
        ?disabled=${!this.panel.view.active.get()}
        @click=${o}
      >
        ${A(`Revert`)}
      </button>
      ${s?M`<p class="change-note">${s}</p>`:N}`}};S([y({attribute:!1})],hv.prototype,`panel`,void 0),S([y({attribute:!1})],hv.prototype,`row`,void 0),S([O()],hv.prototype,`whole`,void 0),hv=S([l(`ap-receipt`)],hv);function gv({compiled:e,played:t,tested:n}){return[...{notNeeded:[],notYet:[[`unknown`,A(`Not compiled yet`)]],succeeded:[[`good`,A(`Compiled`)]],failed:[[`bad`,A(`Compile failed`)]]}[e],t?[`good`,A(`Played`)]:[`unknown`,A(`Not played`)],n?[n.failed?`bad`:`good`,A(j`Tests: ${n.passed} passed, ${n.failed} failed`)]:[`unknown`,A(`Not tested`)]]}var _v=class extends ut{renderSummary(){return this.row.streaming?A(`Thinking…`):A(`Thought process`)}renderBody(){let{text:e,streaming:t}=this.row;return M`<ap-markdown .text=${e} .streaming=${t}></ap-markdown>`}};S([y({attribute:!1})],_v.prototype,`row`,void 0),_v=S([l(`ap-thinking`)],_v);var ey=new k.State(null),ty;function ny(e){let t=me(e),n=ge(t);return n===t?fe(n):(ty??=aa(async()=>{let{styledText:e}=await import(`./ansi-7EQBhKgL.js`);return{styledText:e}},__vite__mapDeps([7,4]),import.meta.url).then(({styledText:e})=>ey.set(e),e=>console.warn(`The ANSI parser did not load, so output stays plain.`,e)),(ey.get()?.(t)??[{text:n,style:``}]).map(({text:e,style:t})=>t?M`<span data-ansi=${t}>${fe(e)}</span>`:fe(e)))}var ry=class extends T{constructor(...e){super(...e),this.start=``,this.omitted=0,this.partIndex=0,this.whole=new rt(this)}willUpdate(e){e.has(`blob`)&&this.load()}render(){let e=this.whole.value??this.start,t=mt(e),n=Math.min(this.partIndex,t-1);return M`<div class="output-head">
        <span class="muted">${A(`Output`)}</span>
        ${t>1?this.pager(n,t):N}
        <ap-copy-button .text=${e} .label=${A(`Copy the output`)}></ap-copy-button>
      </div>
      <pre class="verbatim">${ny(nn(e,n))}</pre>
      ${this.rest()}`}rest(){let{value:e,error:t,loading:n}=this.whole;return n?dt():t===null?e!==void 0||!this.omitted?N:M`<p class="tool-hint">
      ${A(j`${h(this.omitted)} more characters are not shown.`)}
    </p>`:gt(A(`The rest of the output could not be loaded.`),t,()=>this.load())}pager(e,t){let n=(t,n,r)=>M`<button
        class="flat small"
        aria-label=${t}
        aria-disabled=${r===e}
        @click=${()=>this.show(r)}
      >
        ${n}
      </button>`;return M`<span class="pager">
      ${n(A(`First part`),`«`,0)} ${n(A(`Previous part`),`‹`,Math.max(0,e-1))}
      <span>${e+1} / ${t}</span>
      ${n(A(`Next part`),`›`,Math.min(t-1,e+1))}
      ${n(A(`Last part`),`»`,t-1)}
    </span>`}show(e){this.partIndex=e;let t=this.closest(`.tool-body`);t&&t.scrollTop>this.offsetTop&&(t.scrollTop=this.offsetTop)}load(){let e=this.blob&&pn(this)?.worker.query(`readBlob`,{id:this.blob});e&&this.whole.follow(e)}};S([y({attribute:!1})],ry.prototype,`start`,void 0),S([y({attribute:!1})],ry.prototype,`omitted`,void 0),S([y({attribute:!1})],ry.prototype,`blob`,void 0),S([O()],ry.prototype,`partIndex`,void 0),ry=S([l(`ap-tool-output`)],ry);var iy={running:{icon:`running`,label:()=>A(`Running`)},waiting:{icon:`clock`,label:()=>A(`Waiting`)},done:{icon:`done`,label:()=>A(`Done`)},failed:{icon:`failed`,label:()=>A(`Failed`)},denied:{icon:`ban`,label:()=>A(`Denied`)},stopped:{icon:`stop`,label:()=>A(`Stopped`)}};function ay(e){if(e<1e3)return A(j`${Math.round(e)} ms`);if(e<59950)return A(j`${(e/1e3).toFixed(1)} s`);let t=Math.round(e/1e3);return A(j`${Math.floor(t/60)} min ${t%60} s`)}var oy=()=>M`<span class="tool-automatic" role="img" aria-label=${A(`Approved automatically.`)}>
    ${D(`automatic`)}<span class="roomy">${A(`Auto`)}</span>
  </span>`,sy=class extends ut{render(){let{status:e,output:t,progress:n,agent:r}=this.row,i=e===`running`||e===`waiting`,a=M`<p class="tool-reason">
      <span class="muted">${A(`Your reason`)}</span> <span class="verbatim">${t}</span>
    </p>`;return M`${super.render()}${e===`denied`&&t?a:N}
    ${i&&n?ly(n):N}
    ${i&&r&&!this.open?uy(r):N}`}renderSummary(){let{name:e,subject:t,status:n,durationMs:i,autoApproved:a,diff:o,images:s,agent:c}=this.row,l=i!==null&&n!==`denied`;return M`${c?D(`bot`):N}<span class="tool-name ellipsis">${e}</span>
      <span class="tool-subject ellipsis">${w(t)}</span>
      ${o?M`<span class="tool-counts">${r(o)}</span>`:N}
      ${s?.length?M`<span class="tool-mark" role="img" aria-label=${A(`Has an image`)}>${D(`image`)}</span>`:N}
      ${a?oy():N}
      ${l?M`<span class="tool-duration">${ay(i)}</span>`:N}
      <span class="tool-status ${n}">
        ${D(iy[n].icon)}
        <span class=${n===`done`?`for-screen-readers`:``}>
          ${n===`running`&&c?.background?A(`Background`):iy[n].label()}
        </span>
      </span>`}renderBody(){let{name:e,fields:t,diff:n,output:r,omitted:i,outputBlob:a,images:o=[],agent:s,status:c,autoApproved:l}=this.row,u=c!==`denied`&&!!(r||i||a),d=!t.length&&!n&&!u&&!o.length&&!s;return M`${s?.rows.length?dy(s):N} ${o.map(t=>M`<ap-blob-image
        .blob=${t}
        .description=${A(j`Image from ${e}`)}
      ></ap-blob-image>`)}
      <div class="tool-body" tabindex="0">
        ${se(t,n)}
        ${u?M`<ap-tool-output .start=${r} .omitted=${i} .blob=${a}></ap-tool-output>`:N}
        ${d?cy(A(`No arguments or output.`)):N}
        ${l?cy(A(`Approved automatically.`)):N}
      </div>`}};S([y({attribute:!1})],sy.prototype,`row`,void 0),sy=S([l(`ap-tool-card`)],sy);var cy=e=>M`<p class="tool-hint">${e}</p>`,ly=({done:e,total:t,current:n})=>M`<div class="tool-progress" aria-live="off">
    <p><span class="ellipsis">${n}</span> <span>${e} / ${t}</span></p>
    ${tt(t?e/t:0)}
  </div>`;function uy({rows:e}){let t=e=>e.kind===`tool`?M`<b>${e.name}</b> ${w(e.subject)}`:e.kind===`thinking`?A(`Thinking…`):e.text.slice(0,200);return e.length?M`<div class="live-steps" aria-live="off">
    ${e.slice(-3).map(e=>M`<p class="ellipsis">${t(e)}</p>`)}
  </div>`:N}function dy({rows:e,earlier:t}){return M`<div
    class="agent-steps"
    role="group"
    aria-label=${A(`The subagent’s steps`)}
    aria-live="off"
  >
    ${t?cy(A(j`Earlier steps that are not shown: ${t}`)):N}
    ${pe(e,({id:e})=>e,fy)}
  </div>`}function fy(e){return e.kind===`tool`?M`<ap-tool-card .row=${e}></ap-tool-card>`:e.kind===`thinking`?M`<ap-thinking .row=${e}></ap-thinking>`:M`<ap-markdown .text=${e.text} .streaming=${e.streaming}></ap-markdown>`}var py=class extends ut{constructor(...e){super(...e),this.text=``}renderSummary(){return M`${D(`send`)}<span class="ellipsis"
        >${A(`The panel asked Claude to go on`)}</span
      >`}renderBody(){return M`<p class="verbatim" lang="en">${this.text}</p>`}};S([y({attribute:!1})],py.prototype,`text`,void 0),py=S([l(`ap-panel-message`)],py);function my(e){return new Promise((t,n)=>{e.oncomplete=e.onsuccess=()=>t(e.result),e.onabort=e.onerror=()=>n(e.error)})}function hy(e,t){let n,r=()=>{if(n)return n;let r=indexedDB.open(e);return r.onupgradeneeded=()=>r.result.createObjectStore(t),n=my(r),n.then(e=>{e.onclose=()=>n=void 0},()=>{n=void 0}),n};return(e,n)=>r().then(r=>n(r.transaction(t,e).objectStore(t)))}var gy;function _y(){return gy||=hy(`keyval-store`,`keyval`)}function e2(e=_y()){return e(`readonly`,e=>{if(e.getAll&&e.getAllKeys)return Promise.all([my(e.getAllKeys()),my(e.getAll())]).then(([e,t])=>e.map((e,n)=>[e,t[n]]));let t=[];return function(e,t){return e.openCursor().onsuccess=function(){this.result&&(t(this.result),this.result.continue())},my(e.transaction)}(e,e=>t.push([e.key,e.value])).then(()=>t)})}var t2=e=>e.replace(/\/.*/s,``),n2=e=>typeof e?.revision==`number`?e.revision:0;function r2(e,t){return[...e].filter(([e])=>e.startsWith(`${t}/`)).map(([e,n])=>[e.slice(t.length+1),n])}var i2=({text:e,saving:t})=>!t&&e.trim()!==``&&e.length<=1e6,a2=class{constructor(e,t,n,r){this.records=e,this.view=t,this.drafts=n,this.worker=r,this.rescue=new k.State(null),this.edits=new k.State(new Map)}get(e){return this.edits.get().get(e)}begin({id:e,text:t}){let n=this.view.conversationId.get();this.keep(e,{conversation:n,text:t,original:t,savedAs:null,saving:!1})}type(e,t){let n=this.get(e);n&&this.keep(e,{...n,text:t.toWellFormed()})}save(e){let t=this.get(e);if(!t||!i2(t))return;if(t.text===t.original)return this.close(e);let n=crypto.randomUUID();this.keep(e,{...t,savedAs:n,saving:!0}),this.worker.dispatch(n,{type:`editQueued`,message:e,text:t.text},t.conversation).catch(()=>this.moveToDraft(e,`unconfirmed`))}close(e){let t=new Map(this.edits.get());t.delete(e),this.edits.set(t),this.records.remove(`edit/${e}`)}restore(e){for(let[t,n]of r2(e,`edit`)){let{conversation:e,text:r,original:i}=n;if(typeof e!=`string`||this.get(t)||typeof r!=`string`||typeof i!=`string`)continue;let a=typeof n.savedAs==`string`?n.savedAs:null;this.keep(t,{conversation:e,text:r,original:i,savedAs:a,saving:!1})}this.followView()}followView(){let{state:e}=this.view.connection.get();if(!(e===`connecting`||e===`active`&&!this.view.summary.get()))for(let[t,{savedAs:n}]of this.edits.get())n&&this.userRow(n)?this.close(t):e===`active`?this.userRow(t)?.held||this.moveToDraft(t,`tooLate`):this.moveToDraft(t,`unconfirmed`)}userRow(e){let t=this.view.rows.get().findLast(t=>t.id===e)?.get();return t?.kind===`user`?t:void 0}moveToDraft(e,t){let n=this.get(e);n&&(n.text!==n.original&&n.text.trim()&&(this.drafts.append(n.conversation,n.text),this.rescue.set({conversation:n.conversation,cause:t})),this.close(e))}keep(e,t){this.edits.set(new Map(this.edits.get()).set(e,t)),this.records.save(`edit/${e}`,t)}},o2=class extends T{constructor(...e){super(...e),this.message=``}get edit(){return this.panel.queuedEdits.get(this.message)}render(){let{edit:e}=this;if(!e)return N;let t=s1(e.text),n=e=>t=>an(t)||e();return M`<div class="queued-editor" @keydown=${this.cancelOnEscape}>
      <textarea
        rows="3"
        spellcheck="false"
        aria-label=${A(`Edit queued text`)}
        ?readonly=${e.saving}
        @input=${this.keepText}
        @keydown=${this.saveOnEnter}
      ></textarea>
      <div role="alert">${t?C(`warning`,t):N}</div>
      <div class="actions">
        <button
          class="primary"
          ?disabled=${!i2(e)||!this.panel.view.active.get()}
          @click=${n(()=>this.save())}
        >
          ${A(`Save`)}
        </button>
        <button ?disabled=${e.saving} @click=${n(()=>this.cancel())}>
          ${A(`Cancel`)}
        </button>
      </div>
    </div>`}firstUpdated(){let e=this.querySelector(`textarea`);e&&(e.value=this.edit?.text??``,e.focus())}keepText({target:e}){this.panel.queuedEdits.type(this.message,e.value)}saveOnEnter(e){pt(e,this.panel.sendKey.get())&&(e.preventDefault(),e.repeat||this.save())}cancelOnEscape(t){t.key===`Escape`&&(t.stopPropagation(),t.repeat||e(t)||this.edit?.saving||this.cancel())}save(){this.edit&&i2(this.edit)&&this.panel.view.active.get()&&(this.dispatchEvent(new x),this.panel.queuedEdits.save(this.message))}cancel(){this.dispatchEvent(new x),this.panel.queuedEdits.close(this.message)}};S([y({attribute:!1})],o2.prototype,`panel`,void 0),S([y({attribute:!1})],o2.prototype,`message`,void 0),o2=S([l(`ap-queued-editor`)],o2);var s2={compiling:()=>A(`Queued until Unity has compiled`),cliDown:()=>A(`Queued until Claude Code is running`)};function c2(e,t){if(e.fromPanel)return M`<ap-panel-message .text=${e.text}></ap-panel-message>${l2(e)}`;let n=e.held&&t.queuedEdits.get(e.id),r=n?M`<ap-queued-editor .panel=${t} .message=${e.id}></ap-queued-editor>`:M`<p class="verbatim">${e.text}</p>`,i=M`<ap-attachment-list
    .panel=${t}
    .attachments=${e.attachments??[]}
  ></ap-attachment-list>`;return M`<div class="bubble">
    <span class="for-screen-readers">${A(`You:`)}</span>
    ${r} ${e.attachments?.length?i:N}
    ${l2(e,e.held&&!n?function(e,t){let n=!t.view.active.get();return M`<div class="actions">
    <button ?disabled=${n} @click=${()=>t.queuedEdits.begin(e)}>
      ${A(`Edit`)}
    </button>
    <button ?disabled=${n} @click=${n=>{an(n)||(n.target?.dispatchEvent(new x),t.act({type:`withdraw`,message:e.id}))}}>${A(`Withdraw`)}</button>
  </div>`}(e,t):N)}
  </div>`}function l2({queued:e,held:t},n=N){return e?M`<div class="queue-state">
    <p class="queued">${D(`clock`)}${t?s2[t]():A(`Queued`)}</p>
    ${n}
  </div>`:N}var u2=class extends T{render(){let e=this.row.get(),t=`streaming`in e&&e.streaming;return ae(e.id,M`<div class="row ${e.kind}" data-row=${e.id} aria-busy=${t}>
        ${d2(e,this.panel)}
      </div>`)}};S([y({attribute:!1})],u2.prototype,`panel`,void 0),S([y({attribute:!1})],u2.prototype,`row`,void 0),u2=S([l(`ap-row`)],u2);function d2(e,t){switch(e.kind){case`user`:return[c2(e,t),cv(e,t)];case`text`:return[fy(e),cv(e,t)];case`thinking`:case`tool`:return fy(e);case`receipt`:return M`<ap-receipt .panel=${t} .row=${e}></ap-receipt>`;case`note`:return fv(e)}}var f2=24,p2=class{constructor(e,t,n){this.scroller=e,this.content=t,this.listener=n,this.position=null,this.knownTop=null,this.mayFollowAgain=!1,this.observer=new ResizeObserver(()=>this.settle()),e.addEventListener(`scroll`,()=>this.noticeScroll(),{passive:!0}),this.observer.observe(e),this.observer.observe(t)}hold(e){this.position=e,this.knownTop=null,this.settleSoon()}settleSoon(){this.observer.unobserve(this.content),this.observer.observe(this.content)}holdWhatShows(){this.move(this.measure()),this.mayFollowAgain=!0,this.settleSoon()}get distanceToEnd(){let{scrollHeight:e,scrollTop:t,clientHeight:n}=this.scroller;return e-t-n}settle(){this.noticeScroll();let e=this.anchor(),{scroller:t}=this;if(e&&this.position){let n=this.position.offset-this.depthIn(e);Math.abs(n)>=1&&(t.scrollTop+=n)}else t.scrollTop=t.scrollHeight;this.knownTop=t.scrollTop,this.mayFollowAgain&&this.distanceToEnd<=1&&this.move(null),this.mayFollowAgain=!1,this.listener.settled(this.distanceToEnd<=f2)}noticeScroll(){if(this.knownTop===null)return;let e=this.scroller.scrollTop-this.knownTop;if(e===0||(this.knownTop=this.scroller.scrollTop,e<0&&this.distanceToEnd<=1))return;let t=this.distanceToEnd<=f2;this.move(e>0&&t?null:this.measure()),this.listener.settled(t)}move(e){e!==this.position&&(this.position=e,this.listener.moved(e))}anchor(){if(!this.position)return null;let e=this.content.querySelector(`[data-row="${CSS.escape(this.position.row)}"]`),{part:t}=this.position;return(t===null?null:e?.querySelectorAll(`.blocks`)[t])??e}measure(){let e=this.firstShown(this.content.querySelectorAll(`:scope > .rows`));if(e?.matches(`.unrendered`))return this.estimate(e);let t=[...e?.querySelectorAll(`[data-row]`)??[]],n=this.firstShown(t)??t.at(-1);if(n?.dataset.row===void 0)return null;let r=[...n.querySelectorAll(`.blocks`)],i=r.length>1?this.firstShown(r):void 0;return{row:n.dataset.row,part:i?r.indexOf(i):null,offset:this.depthIn(i??n)}}estimate(e){let t=e.nextElementSibling?.querySelector(`[data-row]`);if(t?.dataset.row&&-this.depthIn(t)<this.scroller.clientHeight)return{row:t.dataset.row,part:null,offset:this.depthIn(t)};let n=this.listener.rowWithin(e,this.depthIn(e)/e.clientHeight);return n===void 0?this.position:{row:n,part:null,offset:0}}firstShown(e){let{top:t}=this.scroller.getBoundingClientRect();return[...e].find(e=>e.getBoundingClientRect().bottom>t)}depthIn(e){return this.scroller.getBoundingClientRect().top-e.getBoundingClientRect().top}},m2=3,h2=class extends T{constructor(...e){super(...e),this.rows=[],this.open=!1,this.touched=new Set}expand(){this.open=!0}render(){let e=this.rows.map(e=>e.get()).filter(e=>e.kind===`tool`).slice(0,-3).filter(({status:e,diff:t})=>e===`done`&&!t),t=e.length>=m2?e:[],n=new Set(this.open?[]:t.map(({id:e})=>e));return M`<div class="run">
      ${t.length?this.head(t):N} ${pe(this.rows,({id:e})=>e,e=>n.has(e.id)&&!this.touched.has(e.id)?M`<div data-row=${e.id} data-folded></div>`:M`<ap-row
            .panel=${this.panel}
            .row=${e}
            @click=${()=>this.touched.add(e.id)}
          ></ap-row>`)}
    </div>`}head(e){let t=[...Map.groupBy(e,({name:e})=>e)].map(([e,{length:t}])=>t>1?`${e} ×${t}`:e);return M`<button
      class="flat run-head"
      aria-live="off"
      aria-expanded=${this.open}
      @click=${this.toggle}
    >
      ${D(`chevron`)}<span class="run-count">${A(j`${e.length} earlier calls`)}</span>
      <span class="ellipsis">${t.join(`, `)}</span>
    </button>`}toggle(){this.touched.clear(),this.open=!this.open}};S([y({attribute:!1})],h2.prototype,`panel`,void 0),S([y({attribute:!1})],h2.prototype,`rows`,void 0),S([O()],h2.prototype,`open`,void 0),h2=S([l(`ap-tool-run`)],h2);var g2=P`
  .run {
    margin: 3px var(--right-padding) 3px var(--column-padding);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .run .row {
    padding: 0;
  }

  .run > :is(ap-row, .run-head) ~ ap-row {
    border-top: 1px solid var(--divider);
  }

  ap-tool-card > details > summary,
  button.run-head {
    padding: 0 7px 0 3px;
  }

  ap-tool-card > details > summary:hover {
    background: var(--hover);
  }

  button.run-head {
    display: flex;
    justify-content: flex-start;
    width: 100%;
    min-height: 24px;
    border: 0;
    color: var(--text-muted);
    cursor: pointer;
  }

  .run-count {
    flex: none;
    color: var(--text);
  }

  .tool-name {
    flex: none;
    max-width: 55%;
    font-weight: 600;
  }

  .tool-subject {
    flex: 1;
    color: var(--text-muted);
  }

  .tool-automatic,
  .tool-counts,
  .tool-mark,
  .tool-duration,
  .tool-status {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    color: var(--text-muted);
    font-size: var(--size-small);
  }

  .tool-status.done {
    color: var(--success);
  }

  .tool-status.running {
    color: var(--link);
  }

  .tool-status.waiting {
    color: var(--warning);
  }

  .tool-status.failed {
    color: var(--error);
  }

  .tool-body {
    position: relative;
    max-height: 340px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    background: var(--code);
  }

  .tool-automatic .icon {
    width: 11px;
    height: 11px;
  }

  .tool-reason {
    padding: 0 8px 4px 22px;

    .muted {
      display: block;
      font-size: var(--size-small);
    }
  }

  .tool-hint {
    padding: 4px 8px;
    color: var(--text-muted);
    font-size: var(--size-small);
  }

  ap-tool-card ap-blob-image {
    padding: 6px 8px;
    border-top: 1px solid var(--border);
    background: var(--code);
  }

  ap-tool-output {
    display: block;
    padding: 0 8px 6px;

    .tool-hint {
      padding-inline: 0;
    }
  }

  .output-head {
    position: sticky;
    top: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    margin-right: -6px;
    background: var(--code);
    font-size: var(--size-small);
    user-select: none;
  }

  .pager {
    display: flex;
    align-items: center;

    button {
      width: 24px;
      min-height: 24px;
      font-size: 14px;
    }

    [aria-disabled='true'] {
      opacity: 0.5;
    }
  }

  .tool-progress,
  .live-steps {
    padding: 0 8px 6px 22px;
    color: var(--text-muted);
    font-size: var(--size-small);
  }

  .tool-progress p {
    display: flex;
    justify-content: space-between;
    gap: 8px;
    margin: 2px 0;
    white-space: nowrap;
  }

  .live-steps b {
    font-weight: 600;
  }

  .agent-steps {
    margin: 0 0 6px 10px;
    padding-left: 3px;
    border-left: 2px solid var(--rule);

    > ap-markdown {
      padding: 2px 8px 2px 6px;
    }

    > ap-thinking {
      padding-left: 3px;
    }
  }

  [data-ansi~='grey'],
  [data-ansi~='dim'] {
    color: var(--text-muted);
  }

  [data-ansi~='red'] {
    color: var(--error);
  }

  [data-ansi~='green'] {
    color: var(--success);
  }

  [data-ansi~='yellow'] {
    color: var(--warning);
  }

  [data-ansi~='blue'] {
    color: var(--link);
  }

  [data-ansi~='magenta'] {
    color: var(--syntax-number);
  }

  [data-ansi~='cyan'] {
    color: var(--syntax-type);
  }

  [data-ansi~='bold'] {
    font-weight: 700;
  }

  [data-ansi~='italic'] {
    font-style: italic;
  }

  [data-ansi~='underline'] {
    text-decoration: underline;
  }

  @media (max-width: 480px) {
    .tool-automatic .roomy {
      display: none;
    }
  }

  @media (max-width: 340px) {
    .tool-duration {
      display: none;
    }
  }
`,_2=P`
  :host {
    position: relative;
    overflow: hidden;
    font-size: var(--size);
    --size: calc(var(--size-prose) - 1px);
    --size-small: max(10px, var(--size-prose) - 2px);
    /* The scrollbar takes part of the right margin. */
    --right-padding: max(4px, var(--column-padding) - 10px);
  }

  .scroller {
    position: absolute;
    inset: 0;
    overflow: hidden auto;
    /* ScrollKeeper does this, and must be able to tell the user's scrolling from its own. */
    overflow-anchor: none;
    outline-offset: -2px;
    scrollbar-gutter: stable;
  }

  .content {
    padding: 8px 0;
  }

  .rows {
    contain-intrinsic-block-size: auto 3000px;
  }

  .rows:not(:last-child) {
    content-visibility: auto;
    overflow-clip-margin: 12px;
  }

  .rows.unrendered {
    height: 3000px;
    content-visibility: visible;
  }

  ap-row,
  ap-panel-message,
  ap-queued-editor,
  ap-receipt,
  ap-thinking,
  ap-tool-run,
  ap-tool-card {
    display: block;
  }

  .row {
    position: relative;
    padding: 3px var(--right-padding) 3px var(--column-padding);
  }

  .row.text,
  .row.user {
    padding-block: 6px;
    font-size: var(--size-prose);
  }

  .bubble {
    padding: 6px 9px;
    border-left: 3px solid var(--primary);
    border-radius: var(--radius);
    background: light-dark(#dedede, #464646);
    color: var(--text-strong);
  }

  .bubble p:not(:empty) + ap-attachment-list {
    margin-top: 4px;
  }

  .message-actions {
    position: absolute;
    z-index: 1;
    top: -8px;
    right: calc(var(--right-padding) + 4px);
    display: flex;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--raised);
    opacity: 0;
    pointer-events: none;

    button::after {
      content: attr(data-caption);
    }
  }

  .row:hover > .message-actions,
  .message-actions:focus-within {
    opacity: 1;
    pointer-events: auto;
  }

  ::highlight(found) {
    background: var(--found);
    color: var(--text-strong);
  }

  ::highlight(found-current) {
    background: var(--found-current);
    color: black;
  }

  .queue-state {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 4px 8px;
    margin-top: 2px;
    font-size: var(--size);
  }

  .queued-editor {
    font-size: var(--size);

    textarea {
      display: block;
      field-sizing: content;
      min-height: calc(2lh + 6px);
      max-height: 30vh;
      margin: 2px 0 6px;
      font-size: var(--size-prose);
      resize: none;
    }

    .help-box {
      margin-bottom: 6px;
    }
  }

  ap-panel-message {
    padding: 0 7px 0 3px;
    border: 1px dashed var(--scrollbar);
    border-radius: var(--radius);
    color: var(--text-muted);
    font-size: var(--size);

    p {
      padding: 0 0 6px 5px;
    }
  }

  .queued {
    display: flex;
    align-items: center;
    gap: 4px;
    color: var(--text-muted);
    font-size: var(--size-small);
  }

  .marker {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--text-muted);
    font-size: var(--size-small);
    text-align: center;
  }

  .marker::before,
  .marker::after {
    flex: 1 0 12px;
    border-top: 1px solid var(--rule);
    content: '';
  }

  ap-thinking {
    color: var(--text-muted);

    ap-markdown {
      margin-left: 6px;
      padding-left: 12px;
      border-left: 1px solid var(--rule);
    }
  }

  .jump {
    position: absolute;
    z-index: 1;
    bottom: 8px;
    left: 50%;
    border-radius: 11px;
    box-shadow: var(--shadow);
    translate: -50%;
    white-space: nowrap;
  }
`,e4=class extends b{constructor(...e){super(...e),this.atEnd=!0,this.groups=new ov(this,()=>!this.panel.transcript.position(this.panel.view.conversationId.get()))}static{this.styles=[E,on,mo,le,fo,_2,g2,rv]}followEnd(){this.panel.transcript.setPosition(this.panel.view.conversationId.get(),null),this.keeper?.hold(null)}holdWhatShows(){this.keeper?.holdWhatShows()}goTo(e){let t={row:e,part:null,offset:0};this.panel.transcript.setPosition(this.panel.view.conversationId.get(),t),this.keeper?.hold(t),this.requestUpdate()}render(){let{rows:e,active:t,conversationId:n}=this.panel.view;n.get()!==this.shownConversation&&this.groups.forget(),this.shownConversation=n.get();let r=this.panel.transcript.position(this.shownConversation),i=this.groups.arrange(e.get(),r?.row);return M`<div
        class="scroller"
        role="log"
        tabindex=${e.get().length?0:-1}
        aria-label=${A(`Conversation`)}
        aria-live=${t.get()?`polite`:`off`}
      >
        <div class="content" @click=${this.holdOpenedRow}>
          ${pe(i,({key:e})=>e,e=>this.group(e))}
        </div>
      </div>
      <button class="jump" ?hidden=${this.atEnd} @click=${this.jump}>
        ${D(`arrowDown`)}${A(`Jump to latest`)}
      </button>`}updated(){let{view:e,transcript:t}=this.panel;this.keeper??=new p2(this.scroller,this.content,{moved:n=>t.setPosition(e.conversationId.get(),n),settled:e=>this.atEnd=e,rowWithin:(e,t)=>this.groups.rowWithin(e,t)}),this.groups.watch(this.scroller);let n=e.conversationId.get(),r=`${e.connection.get().state}/${n}`;r===this.source?e.rows.get()!==this.shownRows&&this.keeper.settleSoon():this.keeper.hold(t.position(n)),this.shownRows=e.rows.get(),this.source=r}group({key:e,rows:t,latest:n,rendered:r}){if(!r)return M`<div class="rows unrendered" data-group=${e}></div>`;let{panel:i}=this,a=e=>e[0].kind===`tool`?M`<ap-tool-run .panel=${i} .rows=${e}></ap-tool-run>`:M`<ap-row .panel=${i} .row=${e[0]}></ap-row>`;return M`<div class="rows" data-group=${e} aria-live=${n?N:`off`}>
      ${it(t,()=>pe(sv(t),([{id:e}])=>e,a))}
    </div>`}holdOpenedRow(e){e.composedPath().some(e=>e instanceof Element&&e.matches(`summary, [aria-expanded]`))&&this.holdWhatShows()}jump(){this.followEnd(),this.dispatchEvent(new x)}};S([a(`.scroller`)],e4.prototype,`scroller`,void 0),S([a(`.content`)],e4.prototype,`content`,void 0),S([O()],e4.prototype,`atEnd`,void 0),e4=S([l(`ap-transcript`)],e4);var t4=class extends b{static{this.styles=[E,P`
      .help-box {
        margin: 4px var(--column-padding) 2px;
      }
    `]}render(){let e=this.panel.view.summary.get();return M`<div aria-live="polite">
      ${e?.interruption?this.interruption(e.interruption):N}
      ${e?.stalled?this.stall():N}
    </div>`}interruption({cause:e,continuing:t}){let n=M`<p class="muted">${A(`It continues once Claude Code is ready.`)}</p>`;return C(`warning`,M`<p><b>${A(`The turn was interrupted`)}</b><br />${lv[e]()}</p>
        ${t?n:N}
        <div class="actions">
          ${this.button(`continue`,A(`Continue`),t)}
          ${this.button(`dismissInterruption`,A(`Dismiss`))}
        </div>`)}stall(){return C(`warning`,M`<p>
          <b>${A(`No output for ten minutes`)}</b><br />
          ${A(`Claude Code may be stuck, or busy with something long.`)}
        </p>
        <div class="actions">
          ${this.button(`stop`,A(`End the turn`))}
          ${this.button(`keepWaiting`,A(`Keep waiting`))}
        </div>`)}button(e,t,n=!1){return M`<button
      class=${e===`continue`?`primary`:``}
      ?disabled=${n||!this.panel.view.active.get()}
      @click=${t=>{an(t)||(this.panel.act({type:e}),this.dispatchEvent(new x))}}
    >
      ${t}
    </button>`}};t4=S([l(`ap-turn-offers`)],t4);var $=class extends b{static{this.styles=[E,gi]}constructor(){super(),this.page=null,this.finding=!1,this.unconfirmed=null,this.collapsedRequest=null,this.composerShown=!1,this.settingsRequestsSeen=0,this.onKey=t=>{!this.standby&&this.isFindKey(t)&&(t.preventDefault(),this.openFind()),t.key!==`Escape`||t.repeat||e(t)||(this.unconfirmed||this.page?this.backToChat():this.finding?this.closeFind():this.panel.view.busy.get()&&this.panel.act({type:`stop`}))},this.addEventListener(`ap-done`,()=>this.backToChat()),this.addEventListener(`ap-switch-chat`,e=>this.switchChat(e.intent)),this.addEventListener(`ap-open-page`,e=>this.togglePage(e.page)),this.addEventListener(`ap-collapse`,e=>this.collapseRequest(e.collapsed)),this.addEventListener(`ap-sent`,()=>{this.page=null,this.transcript.followEnd()})}connectedCallback(){super.connectedCallback(),window.addEventListener(`keydown`,this.onKey)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener(`keydown`,this.onKey)}get standby(){return this.panel.view.connection.get().state===`standby`}willUpdate(){sa(this.panel.appearance.get()),this.panel.view.busy.get()||(this.unconfirmed=null);let e=this.panel.settingsRequests.get();e>this.settingsRequestsSeen&&this.openPage({name:`settings`}),this.settingsRequestsSeen=e}render(){let{panel:e,standby:t}=this,n=e.view.summary.get();return M`<header>${this.toolbar()}</header>
      <main>
        ${this.unconfirmed?this.confirmation(this.unconfirmed):N}
        <ap-banners .panel=${e}></ap-banners>
        ${this.finding&&!t?this.find():N}
        <div class="desk">
          <div class="stage">
            <ap-transcript .panel=${e} ?inert=${t||this.page!==null}></ap-transcript>
            ${this.cover()}
          </div>
          <ap-turn-offers .panel=${e} ?hidden=${t}></ap-turn-offers>
          <ap-permission-card
            .panel=${e}
            ?collapsed=${this.collapsedRequest===n?.permission?.id}
          ></ap-permission-card>
        </div>
        ${n?.setup&&!t?l0(M`<ap-setup-card .panel=${e}></ap-setup-card>`):N}
        <div class="asides" ?hidden=${t}>
          ${n?.session.tasks.length?l0(M`<ap-task-list .panel=${e}></ap-task-list>`):N}
          <ap-error-chip .panel=${e}></ap-error-chip>
        </div>
        <ap-composer .panel=${e} ?hidden=${t}></ap-composer>
      </main>
      <footer ?hidden=${t}><ap-status-line .panel=${e}></ap-status-line></footer>`}updated(e){!this.standby&&!this.composerShown&&this.composer.focus(),this.composerShown=!this.standby,e.has(`page`)&&this.closeButton?.focus(),e.has(`unconfirmed`)&&this.keepWorking?.focus()}toolbar(){let{view:e}=this.panel,t=(e,t,n,r)=>M`<button
        class="flat tip"
        aria-label=${t}
        aria-pressed=${n}
        ?disabled=${this.standby}
        @click=${r}
      >
        ${D(e)}<span class="wide-only">${t}</span>
      </button>`,n=(e,n)=>t(e,n,this.page?.name===e,()=>this.togglePage({name:e}));return M`<button
        class="flat"
        ?disabled=${!e.active.get()}
        @click=${()=>this.switchChat({type:`newChat`})}
      >
        ${D(`plus`)}${A(`New chat`)}
      </button>
      <h1 class="ellipsis">${e.summary.get()?.editor.facts?.projectName||`Agent Panel`}</h1>
      ${t(`search`,A(`Find`),this.finding,()=>this.finding?this.closeFind():this.openFind())}
      ${n(`history`,A(`History`))} ${n(`settings`,A(`Settings`))}`}find(){let{panel:e,transcript:t}=this,n=M`<ap-find-bar
      .panel=${e}
      .transcript=${t}
      @close=${this.closeFind}
    ></ap-find-bar>`;return ae(e.view.conversationId.get(),l0(n))}cover(){let{panel:e}=this,t=e.view.connection.get();return t.state===`standby`?p0(e,t.holder):this.page?ae(this.page.name,M`<div class="page">
        <div class="sheet">
          <button
            class="flat close"
            aria-label=${A(`Back to the chat`)}
            @click=${this.backToChat}
          >
            ${D(`close`)}
          </button>
          ${u0(this.page,e)}
        </div>
      </div>`):e.view.rows.get().length?N:f0(e)}confirmation(e){let t=M`<p id="question">
        ${A(`Claude is still working. Leaving this chat ends the turn.`)}
      </p>
      <div class="actions">
        <button @click=${()=>this.leaveChat(e)}>${A(`End the turn and leave`)}</button>
        <button class="keep-working" @click=${this.backToChat}>${A(`Keep working`)}</button>
      </div>`;return M`<div class="confirmation" role="alertdialog" aria-labelledby="question">
      ${C(`warning`,t)}
    </div>`}switchChat(e){this.panel.view.busy.get()?this.unconfirmed=e:this.leaveChat(e)}leaveChat(e){this.panel.act(e),this.backToChat()}collapseRequest(e){let t=this.panel.view.summary.get()?.permission;this.collapsedRequest=e&&t?t.id:null}togglePage(e){this.page?.name===e.name?this.backToChat():this.openPage(e)}openFind(){this.backToChat(),this.finding=!0,this.findBar?.focus()}closeFind(){this.composer.focus(),this.finding=!1}openPage(e){this.finding=!1,this.page=e,this.collapseRequest(!0)}backToChat(){this.composer.focus(),this.page=null,this.unconfirmed=null}isFindKey({key:e,ctrlKey:t,metaKey:n,altKey:r,shiftKey:i}){let a=this.panel.view.summary.get()?.host.platform===`macos`;return(n||t&&!a)&&!r&&!i&&e.toLowerCase()===`f`}};S([a(`ap-composer`)],$.prototype,`composer`,void 0),S([a(`ap-transcript`)],$.prototype,`transcript`,void 0),S([a(`.keep-working`)],$.prototype,`keepWorking`,void 0),S([a(`ap-find-bar`)],$.prototype,`findBar`,void 0),S([a(`.close`)],$.prototype,`closeButton`,void 0),S([O()],$.prototype,`page`,void 0),S([O()],$.prototype,`finding`,void 0),S([O()],$.prototype,`unconfirmed`,void 0),S([O()],$.prototype,`collapsedRequest`,void 0),$=S([l(`ap-app`)],$);var n4=class{constructor(e){this.view=e,this.onChange=()=>{},this.state=null,this.turnSeenIn=null}followView(){let{active:e,busy:t,conversationId:n}=this.view;t.get()?this.turnSeenIn=n.get():e.get()&&this.turnSeenIn===n.get()||(this.turnSeenIn=null);let r=this.present();r!==this.state&&(this.state=r,this.onChange(r))}present(){let e=this.view.summary.get();return!e||!this.view.active.get()?`none`:e.permission||e.setup?.kind===`trust`?`waiting`:this.turnSeenIn!==null&&!this.view.busy.get()?`done`:`none`}};function r4(e,{revision:n,...r}){return{key:e,revision:n,body:JSON.stringify(t(oe,r))}}function i4({revision:e,body:t}){let n=function(e){try{return JSON.parse(e)}catch{return null}}(t);if(o(oe,n))return`newerRelease`;let r=ct(oe,n);return r&&dn({...r,revision:e})}var a4=(e,t)=>e.join()===t.join(),o4=class{constructor(e,t,n=Date.now){this.records=e,this.mirror=t,this.now=n,this.foundNewer=new k.State(!1),this.drafts=new Map,this.queued=new Set,this.composing=!1}get(e){return this.signal(e).get()}edit(e,t,n,r){let i=this.get(e),a={...i,text:t.toWellFormed(),selectionStart:n,selectionEnd:r};a.text===i.text?(n!==i.selectionStart||r!==i.selectionEnd)&&this.keep(e,a):this.revise(e,a)}append(e,t){let n=this.get(e).text;if(n===t||n.endsWith(`

${t}`))return;let r=n?`${n}

${t}`:t;this.edit(e,r,r.length,r.length)}attach(e,t){let n=this.get(e),r=i(n.attachments,t);r.length>n.attachments.length&&this.revise(e,{...n,attachments:r})}detach(e,t){let n=this.get(e),r=n.attachments.filter(e=>e.id!==t);this.revise(e,{...n,attachments:r})}markPending(e,{text:t,attachmentIds:n}){let r=this.get(e),{pending:i}=r;if(i?.text===t&&a4(i.attachmentIds,n))return i.id;let a=crypto.randomUUID();return this.revise(e,{...r,pending:{id:a,text:t,attachmentIds:n}}),a}markQueued(e){for(let t of e)this.queued.add(t);this.clearQueued()}setComposing(e){this.composing=e,this.clearQueued()}restore(e){for(let[t,n]of r2(e,`draft`)){let e=dn(n);e&&e.revision>this.get(t).revision&&this.signal(t).set(e)}}receive(e){for(let t of e){let e=i4(t),n=this.get(t.key);if(e===`newerRelease`&&this.foundNewer.set(!0),!e||e===`newerRelease`||e.revision<n.revision)continue;let r=e.text===n.text&&a4(fn(e.attachments),fn(n.attachments));(e.revision>n.revision||!r)&&this.keep(t.key,e)}this.clearQueued()}mirrorAll(){for(let[e,t]of this.drafts)t.get().revision>0&&this.mirror(r4(e,t.get()))}clearQueued(){if(!this.composing)for(let[e,t]of this.drafts){let n=t.get();n.pending&&this.queued.has(n.pending.id)&&this.revise(e,{...ie(n,n.pending),pending:null})}}revise(e,t){let n={...t,revision:Math.max(t.revision+1,this.now())};this.keep(e,n),this.mirror(r4(e,n))}keep(e,t){this.signal(e).set(t),this.records.save(`draft/${e}`,t)}signal(e){let t=this.drafts.get(e);return t||this.drafts.set(e,t=new k.State(cn)),t}},s4=class{constructor(e,t){this.view=e,this.worker=t,this.failure=new k.State(null),this.paths=new Map,this.asked=new Set,this.waiting=[],this.round=new k.State(0),this.reachable=!1,this.busy=!1}pathOf(e){let t=this.signal(e).get();return t===null?(this.round.get(),this.reachable&&!this.asked.has(e)&&(this.asked.add(e),this.waiting.push(e)===1&&setTimeout(()=>this.askWaiting())),null):t}async open(e,t){let n=this.signal(e).get();if(n!==null){this.failure.set(null);try{await this.worker.query(`reveal`,{path:n,line:t})}catch(t){this.failure.set(`${n}: ${nt(t)}`),this.asked.delete(e),this.signal(e).set(null)}}}followView(){let{active:e,busy:t,summary:n}=this.view,r=e.get()&&n.get()?.editor.link===`connected`,i=r&&(!this.reachable||this.busy&&!t.get());this.reachable=r,this.busy=t.get(),i&&(this.asked.clear(),this.round.set(this.round.get()+1))}askWaiting(){for(;this.waiting.length;){let e=this.waiting.splice(0,200);this.worker.query(`locate`,{names:e}).then(t=>e.forEach((e,n)=>this.signal(e).set(t[n]??null)),()=>void 0)}}signal(e){let t=this.paths.get(e);return t||this.paths.set(e,t=new k.State(null)),t}},c4=class{constructor(e,t){this.drafts=e,this.deliver=t,this.inFlight=[],this.last=Promise.resolve(`queued`)}send(e){let t=this.unsent(e),{text:n,attachments:r}=t;if(he(t))return Promise.resolve(`nothingToSend`);if(n.length>1e6)return Promise.resolve(`tooLong`);if(r.length>20)return Promise.resolve(`tooManyAttachments`);let i={conversation:e,text:n,attachmentIds:fn(r)},a=async t=>{try{return t===`queued`?(i.id=this.drafts.markPending(e,i),await this.deliver(e,i.id,n,r),this.drafts.markQueued([i.id]),`queued`):t}catch{return`unconfirmed`}finally{this.inFlight.shift()}},o=this.inFlight.push(i)===1;return this.last=o?a(`queued`):this.last.then(a)}unsent(e){let t=this.drafts.get(e);return this.inFlight.filter(n=>n.conversation===e&&(n.id===void 0||n.id===t.pending?.id)).reduce(ie,t)}},l4=`rewind`,u4=class{constructor(e,t,n){this.records=e,this.view=t,this.drafts=n,this.expected=null}expect({id:e,text:t,attachments:n=[]}){let r=this.view.conversationId.get(),i=this.view.rows.get().at(-1)?.id??``;this.expected={conversation:r,message:e,text:t,attachments:n,lastRow:i},this.records.save(l4,this.expected)}restore(e){let{conversation:t,message:n,text:r,attachments:i,lastRow:a}=e.get(l4)??{};typeof t==`string`&&typeof n==`string`&&typeof r==`string`&&typeof a==`string`&&(this.expected??={conversation:t,message:n,text:r,attachments:un(i),lastRow:a},this.followRows())}followRows(){let{expected:e,view:t}=this;if(!e||t.summary.get()?.conversationId!==e.conversation)return;let n=t.rows.get();if(n.findLast(({id:t})=>t===e.message)){let t=n.at(-1)?.get();if(t?.kind!==`note`||t.code!==`rewindFailed`||t.id===e.lastRow)return}else e.text&&this.drafts.append(e.conversation,e.text),this.drafts.attach(e.conversation,e.attachments);this.expected=null,this.records.remove(l4)}},d4=2e5,f4=300,p4=class{constructor(e,t){this.records=e,this.view=t,this.positions=new Map,this.timer=0}position(e){return this.positions.get(e)??null}setPosition(e,t){this.positions.set(e,t),t?this.records.save(`scroll/${e}`,t):this.records.remove(`scroll/${e}`)}restore(e,t){for(let[t,{row:n,part:r,offset:i}]of r2(e,`scroll`))this.positions.has(t)||typeof n!=`string`||typeof i!=`number`||this.positions.set(t,{row:n,part:typeof r==`number`?r:null,offset:i});this.tailOwner??=t;let n=e.get(`tail/${t}`)?.rows;return Array.isArray(n)?n.filter(m4):[]}rowsChanged(e){e.length>0&&e.every(e=>`streaming`in e&&e.streaming)?this.timer||=window.setTimeout(()=>this.saveTail(),f4):this.saveTail()}saveTail(){clearTimeout(this.timer),this.timer=0;let e=this.view.conversationId.get(),t=this.view.rows.get().slice(-60);this.records.save(`tail/${e}`,{rows:h4(t.map(e=>e.get()))}),this.tailOwner!==void 0&&this.tailOwner!==e&&this.records.remove(`tail/${this.tailOwner}`),this.tailOwner=e}};function m4(e){return!ee(e)||typeof e.id!=`string`?!1:e.kind===`tool`?Array.isArray(e.fields):e.kind===`receipt`?Array.isArray(e.changes):typeof(e.kind===`note`?e.code:e.text)==`string`}function h4(e){let t=[],n=d4;for(let r of e.toReversed()){let e=g4(r)>n?_4(r,n):r;if(!e||(t.unshift(`streaming`in e?{...e,streaming:!1}:e),(n-=g4(e))<=0))break}return t}function g4(e){return e.kind===`text`||e.kind===`thinking`?e.text.length:JSON.stringify(e).length}function _4(e,t){let n=e=>e.length>t?`…${e.slice(-t)}`.toWellFormed():e;switch(e.kind){case`receipt`:return null;case`note`:return{...e,detail:e.detail.slice(0,t)};case`tool`:{let t=e.omitted+e.output.length;return{...e,fields:[],diff:null,output:``,omitted:t,agent:void 0}}case`user`:return{...e,text:n(e.text),attachments:void 0};default:return{...e,text:n(e.text)}}}var e3=class extends k.State{constructor(e){super(e),this.id=e.id,this.kind=e.kind}},t3=class{constructor(){this.connection=new k.State({state:`connecting`}),this.health=new k.State({browser:null,journalError:null}),this.summary=new k.State(null),this.conversationId=new k.State(st),this.newErrors=new k.State(null),this.newerData=new k.State(!1),this.rows=new k.State([]),this.active=new k.Computed(()=>this.connection.get().state===`active`),this.busy=new k.Computed(()=>{let e=this.summary.get()?.activity??`off`;return this.active.get()&&![`off`,`starting`,`idle`].includes(e)})}apply({connection:e,health:t,summary:n,newErrors:r,newerData:i,rows:a}){e&&this.connection.set(e),t&&this.health.set(t),n&&(this.summary.set(n),this.conversationId.set(n.conversationId)),r!==void 0&&this.newErrors.set(r),i!==void 0&&this.newerData.set(i),a&&this.applyRows(a)}showCached(e,t){this.conversationId.set(e),this.rows.set(t.map(e=>new e3(e)))}applyRows({length:e,changed:t}){let n=this.rows.get(),r=e===n.length?null:n.slice(0,e);for(let[e,i]of t){let t=n[e];t?.id===i.id&&t.kind===i.kind?t.set(i):(r??=[...n])[e]=new e3(i)}r&&this.rows.set(r)}},n3=class{constructor(e,t,n){this.surface=e,this.worker=t,this.records=n,this.view=new t3,this.attention=new n4(this.view),this.workerFailure=new k.State(null),this.actionFailed=new k.State(!1),this.appearance=new k.Computed(()=>ft(this.preferences.get(),navigator.language)),this.sendKey=new k.Computed(()=>this.preferences.get().sendKey),this.newerData=new k.Computed(()=>this.view.newerData.get()||this.records.foundNewer.get()||this.drafts.foundNewer.get()),this.settingsRequests=new k.State(0),this.outdated=Promise.withResolvers(),this.preferences=new k.State(en()),this.firstAnswer=Promise.withResolvers(),this.portWasOpened=!1,this.drafts=new o4(n,e=>t.putDraft(e)),this.attaching=new i1(this.view,this.drafts,t),this.links=new s4(this.view,t),this.rewound=new u4(n,this.view,this.drafts),this.queuedEdits=new a2(n,this.view,this.drafts,t),this.readyToReload=this.outdated.promise.then(()=>n.written()),this.transcript=new p4(n,this.view),this.sender=new c4(this.drafts,async(e,n,r,i)=>{if(await this.firstAnswer.promise,e!==this.view.conversationId.get())throw Error(`The message was written for another conversation.`);let a={type:`send`,text:r,...i.length>0&&{attachments:i}};await t.dispatch(n,a,e)})}async restore(){let e=await this.records.load();this.drafts.restore(e),this.queuedEdits.restore(e),this.rewound.restore(e),this.portWasOpened&&this.drafts.mirrorAll();let t=en(e.get(`page`)),n=this.transcript.restore(e,t.conversationId);this.view.summary.get()||(this.preferences.set(t),this.view.showCached(t.conversationId,n))}async send(){let{attaching:e}=this,t=this.view.conversationId.get();return e.underWay.get().length&&!await e.finished()?`attachingFailed`:(e.problems.set([]),this.queuedEdits.rescue.set(null),this.sender.send(t))}async act(e){this.actionFailed.set(!1);try{return await this.worker.dispatch(crypto.randomUUID(),e,this.view.conversationId.get()),!0}catch{return this.actionFailed.set(!0),!1}}portOpened(){this.portWasOpened=!0,this.drafts.mirrorAll()}viewChanged(e){if(this.view.apply(e),e.summary&&this.remember(e.summary),e.rows){let t=e.rows.changed.map(([,e])=>e);this.drafts.markQueued(t.filter(e=>e.kind===`user`).map(e=>e.id)),this.transcript.rowsChanged(t),this.rewound.followRows()}this.queuedEdits.followView(),this.attention.followView(),this.links.followView(),e.connection?.state===`active`&&this.actionFailed.set(!1);let{state:t}=this.view.connection.get();(t===`active`?this.view.summary.get():t!==`connecting`)&&this.firstAnswer.resolve()}draftsArrived(e){this.drafts.receive(e)}attachmentsArrived(e,t){this.attaching.add(e,t)}settingsRequested(){this.settingsRequests.set(this.settingsRequests.get()+1)}workerFailed(e){this.workerFailure.set(e),this.firstAnswer.resolve()}pageOutdated(){this.outdated.resolve()}remember(e){let t=this.preferences.get(),n=at(t,e);JSON.stringify(n)!==JSON.stringify(t)&&(this.preferences.set(n),this.records.save(`page`,n))}},r3=1500,i3=v(),a3=new pi(new Worker(new URL(new URL(`panel.worker-Baw7ximB.js`,import.meta.url).href,``+import.meta.url),{type:`module`})),o3=new n3(i3.surface,a3,function(e,n=hy(`agent-panel/${e}`,`records`),r=c){let i=new k.State(!1),a=e=>Object.hasOwn(r,t2(e)),s=e=>r[t2(e)];function l(e,t){let n=o(s(e),t);return n&&i.set(!0),n}async function u(e){try{return await e()}catch(e){console.warn(`IndexedDB is not working, so this page may not be restored.`,e)}}let d=new Set;function f(e,t){let r=n=>{let r=n.get(e);return r.onsuccess=()=>{l(e,r.result)||t(n,r.result)},my(n.transaction)},i=u(()=>n(`readwrite`,r)).then(()=>void d.delete(i));d.add(i)}return{foundNewer:i,async load(){let e=new Map;for(let[t,r]of await u(()=>e2(n))??[]){if(!a(t)||l(t,r))continue;let n=ct(s(t),r);n&&e.set(t,n)}return e},save(e,n){let r=t(s(e),n);f(e,(t,n)=>{n2(ct(s(e),n))<=n2(r)&&t.put(r,e)})},remove:e=>f(e,t=>t.delete(e)),async written(){for(;d.size;)await Promise.all(d)}}}(n(location.pathname)));await Promise.race([o3.restore(),new Promise(e=>setTimeout(e,r3))]),i3.surface===`window`&&function(e){let t=(t,n)=>{for(let r of t)window.addEventListener(r,n,{capture:!0,signal:e})};sr(t),cr(t),function(e){e([`copy`,`cut`],()=>{let e=function(){let e=rr();return e?.value.slice(e.selectionStart??0,e.selectionEnd??0)||(getSelection()?.toString()??``)}();e&&s(e)})}(t),function(e){e([`click`,`auxclick`],e=>{let t=e.composedPath().find(e=>e instanceof HTMLAnchorElement);t?.href&&(e.preventDefault(),e.button!==2&&lt({type:`openUrl`,url:t.href}))})}(t),function(e){e([`focus`,`blur`],({target:e,type:t})=>{e===window&&document.documentElement.toggleAttribute(`data-unfocused`,t===`blur`)})}(t),function(e){let t=0;e([`focusin`,`keyup`,`input`,`click`],()=>{rr()?.style.removeProperty(`caret-animation`),clearTimeout(t),t=window.setTimeout(()=>rr()?.style.setProperty(`caret-animation`,`manual`),ar)})}(t),function(e){e([`compositionstart`,`compositionend`],e=>{let[t]=e.composedPath();t instanceof Element&&t.toggleAttribute(`data-composing`,e.type===`compositionstart`)})}(t),function(e){let t=null;e([`keydown`,`keyup`],e=>t=e.type===`keydown`?e:null),e([`beforeinput`],e=>{e.inputType===`insertText`&&(t?.defaultPrevented&&t.key.toLowerCase()===e.data?.toLowerCase()||!rr())&&e.preventDefault()})}(t)}(),o3.attention.onChange=i3.surface===`window`?e=>lt({type:`attention`,state:e}):function(e){let t=document.title,n=`none`;function r(){let e=!document.hidden&&document.hasFocus();e&&n===`done`&&(n=`none`),e||n===`none`?document.title=t:n===`done`?document.title=A(j`✓ Done – ${t}`):document.title=A(j`● Waiting – ${t}`)}for(let t of[`focus`,`blur`,`visibilitychange`])window.addEventListener(t,r,{signal:e});return e=>{n=e,r()}}(),await sa(o3.appearance.get()),document.body.append(Object.assign(document.createElement(`ap-app`),{panel:o3})),o3.readyToReload.then(()=>location.reload()),a3.connect(i3,o3);