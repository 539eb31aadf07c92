const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["./ja-0-24Ak_K.js","./lit-iv3z9mOn.js","./lit-localize-C2CFDusx.js","./lazy-bundle-t1EFJGd5.js","./preferences-DWiFC_-p.js","./ansi-7EQBhKgL.js","./rolldown-runtime-BLXQ4ufn.js"])))=>i.map(i=>d[i]);
import{$ as e,A as t,At as n,B as r,Bt as i,C as a,Ct as o,Dt as s,E as c,Et as l,Ft as u,G as d,H as ee,I as te,It as f,J as p,L as ne,Lt as re,Mt as m,Nt as h,O as ie,Ot as g,P as ae,Pt as _,Q as oe,R as se,Rt as ce,S as le,St as ue,T as de,Tt as et,U as tt,V as v,W as y,X as nt,Y as rt,_ as it,_t as b,a as at,at as ot,c as st,ct,dt as lt,et as ut,ft as dt,g as en,gt as x,h as S,i as tn,it as nn,j as rn,jt as an,k as on,kt as sn,l as cn,lt as ln,mt as un,n as dn,nt as er,o as tr,ot as nr,p as rr,r as ir,rt as ar,s as or,st as sr,tt as cr,u as lr,ut as ur,v as dr,vt as C,w as ei,wt as w,xt as T,y as ti,yt as E,z as ni,zt as ri}from"./preferences-DWiFC_-p.js";import{n as D,r as O,t as ii}from"./lit-localize-C2CFDusx.js";import{a as k,n as A,u as j}from"./lit-iv3z9mOn.js";var ai={text:`text`,pointer:`pointer`,"ew-resize":`resizeX`,"col-resize":`resizeX`,"ns-resize":`resizeY`,"row-resize":`resizeY`};function oi(e,t,n){let r=new Range;return[...e.childNodes].some(e=>!(e instanceof Text)||!e.data.trim()?!1:(r.selectNodeContents(e),[...r.getClientRects()].some(e=>t>=e.left&&t<=e.right&&n>=e.top-3&&n<=e.bottom+3)))}var si=2e4,ci=[`font-family`,`font-size`,`font-weight`,`line-height`,`letter-spacing`,`tab-size`,`padding`];function li(){let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;return e}function M(){let e=li();return e instanceof HTMLTextAreaElement||e instanceof HTMLInputElement&&e.type===`text`?e:null}function ui(e){let t=getComputedStyle(e),n=document.createElement(`div`);for(let e of ci)n.style.setProperty(e,t.getPropertyValue(e));Object.assign(n.style,{position:`fixed`,inset:`0 auto auto 0`,visibility:`hidden`,boxSizing:`border-box`,width:`${e.clientWidth}px`,whiteSpace:e instanceof HTMLTextAreaElement?`pre-wrap`:`pre`,overflowWrap:`break-word`});let r=(e.selectionDirection===`backward`?e.selectionStart:e.selectionEnd)??0,i=Math.max(0,r-si),a=document.createElement(`span`);a.textContent=`⁠${e.value.slice(r,r+80)}`,n.append(e.value.slice(i,r),a),document.body.append(n);let{left:o,top:s,height:c}=a.getClientRects()[0]??new DOMRect;n.remove();let l=e.getBoundingClientRect(),u=l.left+e.clientLeft+o-e.scrollLeft,d=i>0?l.bottom:l.top+e.clientTop+s-e.scrollTop;return{x:Math.round(Math.min(Math.max(u,l.left),l.right)),y:Math.round(Math.min(Math.max(d,l.top),l.bottom-c)),height:Math.round(c)}}var di=4e3;function ea(){let e=``;return t=>{let n=JSON.stringify(t);n!==e&&ri(t),e=n}}function ta(e){let t=ea();e([`pointermove`,`pointerover`],e=>{let[n]=e.composedPath();n instanceof Element&&t({type:`cursor`,shape:function(e,t,n){let{cursor:r,userSelect:i}=getComputedStyle(e);return r===`auto`?i!==`none`&&oi(e,t,n)?`text`:`default`:ai[r]??`default`}(n,e.clientX,e.clientY)})})}function na(e){let t=ea(),n=0,r=()=>{n=0;let e=M(),r=e?ui(e):{x:0,y:0,height:0};t({type:`caret`,editing:e!==null,...r})};e([`focusin`,`focusout`,`selectionchange`,`input`,`keyup`,`click`,`resize`],()=>{n||=requestAnimationFrame(()=>setTimeout(r))})}var ra=Symbol(`Comlink.proxy`),ia=Symbol(`Comlink.endpoint`),aa=Symbol(`Comlink.releaseProxy`),oa=Symbol(`Comlink.finalizer`),sa=Symbol(`Comlink.thrown`),ca=e=>typeof e==`object`&&!!e||typeof e==`function`,la=new Map([[`proxy`,{canHandle:e=>ca(e)&&e[ra],serialize(e){let{port1:t,port2:n}=new MessageChannel;return da(e,t),[n,[n]]},deserialize(e){return e.start(),to(e)}}],[`throw`,{canHandle:e=>ca(e)&&sa in e,serialize({value:e}){let t;return t=e instanceof Error?{isError:!0,value:{message:e.message,name:e.name,stack:e.stack}}:{isError:!1,value:e},[t,[]]},deserialize(e){throw e.isError?Object.assign(Error(e.value.message),e.value):e.value}}]]);function ua(e,t){for(let n of e)if(t===n||n===`*`||n instanceof RegExp&&n.test(t))return!0;return!1}function da(e,t=globalThis,n=[`*`]){t.addEventListener(`message`,function r(i){if(!i||!i.data)return;if(!ua(n,i.origin)){console.warn(`Invalid origin '${i.origin}' for comlink proxy`);return}let{id:a,type:o,path:s}=Object.assign({path:[]},i.data),c=(i.data.argumentList||[]).map(L),l;try{let t=s.slice(0,-1).reduce((e,t)=>e[t],e),n=s.reduce((e,t)=>e[t],e);switch(o){case`GET`:l=n;break;case`SET`:t[s.slice(-1)[0]]=L(i.data.value),l=!0;break;case`APPLY`:l=n.apply(t,c);break;case`CONSTRUCT`:l=so(new n(...c));break;case`ENDPOINT`:{let{port1:t,port2:n}=new MessageChannel;da(e,n),l=oo(t,[t])}break;case`RELEASE`:l=void 0;break;default:return}}catch(e){l={value:e,[sa]:0}}Promise.resolve(l).catch(e=>({value:e,[sa]:0})).then(n=>{let[i,s]=I(n);t.postMessage(Object.assign(Object.assign({},i),{id:a}),s),o===`RELEASE`&&(t.removeEventListener(`message`,r),eo(t),oa in e&&typeof e[oa]==`function`&&e[oa]())}).catch(e=>{let[n,r]=I({value:TypeError(`Unserializable return value`),[sa]:0});t.postMessage(Object.assign(Object.assign({},n),{id:a}),r)})}),t.start&&t.start()}function eo(e){e.constructor.name===`MessagePort`&&e.close()}function to(e,t){let n=new Map;return e.addEventListener(`message`,function(e){let{data:t}=e;if(!t||!t.id)return;let r=n.get(t.id);if(r)try{r(t)}finally{n.delete(t.id)}}),ro(e,n,[],t)}function N(e){if(e)throw Error(`Proxy has been released and is not useable`)}function no(e){return R(e,new Map,{type:`RELEASE`}).then(()=>{eo(e)})}var P=new WeakMap,F=`FinalizationRegistry`in globalThis&&new FinalizationRegistry(e=>{let t=(P.get(e)||0)-1;P.set(e,t),t===0&&no(e)});function ro(e,t,n=[],r=function(){}){let i=!1,a=new Proxy(r,{get(r,o){if(N(i),o===aa)return()=>{(function(e){F&&F.unregister(e)})(a),no(e),t.clear(),i=!0};if(o===`then`){if(n.length===0)return{then:()=>a};let r=R(e,t,{type:`GET`,path:n.map(e=>e.toString())}).then(L);return r.then.bind(r)}return ro(e,t,[...n,o])},set(r,a,o){N(i);let[s,c]=I(o);return R(e,t,{type:`SET`,path:[...n,a].map(e=>e.toString()),value:s},c).then(L)},apply(r,a,o){N(i);let s=n[n.length-1];if(s===ia)return R(e,t,{type:`ENDPOINT`}).then(L);if(s===`bind`)return ro(e,t,n.slice(0,-1));let[c,l]=io(o);return R(e,t,{type:`APPLY`,path:n.map(e=>e.toString()),argumentList:c},l).then(L)},construct(r,a){N(i);let[o,s]=io(a);return R(e,t,{type:`CONSTRUCT`,path:n.map(e=>e.toString()),argumentList:o},s).then(L)}});return function(e,t){let n=(P.get(t)||0)+1;P.set(t,n),F&&F.register(e,t,e)}(a,e),a}function io(e){let t=e.map(I);return[t.map(e=>e[0]),function(e){return Array.prototype.concat.apply([],e)}(t.map(e=>e[1]))]}var ao=new WeakMap;function oo(e,t){return ao.set(e,t),e}function so(e){return Object.assign(e,{[ra]:!0})}function I(e){for(let[t,n]of la)if(n.canHandle(e)){let[r,i]=n.serialize(e);return[{type:`HANDLER`,name:t,value:r},i]}return[{type:`RAW`,value:e},ao.get(e)||[]]}function L(e){switch(e.type){case`HANDLER`:return la.get(e.name).deserialize(e.value);case`RAW`:return e.value}}function R(e,t,n,r){return new Promise(i=>{let a=[,,,,].fill(0).map(()=>Math.floor(Math.random()*(2**53-1)).toString(16)).join(`-`);t.set(a,i),e.start&&e.start(),e.postMessage(Object.assign({id:a},n),r)})}var co=class{constructor(e){this.started=!1,this.api=to(e),this.loadFailure=new Promise((t,n)=>{e.addEventListener(`error`,e=>{this.started||n(Error(e instanceof ErrorEvent?e.message:``))})}),this.loadFailure.catch(()=>void 0)}connect(e,t){this.unlessFailed(this.api.start(e.surface,so(n=>{switch(n.type){case`post`:return e.post(n.batch);case`view`:return t.viewChanged(n.update);case`drafts`:return t.draftsArrived(n.drafts);case`attach`:return t.attachmentsArrived(n.attachments,n.problems);case`openSettings`:return t.settingsRequested();case`outdated`:return t.pageOutdated()}}))).then(()=>this.started=!0,e=>t.workerFailed(e.message)),e.open({opened:()=>{this.api.connected(),t.portOpened()},closed:()=>void this.api.disconnected(),received:e=>void this.api.receive(e)})}dispatch(e,t,n){return this.unlessFailed(this.api.dispatch(e,t,n))}changeSettings(e){return this.unlessFailed(this.api.changeSettings(e))}query(e,t){return this.unlessFailed(this.api.query(e,t))}markErrorsSeen(e){this.api.markErrorsSeen(e)}putDraft(e){this.api.putDraft(e)}ask(e){this.api.ask(e)}unlessFailed(e){return this.started?e:Promise.race([e,this.loadFailure])}},lo=j`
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

  @media ${n} {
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
`,{setLocale:uo}=ii({sourceLocale:`en`,targetLocales:[`ja`],loadLocale:()=>sn(()=>import(`./ja-0-24Ak_K.js`),__vite__mapDeps([0,1,2]),import.meta.url)});async function es({skin:e,language:t,fontSize:n}){let r=document.documentElement,i=an.styleSheet;i&&!document.adoptedStyleSheets.includes(i)&&document.adoptedStyleSheets.push(i),r.dataset.skin!==e&&(r.dataset.skin=e),r.style.setProperty(`--size-prose`,`${n}px`),r.lang!==t&&(r.lang=t);try{await uo(t)}catch(e){console.warn(`The translation did not load, so the page stays in English.`,e)}}var ts={notFound:()=>D(`No Edge, Chrome or Chromium was found. Install one, or enter its path in Settings.`),badSetting:()=>D(`The browser path in Settings leads to no browser. Correct or clear it.`),blocked:()=>D(`The browser refused to be controlled, often because of a company policy. Enter another browser’s path in Settings, or keep using this tab.`),crashed:()=>D(`The browser keeps quitting. Try again, or enter another browser’s path in Settings.`)},ns={throttled:()=>D(`It is in Play mode in the background, and Run In Background is off. Click the Unity window, or turn on Run In Background in Project Settings > Player.`),unfocused:()=>D(`It is in the background, where it may go to sleep. Click the Unity window to wake it.`),blocked:()=>D(`Most likely a dialog is open, or a long task is running. Close the dialog in Unity, or wait for the task.`)},rs=class extends w{static{this.styles=[x,j`
      .help-box {
        margin: 6px var(--column-padding);
      }
    `]}render(){let{browser:e,journalError:t}=this.panel.view.health.get();return k`<div role="alert">
      ${this.panel.newerData.get()?is():A} ${this.connectionProblem()}
      ${t===null?A:as(t)}
      ${e?this.browserProblem(e):A} ${this.editorStall()}
      ${this.linkProblem()}
    </div>`}connectionProblem(){let e=this.panel.workerFailure.get();return e===null?this.panel.view.connection.get().state===`lost`?z(`warning`,D(`The connection to Unity is lost`),D(`The panel reconnects by itself once the project is open. Your draft is kept.`)):this.panel.actionFailed.get()?z(`warning`,D(`Your last action may not have gone through`),D(`If nothing has changed, try it again.`),B(D(`Dismiss`),()=>this.panel.actionFailed.set(!1))):A:z(`error`,D(`The panel could not start`),D(`Its background script did not load. Your draft is kept.`),b(e),B(D(`Reload`),()=>location.reload()))}editorStall(){let{active:e,summary:t}=this.panel.view,n=e.get()&&t.get()?.editor.stall;return n?z(`warning`,D(`Unity is not answering`),ns[n]()):A}linkProblem(){let{failure:e}=this.panel.links,t=e.get();return t===null?A:z(`warning`,D(`The file could not be shown in Unity`),t,B(D(`Dismiss`),()=>e.set(null)))}browserProblem({code:e,detail:t}){return z(`warning`,D(`The Unity window cannot show the panel`),ts[e](),b(t),B(D(`Try again`),()=>this.panel.worker.ask(`restartBrowser`)))}};rs=s([f(`ap-banners`)],rs);var is=()=>z(`warning`,D(`Some data was saved by a newer Agent Panel`),D(`Update the package in the Package Manager to open it. Until then it is left as it is, and what you change here may not be saved.`)),as=e=>z(`error`,D(`The conversation cannot be saved`),D(`The panel cannot write its journal, the file that holds this chat. What is already in it is kept, and everything waits until it can be written. Free some disk space, or check the folder’s permissions.`),b(e)),z=(e,t,n,...r)=>C(e,k`<p><b>${t}</b><br />${n}</p>
      ${r}`),B=(e,t)=>k`<div class="actions"><button @click=${t}>${e}</button></div>`,os=3,ss=dt/1024/1024,cs=()=>D(O`A message holds at most ${20} attachments. Remove some, or send the rest in another message.`),ls={tooMany:cs,tooLarge:e=>D(O`${e} is larger than ${ss} MB. Attach a smaller image.`),notAnImage:e=>D(O`${e} is not a PNG, JPEG, GIF or WebP image. To point Claude to a project file, type @.`),gone:()=>D(`Nothing was attached, because it is no longer there in Unity.`),failed:e=>D(O`Could not attach: ${e}`)};function us({problems:e}){let t=e.get();if(!t.length)return A;let n=t.length-os;return C(`warning`,k`${t.slice(0,os).map(({code:e,detail:t})=>k`<p>${ls[e](t)}</p>`)}
      ${n>0?k`<p class="muted">${D(O`And ${n} more`)}</p>`:A}
      <div class="actions"><button @click=${t=>{t.target?.dispatchEvent(new p),e.set([])}}>${D(`Dismiss`)}</button></div>`)}var ds=j`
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
`,ec={selection:[`selection`,e=>D(O`Selection: ${e}`)],scene:[`scene`,e=>D(O`Scene: ${e}`)],errors:[`bug`,e=>D(O`Errors: ${e}`)],asset:[`asset`,e=>D(O`Asset: ${e}`)],object:[`object`,e=>D(O`Object: ${e}`)]},tc=e=>e.kind===`image`?D(O`Image: ${e.label}`):ec[e.source][1](e.label),V=class extends w{constructor(...e){super(...e),this.attachments=[],this.unsent=!1,this.openId=null}static{this.styles=[x,ds]}get opened(){return this.attachments.find(({id:e})=>e===this.openId)}render(){let{opened:e}=this;return k`<div @keydown=${this.closeOnEscape}>
      <div class="chips">
        ${v(this.attachments,({id:e})=>e,e=>this.chip(e))}
        <slot></slot>
      </div>
      ${e?this.preview(e):A}
    </div>`}chip(e){let{id:t,label:n}=e,r=tc(e),i=k`<button
      class="flat remove"
      aria-label=${D(O`Remove ${r}`)}
      @click=${e=>{y(e)||(this.dispatchEvent(new p),this.panel.attaching.remove(t))}}
    >
      ${T(`close`)}
    </button>`;return k`<span class="chip">
      <button
        class="flat"
        aria-label=${r}
        aria-expanded=${t===this.openId}
        @click=${()=>this.openId=t===this.openId?null:t}
      >
        ${e.kind===`image`?k`<img src=${e.thumbnail} alt="" />`:T(ec[e.source][0])}
        <span class="ellipsis">${n}</span>
      </button>
      ${this.unsent?i:A}
    </span>`}preview(e){let t=e.kind===`image`?k`<ap-blob-image
            .blob=${e.blob}
            .description=${e.label}
          ></ap-blob-image>`:k`<pre class="verbatim">${E(e.text)}</pre>`;return k`<div class="preview inset" role="group" aria-labelledby="caption" tabindex="0">
      <p id="caption" class="muted">
        ${this.unsent?D(`Exactly what Claude will get`):D(`Exactly what Claude got`)}
      </p>
      ${t}
    </div>`}closeOnEscape(e){e.key===`Escape`&&this.opened&&(e.stopPropagation(),this.renderRoot.querySelector(`[aria-expanded=true]`)?.focus(),this.openId=null)}};s([u({attribute:!1})],V.prototype,`attachments`,void 0),s([u({type:Boolean})],V.prototype,`unsent`,void 0),s([_()],V.prototype,`openId`,void 0),V=s([f(`ap-attachment-list`)],V);function nc(e,t){let n=k`<span class="chip offer under-way muted">${D(`Attaching…`)}</span>`,r=e.attaching.underWay.get().length?[n]:rc(e,t);return!t.length&&!r.length?A:k`<ap-attachment-list unsent .panel=${e} .attachments=${t}
    >${r}</ap-attachment-list
  >`}function rc(e,t){let n=e.view.summary.get();if(!e.view.active.get()||!n?.context||n.editor.link===`away`)return[];let{selection:r,scene:i}=n.context,a=(n,r,i)=>t.some(e=>e.kind===`text`&&e.source===n&&e.label===r)?[]:[k`<span class="chip offer">
        <button class="flat" aria-label=${i} @click=${t=>{y(t)||(t.target?.dispatchEvent(new p),e.attaching.describe(n))}}>
          ${T(`plus`)}${T(n)}<span class="ellipsis">${r}</span>
        </button>
      </span>`],o=r&&r.count>1?`${r.name} +${r.count-1}`:r?.name;return[...o===void 0?[]:a(`selection`,o,D(O`Attach the selection: ${o}`)),...i===null?[]:a(`scene`,i,D(O`Attach the scene: ${i}`))]}var ic=[`image/png`,`image/jpeg`,`image/gif`,`image/webp`],ac=class{constructor(e,t,n){this.view=e,this.drafts=t,this.worker=n,this.problems=new g.State([]),this.underWay=new g.State([])}add(e,t=[]){let n=this.begin();for(let e of t)this.report(`failed`,e);return this.keep(n,e)}describe(e){this.track(async t=>{let n=await this.worker.query(`attach`,{what:e});n?this.keep(t,[n]):this.report(`gone`)})}addImages(e){this.track(async t=>{for(let n of e)if(!ic.includes(n.type))this.report(`notAnImage`,n.name);else if(n.size>31457280)this.report(`tooLarge`,n.name);else if(this.isFull(t))return this.report(`tooMany`);else await this.addImage(t,n)})}async pickImage(){let e=this.begin();try{let t=await this.worker.query(`pickImage`,{});t&&this.keep(e,[t])}catch(e){this.report(`failed`,r(e))}}remove(e){this.drafts.detach(this.begin(),e)}async finished(){for(;this.underWay.get().length;)await Promise.all(this.underWay.get());return this.problems.get().length===0}async addImage(e,t){try{this.keep(e,[await this.worker.query(`addImage`,{file:t,name:t.name})])}catch(e){this.report(`failed`,`${t.name}: ${r(e)}`)}}begin(){return this.underWay.get().length||this.problems.set([]),this.view.conversationId.get()}track(e){let t=e(this.begin()).catch(e=>this.report(`failed`,r(e))).then(()=>this.underWay.set(this.underWay.get().filter(e=>e!==t)));this.underWay.set([...this.underWay.get(),t])}isFull(e){return this.drafts.get(e).attachments.length>=20}keep(e,t){let n=ar(this.drafts.get(e).attachments,t);return this.drafts.attach(e,n.slice(0,20)),n.length>20&&this.report(`tooMany`),n.length<=20}report(e,t=``){let n=this.problems.get().filter(n=>n.code!==e||n.detail!==t);this.problems.set([...n,{code:e,detail:t}])}},oc=e=>e.dataTransfer?.types.includes(`Files`)??!1,sc=class{constructor(e){this.host=e,this.dragging=!1,this.connection=new AbortController,this.onPaste=e=>{let t=[...e.clipboardData?.files??[]],n=e.clipboardData?.getData(`text/plain`)??``;!t.length||n&&!t.some(({name:e})=>n.endsWith(e))||(e.preventDefault(),this.host.panel.attaching.addImages(t))},e.addController(this)}hostConnected(){this.connection=new AbortController;let{signal:e}=this.connection;window.addEventListener(`dragover`,e=>this.onDragOver(e),{signal:e}),window.addEventListener(`dragleave`,e=>e.relatedTarget??this.setDragging(!1),{signal:e}),window.addEventListener(`drop`,e=>this.onDrop(e),{signal:e})}hostDisconnected(){this.connection.abort()}button(){let{surface:e,view:t,attaching:n}=this.host.panel,r=()=>e===`window`?void n.pickImage():this.host.renderRoot.querySelector(`[type=file]`)?.click(),i=k`<input
      type="file"
      hidden
      multiple
      accept=${ic.join()}
      @change=${({target:e})=>{let t=e;n.addImages([...t.files??[]]),t.value=``}}
    />`;return k`<button
        class="flat tip"
        aria-label=${D(`Attach an image`)}
        ?disabled=${!t.active.get()}
        @click=${r}
      >
        ${T(`image`)}
      </button>
      ${e===`tab`?i:A}`}onDragOver(e){oc(e)&&(e.preventDefault(),this.setDragging(!0))}onDrop(e){oc(e)&&(e.preventDefault(),this.setDragging(!1),this.host.hidden||this.host.panel.attaching.addImages([...e.dataTransfer?.files??[]]))}setDragging(e){e!==this.dragging&&this.host.requestUpdate(),this.dragging=e}};function cc(e){if(e.length<=1e6)return null;let t=e.length.toLocaleString(),n=un.toLocaleString();return D(O`This is too long to send: ${t} characters, and the limit is ${n}. Shorten it, or save it as a file and ask Claude to read that.`)}var lc=200,uc=/(?<![\w.@])[@＠](?:"([^"\n]*)|([^\s"@＠]*))$/u;function dc(e,t){let n=e.slice(Math.max(0,t-lc),t),r=t<=lc?/^\/([^\s/]*)$/.exec(n):null;if(r){let n=/^\S*/.exec(e.slice(t))?.[0]??``;return{kind:`command`,query:r[1]??``,start:0,end:t+n.length}}let i=uc.exec(n);return i?{kind:`mention`,query:i[1]??i[2]??``,start:t-i[0].length,end:t}:null}function el(e,t){let n=t.toLowerCase(),r=({name:e})=>e.toLowerCase()===n?0:e.toLowerCase().startsWith(n)?1:2;return e.filter(({name:e})=>e.toLowerCase().includes(n)).sort((e,t)=>r(e)-r(t))}function tl(e,t){return`${t.trim()?` `:``}@${/\s/.test(e)?`"${e}"`:e} `}var nl=class{constructor(e,t){this.host=e,this.composer=t,this.typing=!1,this.token=null,this.suggestions=[],this.index=0,this.askedFor=null,this.acceptsNextAnswer=!1,this.close=()=>{this.typing&&this.host.requestUpdate(),this.typing=!1},this.mentions=new ni(e),e.addController(this)}get activeId(){return this.suggestions.length?`suggestion-${this.index}`:null}get outdated(){return this.token?.kind===`mention`&&this.mentions.loading}hostUpdate(){let{text:e,selectionStart:t,selectionEnd:n}=this.composer.draft();this.token=this.typing&&t===n?dc(e,n):null,this.typing=this.token!==null,this.askForMentions(),this.suggestions=this.token?this.suggest(this.token,e):[],this.index>=this.suggestions.length&&(this.index=0)}hostUpdated(){let[e]=this.suggestions;this.acceptsNextAnswer&&!this.outdated&&(this.acceptsNextAnswer=!1,e&&queueMicrotask(()=>this.accept(e))),this.activeId&&this.host.renderRoot.querySelector(`#${this.activeId}`)?.scrollIntoView({block:`nearest`})}noticeTyping(){this.typing=!0,this.index=0,this.acceptsNextAnswer=!1}takeKey(e){if(ee(e)||e.shiftKey||e.ctrlKey||e.metaKey||e.altKey)return!1;let{token:t,suggestions:n}=this,r=n[this.index];if(e.key===`Escape`&&(r||t?.kind===`mention`))this.close();else if(!r||!t)return!1;else if(e.key===`ArrowDown`)this.move(1);else if(e.key===`ArrowUp`)this.move(-1);else if(e.key===`Tab`)this.acceptByKey(r);else if(e.key===`Enter`&&r.text!==`/${t.query} `)this.acceptByKey(r);else return!1;return e.preventDefault(),e.stopPropagation(),!0}render(){let e=this.notice(),t=k`<div
      id="suggestions"
      class="menu"
      role="listbox"
      tabindex="-1"
      aria-label=${D(`Suggestions`)}
      @mousedown=${rl}
    >
      ${this.suggestions.map((e,t)=>this.option(e,t))}
    </div>`;return k`${this.suggestions.length?t:A}
      <div aria-live="polite">
        ${e?k`<div class="menu"><p class="muted">${e}</p></div>`:A}
      </div>`}notice(){if(this.token?.kind!==`mention`||this.suggestions.length)return null;let{error:e,value:t}=this.mentions;return D(e===null?t?`No file or object matches.`:`Searching…`:O`Unity could not be searched: ${e}`)}option(e,t){return k`<div
      id="suggestion-${t}"
      class="item"
      role="option"
      aria-selected=${t===this.index}
      @click=${()=>this.accept(e)}
    >
      ${e.icon?T(e.icon):A}
      <span class="ellipsis suggestion">${e.label}</span>
      <span class="ellipsis muted">${e.detail}</span>
    </div>`}askForMentions(){let e=this.token?.kind===`mention`?this.token.query:null;e===this.askedFor||e!==null&&this.mentions.loading||(this.askedFor=e,e===null?this.mentions=new ni(this.host):this.mentions.follow(this.host.panel.worker.query(`mentions`,{text:e})))}suggest({kind:e,query:t,start:n},r){return e===`command`?el(this.host.panel.view.summary.get()?.session.commands??[],t).map(({name:e,description:t,argumentHint:n})=>({label:`/${e} ${n}`.trim(),detail:t,text:`/${e} `})):(this.mentions.value??[]).map(({kind:e,label:t,path:i,id:a})=>({icon:e,label:t,detail:i,...e===`asset`?{text:tl(i,r.charAt(n-1))}:{text:``,attach:a}}))}move(e){let t=this.suggestions.length;this.index=(this.index+e+t)%t,this.host.requestUpdate()}acceptByKey(e){this.outdated&&this.index===0?this.acceptsNextAnswer=!0:this.accept(e)}accept({text:e,attach:t}){this.token&&(this.composer.field()?.setSelectionRange(this.token.start,this.token.end),document.execCommand(e?`insertText`:`delete`,!1,e),t!==void 0&&this.host.panel.attaching.describe(t),this.close())}},rl=e=>e.preventDefault(),il=j`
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
`,al=j`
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
`,H=class extends et{constructor(...e){super(...e),this.label=``,this.mark=null,this.current=``,this.options=[],this.open=!1}static{this.styles=[x,al,j`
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
    `]}get items(){return[...this.renderRoot.querySelectorAll(`.item`)]}render(){let e=k`<div class="menu" role="menu" aria-label=${this.label}>
      ${this.options.map(e=>this.item(e))}
    </div>`;return k`<div @focusout=${this.closeIfLeft} @keydown=${this.onKey}>
      <button
        class="flat"
        aria-label="${this.label}: ${this.current}"
        aria-haspopup="menu"
        aria-expanded=${this.open}
        ?disabled=${!this.options.length}
        @click=${()=>this.open=!this.open}
      >
        ${this.mark?T(this.mark):A}<span class="ellipsis">${this.current}</span
        >${T(`down`)}
      </button>
      ${this.open&&this.options.length?e:A}
    </div>`}updated(e){e.has(`open`)&&this.open&&this.items[Math.max(0,this.options.findIndex(({chosen:e})=>e))]?.focus()}item(e){return k`<div
      class="item"
      role="menuitemradio"
      tabindex=${e.chosen?0:-1}
      aria-checked=${e.chosen}
      @click=${()=>{this.dispatchEvent(new p),this.open=!1,e.chosen||e.choose()}}
    >
      ${T(`check`)}
      <div><span>${e.name}</span> <span class="muted">${e.description}</span></div>
    </div>`}onKey(e){if(!this.open)return;let{items:t}=this,n=t.indexOf(e.target),r={ArrowDown:n+1,ArrowUp:n-1,Home:0,End:-1}[e.key];if(r!==void 0)t.at(r%t.length)?.focus();else if(e.key===`Escape`)this.button.focus(),this.open=!1;else if(e.key!==`Enter`&&e.key!==` `)return;else e.repeat||t[n]?.click();e.preventDefault(),e.stopPropagation()}closeIfLeft({relatedTarget:e}){this.renderRoot.contains(e)||(this.open=!1)}};s([u({attribute:!1})],H.prototype,`label`,void 0),s([u({attribute:!1})],H.prototype,`mark`,void 0),s([u({attribute:!1})],H.prototype,`current`,void 0),s([u({attribute:!1})],H.prototype,`options`,void 0),s([h(`button`)],H.prototype,`button`,void 0),s([_()],H.prototype,`open`,void 0),H=s([f(`ap-picker`)],H);var ol=[[`default`,()=>D(`Claude asks before it edits files or runs commands.`)],[`acceptEdits`,()=>D(`Claude edits files without asking.`)],[`plan`,()=>D(`Claude only looks, and proposes a plan for you to approve.`)]];function sl(e){let t=e.view.summary.get();return!t||!e.view.active.get()?A:[function(e,t){let n=ol.map(([n,r])=>({name:te(n),description:r(),chosen:n===t,choose:()=>void e.act({type:`setMode`,mode:n})}));return k`<ap-picker
    class=${t==="default"?``:`unusual`}
    .mark=${`shield`}
    .label=${D(`Permission mode`)}
    .current=${te(t)}
    .options=${n}
  ></ap-picker>`}(e,t.permissionMode??`default`),cl(e,t)]}function cl(e,{model:t,session:{models:n,chosenModel:r}}){let i=n.map(({value:t,name:n,description:i})=>({name:n,description:i,chosen:t===(r??`default`),choose:()=>void e.act({type:`setModel`,model:t})})),a=i.find(({chosen:e})=>e)?.name,o=r===null||r==="default"?t??a:a??r;return!o&&!i.length?A:k`<ap-picker
    class="model"
    .label=${D(`Model`)}
    .current=${o??D(`Default`)}
    .options=${i}
  ></ap-picker>`}var ll=CSS.supports(`field-sizing`,`content`),ul={tooLate:()=>D(`The message left the queue before your edit was saved. Your edited text is in the draft below.`),unconfirmed:()=>D(`Your edit of a queued message may not have been saved. Your edited text is in the draft below.`)},U=class extends w{constructor(...e){super(...e),this.shownConversation=``,this.shownRescue=null,this.images=new sc(this),this.completion=new nl(this,{draft:()=>this.draft,field:()=>this.field})}static{this.styles=[x,ds,al,il]}focus(){this.field?this.field.focus():this.updateComplete.then(()=>this.field?.focus())}get draft(){return this.panel.drafts.get(this.panel.view.conversationId.get())}render(){let{panel:e,draft:t,completion:n}=this,r=this.problem(),i=k`<button @click=${this.stop}>
      ${T(`stop`)}<span class="caption">${D(`Stop`)}</span>
    </button>`;return k`<div id="problem" role="alert">
        ${r?C(`warning`,r):A} ${this.rescueNotice()}
        ${us(e.attaching)}
      </div>
      <div class="box ${this.images.dragging?`dragging`:``}">
        ${n.render()} ${nc(e,t.attachments)}
        <textarea
          rows="2"
          spellcheck="false"
          aria-label=${D(`Message`)}
          aria-describedby="problem hint"
          aria-autocomplete="list"
          aria-controls=${n.activeId?`suggestions`:A}
          aria-activedescendant=${n.activeId??A}
          placeholder=${this.images.dragging?D(`Drop images to attach them`):D(`Ask Claude. @ for files, / for commands`)}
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
          ${this.images.button()} ${sl(e)}
          <span id="hint" class="ellipsis">${this.hint()}</span>
          ${e.view.busy.get()?i:A}
          <button class="primary" ?disabled=${ut(t)} @click=${this.send}>
            ${T(`send`)}<span class="caption">${D(`Send`)}</span>
          </button>
        </div>
      </div>`}updated(){let{field:e,draft:t}=this;if(!e)return;let n=this.panel.view.conversationId.get(),r=this.panel.queuedEdits.rescue.get();r&&r!==this.shownRescue&&e.focus(),this.shownRescue=r,(n!==this.shownConversation||e.value.toWellFormed()!==t.text)&&(this.shownConversation=n,e.value=t.text,e.setSelectionRange(t.selectionStart,t.selectionEnd),this.panel.drafts.setComposing(!1)),ll||(e.style.height=`auto`,e.style.height=`${e.scrollHeight}px`)}hint(){let{view:e,sendKey:t}=this.panel;return e.busy.get()?D(`Esc to interrupt`):t.get()===`enter`?D(`Shift+Enter for a new line`):e.summary.get()?.host.platform===`macos`?D(`Cmd+Enter to send`):D(`Ctrl+Enter to send`)}problem(){let{text:e,attachments:t,pending:n}=this.draft;return cc(e)||(t.length>20?cs():!n||n.id!==this.unconfirmed?null:D(`This may not have been sent, so it is kept here. Sending it again will not double it.`))}rescueNotice(){let e=this.panel.queuedEdits.rescue.get();return e?.conversation===this.panel.view.conversationId.get()?C(`info`,ul[e.cause]()):A}save(){if(!this.field)return;let{value:e,selectionStart:t,selectionEnd:n}=this.field;this.panel.drafts.edit(this.shownConversation,e,t,n)}onInput(){this.completion.noticeTyping(),this.save(),this.draft.text||this.panel.queuedEdits.rescue.set(null)}saveSelection(){this.field?.value===this.panel.drafts.get(this.shownConversation).text&&this.save()}endComposition(){this.save(),this.panel.drafts.setComposing(!1)}onKey(e){this.completion.takeKey(e)||(e.key===`ArrowUp`&&tt(e)&&!this.draft.text&&this.recallLastPrompt(e),d(e,this.panel.sendKey.get())&&(e.preventDefault(),e.repeat||this.send()))}recallLastPrompt(e){let t=this.panel.view.rows.get().map(e=>e.get()).filter(e=>e.kind===`user`).findLast(e=>!e.fromPanel&&e.text)?.text;t&&(e.preventDefault(),this.panel.drafts.edit(this.shownConversation,t,t.length,t.length))}async send(){this.completion.close(),this.field?.focus(),this.unconfirmed=void 0;let e=await this.panel.send();e===`queued`&&this.dispatchEvent(new nt),e===`unconfirmed`&&(this.unconfirmed=this.draft.pending?.id)}stop(){this.field?.focus(),this.panel.act({type:`stop`})}};s([h(`textarea`)],U.prototype,`field`,void 0),s([_()],U.prototype,`unconfirmed`,void 0),U=s([f(`ap-composer`)],U);function dl({first:e,text:t,mark:n}){return{kind:`text`,id:crypto.randomUUID(),source:`errors`,label:e,text:t,mark:n}}var W=class extends w{constructor(...e){super(...e),this.open=!1,this.asking=!1}static{this.styles=[x,j`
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

        b,
        .repeats {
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
    `]}render(){let e=this.panel.view.active.get()?this.panel.view.newErrors.get():null,t=e&&!this.isInDraft(e)?e:null;return k`<p class="for-screen-readers" aria-live="polite">
        ${t?D(`Unity has new errors.`):A}
      </p>
      ${t?this.chip(t):A}`}chipsInDraft(){let{drafts:e,view:t}=this.panel,{attachments:n}=e.get(t.conversationId.get());return n.flatMap(e=>e.kind===`text`&&e.mark?{...e.mark,chip:e.id}:[])}isInDraft({mark:e}){return this.chipsInDraft().some(({session:t,id:n,compileAt:r})=>t===e.session&&n>=e.id&&r>=e.compileAt)}chip(e){let{count:t,first:n,place:r,repeats:i,text:a}=e,o=t=>n=>{y(n)||this.asking||(this.dispatchEvent(new p),this.open=!1,t.call(this,e))};return k`<div
      class="errors"
      role="group"
      aria-label=${D(`New errors`)}
      @keydown=${this.closeOnEscape}
    >
      <button class="flat what" aria-expanded=${this.open} @click=${()=>this.open=!this.open}>
        ${T(`error`)}
        <b>${D(t===1?`1 new error`:O`${t} new errors`)}</b>
        ${i>1?k`<span class="repeats muted">×${i}</span>`:A}
        <span class="ellipsis muted">${[r,n].filter(Boolean).join(` `)}</span>
      </button>
      <div class="actions">
        <button class="small" aria-label=${D(`Attach the errors`)} @click=${o(this.attach)}>
          ${D(`Attach`)}
        </button>
        <button class="small" ?disabled=${this.asking} @click=${o(this.askForFix)}>
          ${D(`Ask for a fix`)}
        </button>
        <button class="flat" aria-label=${D(`Dismiss the errors`)} @click=${o(this.markSeen)}>
          ${T(`close`)}
        </button>
      </div>
      ${this.open?k`<pre class="verbatim inset" tabindex="0">${E(a)}</pre>`:A}
    </div>`}markSeen({mark:e}){this.panel.worker.markErrorsSeen(e)}attach(e){for(let{chip:e}of this.chipsInDraft())this.panel.attaching.remove(e);this.panel.attaching.add([dl(e)])}async askForFix(e){this.asking=!0;let t=D(`Find the cause of these errors and fix it.`),n=await this.panel.act({type:`send`,text:t,attachments:[dl(e)]});this.asking=!1,n&&this.dispatchEvent(new nt)}closeOnEscape(e){e.key===`Escape`&&this.open&&(e.stopPropagation(),this.renderRoot.querySelector(`.what`)?.focus(),this.open=!1)}};s([_()],W.prototype,`open`,void 0),s([_()],W.prototype,`asking`,void 0),W=s([f(`ap-error-chip`)],W);var eu=new g.State(null),tu,nu=()=>customElements.get(`ap-settings-page`)!==void 0;function G(e){if(nu())return e;tu??=sn(()=>import(`./lazy-bundle-t1EFJGd5.js`).then(()=>eu.set({error:null}),e=>eu.set({error:r(e)})),__vite__mapDeps([3,1,4,2]),import.meta.url);let t=eu.get()?.error;return t?ne(D(`This part of the panel did not load.`),t,()=>location.reload()):se()}function ru(e,t){return e||nu()?G(t):A}function iu(e,t){switch(e.name){case`history`:return G(k`<ap-history-page .panel=${t}></ap-history-page>`);case`rewind`:return G(k`<ap-rewind-page .panel=${t} .message=${e.message}></ap-rewind-page>`);case`settings`:return G(k`<ap-settings-page .panel=${t} .opened=${e}></ap-settings-page>`);case`usage`:return G(k`<ap-usage-page .panel=${t}></ap-usage-page>`)}}var au=5;function ou(e){let t=e.view.summary.get(),n=k`<div class="notice">
    ${T(`bot`)}
    <h2>${D(`What shall we work on?`)}</h2>
    <p class="muted">
      ${D(`Claude can explain your scripts, track down a bug or write a new feature. Compile or enter Play mode whenever you like: the chat carries on.`)}
    </p>
    <ul class="plain-list tips muted">
      <li><kbd>@</kbd> ${D(`Point to a file or a scene object`)}</li>
      <li><kbd>/</kbd> ${D(`Run a command`)}</li>
      <li><kbd>${T(`image`)}</kbd> ${D(`Paste or drop a screenshot`)}</li>
    </ul>
  </div>`,r=k`<div>
    <h2>${D(`Recent chats`)}</h2>
    <ap-recent-chats
      .panel=${e}
      .chats=${t?.recent.slice(0,au)??[]}
    ></ap-recent-chats>
  </div>`;return k`<div class="page centered">
    ${t?.setup?A:n} ${t?.recent.length?r:A}
  </div>`}function su(e,t){let n=e.surface===`window`?D(`The panel is open in a browser tab`):D(t===`window`?`The panel is open in the Unity window`:`The panel is open in another tab`);return k`<div class="page centered">
    <div class="notice">
      ${T(`external`)}
      <h2 aria-live="polite">${n}</h2>
      <p class="muted">
        ${D(`It runs in one place at a time. Your chat and draft come with it.`)}
      </p>
      <button class="primary" @click=${()=>e.worker.ask(`claim`)}>${D(`Use here`)}</button>
    </div>
  </div>`}var cu=class extends o{constructor(...e){super(...e),this.until=0,this.timer=0}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}render(){let e=this.until-Date.now();return clearTimeout(this.timer),e>0?(this.timer=window.setTimeout(()=>this.requestUpdate(),e%1e3||1e3),D(O`next in ${Math.ceil(e/1e3)} s`)):A}};s([u({attribute:!1})],cu.prototype,`until`,void 0),cu=s([f(`ap-countdown`)],cu);function lu(e){let n=e.context&&e.context.tokens/(e.context.limit||1),r=n===null?null:D(O`Context ${ae(n)}`),i=uu(e);return k`<button
    class="flat usage"
    aria-label=${[D(`Usage`),r,i].filter(Boolean).join(`, `)}
    @click=${({target:e})=>e?.dispatchEvent(new rt({name:`usage`}))}
  >
    ${n===null?A:t(n,n>=on)} ${r??D(`Usage`)}
    ${i?k`<span class="trouble">· ${i}</span>`:A}
  </button>`}function uu({rateLimits:e,mcpServers:t}){return e.some(({status:e})=>e===`rejected`)?D(`Rate limit reached`):e.some(({status:e})=>e===`warning`)?D(`Near the rate limit`):t.some(({status:e})=>e===`failed`||e===`needs-auth`)?D(`MCP problem`):null}var du=class extends w{static{this.styles=[x,j`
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
    `]}render(){let[e,t]=this.activity(),n=this.panel.view.active.get()?this.panel.view.summary.get():null,r=n?.retry&&k`<ap-countdown .until=${n.retry.nextAt}></ap-countdown>`;return k`<span class="now"
        ><span class="activity ${e}" role="status">${t}</span> ${r}</span
      >
      ${n?td(n):A}`}activity(){let{state:e}=this.panel.view.connection.get(),t=this.panel.view.summary.get();if(e===`lost`||this.panel.workerFailure.get()!==null)return[`off`,D(`Offline`)];if(e!==`active`||!t)return[`off`,D(`Connecting…`)];if(t.setup?.kind===`suspended`)return[`attention`,D(`Suspended`)];if(t.setup)return[`attention`,D(`Setup needed`)];if(t.retry)return[`attention`,ed(t.retry)];if(t.session.compacting)return[`busy`,D(`Summarising earlier messages…`)];switch(t.activity){case`off`:case`idle`:return[`ready`,D(`Ready`)];case`starting`:return[`busy`,D(`Starting Claude Code…`)];case`working`:return[`busy`,D(`Working…`)];case`waiting`:return[`attention`,D(`Waiting for your answer`)];case`stopping`:return[`busy`,D(`Stopping…`)]}}};du=s([f(`ap-status-line`)],du);function ed({attempt:e,limit:t,status:n}){return D(n===null?O`Retrying (${e} of ${t})…`:O`HTTP ${n}, retrying (${e} of ${t})…`)}function td({editor:e,host:t,session:n}){let r={nothing:null,editor:D(`Editor is simulated`),editorAndModel:D(`Editor and model are simulated`)}[t.simulated];return k`<span class="ellipsis">${nd(e)}</span> ${lu(n)}
    ${r?k`<span class="simulated">${r}</span>`:A}`}function nd({link:e,facts:t}){return e===`reloading`?D(`Unity is reloading`):e===`away`?D(`Unity is not connected`):t?.compiling?D(`Unity is compiling`):t?.compileFailed?D(`Unity has compile errors`):t?.playing?D(`Unity is in Play mode`):`Unity ${t?.unityVersion??``}`}var rd=j`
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
`,id=2,ad=`:focus-within, :has([open], [aria-expanded=true])`,od=class{constructor(e,t){this.host=e,this.followsEnd=t,this.groups=[],this.reached=new Set}arrange(e,t){return this.groups=ei(e,50).map((e,n,{length:r})=>{let i=e[0]?.id??``,a=n>=r-id;return(a||e.some(({id:e})=>e===t))&&this.reached.add(i),{key:i,rows:e,latest:a,rendered:this.reached.has(i)}}),this.groups}forget(){this.reached.clear()}watch(e){this.observer??=new IntersectionObserver(e=>{for(let{target:t,isIntersecting:n}of e)n?this.reach(this.groupOf(t)):this.followsEnd()&&!t.matches(ad)&&this.release(this.groupOf(t))},{root:e,rootMargin:`1000px 0px`}),this.observer.disconnect();for(let t of e.querySelectorAll(`:scope > * > .rows`))this.observer.observe(t)}rowWithin(e,t){let n=this.groupOf(e);return this.reach(n),n?.rows[Math.max(0,Math.floor(t*n.rows.length))]?.id}groupOf(e){return this.groups.find(({key:t})=>t===e.getAttribute(`data-group`))}reach(e){e&&!this.reached.has(e.key)&&(this.reached.add(e.key),this.host.requestUpdate())}release(e){e&&!e.latest&&this.reached.delete(e.key)&&this.host.requestUpdate()}};function sd(e){let t=[];for(let n of e){let e=t.at(-1);n.kind===`tool`&&e?.[0].kind===`tool`?e.push(n):t.push([n])}return t}function cd(e,t){return(e.kind===`user`?e.fromPanel||e.held:e.streaming)?A:k`<div class="message-actions" aria-live="off">
    ${e.kind===`user`&&!e.queued?function(e,t){return k`<button
    class="flat small"
    aria-label=${D(`Rewind to here`)}
    data-caption=${D(`Rewind`)}
    ?disabled=${!t.view.active.get()}
    @click=${({target:t})=>t?.dispatchEvent(new rt({name:`rewind`,message:e}))}
  >
    ${T(`rewind`)}
  </button>`}(e,t):A}
    ${e.text?k`<ap-copy-button .text=${e.text} .label=${D(`Copy the text`)}></ap-copy-button>`:A}
  </div>`}var ld={stopped:[`marker`,()=>D(`You stopped this turn`)],paused:[`marker`,()=>D(`Paused at your limit`)],playAllowed:[`marker`,()=>D(`Claude may play and test in this chat`)],compacted:[`marker`,()=>D(`Earlier messages were summarised to make room`)],cleared:[`marker`,()=>D(`Claude has forgotten everything above`)],cliExited:[`error`,()=>D(`Claude Code quit unexpectedly. The panel restarts it, unless it keeps quitting.`)],interrupted:[`warning`,e=>`${D(`This turn was cut off.`)} ${rr[e]()}`],permissionDropped:[`warning`,e=>D(O`The request to use ${S({name:e})} was dropped. It was neither approved nor denied, and the tool has not run.`)],callUnknown:[`warning`,e=>D(O`${S({name:e})} was cut off, so its outcome is unknown. It is not run again: check in Unity whether it took effect.`)],autoContinued:[`marker`,e=>D(e===`compile`?`Continuing automatically with the compile result`:`Continuing automatically after the interruption`)],autoContinueOff:[`info`,e=>D(e===`compile`?`The compile result was not sent to Claude, because auto-continue after a compile is off.`:`Nothing was sent to Claude, because auto-continue after an interruption is off.`)],continueWithdrawn:[`warning`,e=>D(e===`compile`?`The compile result could not be sent within a minute, and was withdrawn.`:`The message to continue could not be sent within a minute, and was withdrawn.`)],notResumed:[`warning`,()=>D(`This conversation could not be resumed, so Claude does not remember what is above.`)],cliNotice:[`warning`,()=>D(`Claude Code reports:`)],modelFellBack:[`info`,()=>D(`Another model has taken over from the one that was chosen.`)],turnFailed:[`error`,()=>D(`This turn ended with an error.`)],panelFolderRefused:[`warning`,()=>D(`A tool was refused access to the panel’s private folder.`)],scriptRefused:[`info`,()=>D(`This script was not written directly. Claude was told to change it in a way that is checked before Unity sees it.`)],assetIdRefused:[`info`,()=>D(`A command would have broken the references to this asset, so it was not run.`)],openSceneRefused:[`info`,()=>D(`This file is open in Unity, so Claude was told to change it through the editor.`)],applyFailed:[`error`,()=>D(`The script changes were not applied.`)],applyConflicts:[`error`,()=>D(`Nothing was applied, since Claude’s changes clash with your own. Ask Claude to join them in:`)],scriptsMerged:[`info`,()=>D(`Claude’s changes were joined with your own edits in:`)],scriptsDiscarded:[`info`,()=>D(`Unapplied changes to these scripts were discarded:`)],waitingScriptsDropped:[`warning`,()=>D(`The rewind called off these script changes, which waited for Play mode to end:`)],commitDeferred:[`info`,()=>D(`The approved scripts will move into the project when Play mode ends.`)],commitFailed:[`error`,()=>D(`The approved scripts could not be moved into the project.`)],projectCommandsChanged:[`warning`,()=>D(`This project’s commands changed on disk, and the changes were not loaded.`)],rewound:[`marker`,e=>D(e===`files`?`Files were rewound`:e===`conversation`?`The conversation was rewound`:`Files and conversation were rewound`)],rewindHeldBack:[`warning`,()=>D(`Nothing was rewound: the project has changed since the preview. Choose Rewind again to see what would break.`)],rewindLeft:[`info`,()=>D(`The rewind left these as they are:`)],rewindFailed:[`error`,()=>D(`The rewind failed.`)],droppedByUpdate:[`warning`,e=>D(e===`scripts`?`The panel was updated, so the approved script changes that were waiting were not applied. They are listed above the message box, where you can apply them.`:`The panel was updated, so the rewind that you asked for was not finished. Rewind again if you still want it.`)],requestFailed:[`error`,()=>D(`What you asked for could not be done.`)],journalDamaged:[`warning`,()=>D(`Part of the panel’s journal, the file that holds this chat, could not be read, so some messages may be missing. The damaged file is kept here:`)],internalError:[`error`,()=>D(`The panel ran into an internal error.`)]},ud=[`interrupted`,`permissionDropped`,`callUnknown`,`autoContinueOff`,`continueWithdrawn`,`droppedByUpdate`];function dd({code:e,detail:t}){if(!Object.hasOwn(ld,e))return A;let[n,r]=ld[e];return n===`marker`?k`<p class="marker">${r(t)}</p>`:C(n,k`<p>${r(t)}</p>
      ${ud.includes(e)?A:b(t)}`)}var ef=class extends lr{renderSummary(){return this.row.streaming?D(`Thinking…`):D(`Thought process`)}renderBody(){let{text:e,streaming:t}=this.row;return k`<ap-markdown .text=${e} .streaming=${t}></ap-markdown>`}};s([u({attribute:!1})],ef.prototype,`row`,void 0),ef=s([f(`ap-thinking`)],ef);var tf=new g.State(null),nf;function rf(e){let t=tr(e),n=cn(t);return n===t?de(n):(nf??=sn(async()=>{let{styledText:e}=await import(`./ansi-7EQBhKgL.js`);return{styledText:e}},__vite__mapDeps([5,6]),import.meta.url).then(({styledText:e})=>tf.set(e),e=>console.warn(`The ANSI parser did not load, so output stays plain.`,e)),(tf.get()?.(t)??[{text:n,style:``}]).map(({text:e,style:t})=>t?k`<span data-ansi=${t}>${de(e)}</span>`:de(e)))}var K=class extends o{constructor(...e){super(...e),this.start=``,this.omitted=0,this.partIndex=0,this.whole=new ni(this)}willUpdate(e){e.has(`blob`)&&this.load()}render(){let e=this.whole.value??this.start,t=or(e),n=Math.min(this.partIndex,t-1);return k`<div class="output-head">
        <span class="muted">${D(`Output`)}</span>
        ${t>1?this.pager(n,t):A}
        <ap-copy-button .text=${e} .label=${D(`Copy the output`)}></ap-copy-button>
      </div>
      <pre class="verbatim">${rf(st(e,n))}</pre>
      ${this.rest()}`}rest(){let{value:e,error:t,loading:n}=this.whole;return n?se():t===null?e!==void 0||!this.omitted?A:k`<p class="tool-hint">
      ${D(O`${rn(this.omitted)} more characters are not shown.`)}
    </p>`:ne(D(`The rest of the output could not be loaded.`),t,()=>this.load())}pager(e,t){let n=(t,n,r)=>k`<button
        class="flat small"
        aria-label=${t}
        aria-disabled=${r===e}
        @click=${()=>this.show(r)}
      >
        ${n}
      </button>`;return k`<span class="pager">
      ${n(D(`First part`),`«`,0)} ${n(D(`Previous part`),`‹`,Math.max(0,e-1))}
      <span>${e+1} / ${t}</span>
      ${n(D(`Next part`),`›`,Math.min(t-1,e+1))}
      ${n(D(`Last part`),`»`,t-1)}
    </span>`}show(e){this.partIndex=e;let t=this.closest(`.tool-body`);t&&t.scrollTop>this.offsetTop&&(t.scrollTop=this.offsetTop)}load(){let e=this.blob&&l(this)?.worker.query(`readBlob`,{id:this.blob});e&&this.whole.follow(e)}};s([u({attribute:!1})],K.prototype,`start`,void 0),s([u({attribute:!1})],K.prototype,`omitted`,void 0),s([u({attribute:!1})],K.prototype,`blob`,void 0),s([_()],K.prototype,`partIndex`,void 0),K=s([f(`ap-tool-output`)],K);var af={running:{icon:`running`,label:()=>D(`Running`)},waiting:{icon:`clock`,label:()=>D(`Waiting`)},done:{icon:`done`,label:()=>D(`Done`)},failed:{icon:`failed`,label:()=>D(`Failed`)},denied:{icon:`ban`,label:()=>D(`Denied`)},stopped:{icon:`stop`,label:()=>D(`Stopped`)}};function of(e){if(e<1e3)return D(O`${Math.round(e)} ms`);if(e<59950)return D(O`${(e/1e3).toFixed(1)} s`);let t=Math.round(e/1e3);return D(O`${Math.floor(t/60)} min ${t%60} s`)}var sf=()=>k`<span class="tool-automatic" role="img" aria-label=${D(`Approved automatically.`)}>
    ${T(`automatic`)}<span class="roomy">${D(`Auto`)}</span>
  </span>`,cf=class extends lr{render(){let{status:e,output:t,progress:n,agent:r}=this.row,i=e===`running`||e===`waiting`,a=k`<p class="tool-reason">
      <span class="muted">${D(`Your reason`)}</span> <span class="verbatim">${t}</span>
    </p>`;return k`${super.render()}${e===`denied`&&t?a:A}
    ${i&&n?uf(n):A}
    ${i&&r&&!this.open?df(r):A}`}renderSummary(){let{durationMs:e,autoApproved:t,diff:n,images:r,agent:i,refused:a}=this.row,o=a?`denied`:this.row.status,[s,c]=[S(this.row),en(this.row)],l=o===`done`&&it(this.row),u=e!==null&&o!==`denied`;return k`${i?T(`bot`):A}<span class="tool-name ellipsis">${s}</span>
      <span class="tool-subject ellipsis">${E(c)}</span>
      ${n?k`<span class="tool-counts">${ti(n)}</span>`:A}
      ${r?.length?k`<span class="tool-mark" role="img" aria-label=${D(`Has an image`)}>${T(`image`)}</span>`:A}
      ${t?sf():A}
      ${u?k`<span class="tool-duration">${of(e)}</span>`:A}
      <span class="tool-status ${l?``:o}">
        ${T(l?`play`:af[o].icon)}
        <span class=${o===`done`?`for-screen-readers`:``}>
          ${o===`running`&&i?.background?D(`Background`):af[o].label()}
        </span>
      </span>`}renderBody(){let{name:e,fields:t,diff:n,output:r,omitted:i,outputBlob:a,images:o=[],agent:s,status:c,autoApproved:l}=this.row,u=c!==`denied`&&!!(r||i||a),d=!t.length&&!n&&!u&&!o.length&&!s;return k`${s?.rows.length?ep(s):A} ${o.map(t=>k`<ap-blob-image
        .blob=${t}
        .description=${D(O`Image from ${e}`)}
      ></ap-blob-image>`)}
      <div class="tool-body" tabindex="0">
        ${le(t,n)}
        ${u?k`<ap-tool-output .start=${r} .omitted=${i} .blob=${a}></ap-tool-output>`:A}
        ${d?lf(D(`No arguments or output.`)):A}
        ${l?lf(D(`Approved automatically.`)):A}
      </div>`}};s([u({attribute:!1})],cf.prototype,`row`,void 0),cf=s([f(`ap-tool-card`)],cf);var lf=e=>k`<p class="tool-hint">${e}</p>`,uf=({done:e,total:n,current:r})=>k`<div class="tool-progress" aria-live="off">
    <p><span class="ellipsis">${r}</span> <span>${e} / ${n}</span></p>
    ${t(n?e/n:0)}
  </div>`;function df({rows:e}){let t=e=>e.kind===`tool`?k`<b>${S(e)}</b> ${E(en(e))}`:e.kind===`thinking`?D(`Thinking…`):e.text.slice(0,200);return e.length?k`<div class="live-steps" aria-live="off">
    ${e.slice(-3).map(e=>k`<p class="ellipsis">${t(e)}</p>`)}
  </div>`:A}function ep({rows:e,earlier:t}){return k`<div
    class="agent-steps"
    role="group"
    aria-label=${D(`The subagent’s steps`)}
    aria-live="off"
  >
    ${t?lf(D(O`Earlier steps that are not shown: ${t}`)):A}
    ${v(e,({id:e})=>e,tp)}
  </div>`}function tp(e){return e.kind===`tool`?k`<ap-tool-card .row=${e}></ap-tool-card>`:e.kind===`thinking`?k`<ap-thinking .row=${e}></ap-thinking>`:k`<ap-markdown .text=${e.text} .streaming=${e.streaming}></ap-markdown>`}var np=class extends lr{constructor(...e){super(...e),this.text=``}renderSummary(){return k`${T(`send`)}<span class="ellipsis"
        >${D(`The panel asked Claude to go on`)}</span
      >`}renderBody(){return k`<p class="verbatim" lang="en">${this.text}</p>`}};s([u({attribute:!1})],np.prototype,`text`,void 0),np=s([f(`ap-panel-message`)],np);function q(e){return new Promise((t,n)=>{e.oncomplete=e.onsuccess=()=>t(e.result),e.onabort=e.onerror=()=>n(e.error)})}function rp(e,t){let n,r=()=>{if(n)return n;let r=indexedDB.open(e);return r.onupgradeneeded=()=>r.result.createObjectStore(t),n=q(r),n.then(e=>{e.onclose=()=>n=void 0},()=>{n=void 0}),n};return(e,n)=>r().then(r=>n(r.transaction(t,e).objectStore(t)))}var ip;function ap(){return ip||=rp(`keyval-store`,`keyval`)}function op(e=ap()){return e(`readonly`,e=>{if(e.getAll&&e.getAllKeys)return Promise.all([q(e.getAllKeys()),q(e.getAll())]).then(([e,t])=>e.map((e,n)=>[e,t[n]]));let t=[];return function(e,t){return e.openCursor().onsuccess=function(){this.result&&(t(this.result),this.result.continue())},q(e.transaction)}(e,e=>t.push([e.key,e.value])).then(()=>t)})}var sp=e=>e.replace(/\/.*/s,``),cp=e=>typeof e?.revision==`number`?e.revision:0;function lp(e,t){return[...e].filter(([e])=>e.startsWith(`${t}/`)).map(([e,n])=>[e.slice(t.length+1),n])}var up=({text:e,saving:t})=>!t&&e.trim()!==``&&e.length<=1e6,dp=class{constructor(e,t,n,r){this.records=e,this.view=t,this.drafts=n,this.worker=r,this.rescue=new g.State(null),this.edits=new g.State(new Map)}get(e){return this.edits.get().get(e)}begin({id:e,text:t}){let n=this.view.conversationId.get();this.keep(e,{conversation:n,text:t,original:t,savedAs:null,saving:!1})}type(e,t){let n=this.get(e);n&&this.keep(e,{...n,text:t.toWellFormed()})}save(e){let t=this.get(e);if(!t||!up(t))return;if(t.text===t.original)return this.close(e);let n=crypto.randomUUID();this.keep(e,{...t,savedAs:n,saving:!0}),this.worker.dispatch(n,{type:`editQueued`,message:e,text:t.text},t.conversation).catch(()=>this.moveToDraft(e,`unconfirmed`))}close(e){let t=new Map(this.edits.get());t.delete(e),this.edits.set(t),this.records.remove(`edit/${e}`)}restore(e){for(let[t,n]of lp(e,`edit`)){let{conversation:e,text:r,original:i}=n;if(typeof e!=`string`||this.get(t)||typeof r!=`string`||typeof i!=`string`)continue;let a=typeof n.savedAs==`string`?n.savedAs:null;this.keep(t,{conversation:e,text:r,original:i,savedAs:a,saving:!1})}this.followView()}followView(){let{state:e}=this.view.connection.get();if(!(e===`connecting`||e===`active`&&!this.view.summary.get()))for(let[t,{savedAs:n}]of this.edits.get())n&&this.userRow(n)?this.close(t):e===`active`?this.userRow(t)?.held||this.moveToDraft(t,`tooLate`):this.moveToDraft(t,`unconfirmed`)}userRow(e){let t=this.view.rows.get().findLast(t=>t.id===e)?.get();return t?.kind===`user`?t:void 0}moveToDraft(e,t){let n=this.get(e);n&&(n.text!==n.original&&n.text.trim()&&(this.drafts.append(n.conversation,n.text),this.rescue.set({conversation:n.conversation,cause:t})),this.close(e))}keep(e,t){this.edits.set(new Map(this.edits.get()).set(e,t)),this.records.save(`edit/${e}`,t)}},J=class extends o{constructor(...e){super(...e),this.message=``}get edit(){return this.panel.queuedEdits.get(this.message)}render(){let{edit:e}=this;if(!e)return A;let t=cc(e.text),n=e=>t=>y(t)||e();return k`<div class="queued-editor" @keydown=${this.cancelOnEscape}>
      <textarea
        rows="3"
        spellcheck="false"
        aria-label=${D(`Edit queued text`)}
        ?readonly=${e.saving}
        @input=${this.keepText}
        @keydown=${this.saveOnEnter}
      ></textarea>
      <div role="alert">${t?C(`warning`,t):A}</div>
      <div class="actions">
        <button
          class="primary"
          ?disabled=${!up(e)||!this.panel.view.active.get()}
          @click=${n(()=>this.save())}
        >
          ${D(`Save`)}
        </button>
        <button ?disabled=${e.saving} @click=${n(()=>this.cancel())}>
          ${D(`Cancel`)}
        </button>
      </div>
    </div>`}firstUpdated(){let e=this.querySelector(`textarea`);e&&(e.value=this.edit?.text??``,e.focus())}keepText({target:e}){this.panel.queuedEdits.type(this.message,e.value)}saveOnEnter(e){d(e,this.panel.sendKey.get())&&(e.preventDefault(),e.repeat||this.save())}cancelOnEscape(e){e.key===`Escape`&&(e.stopPropagation(),e.repeat||ee(e)||this.edit?.saving||this.cancel())}save(){this.edit&&up(this.edit)&&this.panel.view.active.get()&&(this.dispatchEvent(new p),this.panel.queuedEdits.save(this.message))}cancel(){this.dispatchEvent(new p),this.panel.queuedEdits.close(this.message)}};s([u({attribute:!1})],J.prototype,`panel`,void 0),s([u({attribute:!1})],J.prototype,`message`,void 0),J=s([f(`ap-queued-editor`)],J);var em={compiling:()=>D(`Queued until Unity has compiled`),cliDown:()=>D(`Queued until Claude Code is running`)};function tm(e,t){if(e.fromPanel)return k`<ap-panel-message .text=${e.text}></ap-panel-message>${nm(e)}`;let n=e.held&&t.queuedEdits.get(e.id),r=n?k`<ap-queued-editor .panel=${t} .message=${e.id}></ap-queued-editor>`:k`<p class="verbatim">${e.text}</p>`,i=k`<ap-attachment-list
    .panel=${t}
    .attachments=${e.attachments??[]}
  ></ap-attachment-list>`;return k`<div class="bubble">
    <span class="for-screen-readers">${D(`You:`)}</span>
    ${r} ${e.attachments?.length?i:A}
    ${nm(e,e.held&&!n?function(e,t){let n=!t.view.active.get();return k`<div class="actions">
    <button ?disabled=${n} @click=${()=>t.queuedEdits.begin(e)}>
      ${D(`Edit`)}
    </button>
    <button ?disabled=${n} @click=${n=>{y(n)||(n.target?.dispatchEvent(new p),t.act({type:`withdraw`,message:e.id}))}}>${D(`Withdraw`)}</button>
  </div>`}(e,t):A)}
  </div>`}function nm({queued:e,held:t},n=A){return e?k`<div class="queue-state">
    <p class="queued">${T(`clock`)}${t?em[t]():D(`Queued`)}</p>
    ${n}
  </div>`:A}var Y=class extends o{render(){let e=this.row.get(),t=`streaming`in e&&e.streaming;return m(e.id,k`<div class="row ${e.kind}" data-row=${e.id} aria-busy=${t}>
        ${rm(e,this.panel)}
      </div>`)}};s([u({attribute:!1})],Y.prototype,`panel`,void 0),s([u({attribute:!1})],Y.prototype,`row`,void 0),Y=s([f(`ap-row`)],Y);function rm(e,t){switch(e.kind){case`user`:return[tm(e,t),cd(e,t)];case`text`:return[tp(e),cd(e,t)];case`thinking`:case`tool`:return tp(e);case`receipt`:return G(k`<ap-receipt .panel=${t} .row=${e}></ap-receipt>`);case`proof`:return G(k`<ap-proof .panel=${t} .row=${e}></ap-proof>`);case`note`:return dd(e)}}var im=24,am=class{constructor(e,t,n){this.scroller=e,this.content=t,this.listener=n,this.position=null,this.knownTop=null,this.mayFollowAgain=!1,this.observer=new ResizeObserver(()=>this.settle()),e.addEventListener(`scroll`,()=>this.noticeScroll(),{passive:!0}),this.observer.observe(e),this.observer.observe(t)}hold(e){this.position=e,this.knownTop=null,this.settleSoon()}settleSoon(){this.observer.unobserve(this.content),this.observer.observe(this.content)}holdWhatShows(){this.move(this.measure()),this.mayFollowAgain=!0,this.settleSoon()}get distanceToEnd(){let{scrollHeight:e,scrollTop:t,clientHeight:n}=this.scroller;return e-t-n}settle(){this.noticeScroll();let e=this.anchor(),{scroller:t}=this;if(e&&this.position){let n=this.position.offset-this.depthIn(e);Math.abs(n)>=1&&(t.scrollTop+=n)}else t.scrollTop=t.scrollHeight;this.knownTop=t.scrollTop,this.mayFollowAgain&&this.distanceToEnd<=1&&this.move(null),this.mayFollowAgain=!1,this.listener.settled(this.distanceToEnd<=im)}noticeScroll(){if(this.knownTop===null)return;let e=this.scroller.scrollTop-this.knownTop;if(e===0||(this.knownTop=this.scroller.scrollTop,e<0&&this.distanceToEnd<=1))return;let t=this.distanceToEnd<=im;this.move(e>0&&t?null:this.measure()),this.listener.settled(t)}move(e){e!==this.position&&(this.position=e,this.listener.moved(e))}anchor(){if(!this.position)return null;let e=this.content.querySelector(`[data-row="${CSS.escape(this.position.row)}"]`),{part:t}=this.position;return(t===null?null:e?.querySelectorAll(`.blocks`)[t])??e}measure(){let e=this.firstShown(this.content.querySelectorAll(`:scope > .rows`));if(e?.matches(`.unrendered`))return this.estimate(e);let t=[...e?.querySelectorAll(`[data-row]`)??[]],n=this.firstShown(t)??t.at(-1);if(n?.dataset.row===void 0)return null;let r=[...n.querySelectorAll(`.blocks`)],i=r.length>1?this.firstShown(r):void 0;return{row:n.dataset.row,part:i?r.indexOf(i):null,offset:this.depthIn(i??n)}}estimate(e){let t=e.nextElementSibling?.querySelector(`[data-row]`);if(t?.dataset.row&&-this.depthIn(t)<this.scroller.clientHeight)return{row:t.dataset.row,part:null,offset:this.depthIn(t)};let n=this.listener.rowWithin(e,this.depthIn(e)/e.clientHeight);return n===void 0?this.position:{row:n,part:null,offset:0}}firstShown(e){let{top:t}=this.scroller.getBoundingClientRect();return[...e].find(e=>e.getBoundingClientRect().bottom>t)}depthIn(e){return this.scroller.getBoundingClientRect().top-e.getBoundingClientRect().top}},om=3,X=class extends o{constructor(...e){super(...e),this.rows=[],this.open=!1,this.touched=new Set}expand(){this.open=!0}render(){let e=this.rows.map(e=>e.get()).filter(e=>e.kind===`tool`).slice(0,-3).filter(({status:e,diff:t})=>e===`done`&&!t),t=e.length>=om?e:[],n=new Set(this.open?[]:t.map(({id:e})=>e));return k`<div class="run">
      ${t.length?this.head(t):A} ${v(this.rows,({id:e})=>e,e=>n.has(e.id)&&!this.touched.has(e.id)?k`<div data-row=${e.id} data-folded></div>`:k`<ap-row
            .panel=${this.panel}
            .row=${e}
            @click=${()=>this.touched.add(e.id)}
          ></ap-row>`)}
    </div>`}head(e){let t=[...Map.groupBy(e,({name:e})=>S({name:e}))].map(([e,{length:t}])=>t>1?`${e} ×${t}`:e);return k`<button
      class="flat run-head"
      aria-live="off"
      aria-expanded=${this.open}
      @click=${this.toggle}
    >
      ${T(`chevron`)}<span class="run-count">${D(O`${e.length} earlier calls`)}</span>
      <span class="ellipsis">${t.join(`, `)}</span>
    </button>`}toggle(){this.touched.clear(),this.open=!this.open}};s([u({attribute:!1})],X.prototype,`panel`,void 0),s([u({attribute:!1})],X.prototype,`rows`,void 0),s([_()],X.prototype,`open`,void 0),X=s([f(`ap-tool-run`)],X);var sm=j`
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
`,cm=j`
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
`,Z=class extends w{constructor(...e){super(...e),this.atEnd=!0,this.groups=new od(this,()=>!this.panel.transcript.position(this.panel.view.conversationId.get()))}static{this.styles=[x,dr,ie,a,c,cm,sm,rd]}followEnd(){this.panel.transcript.setPosition(this.panel.view.conversationId.get(),null),this.keeper?.hold(null)}holdWhatShows(){this.keeper?.holdWhatShows()}goTo(e){let t={row:e,part:null,offset:0};this.panel.transcript.setPosition(this.panel.view.conversationId.get(),t),this.keeper?.hold(t),this.requestUpdate()}render(){let{rows:e,active:t,conversationId:n}=this.panel.view;n.get()!==this.shownConversation&&this.groups.forget(),this.shownConversation=n.get();let r=this.panel.transcript.position(this.shownConversation),i=this.groups.arrange(e.get(),r?.row);return k`<div
        class="scroller"
        role="log"
        tabindex=${e.get().length?0:-1}
        aria-label=${D(`Conversation`)}
        aria-live=${t.get()?`polite`:`off`}
      >
        <div class="content" @click=${this.holdOpenedRow}>
          ${v(i,({key:e})=>e,e=>this.group(e))}
        </div>
      </div>
      <button class="jump" ?hidden=${this.atEnd} @click=${this.jump}>
        ${T(`arrowDown`)}${D(`Jump to latest`)}
      </button>`}updated(){let{view:e,transcript:t}=this.panel;this.keeper??=new am(this.scroller,this.content,{moved:n=>t.setPosition(e.conversationId.get(),n),settled:e=>this.atEnd=e,rowWithin:(e,t)=>this.groups.rowWithin(e,t)}),this.groups.watch(this.scroller);let n=e.conversationId.get(),r=`${e.connection.get().state}/${n}`;r===this.source?e.rows.get()!==this.shownRows&&this.keeper.settleSoon():this.keeper.hold(t.position(n)),this.shownRows=e.rows.get(),this.source=r}group({key:e,rows:t,latest:n,rendered:r}){if(!r)return k`<div class="rows unrendered" data-group=${e}></div>`;let{panel:i}=this,a=e=>e[0].kind===`tool`?k`<ap-tool-run .panel=${i} .rows=${e}></ap-tool-run>`:k`<ap-row .panel=${i} .row=${e[0]}></ap-row>`;return k`<div class="rows" data-group=${e} aria-live=${n?A:`off`}>
      ${ue(t,()=>v(sd(t),([{id:e}])=>e,a))}
    </div>`}holdOpenedRow(e){e.composedPath().some(e=>e instanceof Element&&e.matches(`summary, [aria-expanded]`))&&this.holdWhatShows()}jump(){this.followEnd(),this.dispatchEvent(new p)}};s([h(`.scroller`)],Z.prototype,`scroller`,void 0),s([h(`.content`)],Z.prototype,`content`,void 0),s([_()],Z.prototype,`atEnd`,void 0),Z=s([f(`ap-transcript`)],Z);var Q=class extends w{static{this.styles=[x,lo]}constructor(){super(),this.page=null,this.finding=!1,this.unconfirmed=null,this.collapsedRequest=null,this.composerShown=!1,this.settingsRequestsSeen=0,this.onKey=e=>{!this.standby&&this.isFindKey(e)&&(e.preventDefault(),this.openFind()),e.key!==`Escape`||e.repeat||ee(e)||(this.unconfirmed||this.page?this.backToChat():this.finding?this.closeFind():this.panel.view.busy.get()&&this.panel.act({type:`stop`}))},this.addEventListener(`ap-done`,()=>this.backToChat()),this.addEventListener(`ap-switch-chat`,e=>this.switchChat(e.intent)),this.addEventListener(`ap-open-page`,e=>this.togglePage(e.page)),this.addEventListener(`ap-collapse`,e=>this.collapseRequest(e.collapsed)),this.addEventListener(`ap-sent`,()=>{this.page=null,this.transcript.followEnd()})}connectedCallback(){super.connectedCallback(),window.addEventListener(`keydown`,this.onKey)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener(`keydown`,this.onKey)}get standby(){return this.panel.view.connection.get().state===`standby`}willUpdate(){es(this.panel.appearance.get()),this.panel.view.busy.get()?G(A):this.unconfirmed=null;let e=this.panel.settingsRequests.get();e>this.settingsRequestsSeen&&this.openPage({name:`settings`}),this.settingsRequestsSeen=e}render(){let{panel:e,standby:t}=this,n=e.view.summary.get();return k`<header>${this.toolbar()}</header>
      <main>
        ${this.unconfirmed?this.confirmation(this.unconfirmed):A}
        <ap-banners .panel=${e}></ap-banners>
        ${this.finding&&!t?this.find():A}
        <div class="desk">
          <div class="stage">
            <ap-transcript .panel=${e} ?inert=${t||this.page!==null}></ap-transcript>
            ${this.cover()}
          </div>
          ${ru(!!(n?.interruption??n?.pause??n?.stalled),k`<ap-turn-offers .panel=${e} ?hidden=${t}></ap-turn-offers>`)}
          ${ru(!!n?.permission,k`<ap-permission-card .panel=${e} ?collapsed=${this.collapsedRequest===n?.permission?.id}></ap-permission-card>`)}
        </div>
        ${n?.setup&&!t?G(k`<ap-setup-card .panel=${e}></ap-setup-card>`):A}
        <div class="asides" ?hidden=${t}>
          ${n?.session.tasks.length?G(k`<ap-task-list .panel=${e}></ap-task-list>`):A}
          ${n?.unapplied?m(n.conversationId,G(k`<ap-unapplied-bar .panel=${e}></ap-unapplied-bar>`)):A}
          <ap-error-chip .panel=${e}></ap-error-chip>
        </div>
        <ap-composer .panel=${e} ?hidden=${t}></ap-composer>
      </main>
      <footer ?hidden=${t}><ap-status-line .panel=${e}></ap-status-line></footer>`}updated(e){!this.standby&&!this.composerShown&&this.composer.focus(),this.composerShown=!this.standby,e.has(`page`)&&this.closeButton?.focus(),e.has(`unconfirmed`)&&this.keepWorking?.focus()}toolbar(){let{view:e}=this.panel,t=(e,t,n,r)=>k`<button
        class="flat tip"
        aria-label=${t}
        aria-pressed=${n}
        ?disabled=${this.standby}
        @click=${r}
      >
        ${T(e)}<span class="wide-only">${t}</span>
      </button>`,n=(e,n)=>t(e,n,this.page?.name===e,()=>this.togglePage({name:e}));return k`<button
        class="flat"
        ?disabled=${!e.active.get()}
        @click=${()=>this.switchChat({type:`newChat`})}
      >
        ${T(`plus`)}${D(`New chat`)}
      </button>
      <h1 class="ellipsis">${e.summary.get()?.editor.facts?.projectName||`Agent Panel`}</h1>
      ${t(`search`,D(`Find`),this.finding,()=>this.finding?this.closeFind():this.openFind())}
      ${n(`history`,D(`History`))} ${n(`settings`,D(`Settings`))}`}find(){let{panel:e,transcript:t}=this,n=k`<ap-find-bar
      .panel=${e}
      .transcript=${t}
      @close=${this.closeFind}
    ></ap-find-bar>`;return m(e.view.conversationId.get(),G(n))}cover(){let{panel:e}=this,t=e.view.connection.get();return t.state===`standby`?su(e,t.holder):this.page?m(this.page.name,k`<div class="page">
        <div class="sheet">
          <button
            class="flat close"
            aria-label=${D(`Back to the chat`)}
            @click=${this.backToChat}
          >
            ${T(`close`)}
          </button>
          ${iu(this.page,e)}
        </div>
      </div>`):e.view.rows.get().length?A:ou(e)}confirmation(e){let t=k`<p id="question">
        ${D(`Claude is still working. Leaving this chat ends the turn.`)}
      </p>
      <div class="actions">
        <button @click=${()=>this.leaveChat(e)}>${D(`End the turn and leave`)}</button>
        <button class="keep-working" @click=${this.backToChat}>${D(`Keep working`)}</button>
      </div>`;return k`<div class="confirmation" role="alertdialog" aria-labelledby="question">
      ${C(`warning`,t)}
    </div>`}switchChat(e){this.panel.view.busy.get()?this.unconfirmed=e:this.leaveChat(e)}leaveChat(e){this.panel.act(e),this.backToChat()}collapseRequest(e){let t=this.panel.view.summary.get()?.permission;this.collapsedRequest=e&&t?t.id:null}togglePage(e){this.page?.name===e.name?this.backToChat():this.openPage(e)}openFind(){this.backToChat(),this.finding=!0,this.findBar?.focus()}closeFind(){this.composer.focus(),this.finding=!1}openPage(e){this.finding=!1,this.page=e,this.collapseRequest(!0)}backToChat(){this.composer.focus(),this.page=null,this.unconfirmed=null}isFindKey({key:e,ctrlKey:t,metaKey:n,altKey:r,shiftKey:i}){let a=this.panel.view.summary.get()?.host.platform===`macos`;return(n||t&&!a)&&!r&&!i&&e.toLowerCase()===`f`}};s([h(`ap-composer`)],Q.prototype,`composer`,void 0),s([h(`ap-transcript`)],Q.prototype,`transcript`,void 0),s([h(`.keep-working`)],Q.prototype,`keepWorking`,void 0),s([h(`ap-find-bar`)],Q.prototype,`findBar`,void 0),s([h(`.close`)],Q.prototype,`closeButton`,void 0),s([_()],Q.prototype,`page`,void 0),s([_()],Q.prototype,`finding`,void 0),s([_()],Q.prototype,`unconfirmed`,void 0),s([_()],Q.prototype,`collapsedRequest`,void 0),Q=s([f(`ap-app`)],Q);var lm=class{constructor(e,t,n=Date.now){this.view=e,this.isWatched=t,this.now=n,this.onAlert=()=>{},this.told=null,this.turn=null}followView(){let{active:e,busy:t,conversationId:n,summary:r}=this.view,[i,a,o]=[r.get(),n.get(),this.turn];if(!i||!e.get())return;this.turn=t.get()?o?.chat===a?o:{chat:a,since:this.now()}:null;let s=i.editor.facts?.focused===!1&&!this.isWatched(),c=o?.chat===a&&!this.turn,l=um(i);l===null&&(this.told=null),l!==null&&l!==this.told&&s&&(i.permission||c)?(this.told=l,this.onAlert(`waiting`)):c&&s&&this.now()-o.since>=6e4&&this.onAlert(`done`)}},um=({permission:e,pause:t,interruption:n})=>e?.id??t?.cause??(n?.continuing===!1?n.cause:null),dm=class{constructor(e){this.view=e,this.onChange=()=>{},this.state=null,this.turnSeenIn=null}followView(){let{active:e,busy:t,conversationId:n}=this.view;t.get()?this.turnSeenIn=n.get():e.get()&&this.turnSeenIn===n.get()||(this.turnSeenIn=null);let r=this.present();r!==this.state&&(this.state=r,this.onChange(r))}present(){let e=this.view.summary.get();return!e||!this.view.active.get()?`none`:e.permission||e.setup?.kind===`trust`?`waiting`:this.turnSeenIn!==null&&!this.view.busy.get()?`done`:`none`}};function eh(e,{revision:t,...n}){return{key:e,revision:t,body:JSON.stringify(ur(ot,n))}}function th({revision:e,body:t}){let n=function(e){try{return JSON.parse(e)}catch{return null}}(t);if(sr(ot,n))return`newerRelease`;let r=ln(ot,n);return r&&cr({...r,revision:e})}var nh=(e,t)=>e.join()===t.join(),rh=class{constructor(e,t,n=Date.now){this.records=e,this.mirror=t,this.now=n,this.foundNewer=new g.State(!1),this.drafts=new Map,this.queued=new Set,this.composing=!1}get(e){return this.signal(e).get()}edit(e,t,n,r){let i=this.get(e),a={...i,text:t.toWellFormed(),selectionStart:n,selectionEnd:r};a.text===i.text?(n!==i.selectionStart||r!==i.selectionEnd)&&this.keep(e,a):this.revise(e,a)}append(e,t){let n=this.get(e).text;if(n===t||n.endsWith(`

${t}`))return;let r=n?`${n}

${t}`:t;this.edit(e,r,r.length,r.length)}attach(e,t){let n=this.get(e),r=ar(n.attachments,t);r.length>n.attachments.length&&this.revise(e,{...n,attachments:r})}detach(e,t){let n=this.get(e),r=n.attachments.filter(e=>e.id!==t);this.revise(e,{...n,attachments:r})}markPending(e,{text:t,attachmentIds:n}){let r=this.get(e),{pending:i}=r;if(i?.text===t&&nh(i.attachmentIds,n))return i.id;let a=crypto.randomUUID();return this.revise(e,{...r,pending:{id:a,text:t,attachmentIds:n}}),a}markQueued(e){for(let t of e)this.queued.add(t);this.clearQueued()}setComposing(e){this.composing=e,this.clearQueued()}restore(e){for(let[t,n]of lp(e,`draft`)){let e=cr(n);e&&e.revision>this.get(t).revision&&this.signal(t).set(e)}}receive(t){for(let n of t){let t=th(n),r=this.get(n.key);if(t===`newerRelease`&&this.foundNewer.set(!0),!t||t===`newerRelease`||t.revision<r.revision)continue;let i=t.text===r.text&&nh(e(t.attachments),e(r.attachments));(t.revision>r.revision||!i)&&this.keep(n.key,t)}this.clearQueued()}mirrorAll(){for(let[e,t]of this.drafts)t.get().revision>0&&this.mirror(eh(e,t.get()))}clearQueued(){if(!this.composing)for(let[e,t]of this.drafts){let n=t.get();n.pending&&this.queued.has(n.pending.id)&&this.revise(e,{...er(n,n.pending),pending:null})}}revise(e,t){let n={...t,revision:Math.max(t.revision+1,this.now())};this.keep(e,n),this.mirror(eh(e,n))}keep(e,t){this.signal(e).set(t),this.records.save(`draft/${e}`,t)}signal(e){let t=this.drafts.get(e);return t||this.drafts.set(e,t=new g.State(oe)),t}},ih=class{constructor(e,t){this.view=e,this.worker=t,this.failure=new g.State(null),this.paths=new Map,this.asked=new Set,this.waiting=[],this.round=new g.State(0),this.reachable=!1,this.busy=!1}pathOf(e){let t=this.signal(e).get();return t===null?(this.round.get(),this.reachable&&!this.asked.has(e)&&(this.asked.add(e),this.waiting.push(e)===1&&setTimeout(()=>this.askWaiting())),null):t}async open(e,t){let n=this.signal(e).get();if(n!==null){this.failure.set(null);try{await this.worker.query(`reveal`,{path:n,line:t})}catch(t){this.failure.set(`${n}: ${r(t)}`),this.asked.delete(e),this.signal(e).set(null)}}}followView(){let{active:e,busy:t,summary:n}=this.view,r=e.get()&&n.get()?.editor.link===`connected`,i=r&&(!this.reachable||this.busy&&!t.get());this.reachable=r,this.busy=t.get(),i&&(this.asked.clear(),this.round.set(this.round.get()+1))}askWaiting(){for(;this.waiting.length;){let e=this.waiting.splice(0,200);this.worker.query(`locate`,{names:e}).then(t=>e.forEach((e,n)=>this.signal(e).set(t[n]??null)),()=>void 0)}}signal(e){let t=this.paths.get(e);return t||this.paths.set(e,t=new g.State(null)),t}},ah=class{constructor(e,t){this.drafts=e,this.deliver=t,this.inFlight=[],this.last=Promise.resolve(`queued`)}send(t){let n=this.unsent(t),{text:r,attachments:i}=n;if(ut(n))return Promise.resolve(`nothingToSend`);if(r.length>1e6)return Promise.resolve(`tooLong`);if(i.length>20)return Promise.resolve(`tooManyAttachments`);let a={conversation:t,text:r,attachmentIds:e(i)},o=async e=>{try{return e===`queued`?(a.id=this.drafts.markPending(t,a),await this.deliver(t,a.id,r,i),this.drafts.markQueued([a.id]),`queued`):e}catch{return`unconfirmed`}finally{this.inFlight.shift()}},s=this.inFlight.push(a)===1;return this.last=s?o(`queued`):this.last.then(o)}unsent(e){let t=this.drafts.get(e);return this.inFlight.filter(n=>n.conversation===e&&(n.id===void 0||n.id===t.pending?.id)).reduce(er,t)}},oh=`rewind`,sh=class{constructor(e,t,n){this.records=e,this.view=t,this.drafts=n,this.expected=null}expect({id:e,text:t,attachments:n=[]}){let r=this.view.conversationId.get(),i=this.view.rows.get().at(-1)?.id??``;this.expected={conversation:r,message:e,text:t,attachments:n,lastRow:i},this.records.save(oh,this.expected)}restore(e){let{conversation:t,message:n,text:r,attachments:i,lastRow:a}=e.get(oh)??{};typeof t==`string`&&typeof n==`string`&&typeof r==`string`&&typeof a==`string`&&(this.expected??={conversation:t,message:n,text:r,attachments:nn(i),lastRow:a},this.followRows())}followRows(){let{expected:e,view:t}=this;if(!e||t.summary.get()?.conversationId!==e.conversation)return;let n=t.rows.get();if(n.findLast(({id:t})=>t===e.message)){let t=n.at(-1)?.get();if(!(t?.kind===`note`&&[`rewindFailed`,`rewindHeldBack`].includes(t.code))||t.id===e.lastRow)return}else e.text&&this.drafts.append(e.conversation,e.text),this.drafts.attach(e.conversation,e.attachments);this.expected=null,this.records.remove(oh)}},ch=2e5,lh=300,uh=class{constructor(e,t){this.records=e,this.view=t,this.positions=new Map,this.timer=0}position(e){return this.positions.get(e)??null}setPosition(e,t){this.positions.set(e,t),t?this.records.save(`scroll/${e}`,t):this.records.remove(`scroll/${e}`)}restore(e,t){for(let[t,{row:n,part:r,offset:i}]of lp(e,`scroll`))this.positions.has(t)||typeof n!=`string`||typeof i!=`number`||this.positions.set(t,{row:n,part:typeof r==`number`?r:null,offset:i});this.tailOwner??=t;let n=e.get(`tail/${t}`)?.rows;return Array.isArray(n)?n.filter(dh):[]}rowsChanged(e){e.length>0&&e.every(e=>`streaming`in e&&e.streaming)?this.timer||=window.setTimeout(()=>this.saveTail(),lh):this.saveTail()}saveTail(){clearTimeout(this.timer),this.timer=0;let e=this.view.conversationId.get(),t=this.view.rows.get().slice(-60);this.records.save(`tail/${e}`,{rows:eg(t.map(e=>e.get()))}),this.tailOwner!==void 0&&this.tailOwner!==e&&this.records.remove(`tail/${this.tailOwner}`),this.tailOwner=e}};function dh(e){return!ct(e)||typeof e.id!=`string`?!1:e.kind===`tool`?Array.isArray(e.fields):e.kind===`receipt`?Array.isArray(e.changes):typeof(e.kind===`note`?e.code:e.text)==`string`}function eg(e){let t=[],n=ch;for(let r of e.toReversed()){let e=tg(r)>n?ng(r,n):r;if(!e||(t.unshift(`streaming`in e?{...e,streaming:!1}:e),(n-=tg(e))<=0))break}return t}function tg(e){return e.kind===`text`||e.kind===`thinking`?e.text.length:JSON.stringify(e).length}function ng(e,t){let n=e=>e.length>t?`…${e.slice(-t)}`.toWellFormed():e;switch(e.kind){case`receipt`:case`proof`:return null;case`note`:return{...e,detail:e.detail.slice(0,t)};case`tool`:{let t=e.omitted+e.output.length;return{...e,fields:[],diff:null,output:``,omitted:t,agent:void 0}}case`user`:return{...e,text:n(e.text),attachments:void 0};default:return{...e,text:n(e.text)}}}var rg=class extends g.State{constructor(e){super(e),this.id=e.id,this.kind=e.kind}},ig=class{constructor(){this.connection=new g.State({state:`connecting`}),this.health=new g.State({browser:null,journalError:null}),this.summary=new g.State(null),this.conversationId=new g.State(lt),this.newErrors=new g.State(null),this.newerData=new g.State(!1),this.rows=new g.State([]),this.active=new g.Computed(()=>this.connection.get().state===`active`),this.busy=new g.Computed(()=>{let e=this.summary.get()?.activity??`off`;return this.active.get()&&![`off`,`starting`,`idle`].includes(e)})}apply({connection:e,health:t,summary:n,newErrors:r,newerData:i,rows:a}){e&&this.connection.set(e),t&&this.health.set(t),n&&(this.summary.set(n),this.conversationId.set(n.conversationId)),r!==void 0&&this.newErrors.set(r),i!==void 0&&this.newerData.set(i),a&&this.applyRows(a)}showCached(e,t){this.conversationId.set(e),this.rows.set(t.map(e=>new rg(e)))}applyRows({length:e,changed:t}){let n=this.rows.get(),r=e===n.length?null:n.slice(0,e);for(let[e,i]of t){let t=n[e];t?.id===i.id&&t.kind===i.kind?t.set(i):(r??=[...n])[e]=new rg(i)}r&&this.rows.set(r)}},ag=class{constructor(e,t,n){this.surface=e,this.worker=t,this.records=n,this.view=new ig,this.attention=new dm(this.view),this.alerts=new lm(this.view,()=>this.surface===`tab`&&document.hasFocus()),this.workerFailure=new g.State(null),this.actionFailed=new g.State(!1),this.appearance=new g.Computed(()=>dn(this.preferences.get(),navigator.language)),this.sendKey=new g.Computed(()=>this.preferences.get().sendKey),this.newerData=new g.Computed(()=>this.view.newerData.get()||this.records.foundNewer.get()||this.drafts.foundNewer.get()),this.settingsRequests=new g.State(0),this.outdated=Promise.withResolvers(),this.preferences=new g.State(ir()),this.firstAnswer=Promise.withResolvers(),this.portWasOpened=!1,this.drafts=new rh(n,e=>t.putDraft(e)),this.attaching=new ac(this.view,this.drafts,t),this.links=new ih(this.view,t),this.rewound=new sh(n,this.view,this.drafts),this.queuedEdits=new dp(n,this.view,this.drafts,t),this.readyToReload=this.outdated.promise.then(()=>n.written()),this.transcript=new uh(n,this.view),this.sender=new ah(this.drafts,async(e,n,r,i)=>{if(await this.firstAnswer.promise,e!==this.view.conversationId.get())throw Error(`The message was written for another conversation.`);let a={type:`send`,text:r,...i.length>0&&{attachments:i}};await t.dispatch(n,a,e)})}async restore(){let e=await this.records.load();this.drafts.restore(e),this.queuedEdits.restore(e),this.rewound.restore(e),this.portWasOpened&&this.drafts.mirrorAll();let t=ir(e.get(`page`)),n=this.transcript.restore(e,t.conversationId);this.view.summary.get()||(this.preferences.set(t),this.view.showCached(t.conversationId,n))}async send(){let{attaching:e}=this,t=this.view.conversationId.get();return e.underWay.get().length&&!await e.finished()?`attachingFailed`:(e.problems.set([]),this.queuedEdits.rescue.set(null),this.sender.send(t))}async act(e){this.actionFailed.set(!1);try{return await this.worker.dispatch(crypto.randomUUID(),e,this.view.conversationId.get()),!0}catch{return this.actionFailed.set(!0),!1}}portOpened(){this.portWasOpened=!0,this.drafts.mirrorAll()}viewChanged(e){if(this.view.apply(e),e.summary&&this.remember(e.summary),e.rows){let t=e.rows.changed.map(([,e])=>e);this.drafts.markQueued(t.filter(e=>e.kind===`user`).map(e=>e.id)),this.transcript.rowsChanged(t),this.rewound.followRows()}this.queuedEdits.followView(),this.attention.followView(),this.alerts.followView(),this.links.followView(),e.connection?.state===`active`&&this.actionFailed.set(!1);let{state:t}=this.view.connection.get();(t===`active`?this.view.summary.get():t!==`connecting`)&&this.firstAnswer.resolve()}draftsArrived(e){this.drafts.receive(e)}attachmentsArrived(e,t){this.attaching.add(e,t)}settingsRequested(){this.settingsRequests.set(this.settingsRequests.get()+1)}workerFailed(e){this.workerFailure.set(e),this.firstAnswer.resolve()}pageOutdated(){this.outdated.resolve()}remember(e){let t=this.preferences.get(),n=tn(t,e);JSON.stringify(n)!==JSON.stringify(t)&&(this.preferences.set(n),this.records.save(`page`,n))}},og=1500,sg=ce(),cg=new co(new Worker(new URL(new URL(`panel.worker-CIE_S0Nk.js`,import.meta.url).href,``+import.meta.url),{type:`module`})),$=new ag(sg.surface,cg,function(e,t=rp(`agent-panel/${e}`,`records`),n=nr){let r=new g.State(!1),i=e=>Object.hasOwn(n,sp(e)),a=e=>n[sp(e)];function o(e,t){let n=sr(a(e),t);return n&&r.set(!0),n}async function s(e){try{return await e()}catch(e){console.warn(`IndexedDB is not working, so this page may not be restored.`,e)}}let c=new Set;function l(e,n){let r=t=>{let r=t.get(e);return r.onsuccess=()=>{o(e,r.result)||n(t,r.result)},q(t.transaction)},i=s(()=>t(`readwrite`,r)).then(()=>void c.delete(i));c.add(i)}return{foundNewer:r,async load(){let e=new Map;for(let[n,r]of await s(()=>op(t))??[]){if(!i(n)||o(n,r))continue;let t=ln(a(n),r);t&&e.set(n,t)}return e},save(e,t){let n=ur(a(e),t);l(e,(t,r)=>{cp(ln(a(e),r))<=cp(n)&&t.put(n,e)})},remove:e=>l(e,t=>t.delete(e)),async written(){for(;c.size;)await Promise.all(c)}}}(i(location.pathname)));await Promise.race([$.restore(),new Promise(e=>setTimeout(e,og))]),sg.surface===`window`&&function(e){let t=(t,n)=>{for(let r of t)window.addEventListener(r,n,{capture:!0,signal:e})};ta(t),na(t),function(e){e([`copy`,`cut`],()=>{let e=function(){let e=M();return e?.value.slice(e.selectionStart??0,e.selectionEnd??0)||(getSelection()?.toString()??``)}();e&&re(e)})}(t),function(e){e([`click`,`auxclick`],e=>{let t=e.composedPath().find(e=>e instanceof HTMLAnchorElement);t?.href&&(e.preventDefault(),e.button!==2&&ri({type:`openUrl`,url:t.href}))})}(t),function(e){e([`focus`,`blur`],({target:e,type:t})=>{e===window&&document.documentElement.toggleAttribute(`data-unfocused`,t===`blur`)})}(t),function(e){let t=0;e([`focusin`,`keyup`,`input`,`click`],()=>{M()?.style.removeProperty(`caret-animation`),clearTimeout(t),t=window.setTimeout(()=>M()?.style.setProperty(`caret-animation`,`manual`),di)})}(t),function(e){e([`compositionstart`,`compositionend`],e=>{let[t]=e.composedPath();t instanceof Element&&t.toggleAttribute(`data-composing`,e.type===`compositionstart`)})}(t),function(e){let t=null;e([`keydown`,`keyup`],e=>t=e.type===`keydown`?e:null),e([`beforeinput`],e=>{e.inputType===`insertText`&&(t?.defaultPrevented&&t.key.toLowerCase()===e.data?.toLowerCase()||!M())&&e.preventDefault()})}(t)}(),$.attention.onChange=sg.surface===`window`?e=>ri({type:`attention`,state:e}):function(e){let t=document.title,n=`none`;function r(){let e=!document.hidden&&document.hasFocus();e&&n===`done`&&(n=`none`),e||n===`none`?document.title=t:n===`done`?document.title=D(O`✓ Done – ${t}`):document.title=D(O`● Waiting – ${t}`)}for(let t of[`focus`,`blur`,`visibilitychange`])window.addEventListener(t,r,{signal:e});return e=>{n=e,r()}}(),$.alerts.onAlert=e=>void at($,e).catch(()=>null),await es($.appearance.get()),document.body.append(Object.assign(document.createElement(`ap-app`),{panel:$})),$.readyToReload.then(()=>location.reload()),cg.connect(sg,$);