const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["./lazy-bundle-CcpmBKzg.js","./lit-iv3z9mOn.js","./preferences-B_d6uobw.js","./lit-localize-C2CFDusx.js","./ansi-7EQBhKgL.js","./rolldown-runtime-BLXQ4ufn.js"])))=>i.map(i=>d[i]);
import{$ as e,$t as t,A as n,At as r,B as i,Bt as a,C as o,D as s,Et as c,F as l,Ft as u,Gt as d,H as f,Ht as p,I as ee,It as m,J as te,K as ne,L as re,Lt as ie,Nt as h,Ot as g,Pt as ae,Q as _,Qt as v,Rt as oe,S as se,T as ce,Tt as le,U as ue,Ut as de,V as et,Vt as tt,Wt as nt,X as rt,Y as it,Z as at,Zt as y,a as ot,at as st,b as ct,bt as b,c as lt,ct as ut,d as dt,dt as en,en as x,et as tn,f as nn,ft as rn,gt as an,i as on,in as sn,it as cn,j as ln,jt as S,k as un,kt as C,l as dn,lt as er,mt as tr,n as nr,nn as rr,nt as w,o as ir,ot as ar,p as or,pt as sr,r as cr,rn as lr,rt as ur,s as dr,st as ei,tn as ti,tt as ni,u as ri,ut as ii,vt as T,w as E,wt as D,x as ai,xt as oi,yt as si,z as ci,zt as O}from"./preferences-B_d6uobw.js";import{n as k,r as A}from"./lit-localize-C2CFDusx.js";import{a as j,n as M,u as N}from"./lit-iv3z9mOn.js";var li={text:`text`,pointer:`pointer`,"ew-resize":`resizeX`,"col-resize":`resizeX`,"ns-resize":`resizeY`,"row-resize":`resizeY`};function ui(e,t,n){let r=new Range;return[...e.childNodes].some(e=>!(e instanceof Text)||!e.data.trim()?!1:(r.selectNodeContents(e),[...r.getClientRects()].some(e=>t>=e.left&&t<=e.right&&n>=e.top-3&&n<=e.bottom+3)))}var di=2e4,ea=[`font-family`,`font-size`,`font-weight`,`line-height`,`letter-spacing`,`tab-size`,`padding`];function ta(){let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;return e}function P(){let e=ta();return e instanceof HTMLTextAreaElement||e instanceof HTMLInputElement&&e.type===`text`?e:null}function na(e){let t=getComputedStyle(e),n=document.createElement(`div`);for(let e of ea)n.style.setProperty(e,t.getPropertyValue(e));Object.assign(n.style,{position:`fixed`,inset:`0 auto auto 0`,visibility:`hidden`,boxSizing:`border-box`,width:`${e.clientWidth}px`,whiteSpace:e instanceof HTMLTextAreaElement?`pre-wrap`:`pre`,overflowWrap:`break-word`});let r=(e.selectionDirection===`backward`?e.selectionStart:e.selectionEnd)??0,i=Math.max(0,r-di),a=document.createElement(`span`);a.textContent=`⁠${e.value.slice(r,r+80)}`,n.append(e.value.slice(i,r),a),document.body.append(n);let{left:o,top:s,height:c}=a.getClientRects()[0]??new DOMRect;n.remove();let l=e.getBoundingClientRect(),u=l.left+e.clientLeft+o-e.scrollLeft,d=i>0?l.bottom:l.top+e.clientTop+s-e.scrollTop;return{x:Math.round(Math.min(Math.max(u,l.left),l.right)),y:Math.round(Math.min(Math.max(d,l.top),l.bottom-c)),height:Math.round(c)}}var ra=4e3;function ia(){let e=``;return t=>{let n=JSON.stringify(t);n!==e&&lr(t),e=n}}function aa(e){let t=ia();e([`pointermove`,`pointerover`],e=>{let[n]=e.composedPath();n instanceof Element&&t({type:`cursor`,shape:function(e,t,n){let{cursor:r,userSelect:i}=getComputedStyle(e);return r===`auto`?i!==`none`&&ui(e,t,n)?`text`:`default`:li[r]??`default`}(n,e.clientX,e.clientY)})})}function oa(e){let t=ia(),n=0,r=()=>{n=0;let e=P(),r=e?na(e):{x:0,y:0,height:0};t({type:`caret`,editing:e!==null,...r})};e([`focusin`,`focusout`,`selectionchange`,`input`,`keyup`,`click`,`resize`],()=>{n||=requestAnimationFrame(()=>setTimeout(r))})}var sa=Symbol(`Comlink.proxy`),ca=Symbol(`Comlink.endpoint`),la=Symbol(`Comlink.releaseProxy`),ua=Symbol(`Comlink.finalizer`),F=Symbol(`Comlink.thrown`),da=e=>typeof e==`object`&&!!e||typeof e==`function`,eo=new Map([[`proxy`,{canHandle:e=>da(e)&&e[sa],serialize(e){let{port1:t,port2:n}=new MessageChannel;return no(e,t),[n,[n]]},deserialize(e){return e.start(),io(e)}}],[`throw`,{canHandle:e=>da(e)&&F in e,serialize({value:e}){let t;return t=e instanceof Error?{isError:!0,value:{message:e.message,name:e.name,stack:e.stack}}:{isError:!1,value:e},[t,[]]},deserialize(e){throw e.isError?Object.assign(Error(e.value.message),e.value):e.value}}]]);function to(e,t){for(let n of e)if(t===n||n===`*`||n instanceof RegExp&&n.test(t))return!0;return!1}function no(e,t=globalThis,n=[`*`]){t.addEventListener(`message`,function r(i){if(!i||!i.data)return;if(!to(n,i.origin)){console.warn(`Invalid origin '${i.origin}' for comlink proxy`);return}let{id:a,type:o,path:s}=Object.assign({path:[]},i.data),c=(i.data.argumentList||[]).map(z),l;try{let t=s.slice(0,-1).reduce((e,t)=>e[t],e),n=s.reduce((e,t)=>e[t],e);switch(o){case`GET`:l=n;break;case`SET`:t[s.slice(-1)[0]]=z(i.data.value),l=!0;break;case`APPLY`:l=n.apply(t,c);break;case`CONSTRUCT`:l=es(new n(...c));break;case`ENDPOINT`:{let{port1:t,port2:n}=new MessageChannel;no(e,n),l=uo(t,[t])}break;case`RELEASE`:l=void 0;break;default:return}}catch(e){l={value:e,[F]:0}}Promise.resolve(l).catch(e=>({value:e,[F]:0})).then(n=>{let[i,s]=R(n);t.postMessage(Object.assign(Object.assign({},i),{id:a}),s),o===`RELEASE`&&(t.removeEventListener(`message`,r),ro(t),ua in e&&typeof e[ua]==`function`&&e[ua]())}).catch(e=>{let[n,r]=R({value:TypeError(`Unserializable return value`),[F]:0});t.postMessage(Object.assign(Object.assign({},n),{id:a}),r)})}),t.start&&t.start()}function ro(e){e.constructor.name===`MessagePort`&&e.close()}function io(e,t){let n=new Map;return e.addEventListener(`message`,function(e){let{data:t}=e;if(!t||!t.id)return;let r=n.get(t.id);if(r)try{r(t)}finally{n.delete(t.id)}}),so(e,n,[],t)}function ao(e){if(e)throw Error(`Proxy has been released and is not useable`)}function oo(e){return B(e,new Map,{type:`RELEASE`}).then(()=>{ro(e)})}var I=new WeakMap,L=`FinalizationRegistry`in globalThis&&new FinalizationRegistry(e=>{let t=(I.get(e)||0)-1;I.set(e,t),t===0&&oo(e)});function so(e,t,n=[],r=function(){}){let i=!1,a=new Proxy(r,{get(r,o){if(ao(i),o===la)return()=>{(function(e){L&&L.unregister(e)})(a),oo(e),t.clear(),i=!0};if(o===`then`){if(n.length===0)return{then:()=>a};let r=B(e,t,{type:`GET`,path:n.map(e=>e.toString())}).then(z);return r.then.bind(r)}return so(e,t,[...n,o])},set(r,a,o){ao(i);let[s,c]=R(o);return B(e,t,{type:`SET`,path:[...n,a].map(e=>e.toString()),value:s},c).then(z)},apply(r,a,o){ao(i);let s=n[n.length-1];if(s===ca)return B(e,t,{type:`ENDPOINT`}).then(z);if(s===`bind`)return so(e,t,n.slice(0,-1));let[c,l]=co(o);return B(e,t,{type:`APPLY`,path:n.map(e=>e.toString()),argumentList:c},l).then(z)},construct(r,a){ao(i);let[o,s]=co(a);return B(e,t,{type:`CONSTRUCT`,path:n.map(e=>e.toString()),argumentList:o},s).then(z)}});return function(e,t){let n=(I.get(t)||0)+1;I.set(t,n),L&&L.register(e,t,e)}(a,e),a}function co(e){let t=e.map(R);return[t.map(e=>e[0]),function(e){return Array.prototype.concat.apply([],e)}(t.map(e=>e[1]))]}var lo=new WeakMap;function uo(e,t){return lo.set(e,t),e}function es(e){return Object.assign(e,{[sa]:!0})}function R(e){for(let[t,n]of eo)if(n.canHandle(e)){let[r,i]=n.serialize(e);return[{type:`HANDLER`,name:t,value:r},i]}return[{type:`RAW`,value:e},lo.get(e)||[]]}function z(e){switch(e.type){case`HANDLER`:return eo.get(e.name).deserialize(e.value);case`RAW`:return e.value}}function B(e,t,n,r){return new Promise(i=>{let a=[,,,,].fill(0).map(()=>Math.floor(Math.random()*(2**53-1)).toString(16)).join(`-`);t.set(a,i),e.start&&e.start(),e.postMessage(Object.assign({id:a},n),r)})}var ts=class{constructor(e){this.worker=e,this.started=!1,this.api=io(e),this.loadFailure=new Promise((t,n)=>{e.addEventListener(`error`,e=>{this.started||n(Error(e instanceof ErrorEvent?e.message:``))})}),this.loadFailure.catch(()=>void 0)}connect(e,t){let n=n=>{switch(n.type){case`post`:return e.post(n.batch);case`view`:return t.viewChanged(n.update);case`drafts`:return t.draftsArrived(n.drafts);case`attach`:return t.attachmentsArrived(n.attachments,n.problems);case`openSettings`:return t.settingsRequested();case`outdated`:return t.pageOutdated()}};this.worker.addEventListener(`message`,({data:e})=>{`output`in e&&n(e.output)}),this.unlessFailed(this.api.start(e.surface)).then(()=>this.started=!0,e=>t.workerFailed(e.message)),e.open({opened:()=>{this.api.connected(),t.portOpened()},closed:()=>void this.api.disconnected(),received:e=>this.worker.postMessage({hostBatch:e})})}dispatch(e,t,n){return this.unlessFailed(this.api.dispatch(e,t,n))}changeSettings(e){return this.unlessFailed(this.api.changeSettings(e))}query(e,t){return this.unlessFailed(this.api.query(e,t))}markErrorsSeen(e){this.api.markErrorsSeen(e)}putDraft(e){this.api.putDraft(e)}ask(e){this.api.ask(e)}unlessFailed(e){return this.started?e:Promise.race([e,this.loadFailure])}},ns=N`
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

  header > button.flat {
    flex: none;
    min-height: 24px;
    padding-inline: 8px;
    border-width: 0 0 0 1px;
    border-color: var(--border);
    border-radius: 0;
    outline-offset: -2px;
  }

  header > button.flat:first-child {
    border-width: 0 1px 0 0;
  }

  ap-chat-title {
    flex: 1;
    align-self: center;
    min-width: 0;

    button.flat {
      display: flex;
      max-width: 100%;
      min-height: 24px;
      padding-inline: 8px;
      border-radius: 0;
      outline-offset: -2px;
      color: var(--text-strong);
      font-weight: 600;
      cursor: text;
    }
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

  /* In a low window, a card needs the room more than the bars do. */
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

  @media ${de} {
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

  @media (width < 340px) {
    .roomy-only {
      display: none;
    }
  }

  @media (max-width: 480px) {
    .wide-only {
      display: none;
    }
  }
`;async function rs({skin:e,language:t,fontSize:n}){let r=document.documentElement,i=nt.styleSheet;i&&!document.adoptedStyleSheets.includes(i)&&document.adoptedStyleSheets.push(i),r.dataset.skin!==e&&(r.dataset.skin=e),r.style.setProperty(`--size-prose`,`${n}px`),r.lang!==t&&(r.lang=t);try{await tt(t)}catch(e){console.warn(`The translation did not load, so the page stays in English.`,e)}}var is={notFound:()=>k(`No Edge, Chrome or Chromium was found. Install one, or enter its path in Settings.`),badSetting:()=>k(`The browser path in Settings leads to no browser. Correct or clear it.`),blocked:()=>k(`The browser refused to be controlled, often because of a company policy. Enter another browser’s path in Settings, or keep using this tab.`),crashed:()=>k(`The browser keeps quitting. Try again, or enter another browser’s path in Settings.`)},as={throttled:()=>k(`It is in Play mode in the background, and Run In Background is off. Click the Unity window, or turn on Run In Background in Project Settings > Player.`),unfocused:()=>k(`It is in the background, where it may go to sleep. Click the Unity window to wake it.`),blocked:()=>k(`Most likely a dialog is open, or a long task is running. Close the dialog in Unity, or wait for the task.`)},V=class extends m{constructor(...e){super(...e),this.inSettings=!1,this.dismissed=``}static{this.styles=[g,N`
      .help-box {
        margin: 6px var(--column-padding);
      }
    `]}render(){let{browser:e,journalError:t}=this.panel.view.health.get();return j`<div role="alert">
      ${this.saveProblem()} ${this.panel.newerData.get()?os():M}
      ${this.connectionProblem()} ${t===null?M:ss(t)}
      ${e?this.browserProblem(e):M} ${this.editorStall()}
      ${this.linkProblem()} ${this.settingsProblem()}
    </div>`}connectionProblem(){let e=this.panel.workerFailure.get();return e===null?this.panel.view.connection.get().state===`lost`?H(`warning`,k(`The connection to Unity is lost`),k(`The panel reconnects by itself once the project is open. Your draft is kept.`)):this.panel.actionFailed.get()?H(`warning`,k(`Your last action may not have gone through`),k(`If nothing has changed, try it again.`),U(k(`Dismiss`),()=>this.panel.actionFailed.set(!1))):M:H(`error`,k(`The panel could not start`),k(`Its background script did not load. Your draft is kept.`),C(e),U(k(`Reload`),()=>location.reload()))}saveProblem(){let{saveError:e}=this.panel,t=e.get();return t===null?M:H(`error`,k(`The setting could not be saved`),t,U(k(`Dismiss`),()=>e.set(null)))}settingsProblem(){let e=this.panel.view.summary.get()?.settingsError;return!e||this.inSettings||e===this.dismissed||this.panel.newerData.get()?M:H(`warning`,k(`Not all of your settings are in use`),k(`The panel’s settings file has a mistake. Settings says where the file is.`),C(e),U(k(`Dismiss`),()=>this.dismissed=e))}editorStall(){let{active:e,summary:t}=this.panel.view,n=e.get()&&t.get()?.editor.stall;return n?H(`warning`,k(`Unity is not answering`),as[n]()):M}linkProblem(){let{failure:e}=this.panel.links,t=e.get();return t===null?M:H(`warning`,k(`It could not be shown in Unity`),t,U(k(`Dismiss`),()=>e.set(null)))}browserProblem({code:e,detail:t}){return H(`warning`,k(`The Unity window cannot show the panel`),is[e](),C(t),U(k(`Try again`),()=>this.panel.worker.ask(`restartBrowser`)))}};O([t({attribute:!1})],V.prototype,`inSettings`,void 0),O([v()],V.prototype,`dismissed`,void 0),V=O([x(`ap-banners`)],V);var os=()=>H(`warning`,k(`Some data was saved by a newer Agent Panel`),k(`Update the package in the Package Manager to open it. Until then it is left as it is, and what you change here may not be saved.`)),ss=e=>H(`error`,k(`The conversation cannot be saved`),k(`The panel cannot write its journal, the file that holds this chat. What is already in it is kept, and everything waits until it can be written. Free some disk space, or check the folder’s permissions.`),C(e)),H=(e,t,n,...i)=>r(e,j`<p><b>${t}</b><br />${n}</p>
      ${i}`),U=(e,t)=>j`<div class="actions"><button @click=${t}>${e}</button></div>`,W=class extends u{constructor(...e){super(...e),this.original=null}render(){let{summary:e,active:t}=this.panel.view,{chats:n,conversationId:r,editor:i}=e.get()??{},a=n?.find(({id:e})=>e===r)?.title??``,o=a||i?.facts?.projectName||`Agent Panel`;return this.original===null?j`<h1>
      <button
        class="flat"
        aria-label=${k(A`Rename the chat: ${o}`)}
        ?disabled=${!t.get()}
        @click=${()=>this.edit(a)}
      >
        <span class="ellipsis">${o}</span>
      </button>
    </h1>`:j`<h1 class="for-screen-readers">${o}</h1>
        <input
          type="text"
          autocomplete="off"
          maxlength=${80}
          aria-label=${k(`Chat title`)}
          placeholder=${k(`Chat title`)}
          .value=${this.original}
          @keydown=${this.onKey}
          @blur=${this.save}
        />`}async edit(e){this.original=e,await this.updateComplete;let t=this.querySelector(`input`);t?.focus(),t?.select()}save({target:e}){let t=e.value.toWellFormed();this.original!==null&&t!==this.original&&this.panel.act({type:`renameChat`,title:t}),this.original=null}onKey(e){[`Enter`,`Escape`].includes(e.key)&&!T(e)&&(e.stopPropagation(),e.preventDefault(),e.key===`Escape`&&(this.original=null),this.save(e),this.dispatchEvent(new D))}};O([t({attribute:!1})],W.prototype,`panel`,void 0),O([v()],W.prototype,`original`,void 0),W=O([x(`ap-chat-title`)],W);var cs=3,ls=tr/1024/1024,us=()=>k(A`A message holds at most ${20} attachments. Remove some, or send the rest in another message.`),ds={tooMany:us,tooLarge:e=>k(A`${e} is larger than ${ls} MB. Attach a smaller image.`),notAnImage:e=>k(A`${e} is not a PNG, JPEG, GIF or WebP image. To point Claude to a project file, type @.`),gone:()=>k(`Nothing was attached, because it is no longer there in Unity.`),failed:e=>k(A`Could not attach: ${e}`)};function ec({problems:e}){let t=e.get();if(!t.length)return M;let n=t.length-cs;return r(`warning`,j`${t.slice(0,cs).map(({code:e,detail:t})=>j`<p>${ds[e](t)}</p>`)}
      ${n>0?j`<p class="muted">${k(A`And ${n} more`)}</p>`:M}
      <div class="actions"><button @click=${t=>{t.target?.dispatchEvent(new D),e.set([])}}>${k(`Dismiss`)}</button></div>`)}var tc=N`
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
`,nc={selection:[`selection`,e=>k(A`Selection: ${e}`)],scene:[`scene`,e=>k(A`Scene: ${e}`)],errors:[`bug`,e=>k(A`Errors: ${e}`)],asset:[`asset`,e=>k(A`Asset: ${e}`)],object:[`object`,e=>k(A`Object: ${e}`)]},rc=e=>e.kind===`image`?k(A`Image: ${e.label}`):nc[e.source][1](e.label),G=class extends m{constructor(...e){super(...e),this.attachments=[],this.unsent=!1,this.openId=null}static{this.styles=[g,tc]}get opened(){return this.attachments.find(({id:e})=>e===this.openId)}render(){let{opened:t}=this;return j`<div @keydown=${this.closeOnEscape}>
      <div class="chips">
        ${e(this.attachments,({id:e})=>e,e=>this.chip(e))}
        <slot></slot>
      </div>
      ${t?this.preview(t):M}
    </div>`}chip(e){let{id:t,label:n}=e,r=rc(e),i=j`<button
      class="flat remove"
      aria-label=${k(A`Remove ${r}`)}
      @click=${e=>{b(e)||(this.dispatchEvent(new D),this.panel.attaching.remove(t))}}
    >
      ${h(`close`)}
    </button>`;return j`<span class="chip">
      <button
        class="flat"
        aria-label=${r}
        aria-expanded=${t===this.openId}
        @click=${()=>this.openId=t===this.openId?null:t}
      >
        ${e.kind===`image`?j`<img src=${e.thumbnail} alt="" />`:h(nc[e.source][0])}
        <span class="ellipsis">${n}</span>
      </button>
      ${this.unsent?i:M}
    </span>`}preview(e){let t=e.kind===`image`?j`<ap-blob-image
            .blob=${e.blob}
            .description=${e.label}
          ></ap-blob-image>`:j`<pre class="verbatim">${S(e.text)}</pre>`;return j`<div class="preview inset" role="group" aria-labelledby="caption" tabindex="0">
      <p id="caption" class="muted">
        ${this.unsent?k(`Exactly what Claude will get`):k(`Exactly what Claude got`)}
      </p>
      ${t}
    </div>`}closeOnEscape(e){e.key===`Escape`&&this.opened&&(e.stopPropagation(),this.renderRoot.querySelector(`[aria-expanded=true]`)?.focus(),this.openId=null)}};O([t({attribute:!1})],G.prototype,`attachments`,void 0),O([t({type:Boolean})],G.prototype,`unsent`,void 0),O([v()],G.prototype,`openId`,void 0),G=O([x(`ap-attachment-list`)],G);function ic(e,t){let n=j`<span class="chip offer under-way muted">${k(`Attaching…`)}</span>`,r=e.attaching.underWay.get().length?[n]:ac(e,t);return!t.length&&!r.length?M:j`<ap-attachment-list unsent .panel=${e} .attachments=${t}
    >${r}</ap-attachment-list
  >`}function ac(e,t){let n=e.view.summary.get();if(!e.view.active.get()||!n?.context||n.editor.link===`away`)return[];let{selection:r,scene:i}=n.context,a=(n,i,a)=>t.some(e=>e.kind===`text`&&e.source===n&&e.label===i&&(n===`scene`||e.key===r?.key))?[]:[j`<span class="chip offer">
        <button class="flat" aria-label=${a} @click=${t=>{b(t)||(t.target?.dispatchEvent(new D),e.attaching.describe(n))}}>
          ${h(`plus`)}${h(n)}<span class="ellipsis">${i}</span>
        </button>
      </span>`],o=r&&r.count>1?`${r.name} +${r.count-1}`:r?.name;return[...o===void 0?[]:a(`selection`,o,k(A`Attach the selection: ${o}`)),...i===null?[]:a(`scene`,i,k(A`Attach the scene: ${i}`))]}var oc=[`image/png`,`image/jpeg`,`image/gif`,`image/webp`],sc=class{constructor(e,t,n,r){this.view=e,this.drafts=t,this.switching=n,this.worker=r,this.problems=new a.State([]),this.underWay=new a.State([])}add(e,t=[]){let n=this.begin();for(let e of t)this.report(`failed`,e);return this.keep(n,e)}describe(e){this.track(async t=>{let n=this.view.summary.get()?.context?.selection?.key,r=await this.worker.query(`attach`,{what:e});r?this.keep(t,[{...r,...e===`selection`&&n!==void 0&&{key:n}}]):this.report(`gone`)})}addImages(e){this.track(async t=>{for(let n of e)if(!oc.includes(n.type))this.report(`notAnImage`,n.name);else if(n.size>31457280)this.report(`tooLarge`,n.name);else if(this.isFull(t))return this.report(`tooMany`);else await this.addImage(t,n)})}async pickImage(){let e=this.begin();try{let t=await this.worker.query(`pickImage`,{});t&&this.keep(e,[t])}catch(e){this.report(`failed`,_(e))}}remove(e){this.drafts.detach(this.begin(),e)}async finished(){for(;this.underWay.get().length;)await Promise.all(this.underWay.get());return this.problems.get().length===0}async addImage(e,t){try{this.keep(e,[await this.worker.query(`addImage`,{file:t,name:t.name})])}catch(e){this.report(`failed`,`${t.name}: ${_(e)}`)}}begin(){return this.underWay.get().length||this.problems.set([]),this.switching.draftKey.get()}track(e){let t=e(this.begin()).catch(e=>this.report(`failed`,_(e))).then(()=>this.underWay.set(this.underWay.get().filter(e=>e!==t)));this.underWay.set([...this.underWay.get(),t])}isFull(e){return this.drafts.get(this.switching.follow(e)).attachments.length>=20}keep(e,t){let n=this.switching.follow(e),r=st(this.drafts.get(n).attachments,t);return this.drafts.attach(n,r.slice(0,20)),r.length>20&&this.report(`tooMany`),r.length<=20}report(e,t=``){let n=this.problems.get().filter(n=>n.code!==e||n.detail!==t);this.problems.set([...n,{code:e,detail:t}])}},cc=e=>e.dataTransfer?.types.includes(`Files`)??!1,lc=class{constructor(e){this.host=e,this.dragging=!1,this.connection=new AbortController,this.onPaste=e=>{let t=[...e.clipboardData?.files??[]],n=e.clipboardData?.getData(`text/plain`)??``;!t.length||n&&!t.some(({name:e})=>n.endsWith(e))||(e.preventDefault(),this.host.panel.attaching.addImages(t))},e.addController(this)}hostConnected(){this.connection=new AbortController;let{signal:e}=this.connection;window.addEventListener(`dragover`,e=>this.onDragOver(e),{signal:e}),window.addEventListener(`dragleave`,e=>e.relatedTarget??this.setDragging(!1),{signal:e}),window.addEventListener(`drop`,e=>this.onDrop(e),{signal:e})}hostDisconnected(){this.connection.abort()}button(){let{surface:e,view:t,attaching:n}=this.host.panel,r=()=>e===`window`?void n.pickImage():this.host.renderRoot.querySelector(`[type=file]`)?.click(),i=j`<input
      type="file"
      hidden
      multiple
      accept=${oc.join()}
      @change=${({target:e})=>{let t=e;n.addImages([...t.files??[]]),t.value=``}}
    />`;return j`<button
        class="flat tip"
        aria-label=${k(`Attach an image`)}
        ?disabled=${!t.active.get()}
        @click=${r}
      >
        ${h(`image`)}
      </button>
      ${e===`tab`?i:M}`}onDragOver(e){cc(e)&&(e.preventDefault(),this.setDragging(!0))}onDrop(e){cc(e)&&(e.preventDefault(),this.setDragging(!1),this.host.hidden||this.host.panel.attaching.addImages([...e.dataTransfer?.files??[]]))}setDragging(e){e!==this.dragging&&this.host.requestUpdate(),this.dragging=e}};function uc(e){if(e.length<=1e6)return null;let t=e.length.toLocaleString(),n=an.toLocaleString();return k(A`This is too long to send: ${t} characters, and the limit is ${n}. Shorten it, or save it as a file and ask Claude to read that.`)}var dc=200,el=/(?<![\w.@])[@＠](?:"([^"\n]*)|([^\s"@＠]*))$/u;function tl(e,t){let n=e.slice(Math.max(0,t-dc),t),r=t<=dc?/^\/([^\s/]*)$/.exec(n):null;if(r){let n=/^\S*/.exec(e.slice(t))?.[0]??``;return{kind:`command`,query:r[1]??``,start:0,end:t+n.length}}let i=el.exec(n);return i?{kind:`mention`,query:i[1]??i[2]??``,start:t-i[0].length,end:t}:null}function nl(e,t){let n=t.toLowerCase(),r=({name:e})=>e.toLowerCase()===n?0:e.toLowerCase().startsWith(n)?1:2;return e.filter(({name:e})=>e.toLowerCase().includes(n)).sort((e,t)=>r(e)-r(t))}function rl(e,t){return`${t.trim()?` `:``}@${/\s/.test(e)?`"${e}"`:e} `}var il=class{constructor(e,t){this.host=e,this.composer=t,this.typing=!1,this.token=null,this.suggestions=[],this.index=0,this.askedFor=null,this.acceptsNextAnswer=!1,this.close=()=>{this.typing&&this.host.requestUpdate(),this.typing=!1},this.mentions=new at(e),e.addController(this)}get activeId(){return this.suggestions.length?`suggestion-${this.index}`:null}get outdated(){return this.token?.kind===`mention`&&this.mentions.loading}hostUpdate(){let{text:e,selectionStart:t,selectionEnd:n}=this.composer.draft();this.token=this.typing&&t===n?tl(e,n):null,this.typing=this.token!==null,this.askForMentions(),this.suggestions=this.token?this.suggest(this.token,e):[],this.index>=this.suggestions.length&&(this.index=0)}hostUpdated(){let[e]=this.suggestions;this.acceptsNextAnswer&&!this.outdated&&(this.acceptsNextAnswer=!1,e&&queueMicrotask(()=>this.accept(e))),this.activeId&&this.host.renderRoot.querySelector(`#${this.activeId}`)?.scrollIntoView({block:`nearest`})}noticeTyping(){this.typing=!0,this.index=0,this.acceptsNextAnswer=!1}takeKey(e){if(T(e)||e.shiftKey||e.ctrlKey||e.metaKey||e.altKey)return!1;let{token:t,suggestions:n}=this,r=n[this.index];if(e.key===`Escape`&&(r||t?.kind===`mention`))this.close();else if(!r&&this.outdated&&[`Enter`,`Tab`].includes(e.key))this.acceptsNextAnswer=!0;else if(!r||!t)return!1;else if(e.key===`ArrowDown`)this.move(1);else if(e.key===`ArrowUp`)this.move(-1);else if(e.key===`Tab`)this.acceptByKey(r);else if(e.key===`Enter`&&r.text!==`/${t.query} `)this.acceptByKey(r);else return!1;return e.preventDefault(),e.stopPropagation(),!0}render(){let e=this.notice(),t=j`<div
      id="suggestions"
      class="menu"
      role="listbox"
      tabindex="-1"
      aria-label=${k(`Suggestions`)}
      @mousedown=${al}
    >
      ${this.suggestions.map((e,t)=>this.option(e,t))}
    </div>`;return j`${this.suggestions.length?t:M}
      <div aria-live="polite">
        ${e?j`<div class="menu"><p class="muted">${e}</p></div>`:M}
      </div>`}notice(){if(this.token?.kind!==`mention`||this.suggestions.length)return null;let{error:e,value:t}=this.mentions;return k(e===null?t?`No file or object matches.`:`Searching…`:A`Unity could not be searched: ${e}`)}option(e,t){return j`<div
      id="suggestion-${t}"
      class="item"
      role="option"
      aria-selected=${t===this.index}
      @click=${()=>this.accept(e)}
    >
      ${e.icon?h(e.icon):M}
      <span class="ellipsis suggestion">${e.label}</span>
      <span class="ellipsis muted">${e.detail}</span>
    </div>`}askForMentions(){let e=this.token?.kind===`mention`?this.token.query:null;e===this.askedFor||e!==null&&this.mentions.loading||(this.askedFor=e,e===null?this.mentions=new at(this.host):this.mentions.follow(this.host.panel.worker.query(`mentions`,{text:e})))}suggest({kind:e,query:t,start:n},r){return e===`command`?nl(this.host.panel.view.summary.get()?.session.commands??[],t).map(({name:e,description:t,argumentHint:n})=>({label:`/${e} ${n}`.trim(),detail:t,text:`/${e} `})):(this.mentions.value??[]).map(({kind:e,label:t,path:i,id:a})=>({icon:e,label:t,detail:i,...e===`asset`?{text:rl(i,r.charAt(n-1))}:{text:``,attach:a}}))}move(e){let t=this.suggestions.length;this.index=(this.index+e+t)%t,this.host.requestUpdate()}acceptByKey(e){this.outdated&&this.index===0?this.acceptsNextAnswer=!0:this.accept(e)}accept({text:e,attach:t}){this.token&&(this.composer.field()?.setSelectionRange(this.token.start,this.token.end),document.execCommand(e?`insertText`:`delete`,!1,e),t!==void 0&&this.host.panel.attaching.describe(t),this.close())}},al=e=>e.preventDefault(),ol=N`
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
`,sl=N`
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
`;function cl(e){let t=/claude-([a-z\d-]+)/.exec(e)?.[1]?.split(`-`)??[],n=t.find(e=>/^[a-z]{3,}$/.test(e));if(!n)return e;let r=t.filter(e=>/^\d\d?$/.test(e)).join(`.`),i=`${n.charAt(0).toUpperCase()}${n.slice(1)} ${r}`.trim();return/\[1m]$/i.test(e)?`${i} (1M)`:i}var ll=({name:e,description:t})=>j`${h(`check`)}
    <div><span>${e}</span> <span class="muted">${t}</span></div>`,K=class extends ie{constructor(...e){super(...e),this.label=``,this.mark=null,this.current=``,this.options=[],this.scale=null,this.open=!1}static{this.styles=[g,sl,N`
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

      .menu:has(.scale) {
        scroll-padding-bottom: 80px;
      }

      .scale {
        position: sticky;
        bottom: -3px;
        display: flex;
        flex-wrap: wrap;
        gap: 2px;
        padding: 3px;
        border-top: 1px solid var(--rule);
        background: var(--field);
        font-size: var(--size-small);

        > span {
          width: 100%;
        }

        [aria-checked='true'] {
          box-shadow: inset 0 0 0 1px var(--accent);
          font-weight: 600;
        }
      }
    `]}get items(){return[...this.renderRoot.querySelectorAll(`.item`)]}render(){let{scale:e}=this,t=e&&j`<div class="scale" role="group" aria-label=${e.label}>
        <span class="muted" aria-hidden="true">${e.label}</span>
        ${e.options.map(e=>this.item(e,e.name))}
      </div>`,n=j`<div class="menu" role="menu" aria-label=${this.label}>
      ${this.options.map(e=>this.item(e,ll(e)))} ${t}
    </div>`;return j`<div @focusout=${this.closeIfLeft} @keydown=${this.onKey}>
      <button
        class="flat"
        aria-label="${this.label}: ${this.current}"
        aria-haspopup="menu"
        aria-expanded=${this.open}
        ?disabled=${!this.options.length}
        @click=${()=>this.open=!this.open}
      >
        ${this.mark?h(this.mark):M}<span class="ellipsis">${this.current}</span
        >${h(`down`)}
      </button>
      ${this.open&&this.options.length?n:M}
    </div>`}updated(e){e.has(`open`)&&this.open&&this.items[Math.max(0,this.options.findIndex(({chosen:e})=>e))]?.focus()}item(e,t){return j`<div
      class="item"
      role="menuitemradio"
      tabindex=${e.chosen?0:-1}
      aria-checked=${e.chosen}
      @click=${()=>{this.dispatchEvent(new D),this.open=!1,e.chosen||e.choose()}}
    >
      ${t}
    </div>`}onKey(e){if(!this.open)return;let{items:t}=this,n=t.indexOf(e.target),r={ArrowDown:n+1,ArrowUp:n-1,Home:0,End:-1}[e.key];if(r!==void 0)t.at(r%t.length)?.focus();else if(e.key===`Escape`)this.button.focus(),this.open=!1;else if(e.key!==`Enter`&&e.key!==` `)return;else e.repeat||t[n]?.click();e.preventDefault(),e.stopPropagation()}closeIfLeft({relatedTarget:e}){this.renderRoot.contains(e)||(this.open=!1)}};O([t({attribute:!1})],K.prototype,`label`,void 0),O([t({attribute:!1})],K.prototype,`mark`,void 0),O([t({attribute:!1})],K.prototype,`current`,void 0),O([t({attribute:!1})],K.prototype,`options`,void 0),O([t({attribute:!1})],K.prototype,`scale`,void 0),O([y(`button`)],K.prototype,`button`,void 0),O([v()],K.prototype,`open`,void 0),K=O([x(`ap-picker`)],K);var ul=[[`default`,()=>k(`Claude asks before it edits files or runs commands.`)],[`acceptEdits`,()=>k(`Claude edits files without asking.`)],[`plan`,()=>k(`Claude only looks, and proposes a plan for you to approve.`)]];function dl(e){let t=e.view.summary.get();return!t||!e.view.active.get()?M:[function(e,t){let n=ul.map(([n,r])=>({name:te(n),description:r(),chosen:n===t,choose:()=>void e.act({type:`setMode`,mode:n})}));return j`<ap-picker
    class=${t==="default"?``:`unusual`}
    .mark=${`shield`}
    .label=${k(`Permission mode`)}
    .current=${te(t)}
    .options=${n}
  ></ap-picker>`}(e,t.permissionMode??`default`),tu(e,t)]}function eu(e){return e===null?k(`Auto`):{low:k(`Low`),medium:k(`Medium`),high:k(`High`),xhigh:k(`Extra high`),max:k(`Max`)}[e]??e}function tu(e,{model:t,session:n}){let{models:r,chosenModel:i,chosenEffort:a}=n,o=r.find(({value:e})=>e===(i??`default`)),s=i===null&&t!==null&&o?.id&&o.id!==t,c=s?r.find(({id:e})=>e===t||`${e}[1m]`===t):o,l=r.map(t=>({name:t.value==="default"?k(`Default`):cl(t.name),description:t.description,chosen:t===c,choose:()=>void e.act({type:`setModel`,model:t.value})})),u=(i??`default`)==="default",d=s?t:c?.id||(u?t:c?.name??i);if(!d&&!l.length)return M;let f=c?.efforts??[],p=f.find(e=>e===a)??null,ee=[null,...f].map(t=>({name:eu(t),description:``,chosen:t===p,choose:()=>void e.act({type:`setEffort`,effort:t})})),m=d?cl(d):k(`Default`);return j`<ap-picker
    class="model"
    .label=${k(`Model`)}
    .current=${p?`${m} · ${eu(p)}`:m}
    .options=${l}
    .scale=${f.length?{label:k(`Effort`),options:ee}:null}
  ></ap-picker>`}var nu=CSS.supports(`field-sizing`,`content`),ru={tooLate:()=>k(`The message left the queue before your edit was saved. Your edited text is in the draft below.`),card:()=>k(`What you typed on the card was not sent. It is in the draft below.`),unconfirmed:()=>k(`Your edit of a queued message may not have been saved. Your edited text is in the draft below.`)},q=class extends m{constructor(...e){super(...e),this.shownConversation=``,this.shownRescue=null,this.images=new lc(this),this.completion=new il(this,{draft:()=>this.draft,field:()=>this.field})}static{this.styles=[g,tc,sl,ol]}focus(){this.field?this.field.focus():this.updateComplete.then(()=>this.field?.focus())}get draft(){return this.panel.drafts.get(this.panel.switching.draftKey.get())}render(){let{panel:e,draft:t,completion:n}=this,i=this.problem(),a=j`<button @click=${this.stop}>
      ${h(`stop`)}<span class="caption">${k(`Stop`)}</span>
    </button>`;return j`<div id="problem" role="alert">
        ${i?r(`warning`,i):M} ${this.rescueNotice()}
        ${ec(e.attaching)}
      </div>
      <div class="box ${this.images.dragging?`dragging`:``}">
        ${n.render()} ${ic(e,t.attachments)}
        <textarea
          rows="2"
          spellcheck="false"
          aria-label=${k(`Message`)}
          aria-describedby="problem hint"
          aria-autocomplete="list"
          aria-controls=${n.activeId?`suggestions`:M}
          aria-activedescendant=${n.activeId??M}
          placeholder=${this.images.dragging?k(`Drop images to attach them`):k(`Ask Claude. @ for files, / for commands`)}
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
          ${this.images.button()} ${dl(e)}
          <span id="hint" class="ellipsis">${this.hint()}</span>
          ${e.view.busy.get()?a:M}
          <button class="primary" ?disabled=${w(t)} @click=${this.send}>
            ${h(`send`)}<span class="caption">${k(`Send`)}</span>
          </button>
        </div>
      </div>`}updated(){let{field:e,draft:t}=this;if(!e)return;let n=this.panel.switching.draftKey.get(),r=this.panel.queuedEdits.rescue.get();r&&r!==this.shownRescue&&e.focus(),this.shownRescue=r,(n!==this.shownConversation||e.value.toWellFormed()!==t.text)&&(this.shownConversation=n,e.value=t.text,e.setSelectionRange(t.selectionStart,t.selectionEnd),this.panel.drafts.setComposing(!1)),nu||(e.style.height=`auto`,e.style.height=`${e.scrollHeight}px`)}hint(){let{view:e,sendKey:t}=this.panel;return e.busy.get()?k(`Esc to interrupt`):t.get()===`enter`?k(`Shift+Enter for a new line`):e.summary.get()?.host.platform===`macos`?k(`Cmd+Enter to send`):k(`Ctrl+Enter to send`)}problem(){let{text:e,attachments:t,pending:n}=this.draft;return uc(e)||(t.length>20?us():!n||n.id!==this.unconfirmed?null:k(`This may not have been sent, so it is kept here. Sending it again will not double it.`))}rescueNotice(){let e=this.panel.queuedEdits.rescue.get();return e?.conversation===this.panel.view.conversationId.get()?r(`info`,ru[e.cause]()):M}save(){if(!this.field)return;let{value:e,selectionStart:t,selectionEnd:n}=this.field;this.panel.drafts.edit(this.shownConversation,e,t,n)}onInput(){this.completion.noticeTyping(),this.save(),this.draft.text||this.panel.queuedEdits.rescue.set(null)}saveSelection(){this.field?.value===this.panel.drafts.get(this.shownConversation).text&&this.save()}endComposition(){this.save(),this.panel.drafts.setComposing(!1),this.panel.switching.settle()}onKey(e){this.completion.takeKey(e)||(e.key===`ArrowUp`&&si(e)&&!this.draft.text&&this.recallLastPrompt(e),oi(e,this.panel.sendKey.get())&&(e.preventDefault(),e.repeat||this.send()))}recallLastPrompt(e){let t=this.panel.view.rows.get().map(e=>e.get()).filter(e=>e.kind===`user`).findLast(e=>!e.fromPanel&&e.text)?.text;t&&(e.preventDefault(),this.panel.drafts.edit(this.shownConversation,t,t.length,t.length))}async send(){this.completion.close(),this.field?.focus(),this.unconfirmed=void 0;let e=await this.panel.send();e===`queued`&&this.dispatchEvent(new c),e===`unconfirmed`&&(this.unconfirmed=this.draft.pending?.id)}stop(){this.field?.focus(),this.panel.act({type:`stop`})}};O([y(`textarea`)],q.prototype,`field`,void 0),O([v()],q.prototype,`unconfirmed`,void 0),q=O([x(`ap-composer`)],q);function iu({first:e,text:t,mark:n}){return{kind:`text`,id:crypto.randomUUID(),source:`errors`,label:e,text:t,mark:n}}var au=class extends m{constructor(...e){super(...e),this.open=!1,this.asking=!1}static{this.styles=[g,N`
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
    `]}render(){let e=this.panel.view.active.get()?this.panel.view.newErrors.get():null,t=e&&!this.isInDraft(e)?e:null;return j`<p class="for-screen-readers" aria-live="polite">
        ${t?k(`Unity has new errors.`):M}
      </p>
      ${t?this.chip(t):M}`}chipsInDraft(){let{drafts:e,switching:t}=this.panel,{attachments:n}=e.get(t.draftKey.get());return n.flatMap(e=>e.kind===`text`&&e.mark?{...e.mark,chip:e.id}:[])}isInDraft({mark:e}){return this.chipsInDraft().some(({session:t,id:n,compileAt:r})=>t===e.session&&n>=e.id&&r>=e.compileAt)}chip(e){let{count:t,first:n,place:r,repeats:i,text:a}=e,o=t=>n=>{b(n)||this.asking||(this.dispatchEvent(new D),this.open=!1,t.call(this,e))};return j`<div
      class="errors"
      role="group"
      aria-label=${k(`New errors`)}
      @keydown=${this.closeOnEscape}
    >
      <button class="flat what" aria-expanded=${this.open} @click=${()=>this.open=!this.open}>
        ${h(`error`)}
        <b>${k(t===1?`1 new error`:A`${t} new errors`)}</b>
        ${i>1?j`<span class="repeats muted">×${i}</span>`:M}
        <span class="ellipsis muted">${[r,n].filter(Boolean).join(` `)}</span>
      </button>
      <div class="actions">
        <button class="small" aria-label=${k(`Attach the errors`)} @click=${o(this.attach)}>
          ${k(`Attach`)}
        </button>
        <button class="small" ?disabled=${this.asking} @click=${o(this.askForFix)}>
          ${k(`Ask for a fix`)}
        </button>
        <button class="flat" aria-label=${k(`Dismiss the errors`)} @click=${o(this.markSeen)}>
          ${h(`close`)}
        </button>
      </div>
      ${this.open?j`<pre class="verbatim inset" tabindex="0">${S(a)}</pre>`:M}
    </div>`}markSeen({mark:e}){this.panel.worker.markErrorsSeen(e)}attach(e){for(let{chip:e}of this.chipsInDraft())this.panel.attaching.remove(e);this.panel.attaching.add([iu(e)])}async askForFix(e){this.asking=!0;let t=k(`Find the cause of these errors and fix it.`),n=await this.panel.act({type:`send`,text:t,attachments:[iu(e)]});this.asking=!1,n&&this.dispatchEvent(new c)}closeOnEscape(e){e.key===`Escape`&&this.open&&(e.stopPropagation(),this.renderRoot.querySelector(`.what`)?.focus(),this.open=!1)}};O([v()],au.prototype,`open`,void 0),O([v()],au.prototype,`asking`,void 0),au=O([x(`ap-error-chip`)],au);var ou=new a.State(null),su,cu=()=>customElements.get(`ap-settings-page`)!==void 0;function J(e){if(cu())return e;su??=p(()=>import(`./lazy-bundle-CcpmBKzg.js`).then(()=>ou.set({error:null}),e=>ou.set({error:_(e)})),__vite__mapDeps([0,1,2,3]),import.meta.url);let t=ou.get()?.error;return t?it(k(`This part of the panel did not load.`),t,()=>location.reload()):rt()}function lu(e,t){return e||cu()?J(t):M}function uu(e,t){switch(e.name){case`history`:return J(j`<ap-history-page .panel=${t}></ap-history-page>`);case`rewind`:return J(j`<ap-rewind-page .panel=${t} .message=${e.message}></ap-rewind-page>`);case`turnDiff`:return J(j`<ap-turn-diff .panel=${t} .receipt=${e.receipt}></ap-turn-diff>`);case`settings`:return J(j`<ap-settings-page .panel=${t} .opened=${e}></ap-settings-page>`);case`usage`:return J(j`<ap-usage-page .panel=${t}></ap-usage-page>`)}}var du=5;function ed(e){let t=e.view.summary.get(),n=j`<div class="notice">
    ${h(`bot`)}
    <h2>${k(`What shall we work on?`)}</h2>
    <p class="muted">
      ${k(`Claude can explain your scripts, track down a bug or write a new feature. Compile or enter Play mode whenever you like: the chat carries on.`)}
    </p>
    <ul class="plain-list tips muted">
      <li><kbd>@</kbd> ${k(`Point to a file or a scene object`)}</li>
      <li><kbd>/</kbd> ${k(`Run a command`)}</li>
      <li><kbd>${h(`image`)}</kbd> ${k(`Paste or drop a screenshot`)}</li>
    </ul>
  </div>`,r=j`<div>
    <h2>${k(`Recent chats`)}</h2>
    <ap-recent-chats
      .panel=${e}
      .chats=${t?.recent.slice(0,du)??[]}
    ></ap-recent-chats>
  </div>`;return j`<div class="page centered">
    ${t?.setup?M:n} ${t?.recent.length?r:M}
  </div>`}function td(e,t){let n=e.surface===`window`?k(`The panel is open in a browser tab`):k(t===`window`?`The panel is open in the Unity window`:`The panel is open in another tab`);return j`<div class="page centered">
    <div class="notice">
      ${h(`external`)}
      <h2 aria-live="polite">${n}</h2>
      <p class="muted">
        ${k(`It runs in one place at a time. Your chat and draft come with it.`)}
      </p>
      <button class="primary" @click=${()=>e.worker.ask(`claim`)}>${k(`Use here`)}</button>
    </div>
  </div>`}var nd=class extends u{constructor(...e){super(...e),this.until=0,this.timer=0}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}render(){let e=this.until-Date.now();return clearTimeout(this.timer),e>0?(this.timer=window.setTimeout(()=>this.requestUpdate(),e%1e3||1e3),k(A`next in ${Math.ceil(e/1e3)} s`)):M}};O([t({attribute:!1})],nd.prototype,`until`,void 0),nd=O([x(`ap-countdown`)],nd);function rd(e){let t=e.context&&e.context.tokens/(e.context.limit||1),n=t===null?null:k(A`Context ${ne(t)}`),r=id(e);return j`<button
    class="flat usage"
    aria-label=${[k(`Usage`),n,r].filter(Boolean).join(`, `)}
    @click=${({target:e})=>e?.dispatchEvent(new le({name:`usage`}))}
  >
    ${t===null?M:f(t,t>=et)} ${n??k(`Usage`)}
    ${r?j`<span class="trouble">· ${r}</span>`:M}
  </button>`}function id({rateLimits:e,mcpServers:t}){return e.some(({status:e})=>e===`rejected`)?k(`Rate limit reached`):e.some(({status:e})=>e===`warning`)?k(`Near the rate limit`):t.some(({status:e})=>e===`failed`||e===`needs-auth`)?k(`MCP problem`):null}var ad=class extends m{static{this.styles=[g,N`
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
    `]}render(){let[e,t]=this.activity(),n=this.panel.view.active.get()?this.panel.view.summary.get():null,r=n?.retry&&j`<ap-countdown .until=${n.retry.nextAt}></ap-countdown>`;return j`<span class="now"
        ><span class="activity ${e}" role="status">${t}</span> ${r}</span
      >
      ${n?sd(n):M}`}activity(){let{state:e}=this.panel.view.connection.get(),t=this.panel.view.summary.get();if(e===`lost`||this.panel.workerFailure.get()!==null)return[`off`,k(`Offline`)];if(e!==`active`||!t)return[`off`,k(`Connecting…`)];if(t.setup?.kind===`suspended`)return[`attention`,k(`Suspended`)];if(t.setup)return[`attention`,k(`Setup needed`)];if(t.retry)return[`attention`,od(t.retry)];if(t.session.compacting)return[`busy`,k(`Summarising earlier messages…`)];switch(t.activity){case`off`:case`idle`:return[`ready`,k(`Ready`)];case`starting`:return[`busy`,k(`Starting Claude Code…`)];case`working`:return[`busy`,k(`Working…`)];case`waiting`:return[`attention`,k(`Waiting for your answer`)];case`stopping`:return[`busy`,k(`Stopping…`)]}}};ad=O([x(`ap-status-line`)],ad);function od({attempt:e,limit:t,status:n}){return k(n===null?A`Retrying (${e} of ${t})…`:A`HTTP ${n}, retrying (${e} of ${t})…`)}function sd({editor:e,host:t,session:n}){let r={nothing:null,editor:k(`Editor is simulated`),editorAndModel:k(`Editor and model are simulated`)}[t.simulated];return j`<span class="ellipsis">${cd(e)}</span> ${rd(n)}
    ${r?j`<span class="simulated">${r}</span>`:M}`}function cd({link:e,facts:t}){return e===`reloading`?k(`Unity is reloading`):e===`away`?k(`Unity is not connected`):t?.compiling?k(`Unity is compiling`):t?.compileFailed?k(`Unity has compile errors`):t?.playing?k(`Unity is in Play mode`):`Unity ${t?.unityVersion??``}`}var ld=N`
  .open-diff {
    margin: 3px 0;
  }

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
`,ud=2,dd=`:focus-within, :has([open], [aria-expanded=true])`,ef=class{constructor(e,t){this.host=e,this.followsEnd=t,this.groups=[],this.reached=new Set}arrange(e,t){return this.groups=un(e,50).map((e,n,{length:r})=>{let i=e[0]?.id??``,a=n>=r-ud;return(a||e.some(({id:e})=>e===t))&&this.reached.add(i),{key:i,rows:e,latest:a,rendered:this.reached.has(i)}}),this.groups}forget(){this.reached.clear()}watch(e){this.observer??=new IntersectionObserver(e=>{for(let{target:t,isIntersecting:n}of e)n?this.reach(this.groupOf(t)):this.followsEnd()&&!t.matches(dd)&&this.release(this.groupOf(t))},{root:e,rootMargin:`1000px 0px`}),this.observer.disconnect();for(let t of e.querySelectorAll(`:scope > * > .rows`))this.observer.observe(t)}rowWithin(e,t){let n=this.groupOf(e);return this.reach(n),n?.rows[Math.max(0,Math.floor(t*n.rows.length))]?.id}groupOf(e){return this.groups.find(({key:t})=>t===e.getAttribute(`data-group`))}reach(e){e&&!this.reached.has(e.key)&&(this.reached.add(e.key),this.host.requestUpdate())}release(e){e&&!e.latest&&this.reached.delete(e.key)&&this.host.requestUpdate()}};function tf(e){let t=[];for(let n of e){let e=t.at(-1);[`tool`,`thinking`].includes(n.kind)&&e?.[0].kind===`tool`?e.push(n):t.push([n])}return t}function nf(e,t){return(e.kind===`user`?e.fromPanel||e.held:e.streaming)?M:j`<div class="message-actions" aria-live="off">
    ${e.kind===`user`&&!e.queued?function(e,t){return j`<button
    class="flat small"
    aria-label=${k(`Rewind to here`)}
    data-caption=${k(`Rewind`)}
    ?disabled=${!t.view.active.get()}
    @click=${({target:t})=>t?.dispatchEvent(new le({name:`rewind`,message:e}))}
  >
    ${h(`rewind`)}
  </button>`}(e,t):M}
    ${e.text?j`<ap-copy-button .text=${e.text} .label=${k(`Copy the text`)}></ap-copy-button>`:M}
  </div>`}var rf={reload:()=>k(`Unity reloaded its scripts, and Claude Code is set to restart when it does.`),host:()=>k(`The panel’s background process quit unexpectedly.`),editor:()=>k(`Unity was closed or restarted.`),update:()=>k(`The panel was updated.`)},af={stopped:[`marker`,()=>k(`You stopped this turn`)],paused:[`marker`,()=>k(`Paused at your limit`)],playAllowed:[`marker`,()=>k(`Claude may play and test in this chat`)],compacted:[`marker`,()=>k(`Earlier messages were summarised to make room`)],cleared:[`marker`,()=>k(`Claude has forgotten everything above`)],cliExited:[`error`,()=>k(`Claude Code quit unexpectedly. The panel restarts it, unless it keeps quitting.`)],interrupted:[`warning`,e=>`${k(`This turn was cut off.`)} ${e===`cli`?``:rf[e]()}`],permissionDropped:[`warning`,e=>k(A`The request “${ct({name:e}).action}” was dropped. It was neither approved nor denied, and has not run.`)],callUnknown:[`warning`,e=>k(A`“${ct({name:e}).action}” was cut off, so its outcome is unknown. It is not run again: check in Unity whether it took effect.`)],autoContinued:[`marker`,e=>k(e===`compile`?`Continuing automatically with the compile result`:`Continuing automatically after the interruption`)],autoContinueOff:[`info`,e=>k(e===`compile`?`The compile result was not sent to Claude, because auto-continue after a compile is off.`:`Nothing was sent to Claude, because auto-continue after an interruption is off.`)],continueWithdrawn:[`warning`,e=>k(e===`compile`?`The compile result could not be sent within a minute, and was withdrawn.`:`The message to continue could not be sent within a minute, and was withdrawn.`)],notResumed:[`warning`,()=>k(`This conversation could not be resumed, so Claude does not remember what is above.`)],cliNotice:[`warning`,()=>k(`Claude Code reports:`)],modelFellBack:[`info`,()=>k(`Another model has taken over from the one that was chosen.`)],turnFailed:[`error`,()=>k(`This turn ended with an error.`)],panelFolderRefused:[`warning`,()=>k(`A tool was refused access to the panel’s private folder.`)],scriptRefused:[`info`,()=>k(`This script was not written directly. Claude was told to change it in a way that is checked before Unity sees it.`)],assetIdRefused:[`info`,()=>k(`A command would have broken the references to this asset, so it was not run.`)],openSceneRefused:[`info`,()=>k(`This file is open in Unity, so Claude was told to change it through the editor.`)],applyFailed:[`error`,()=>k(`The script changes were not applied.`)],applyConflicts:[`error`,()=>k(`Nothing was applied, since Claude’s changes clash with your own. Ask Claude to join them in:`)],scriptsMerged:[`info`,()=>k(`Claude’s changes were joined with your own edits in:`)],scriptsDiscarded:[`info`,()=>k(`Unapplied changes to these scripts were discarded:`)],waitingScriptsDropped:[`warning`,()=>k(`The rewind called off these script changes, which waited for Play mode to end:`)],commitDeferred:[`info`,()=>k(`The approved scripts will move into the project when Play mode ends.`)],commitFailed:[`error`,()=>k(`The approved scripts could not be moved into the project.`)],projectCommandsChanged:[`warning`,()=>k(`This project’s commands changed on disk, and the changes were not loaded.`)],rewound:[`marker`,e=>k(e===`files`?`Files were rewound`:e===`conversation`?`The conversation was rewound`:`Files and conversation were rewound`)],takenBack:[`info`,()=>k(`You took back a turn’s change to this file:`)],takeBackFailed:[`error`,()=>k(`The file was not taken back.`)],rewindHeldBack:[`warning`,()=>k(`Nothing was rewound: the project has changed since the preview. Choose Rewind again to see what would break.`)],rewindLeft:[`info`,()=>k(`The rewind left these as they are:`)],rewindFailed:[`error`,()=>k(`The rewind failed.`)],droppedByUpdate:[`warning`,e=>k(e===`scripts`?`The panel was updated, so the approved script changes that were waiting were not applied. They are listed above the message box, where you can apply them.`:`The panel was updated, so the rewind that you asked for was not finished. Rewind again if you still want it.`)],requestFailed:[`error`,()=>k(`What you asked for could not be done.`)],journalDamaged:[`warning`,()=>k(`Part of the panel’s journal, the file that holds this chat, could not be read, so some messages may be missing. The damaged file is kept here:`)],rebuilt:[`info`,()=>k(`The missing messages were restored from Claude Code’s own record. Their receipts are lost, and a rewind cannot take back what they changed.`)],broughtAlong:[`info`,()=>k(`This chat was brought along from:`)],internalError:[`error`,()=>k(`The panel ran into an internal error.`)]},of=[`interrupted`,`permissionDropped`,`callUnknown`,`panelFolderRefused`,`autoContinueOff`,`continueWithdrawn`,`droppedByUpdate`];function sf({code:e,detail:t}){if(!Object.hasOwn(af,e))return M;let[n,i]=af[e];if(n===`marker`)return j`<p class="marker">${i(t)}</p>`;let a=e===`journalDamaged`?t:s(t);return r(n,j`<p>${i(t)}</p>
      ${of.includes(e)?M:C(a)}`)}var cf=class extends ri{renderSummary(){return this.row.streaming?k(`Thinking…`):k(`Thought process`)}renderBody(){let{text:e,streaming:t}=this.row;return j`<ap-markdown .text=${e} .streaming=${t}></ap-markdown>`}};O([t({attribute:!1})],cf.prototype,`row`,void 0),cf=O([x(`ap-thinking`)],cf);var lf=new a.State(null),uf;function df(e){let t=ir(e),n=dn(t);return n===t?re(n):(uf??=p(async()=>{let{styledText:e}=await import(`./ansi-7EQBhKgL.js`);return{styledText:e}},__vite__mapDeps([4,5]),import.meta.url).then(({styledText:e})=>lf.set(e),e=>console.warn(`The ANSI parser did not load, so output stays plain.`,e)),(lf.get()?.(t)??[{text:n,style:``}]).map(({text:e,style:t})=>t?j`<span data-ansi=${t}>${re(e)}</span>`:re(e)))}var Y=class extends u{constructor(...e){super(...e),this.start=``,this.omitted=0,this.partIndex=0,this.whole=new at(this)}willUpdate(e){e.has(`blob`)&&this.load()}render(){let e=this.whole.value??this.start,t=dr(e),n=Math.min(this.partIndex,t-1);return j`<div class="output-head">
        <span class="muted">${k(`Output`)}</span>
        ${t>1?this.pager(n,t):M}
        <ap-copy-button .text=${e} .label=${k(`Copy the output`)}></ap-copy-button>
      </div>
      <pre class="verbatim">${df(lt(e,n))}</pre>
      ${this.rest()}`}rest(){let{value:e,error:t,loading:n}=this.whole;return n?rt():t===null?e!==void 0||!this.omitted?M:j`<p class="tool-hint">
      ${k(A`${ue(this.omitted)} more characters are not shown.`)}
    </p>`:it(k(`The rest of the output could not be loaded.`),t,()=>this.load())}pager(e,t){let n=(t,n,r)=>j`<button
        class="flat small"
        aria-label=${t}
        aria-disabled=${r===e}
        @click=${()=>this.show(r)}
      >
        ${n}
      </button>`;return j`<span class="pager">
      ${n(k(`First part`),`«`,0)} ${n(k(`Previous part`),`‹`,Math.max(0,e-1))}
      <span>${e+1} / ${t}</span>
      ${n(k(`Next part`),`›`,Math.min(t-1,e+1))}
      ${n(k(`Last part`),`»`,t-1)}
    </span>`}show(e){this.partIndex=e;let t=this.closest(`.tool-body`);t&&t.scrollTop>this.offsetTop&&(t.scrollTop=this.offsetTop)}load(){let e=this.blob&&oe(this)?.worker.query(`readBlob`,{id:this.blob});e&&this.whole.follow(e)}};O([t({attribute:!1})],Y.prototype,`start`,void 0),O([t({attribute:!1})],Y.prototype,`omitted`,void 0),O([t({attribute:!1})],Y.prototype,`blob`,void 0),O([v()],Y.prototype,`partIndex`,void 0),Y=O([x(`ap-tool-output`)],Y);var ep=1e3;function tp(e){if(e<59950)return k(A`${(e/1e3).toFixed(1)} s`);let t=Math.round(e/1e3);return k(A`${Math.floor(t/60)} min ${t%60} s`)}var np=()=>j`<span class="tool-automatic" role="img" aria-label=${k(`Approved automatically.`)}>
    ${h(`automatic`)}<span class="roomy">${k(`Auto`)}</span>
  </span>`,rp=e=>e.kind===`tool`&&(e.status===`waiting`||e.waitsFor!==void 0),ip=(e,t)=>e.kind===`tool`&&e.status===`running`&&!e.agent&&!e.progress&&t().some(rp),ap=e=>j`<p class="tool-reason muted">${S(e)}</p>`,op=class extends ri{constructor(...e){super(...e),this.queued=!1}render(){let{status:e,output:t,progress:n,agent:r,waitsFor:i,images:a}=this.row,s=e===`running`||e===`waiting`,c=j`<p class="tool-reason">
      <span class="muted">${k(`Your reason`)}</span> <span class="verbatim">${t}</span>
    </p>`;return j`${super.render()}${e===`denied`&&t?c:M}
    ${o(this.row)?ap(k(`Your project is unchanged, and Claude has been told why.`)):M}
    ${ce(this.row)?ap(k(`An earlier step had not taken effect, so this was not run.`)):M}
    ${i===void 0?M:ap(dt(i))}
    ${a?.length&&!this.open?this.thumbnails(a):M}
    ${s&&n?cp(n):M}
    ${s&&r&&!this.open?lp(r):M}`}thumbnails(e){let t=oe(this)?.view.active.get();return j`<div class="thumbnails" @click=${this.expand}>
      ${t?e.map(e=>this.image(e)):M}
    </div>`}image(e){return j`<ap-blob-image
      ?deferred=${!this.open}
      .blob=${e}
      .description=${E(this.row).action}
    ></ap-blob-image>`}renderSummary(){let{durationMs:e,autoApproved:t,diff:n,agent:r}=this.row,i=or(this.row,this.queued),{action:a,detail:o,weight:s}=E(this.row),c=i===`done`&&ai(this.row),l=!s&&i!==`denied`&&(e??0)>=ep;return j`${r?h(`bot`):M}
      <span class="tool-words">
        <span class="tool-name ${s??``}">${S(a)}</span>
        ${o?j`<span class="tool-subject ellipsis">${S(o)}</span>`:M}
      </span>
      ${n?j`<span class="tool-counts">${ln(n)}</span>`:M}
      ${t&&!s?np():M}
      ${l?j`<span class="tool-duration">${tp(e??0)}</span>`:M}
      <span class="tool-status ${c?``:i}">
        ${h(c?`play`:nn[i].icon)}
        <span class=${i===`done`?`for-screen-readers`:``}>
          ${i===`running`&&r?.background?k(`Background`):nn[i].label()}
        </span>
      </span>`}renderBody(){let{name:e,fields:t,diff:n,output:r,omitted:i,outputBlob:a,images:o=[],agent:s,status:c,autoApproved:u}=this.row,d=c!==`denied`&&!!(r||i||a),f=!t.length&&!n&&!d&&!o.length&&!s;return j`${s?.rows.length?up(s):M}
      ${o.map(e=>this.image(e))}
      <div class="tool-body" tabindex="0">
        <p class="tool-hint tool-id">${S(e)}</p>
        ${l(t,n)}
        ${d?j`<ap-tool-output .start=${r} .omitted=${i} .blob=${a}></ap-tool-output>`:M}
        ${f?sp(k(`No arguments or output.`)):M}
        ${u?sp(k(`Approved automatically.`)):M}
      </div>`}};O([t({attribute:!1})],op.prototype,`row`,void 0),O([t({attribute:!1})],op.prototype,`queued`,void 0),op=O([x(`ap-tool-card`)],op);var sp=e=>j`<p class="tool-hint">${e}</p>`,cp=({done:e,total:t,current:n})=>j`<div class="tool-progress" aria-live="off">
    <p><span class="ellipsis">${n}</span> <span>${e} / ${t}</span></p>
    ${f(t?e/t:0)}
  </div>`;function lp({rows:e}){let t=e=>{if(e.kind!==`tool`)return e.kind===`thinking`?k(`Thinking…`):e.text.slice(0,200);let{action:t,detail:n}=E(e);return j`<b>${S(t)}</b> ${S(n)}`},n=e.filter(e=>!se(e));return n.length?j`<div class="live-steps" aria-live="off">
    ${n.slice(-3).map(e=>j`<p class="ellipsis">${t(e)}</p>`)}
  </div>`:M}function up({rows:t,earlier:n}){let r=t.filter(e=>!se(e));return j`<div
    class="agent-steps"
    role="group"
    aria-label=${k(`The subagent’s steps`)}
    aria-live="off"
  >
    ${n?sp(k(A`Earlier steps that are not shown: ${n}`)):M}
    ${e(r,({id:e})=>e,(e,t)=>dp(e,ip(e,()=>r.slice(0,t))))}
  </div>`}function dp(e,t=!1){return e.kind===`tool`?j`<ap-tool-card .row=${e} .queued=${t}></ap-tool-card>`:e.kind===`thinking`?j`<ap-thinking .row=${e}></ap-thinking>`:j`<ap-markdown .text=${e.text} .streaming=${e.streaming}></ap-markdown>`}var em=class extends ri{constructor(...e){super(...e),this.text=``}renderSummary(){return j`${h(`send`)}<span class="ellipsis"
        >${k(`The panel asked Claude to go on`)}</span
      >`}renderBody(){return j`<p class="verbatim" lang="en">${this.text}</p>`}};O([t({attribute:!1})],em.prototype,`text`,void 0),em=O([x(`ap-panel-message`)],em);function X(e){return new Promise((t,n)=>{e.oncomplete=e.onsuccess=()=>t(e.result),e.onabort=e.onerror=()=>n(e.error)})}function tm(e,t){let n,r=()=>{if(n)return n;let r=indexedDB.open(e);return r.onupgradeneeded=()=>r.result.createObjectStore(t),n=X(r),n.then(e=>{e.onclose=()=>n=void 0},()=>{n=void 0}),n};return(e,n)=>r().then(r=>n(r.transaction(t,e).objectStore(t)))}var nm;function rm(){return nm||=tm(`keyval-store`,`keyval`)}function im(e=rm()){return e(`readonly`,e=>{if(e.getAll&&e.getAllKeys)return Promise.all([X(e.getAllKeys()),X(e.getAll())]).then(([e,t])=>e.map((e,n)=>[e,t[n]]));let t=[];return function(e,t){return e.openCursor().onsuccess=function(){this.result&&(t(this.result),this.result.continue())},X(e.transaction)}(e,e=>t.push([e.key,e.value])).then(()=>t)})}var am=e=>e.replace(/\/.*/s,``),om=e=>typeof e?.revision==`number`?e.revision:0;function sm(e,t){return[...e].filter(([e])=>e.startsWith(`${t}/`)).map(([e,n])=>[e.slice(t.length+1),n])}var cm=({text:e,saving:t})=>!t&&e.trim()!==``&&e.length<=1e6,lm=class{constructor(e,t,n,r){this.records=e,this.view=t,this.drafts=n,this.worker=r,this.rescue=new a.State(null),this.edits=new a.State(new Map)}get(e){return this.edits.get().get(e)}begin({id:e,text:t,paused:n}){let r=this.view.conversationId.get(),i=!n;this.keep(e,{conversation:r,text:t,original:t,savedAs:null,saving:!1,resumes:i}),i&&this.tell(`pauseQueued`,e,r)}cancel(e){let t=this.get(e);t?.resumes&&this.tell(`sendQueued`,e,t.conversation),this.close(e)}leaveWaiting(){for(let[e,t]of this.edits.get())t.conversation===this.view.conversationId.get()&&this.keep(e,{...t,resumes:!1})}type(e,t){let n=this.get(e);n&&this.keep(e,{...n,text:t.toWellFormed()})}save(e){let t=this.get(e);if(!t||!cm(t))return;let n=crypto.randomUUID();this.keep(e,{...t,savedAs:n,saving:!0}),this.worker.dispatch(n,{type:`editQueued`,message:e,text:t.text},t.conversation).catch(()=>this.moveToDraft(e,`unconfirmed`))}close(e){let t=new Map(this.edits.get());t.delete(e),this.edits.set(t),this.records.remove(`edit/${e}`)}restore(e){for(let[t,n]of sm(e,`edit`)){let{conversation:e,text:r,original:i}=n;if(typeof e!=`string`||this.get(t)||typeof r!=`string`||typeof i!=`string`)continue;let a=typeof n.savedAs==`string`?n.savedAs:null,o=n.resumes===!0;this.keep(t,{conversation:e,text:r,original:i,savedAs:a,saving:!1,resumes:o})}this.followView()}followView(){let{state:e}=this.view.connection.get();if(!(e===`connecting`||e===`active`&&!this.view.summary.get()))for(let[t,{savedAs:n,conversation:r}]of this.edits.get())(e!==`active`||r===this.view.conversationId.get())&&(n&&this.userRow(n)?this.close(t):e===`active`?this.userRow(t)?.queued||this.moveToDraft(t,`tooLate`):this.moveToDraft(t,`unconfirmed`))}tell(e,t,n){this.worker.dispatch(crypto.randomUUID(),{type:e,message:t},n).catch(()=>{})}userRow(e){let t=this.view.rows.get().findLast(t=>t.id===e)?.get();return t?.kind===`user`?t:void 0}moveToDraft(e,t){let n=this.get(e);n&&(n.text!==n.original&&n.text.trim()&&(this.drafts.append(n.conversation,n.text),this.rescue.set({conversation:n.conversation,cause:t})),this.close(e))}keep(e,t){this.edits.set(new Map(this.edits.get()).set(e,t)),this.records.save(`edit/${e}`,t)}},um=class extends u{constructor(...e){super(...e),this.message=``}get edit(){return this.panel.queuedEdits.get(this.message)}render(){let{edit:e}=this;if(!e)return M;let t=uc(e.text),n=e=>t=>b(t)||e();return j`<div class="queued-editor" @keydown=${this.cancelOnEscape}>
      <textarea
        rows="3"
        spellcheck="false"
        aria-label=${k(`Edit queued text`)}
        ?readonly=${e.saving}
        @input=${this.keepText}
        @keydown=${this.saveOnEnter}
      ></textarea>
      <div role="alert">${t?r(`warning`,t):M}</div>
      <div class="actions">
        <button
          class="primary"
          ?disabled=${!cm(e)||!this.panel.view.active.get()}
          @click=${n(()=>this.save())}
        >
          ${k(`Save`)}
        </button>
        <button ?disabled=${e.saving} @click=${n(()=>this.cancel())}>
          ${k(`Cancel`)}
        </button>
      </div>
    </div>`}firstUpdated(){let e=this.querySelector(`textarea`);e&&(e.value=this.edit?.text??``,e.focus())}keepText({target:e}){this.panel.queuedEdits.type(this.message,e.value)}saveOnEnter(e){oi(e,this.panel.sendKey.get())&&(e.preventDefault(),e.repeat||this.save())}cancelOnEscape(e){e.key===`Escape`&&(e.stopPropagation(),e.repeat||T(e)||this.edit?.saving||this.cancel())}save(){this.edit&&cm(this.edit)&&this.panel.view.active.get()&&(this.dispatchEvent(new D),this.panel.queuedEdits.save(this.message))}cancel(){this.dispatchEvent(new D),this.panel.queuedEdits.cancel(this.message)}};O([t({attribute:!1})],um.prototype,`panel`,void 0),O([t({attribute:!1})],um.prototype,`message`,void 0),um=O([x(`ap-queued-editor`)],um);var dm={compiling:()=>k(`Queued until Unity has compiled`),cliDown:()=>k(`Queued until Claude Code is running`),paused:()=>k(`Not sent. It waits for you`),noRoom:()=>k(`Queued until one of the four running chats has finished`)};function eh(e,t){if(e.fromPanel)return j`<ap-panel-message .text=${e.text}></ap-panel-message>${th(e)}`;let n=e.queued&&t.queuedEdits.get(e.id),r=n?j`<ap-queued-editor .panel=${t} .message=${e.id}></ap-queued-editor>`:j`<p class="verbatim">${e.text}</p>`,i=j`<ap-attachment-list
    .panel=${t}
    .attachments=${e.attachments??[]}
  ></ap-attachment-list>`;return j`<div class="bubble">
    <span class="for-screen-readers">${k(`You:`)}</span>
    ${r} ${e.attachments?.length?i:M}
    ${th(e,n?M:function(e,t){let n=!t.view.active.get(),r=n=>r=>{b(r)||(r.target?.dispatchEvent(new D),t.act({type:n,message:e.id}))};return j`<div class="actions">
    ${e.paused?j`<button class="primary" ?disabled=${n} @click=${r(`sendQueued`)}>${k(`Send now`)}</button>`:M}
    <button ?disabled=${n} @click=${()=>t.queuedEdits.begin(e)}>
      ${k(`Edit`)}
    </button>
    <button ?disabled=${n} @click=${r(`withdraw`)}>${k(`Withdraw`)}</button>
  </div>`}(e,t))}
  </div>`}function th({queued:e,held:t},n=M){return e?j`<div class="queue-state">
    <p class="queued">${h(`clock`)}${t?dm[t]():k(`Queued`)}</p>
    ${n}
  </div>`:M}var nh=class extends u{render(){let e=this.row.get();if((e.kind===`note`?this.panel.view.summary.get()?.reportedNotes:null)?.some(({id:t})=>t===e.id))return M;let t=`streaming`in e&&e.streaming;return d(e.id,j`<div class="row ${e.kind}" data-row=${e.id} aria-busy=${t}>
        ${ah(e,this.panel)}
      </div>`)}};O([t({attribute:!1})],nh.prototype,`panel`,void 0),O([t({attribute:!1})],nh.prototype,`row`,void 0),nh=O([x(`ap-row`)],nh);var rh=50;function ih({id:e},t){let n=t.view.rows.get(),r=n.findLastIndex(t=>t.id===e);return n.slice(Math.max(0,r-rh),Math.max(0,r)).map(e=>e.get())}function ah(e,t){switch(e.kind){case`user`:return[eh(e,t),nf(e,t)];case`text`:return[dp(e),nf(e,t)];case`thinking`:case`tool`:return dp(e,ip(e,()=>ih(e,t)));case`receipt`:return J(j`<ap-receipt .panel=${t} .row=${e}></ap-receipt>`);case`proof`:return J(j`<ap-proof .panel=${t} .row=${e}></ap-proof>`);case`note`:return sf(e)}}var oh=24,sh=class{constructor(e,t,n){this.scroller=e,this.content=t,this.listener=n,this.position=null,this.knownTop=null,this.mayFollowAgain=!1,this.observer=new ResizeObserver(()=>this.settle()),e.addEventListener(`scroll`,()=>this.noticeScroll(),{passive:!0}),this.observer.observe(e),this.observer.observe(t)}hold(e){this.position=e,this.knownTop=null,this.settleSoon()}settleSoon(){this.observer.unobserve(this.content),this.observer.observe(this.content)}holdWhatShows(){this.move(this.measure()),this.mayFollowAgain=!0,this.settleSoon()}get distanceToEnd(){let{scrollHeight:e,scrollTop:t,clientHeight:n}=this.scroller;return e-t-n}settle(){this.noticeScroll();let e=this.anchor(),{scroller:t}=this;if(e&&this.position){let n=this.position.offset-this.depthIn(e);Math.abs(n)>=1&&(t.scrollTop+=n)}else t.scrollTop=t.scrollHeight;this.knownTop=t.scrollTop,this.mayFollowAgain&&this.distanceToEnd<=1&&this.move(null),this.mayFollowAgain=!1,this.listener.settled(this.distanceToEnd<=oh)}noticeScroll(){if(this.knownTop===null)return;let e=this.scroller.scrollTop-this.knownTop;if(e===0||(this.knownTop=this.scroller.scrollTop,e<0&&this.distanceToEnd<=1))return;let t=this.distanceToEnd<=oh;this.move(e>0&&t?null:this.measure()),this.listener.settled(t)}move(e){e!==this.position&&(this.position=e,this.listener.moved(e))}anchor(){if(!this.position)return null;let e=this.content.querySelector(`[data-row="${CSS.escape(this.position.row)}"]`),{part:t}=this.position;return(t===null?null:e?.querySelectorAll(`.blocks`)[t])??e}measure(){let e=this.firstShown(this.content.querySelectorAll(`:scope > .rows`));if(e?.matches(`.unrendered`))return this.estimate(e);let t=[...e?.querySelectorAll(`[data-row]`)??[]],n=this.firstShown(t)??t.at(-1);if(n?.dataset.row===void 0)return null;let r=[...n.querySelectorAll(`.blocks`)],i=r.length>1?this.firstShown(r):void 0;return{row:n.dataset.row,part:i?r.indexOf(i):null,offset:this.depthIn(i??n)}}estimate(e){let t=e.nextElementSibling?.querySelector(`[data-row]`);if(t?.dataset.row&&-this.depthIn(t)<this.scroller.clientHeight)return{row:t.dataset.row,part:null,offset:this.depthIn(t)};let n=this.listener.rowWithin(e,this.depthIn(e)/e.clientHeight);return n===void 0?this.position:{row:n,part:null,offset:0}}firstShown(e){let{top:t}=this.scroller.getBoundingClientRect();return[...e].find(e=>e.getBoundingClientRect().bottom>t)}depthIn(e){return this.scroller.getBoundingClientRect().top-e.getBoundingClientRect().top}},ch=2,lh=e=>e.kind===`tool`&&e.status===`done`&&!e.images?.length&&!!ct(e).weight;function uh(e){let t=[[]];for(let n of e)n.kind===`thinking`||lh(n)?t.at(-1)?.push(n):t.push([]);return new Map(t.flatMap(e=>{let t=e.filter(lh),n=e.slice(e.findIndex(lh),e.findLastIndex(lh)+1);return t[0]&&t.length>=ch?[[t[0].id,{rows:n,calls:t}]]:[]}))}var dh=class extends u{constructor(...e){super(...e),this.rows=[],this.unfolded=new Set,this.touched=new Set}expand(){for(let{id:e}of this.rows)this.unfolded.add(e);this.requestUpdate()}render(){let t=this.rows.filter(e=>!se(e.get())),n=uh(t.map(e=>e.get())),r=e=>[...n.values()].filter(t=>this.isOpen(t)===e).flatMap(({rows:e})=>e.map(({id:e})=>e)),[i,a]=[r(!1),r(!0)];return j`<div class=${t.some(({kind:e})=>e===`tool`)?`run`:``}>
      ${e(t,({id:e})=>e,e=>{let{id:t}=e,r=n.get(t);return j`${r?this.head(r):M}${i.includes(t)&&!this.touched.has(t)?j`<div data-row=${t} data-folded></div>`:j`<ap-row
              class=${a.includes(t)?`unfolded`:``}
              .panel=${this.panel}
              .row=${e}
              @click=${()=>this.touched.add(t)}
            ></ap-row>`}`})}
    </div>`}isOpen({rows:e}){return e.some(({id:e})=>this.unfolded.has(e))}head(e){let t=e.calls.map(E),n=t.every(({weight:e})=>e===`read`)?k(A`Looked at ${t.length} things`):k(A`${t.length} small steps`),r=[...new Set(t.map(({action:e})=>e))];return j`<button
      class="flat run-head"
      aria-live="off"
      aria-expanded=${this.isOpen(e)}
      @click=${()=>this.toggle(e)}
    >
      ${h(`chevron`)}<span class="run-count">${n}</span>
      <span class="ellipsis">${this.isOpen(e)?M:S(r.join(` · `))}</span>
    </button>`}toggle(e){let t=this.isOpen(e);for(let{id:n}of e.rows)this.touched.delete(n),t?this.unfolded.delete(n):this.unfolded.add(n);this.requestUpdate()}};O([t({attribute:!1})],dh.prototype,`panel`,void 0),O([t({attribute:!1})],dh.prototype,`rows`,void 0),dh=O([x(`ap-tool-run`)],dh);var eg=N`
  .run {
    margin: 3px var(--right-padding) 3px var(--column-padding);
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .run .row {
    padding: 0;
  }

  .run > :is(ap-row, .run-head) ~ :is(ap-row, button.run-head) {
    border-top: 1px solid var(--divider);
  }

  .run > .unfolded {
    padding-left: 10px;
  }

  .run .row.thinking {
    padding-inline: 3px 7px;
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
    border-radius: 0;
    color: var(--text-muted);
    cursor: pointer;
  }

  .run-count {
    flex: none;
    color: var(--text);
  }

  .tool-words {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0 6px;
    min-width: 0;
    padding-block: 3px;
  }

  .tool-name {
    min-width: 0;
    font-weight: 600;
    overflow-wrap: anywhere;

    &:is(.read, .minor) {
      font-weight: normal;
    }
  }

  .tool-subject {
    flex: 1 1 7em;
    color: var(--text-muted);
  }

  .tool-automatic,
  .tool-counts,
  .tool-duration,
  .tool-status {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    color: var(--text-muted);
    font-size: var(--size-small);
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

  .tool-id {
    padding-bottom: 0;
    font-family: var(--font-code);
    overflow-wrap: anywhere;
  }

  .thumbnails {
    display: flex;
    gap: 4px;
    height: min(150px, 40vh);
    margin: 0 8px 6px 22px;
    cursor: zoom-in;

    ap-blob-image {
      min-width: 0;
    }

    img {
      height: 100%;
      object-fit: contain;
      object-position: left top;
    }
  }

  ap-tool-card > details > ap-blob-image {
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
`,tg=N`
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
`,Z=class extends m{constructor(...e){super(...e),this.atEnd=!0,this.groups=new ef(this,()=>!this.panel.transcript.position(this.panel.view.conversationId.get()))}static{this.styles=[g,n,i,ee,ci,tg,eg,ld]}followEnd(){this.panel.transcript.setPosition(this.panel.view.conversationId.get(),null),this.keeper?.hold(null)}holdWhatShows(){this.keeper?.holdWhatShows()}goTo(e){let t={row:e,part:null,offset:0};this.panel.transcript.setPosition(this.panel.view.conversationId.get(),t),this.keeper?.hold(t),this.requestUpdate()}render(){let{rows:t,active:n,conversationId:r}=this.panel.view;r.get()!==this.shownConversation&&this.groups.forget(),this.shownConversation=r.get();let i=this.panel.transcript.position(this.shownConversation),a=this.groups.arrange(t.get(),i?.row);return j`<div
        class="scroller"
        role="log"
        tabindex=${t.get().length?0:-1}
        aria-label=${k(`Conversation`)}
        aria-live=${n.get()?`polite`:`off`}
      >
        <div class="content" @click=${this.holdOpenedRow}>
          ${e(a,({key:e})=>e,e=>this.group(e))}
        </div>
      </div>
      <button class="jump" ?hidden=${this.atEnd} @click=${this.jump}>
        ${h(`arrowDown`)}${k(`Jump to latest`)}
      </button>`}updated(){let{view:e,transcript:t}=this.panel;this.keeper??=new sh(this.scroller,this.content,{moved:n=>t.setPosition(e.conversationId.get(),n),settled:e=>this.atEnd=e,rowWithin:(e,t)=>this.groups.rowWithin(e,t)}),this.groups.watch(this.scroller);let n=e.conversationId.get(),r=`${e.connection.get().state}/${n}`;r===this.source?e.rows.get()!==this.shownRows&&this.keeper.settleSoon():this.keeper.hold(t.position(n)),this.shownRows=e.rows.get(),this.source=r}group({key:t,rows:n,latest:r,rendered:i}){if(!i)return j`<div class="rows unrendered" data-group=${t}></div>`;let{panel:a}=this,o=e=>e[0].kind===`tool`?j`<ap-tool-run .panel=${a} .rows=${e}></ap-tool-run>`:j`<ap-row .panel=${a} .row=${e[0]}></ap-row>`;return j`<div class="rows" data-group=${t} aria-live=${r?M:`off`}>
      ${ae(n,()=>e(tf(n),([{id:e}])=>e,o))}
    </div>`}holdOpenedRow(e){e.composedPath().some(e=>e instanceof Element&&e.matches(`summary, [aria-expanded]`))&&this.holdWhatShows()}jump(){this.followEnd(),this.dispatchEvent(new D)}};O([y(`.scroller`)],Z.prototype,`scroller`,void 0),O([y(`.content`)],Z.prototype,`content`,void 0),O([v()],Z.prototype,`atEnd`,void 0),Z=O([x(`ap-transcript`)],Z);var Q=class extends m{static{this.styles=[g,ns]}constructor(){super(),this.page=null,this.finding=!1,this.collapsedRequest=null,this.composerShown=!1,this.settingsRequestsSeen=0,this.onKey=e=>{!this.standby&&this.isFindKey(e)&&(e.preventDefault(),this.openFind()),e.key!==`Escape`||e.repeat||T(e)||(this.page?this.backToChat():this.finding?this.closeFind():this.panel.view.busy.get()&&this.panel.act({type:`stop`}))},this.addEventListener(`ap-done`,()=>this.backToChat()),this.addEventListener(`ap-switch-chat`,e=>this.switchChat(e.intent)),this.addEventListener(`ap-open-page`,e=>this.togglePage(e.page)),this.addEventListener(`ap-collapse`,e=>this.collapseRequest(e.collapsed)),this.addEventListener(`ap-sent`,()=>{this.page=null,this.transcript.followEnd()})}connectedCallback(){super.connectedCallback(),window.addEventListener(`keydown`,this.onKey)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener(`keydown`,this.onKey)}get standby(){return this.panel.view.connection.get().state===`standby`}willUpdate(){rs(this.panel.appearance.get()),this.panel.view.busy.get()&&J(M);let e=this.panel.settingsRequests.get();e>this.settingsRequestsSeen&&this.openPage({name:`settings`}),this.settingsRequestsSeen=e}render(){let{panel:e,standby:t}=this,n=e.view.summary.get();return j`<header>${this.toolbar()}</header>
      ${!t&&(n?.chats.length??0)>1?J(j`<ap-chat-strip .panel=${e}></ap-chat-strip>`):M}
      <main>
        <ap-banners .panel=${e} .inSettings=${this.page?.name===`settings`}></ap-banners>
        ${n?.moved&&!t?J(j`<ap-move-offer .panel=${e}></ap-move-offer>`):M}
        ${this.finding&&!t?this.find():M}
        <div class="desk">
          <div class="stage">
            <ap-transcript .panel=${e} ?inert=${t||this.page!==null}></ap-transcript>
            ${this.cover()}
          </div>
          ${lu(!!(n?.interruption??n?.pause??n?.stalled),j`<ap-turn-offers .panel=${e} ?hidden=${t}></ap-turn-offers>`)}
          ${lu(!!n?.permission,j`<ap-permission-card .panel=${e} ?collapsed=${this.collapsedRequest===n?.permission?.id}></ap-permission-card>`)}
        </div>
        ${n?.setup&&!t?J(j`<ap-setup-card .panel=${e}></ap-setup-card>`):M}
        <div class="asides" ?hidden=${t}>
          ${n?.session.tasks.length?J(j`<ap-task-list .panel=${e}></ap-task-list>`):M}
          ${n?.unapplied?d(n.conversationId,J(j`<ap-unapplied-bar .panel=${e}></ap-unapplied-bar>`)):M}
          ${lu(!!n?.tuned,j`<ap-tuned-card .panel=${e}></ap-tuned-card>`)}
          <ap-error-chip .panel=${e}></ap-error-chip>
        </div>
        <ap-composer .panel=${e} ?hidden=${t}></ap-composer>
      </main>
      <footer ?hidden=${t}><ap-status-line .panel=${e}></ap-status-line></footer>`}updated(e){!this.standby&&!this.composerShown&&this.composer.focus(),this.composerShown=!this.standby,e.has(`page`)&&this.closeButton?.focus()}toolbar(){let{view:e}=this.panel,t=(e,t,n,r)=>j`<button
        class="flat tip"
        aria-label=${t}
        aria-pressed=${n}
        ?disabled=${this.standby}
        @click=${r}
      >
        ${h(e)}<span class="wide-only">${t}</span>
      </button>`,n=(e,n)=>t(e,n,this.page?.name===e,()=>this.togglePage({name:e}));return j`<button
        class="flat"
        aria-label=${k(`New chat`)}
        ?disabled=${!e.active.get()}
        @click=${()=>this.switchChat({type:`newChat`})}
      >
        ${h(`plus`)}<span class="roomy-only">${k(`New chat`)}</span>
      </button>
      <ap-chat-title .panel=${this.panel}></ap-chat-title>
      ${t(`search`,k(`Find`),this.finding,()=>this.finding?this.closeFind():this.openFind())}
      ${n(`history`,k(`History`))} ${n(`settings`,k(`Settings`))}`}find(){let{panel:e,transcript:t}=this,n=j`<ap-find-bar
      .panel=${e}
      .transcript=${t}
      @close=${this.closeFind}
    ></ap-find-bar>`;return d(e.view.conversationId.get(),J(n))}cover(){let{panel:e}=this,t=e.view.connection.get();return t.state===`standby`?td(e,t.holder):this.page?d(this.page.name,j`<div class="page">
        <div class="sheet">
          <button
            class="flat close"
            aria-label=${k(`Back to the chat`)}
            @click=${this.backToChat}
          >
            ${h(`close`)}
          </button>
          ${uu(this.page,e)}
        </div>
      </div>`):e.view.rows.get().length?M:ed(e)}switchChat(e){this.panel.switchChat(e),this.backToChat()}collapseRequest(e){let t=this.panel.view.summary.get()?.permission;this.collapsedRequest=e&&t?t.id:null}togglePage(e){this.page?.name===e.name?this.backToChat():this.openPage(e)}openFind(){this.backToChat(),this.finding=!0,this.findBar?.focus()}closeFind(){this.composer.focus(),this.finding=!1}openPage(e){this.finding=!1,this.page=e,this.collapseRequest(!0)}backToChat(){this.composer.focus(),this.page=null}isFindKey({key:e,ctrlKey:t,metaKey:n,altKey:r,shiftKey:i}){let a=this.panel.view.summary.get()?.host.platform===`macos`;return(n||t&&!a)&&!r&&!i&&e.toLowerCase()===`f`}};O([y(`ap-composer`)],Q.prototype,`composer`,void 0),O([y(`ap-transcript`)],Q.prototype,`transcript`,void 0),O([y(`ap-find-bar`)],Q.prototype,`findBar`,void 0),O([y(`.close`)],Q.prototype,`closeButton`,void 0),O([v()],Q.prototype,`page`,void 0),O([v()],Q.prototype,`finding`,void 0),O([v()],Q.prototype,`collapsedRequest`,void 0),Q=O([x(`ap-app`)],Q);var ng=class{constructor(e,t,n=Date.now){this.view=e,this.isWatched=t,this.now=n,this.onAlert=()=>{},this.told=null,this.turn=null,this.beside=new Map}followView(){let{active:e,busy:t,conversationId:n,summary:r}=this.view,[i,a,o]=[r.get(),n.get(),this.turn];if(!i||!e.get())return;this.turn=t.get()?o?.chat===a?o:{chat:a,since:this.now()}:null;let s=i.editor.facts?.focused===!1&&!this.isWatched(),c=o?.chat===a&&!this.turn,l=rg(i);l===null&&(this.told=null),l!==null&&l!==this.told&&s&&(i.permission||c)?(this.told=l,this.onAlert(`waiting`)):c&&s&&this.now()-o.since>=6e4&&this.onAlert(`done`);for(let e of i.chats){let t=this.follow(e);t&&s&&e.id!==a&&this.onAlert(t)}}follow({id:e,state:t,asks:n}){let r=this.beside.get(e),i=typeof r==`number`?r:null,a=t===`working`||t===`queued`;return this.beside.set(e,a?i??this.now():n),n===null?!a&&i!==null&&this.now()-i>=6e4?`done`:null:r===void 0||r===n?null:`waiting`}},rg=({permission:e,pause:t,interruption:n})=>e?.id??t?.cause??(n?.continuing===!1?n.cause:null),ig=class{constructor(e){this.view=e,this.onChange=()=>{},this.state=null,this.turnSeenIn=null}followView(){let{active:e,busy:t,conversationId:n}=this.view;t.get()?this.turnSeenIn=n.get():e.get()&&this.turnSeenIn===n.get()||(this.turnSeenIn=null);let r=this.present();r!==this.state&&(this.state=r,this.onChange(r))}present(){let e=this.view.summary.get();if(!e||!this.view.active.get())return`none`;let t=e.chats.filter(({id:t})=>t!==e.conversationId),n=e=>t.some(t=>t.state===e);return e.permission||e.setup?.kind===`trust`||n(`waiting`)?`waiting`:n(`done`)||this.turnSeenIn!==null&&!this.view.busy.get()?`done`:`none`}},ag=class{constructor(e,t,n,r){this.records=e,this.view=t,this.drafts=n,this.rescued=r,this.texts=new a.State([]),this.sending=new Set}get(e){let t=this.view.conversationId.get();return this.texts.get().find(n=>n.conversation===t&&n.card===e)??{conversation:t,card:e,typed:{},ticked:[]}}chats(){return this.texts.get().map(({conversation:e})=>e)}keep(e){this.texts.set([...this.others(e),e]),this.records.save(`card/${e.conversation}/${e.card}`,e)}async sendWith(e,t){let n=this.get(e);this.sending.add(n),await t()&&this.texts.get().includes(n)&&this.close(n),this.sending.delete(n),this.followView()}restore(e){for(let[,{conversation:t,card:n,typed:r,ticked:i}]of sm(e,`card`)){if(typeof t!=`string`||typeof n!=`string`||!ii(r)||!Array.isArray(i))continue;let e=Object.entries(r).map(([e,t])=>[e,String(t)]);this.keep({conversation:t,card:n,typed:Object.fromEntries(e),ticked:i.map(String)})}this.followView()}followView(){let{state:e}=this.view.connection.get(),t=e===`active`?this.view.summary.get():null;for(let n of this.texts.get()){let{conversation:r,card:i,typed:a}=n,o=t?.conversationId===r&&t.permission?.id!==i;if(this.sending.has(n)||!(o||e===`standby`))continue;let s=Object.values(a).filter(e=>e.trim());s.length>0&&(this.drafts.append(r,s.join(`

`)),this.rescued(r)),this.close(n)}}others({conversation:e,card:t}){return this.texts.get().filter(n=>n.conversation!==e||n.card!==t)}close(e){this.texts.set(this.others(e)),this.records.remove(`card/${e.conversation}/${e.card}`)}};function og(e,{revision:t,...n}){return{key:e,revision:t,body:JSON.stringify(rn(ei,n))}}function sg({revision:e,body:t}){let n=function(e){try{return JSON.parse(e)}catch{return null}}(t);if(er(ei,n))return`newerRelease`;let r=en(ei,n);return r&&ur({...r,revision:e})}var cg=(e,t)=>e.join()===t.join(),lg=class{constructor(e,t,n=Date.now){this.records=e,this.mirror=t,this.now=n,this.foundNewer=new a.State(!1),this.drafts=new Map,this.queued=new Set,this.composing=!1}get isComposing(){return this.composing}get(e){return this.signal(e).get()}written(){return[...this.drafts].flatMap(([e,t])=>w(t.get())?[]:e)}edit(e,t,n,r){let i=this.get(e),a={...i,text:t.toWellFormed(),selectionStart:n,selectionEnd:r};a.text===i.text?(n!==i.selectionStart||r!==i.selectionEnd)&&this.keep(e,a):this.revise(e,a)}append(e,t){let n=this.get(e).text;if(n===t||n.endsWith(`

${t}`))return;let r=n?`${n}

${t}`:t;this.edit(e,r,r.length,r.length)}attach(e,t){let n=this.get(e),r=st(n.attachments,t);r.length>n.attachments.length&&this.revise(e,{...n,attachments:r})}move(e,t){let{text:n,attachments:r,selectionStart:i,selectionEnd:a,revision:o}=this.get(e);if(n||r.length!==0){if(this.attach(t,r),n){this.append(t,n);let e=this.get(t).text,r=e.length-n.length;this.edit(t,e,r+i,r+a)}this.revise(e,{...tn,revision:o})}}detach(e,t){let n=this.get(e),r=n.attachments.filter(e=>e.id!==t);this.revise(e,{...n,attachments:r})}markPending(e,{text:t,attachmentIds:n}){let r=this.get(e),{pending:i}=r;if(i?.text===t&&cg(i.attachmentIds,n))return i.id;let a=crypto.randomUUID();return this.revise(e,{...r,pending:{id:a,text:t,attachmentIds:n}}),a}markQueued(e){for(let t of e)this.queued.add(t);this.clearQueued()}setComposing(e){this.composing=e,this.clearQueued()}restore(e){for(let[t,n]of sm(e,`draft`)){let e=ur(n);e&&e.revision>this.get(t).revision&&this.signal(t).set(e)}}receive(e){for(let t of e){let e=sg(t),n=this.get(t.key);if(e===`newerRelease`&&this.foundNewer.set(!0),!e||e===`newerRelease`||e.revision<n.revision)continue;let r=e.text===n.text&&cg(ni(e.attachments),ni(n.attachments));(e.revision>n.revision||!r)&&this.keep(t.key,e)}this.clearQueued()}mirrorAll(){for(let[e,t]of this.drafts)t.get().revision>0&&this.mirror(og(e,t.get()))}clearQueued(){if(!this.composing)for(let[e,t]of this.drafts){let n=t.get();n.pending&&this.queued.has(n.pending.id)&&this.revise(e,{...cn(n,n.pending),pending:null})}}revise(e,t){let n={...t,revision:Math.max(t.revision+1,this.now())};this.keep(e,n),this.mirror(og(e,n))}keep(e,t){this.signal(e).set(t),this.records.save(`draft/${e}`,t)}signal(e){let t=this.drafts.get(e);return t||this.drafts.set(e,t=new a.State(tn)),t}},ug=class{constructor(e,t){this.view=e,this.worker=t,this.failure=new a.State(null),this.paths=new Map,this.asked=new Set,this.waiting=[],this.round=new a.State(0),this.reachable=!1,this.busy=!1}pathOf(e){let t=this.signal(e).get();return t===null?(this.round.get(),this.reachable&&!this.asked.has(e)&&(this.asked.add(e),this.waiting.push(e)===1&&setTimeout(()=>this.askWaiting())),null):t}async open(e,t){let n=this.signal(e).get();if(n!==null){this.failure.set(null);try{await this.worker.query(`reveal`,{path:n,line:t})}catch(t){this.failure.set(`${n}: ${_(t)}`),this.asked.delete(e),this.signal(e).set(null)}}}async ping(e,t,n){this.failure.set(null);try{await this.worker.query(`pingObject`,{address:e,number:t})||this.failure.set(n)}catch(t){this.failure.set(`${e}: ${_(t)}`)}}followView(){let{active:e,busy:t,summary:n}=this.view,r=e.get()&&n.get()?.editor.link===`connected`,i=r&&(!this.reachable||this.busy&&!t.get());this.reachable=r,this.busy=t.get(),i&&(this.asked.clear(),this.round.set(this.round.get()+1))}askWaiting(){for(;this.waiting.length;){let e=this.waiting.splice(0,200);this.worker.query(`locate`,{names:e}).then(t=>e.forEach((e,n)=>this.signal(e).set(t[n]??null)),()=>void 0)}}signal(e){let t=this.paths.get(e);return t||this.paths.set(e,t=new a.State(null)),t}},dg=class{constructor(e,t){this.drafts=e,this.deliver=t,this.inFlight=[],this.last=Promise.resolve(`queued`)}send(e){let t=this.unsent(e),{text:n,attachments:r}=t;if(w(t))return Promise.resolve(`nothingToSend`);if(n.length>1e6)return Promise.resolve(`tooLong`);if(r.length>20)return Promise.resolve(`tooManyAttachments`);let i={conversation:e,text:n,attachmentIds:ni(r)},a=async t=>{try{return t===`queued`?(i.id=this.drafts.markPending(e,i),await this.deliver(e,i.id,n,r),this.drafts.markQueued([i.id]),`queued`):t}catch{return`unconfirmed`}finally{this.inFlight.shift()}},o=this.inFlight.push(i)===1;return this.last=o?a(`queued`):this.last.then(a)}unsent(e){let t=this.drafts.get(e);return this.inFlight.filter(n=>n.conversation===e&&(n.id===void 0||n.id===t.pending?.id)).reduce(cn,t)}},e_=`rewind`,t_=class{constructor(e,t,n){this.records=e,this.view=t,this.drafts=n,this.expected=null}expect({id:e,text:t,attachments:n=[]}){let r=this.view.conversationId.get(),i=this.view.rows.get().at(-1)?.id??``;this.expected={conversation:r,message:e,text:t,attachments:n,lastRow:i},this.records.save(e_,this.expected)}restore(e){let{conversation:t,message:n,text:r,attachments:i,lastRow:a}=e.get(e_)??{};typeof t==`string`&&typeof n==`string`&&typeof r==`string`&&typeof a==`string`&&(this.expected??={conversation:t,message:n,text:r,attachments:ar(i),lastRow:a},this.followRows())}followRows(){let{expected:e,view:t}=this;if(!e||t.summary.get()?.conversationId!==e.conversation)return;let n=t.rows.get();if(n.findLast(({id:t})=>t===e.message)){let t=n.at(-1)?.get();if(!(t?.kind===`note`&&[`rewindFailed`,`rewindHeldBack`].includes(t.code))||t.id===e.lastRow)return}else e.text&&this.drafts.append(e.conversation,e.text),this.drafts.attach(e.conversation,e.attachments);this.expected=null,this.records.remove(e_)}},n_=`between-chats`,r_=500,i_=class{constructor(e,t){this.view=e,this.drafts=t,this.holding=new a.State(!1),this.asked=null,this.draftKey=new a.Computed(()=>this.holding.get()?n_:this.view.conversationId.get())}async begin(e,t){let n=this.view.conversationId.get();if(e===n&&!this.holding.get())return;let r={leadsTo:t=>e===null?t!==n:t===e,awaited:!0,done:Promise.withResolvers()};this.asked?.done.resolve(!1),this.asked=r,this.holding.set(!0),await t?await new Promise(e=>setTimeout(e,r_)):r.done.resolve(!1),r.awaited=!1,this.settle()}follow(e){return e===n_?this.draftKey.get():e}arrival(){return this.holding.get()?this.asked?.done.promise??Promise.resolve(!1):void 0}settle({connection:e}={}){let{view:t,drafts:n,asked:r}=this,i=!w(n.get(n_));i&&this.holding.set(!0),r&&e&&(r.awaited=!1);let a=t.summary.get();if(!this.holding.get()||!t.active.get()||!a||n.isComposing)return;let{conversationId:o,openingSession:s}=a,c=r?.leadsTo(o)??!1;(c||!r?.awaited&&!s)&&(r?.done.resolve(c&&i&&w(n.get(o))),n.move(n_,o),this.asked=null,this.holding.set(!1))}},a_=2e5,o_=300,s_=class{constructor(e,t){this.records=e,this.view=t,this.positions=new Map,this.timer=0}position(e){return this.positions.get(e)??null}setPosition(e,t){this.positions.set(e,t),t?this.records.save(`scroll/${e}`,t):this.records.remove(`scroll/${e}`)}restore(e,t){for(let[t,{row:n,part:r,offset:i}]of sm(e,`scroll`))this.positions.has(t)||typeof n!=`string`||typeof i!=`number`||this.positions.set(t,{row:n,part:typeof r==`number`?r:null,offset:i});this.tailOwner??=t;let n=e.get(`tail/${t}`)?.rows;return Array.isArray(n)?n.filter(c_):[]}rowsChanged(e){e.length>0&&e.every(e=>`streaming`in e&&e.streaming)?this.timer||=window.setTimeout(()=>this.saveTail(),o_):this.saveTail()}saveTail(){clearTimeout(this.timer),this.timer=0;let e=this.view.conversationId.get(),t=this.view.rows.get().slice(-60);this.records.save(`tail/${e}`,{rows:l_(t.map(e=>e.get()))}),this.tailOwner!==void 0&&this.tailOwner!==e&&this.records.remove(`tail/${this.tailOwner}`),this.tailOwner=e}};function c_(e){return!ii(e)||typeof e.id!=`string`?!1:e.kind===`tool`?Array.isArray(e.fields):e.kind===`receipt`?Array.isArray(e.changes):typeof(e.kind===`note`?e.code:e.text)==`string`}function l_(e){let t=[],n=a_;for(let r of e.toReversed()){let e=u_(r)>n?d_(r,n):r;if(!e||(t.unshift(`streaming`in e?{...e,streaming:!1}:e),(n-=u_(e))<=0))break}return t}function u_(e){return e.kind===`text`||e.kind===`thinking`?e.text.length:JSON.stringify(e).length}function d_(e,t){let n=e=>e.length>t?`…${e.slice(-t)}`.toWellFormed():e;switch(e.kind){case`receipt`:case`proof`:return null;case`note`:return{...e,detail:e.detail.slice(0,t)};case`tool`:{let t=e.omitted+e.output.length;return{...e,fields:[],diff:null,output:``,omitted:t,agent:void 0}}case`user`:return{...e,text:n(e.text),attachments:void 0};default:return{...e,text:n(e.text)}}}var e1=class extends a.State{constructor(e){super(e),this.id=e.id,this.kind=e.kind}},t1=class{constructor(){this.connection=new a.State({state:`connecting`}),this.health=new a.State({browser:null,journalError:null}),this.summary=new a.State(null),this.conversationId=new a.State(sr),this.newErrors=new a.State(null),this.newerData=new a.State(!1),this.rows=new a.State([]),this.active=new a.Computed(()=>this.connection.get().state===`active`),this.busy=new a.Computed(()=>{let e=this.summary.get()?.activity??`off`;return this.active.get()&&![`off`,`starting`,`idle`].includes(e)})}apply({connection:e,health:t,summary:n,newErrors:r,newerData:i,rows:a}){e&&this.connection.set(e),t&&this.health.set(t),n&&(this.summary.set(n),this.conversationId.set(n.conversationId)),r!==void 0&&this.newErrors.set(r),i!==void 0&&this.newerData.set(i),a&&this.applyRows(a)}showCached(e,t){this.conversationId.set(e),this.rows.set(t.map(e=>new e1(e)))}applyRows({length:e,changed:t}){let n=this.rows.get(),r=e===n.length?null:n.slice(0,e);for(let[e,i]of t){let t=n[e];t?.id===i.id&&t.kind===i.kind?t.set(i):(r??=[...n])[e]=new e1(i)}r&&this.rows.set(r)}},n1=class{constructor(e,t,n){this.surface=e,this.worker=t,this.records=n,this.view=new t1,this.attention=new ig(this.view),this.alerts=new ng(this.view,()=>this.surface===`tab`&&document.hasFocus()),this.workerFailure=new a.State(null),this.actionFailed=new a.State(!1),this.saveError=new a.State(null),this.appearance=new a.Computed(()=>nr(this.preferences.get(),navigator.language)),this.sendKey=new a.Computed(()=>this.preferences.get().sendKey),this.newerData=new a.Computed(()=>this.view.newerData.get()||this.records.foundNewer.get()||this.drafts.foundNewer.get()),this.settingsRequests=new a.State(0),this.outdated=Promise.withResolvers(),this.preferences=new a.State(cr()),this.firstAnswer=Promise.withResolvers(),this.portWasOpened=!1,this.drafts=new lg(n,e=>t.putDraft(e)),this.switching=new i_(this.view,this.drafts),this.attaching=new sc(this.view,this.drafts,this.switching,t),this.links=new ug(this.view,t),this.rewound=new t_(n,this.view,this.drafts),this.queuedEdits=new lm(n,this.view,this.drafts,t),this.cardTexts=new ag(n,this.view,this.drafts,e=>this.queuedEdits.rescue.set({conversation:e,cause:`card`})),this.readyToReload=this.outdated.promise.then(()=>n.written()),this.transcript=new s_(n,this.view),this.sender=new dg(this.drafts,async(e,n,r,i)=>{if(await this.firstAnswer.promise,e!==this.view.conversationId.get())throw Error(`The message was written for another conversation.`);let a={type:`send`,text:r,...i.length>0&&{attachments:i}};await t.dispatch(n,a,e)})}async restore(){let e=await this.records.load();this.drafts.restore(e),this.switching.settle(),this.queuedEdits.restore(e),this.cardTexts.restore(e),this.rewound.restore(e),this.portWasOpened&&this.drafts.mirrorAll();let t=cr(e.get(`page`)),n=this.transcript.restore(e,t.conversationId);this.view.summary.get()||(this.preferences.set(t),this.view.showCached(t.conversationId,n))}async send(){let{attaching:e}=this,t=this.switching.arrival();if(t&&!await t)return`nothingToSend`;let n=this.view.conversationId.get();return e.underWay.get().length&&!await e.finished()?`attachingFailed`:(e.problems.set([]),this.queuedEdits.rescue.set(null),this.sender.send(n))}switchChat(e){let t=[...this.drafts.written(),...this.cardTexts.chats()],n=crypto.randomUUID(),r=this.act({...e,...t.length>0&&{drafted:t}},n),i=e.type===`openChat`?e.conversation:n;this.switching.begin(e.type===`openSession`?null:i,r)}async act(e,t=crypto.randomUUID()){this.actionFailed.set(!1),[`stop`,`rewind`,`takeBack`].includes(e.type)&&this.queuedEdits.leaveWaiting();try{return await this.worker.dispatch(t,e,this.view.conversationId.get()),!0}catch{return this.actionFailed.set(!0),!1}}portOpened(){this.portWasOpened=!0,this.drafts.mirrorAll()}viewChanged(e){if(this.view.apply(e),e.summary&&this.remember(e.summary),e.rows){let t=e.rows.changed.map(([,e])=>e);this.drafts.markQueued(t.filter(e=>e.kind===`user`).map(e=>e.id)),this.transcript.rowsChanged(t),this.rewound.followRows()}this.switching.settle(e),this.queuedEdits.followView(),this.cardTexts.followView(),this.attention.followView(),this.alerts.followView(),this.links.followView(),e.connection?.state===`active`&&this.actionFailed.set(!1);let{state:t}=this.view.connection.get();(t===`active`?this.view.summary.get():t!==`connecting`)&&this.firstAnswer.resolve()}draftsArrived(e){this.drafts.receive(e),this.switching.settle()}attachmentsArrived(e,t){this.attaching.add(e,t)}settingsRequested(){this.settingsRequests.set(this.settingsRequests.get()+1)}workerFailed(e){this.workerFailure.set(e),this.firstAnswer.resolve()}pageOutdated(){this.outdated.resolve()}remember(e){let t=this.preferences.get(),n=on(t,e);JSON.stringify(n)!==JSON.stringify(t)&&(this.preferences.set(n),this.records.save(`page`,n))}},r1=1500,i1=rr(),a1=new ts(new Worker(new URL(new URL(`panel.worker-U6iHBagj.js`,import.meta.url).href,``+import.meta.url),{type:`module`})),$=new n1(i1.surface,a1,function(e,t=tm(`agent-panel/${e}`,`records`),n=ut){let r=new a.State(!1),i=e=>Object.hasOwn(n,am(e)),o=e=>n[am(e)];function s(e,t){let n=er(o(e),t);return n&&r.set(!0),n}async function c(e){try{return await e()}catch(e){console.warn(`IndexedDB is not working, so this page may not be restored.`,e)}}let l=new Set;function u(e,n){let r=t=>{let r=t.get(e);return r.onsuccess=()=>{s(e,r.result)||n(t,r.result)},X(t.transaction)},i=c(()=>t(`readwrite`,r)).then(()=>void l.delete(i));l.add(i)}return{foundNewer:r,async load(){let e=new Map;for(let[n,r]of await c(()=>im(t))??[]){if(!i(n)||s(n,r))continue;let t=en(o(n),r);t&&e.set(n,t)}return e},save(e,t){let n=rn(o(e),t);u(e,(t,r)=>{om(en(o(e),r))<=om(n)&&t.put(n,e)})},remove:e=>u(e,t=>t.delete(e)),async written(){for(;l.size;)await Promise.all(l)}}}(sn(location.pathname)));await Promise.race([$.restore(),new Promise(e=>setTimeout(e,r1))]),i1.surface===`window`&&function(e){let t=(t,n)=>{for(let r of t)window.addEventListener(r,n,{capture:!0,signal:e})};aa(t),oa(t),function(e){e([`copy`,`cut`],()=>{let e=function(){let e=P();return e?.value.slice(e.selectionStart??0,e.selectionEnd??0)||(getSelection()?.toString()??``)}();e&&ti(e)})}(t),function(e){e([`click`,`auxclick`],e=>{let t=e.composedPath().find(e=>e instanceof HTMLAnchorElement);t?.href&&(e.preventDefault(),e.button!==2&&lr({type:`openUrl`,url:t.href}))})}(t),function(e){e([`focus`,`blur`],({target:e,type:t})=>{e===window&&document.documentElement.toggleAttribute(`data-unfocused`,t===`blur`)})}(t),function(e){let t=0;e([`focusin`,`keyup`,`input`,`click`],()=>{P()?.style.removeProperty(`caret-animation`),clearTimeout(t),t=window.setTimeout(()=>P()?.style.setProperty(`caret-animation`,`manual`),ra)})}(t),function(e){e([`compositionstart`,`compositionend`],e=>{let[t]=e.composedPath();t instanceof Element&&t.toggleAttribute(`data-composing`,e.type===`compositionstart`)})}(t),function(e){let t=null;e([`keydown`,`keyup`],e=>t=e.type===`keydown`?e:null),e([`beforeinput`],e=>{e.inputType===`insertText`&&(t?.defaultPrevented&&t.key.toLowerCase()===e.data?.toLowerCase()||!P())&&e.preventDefault()})}(t)}(),$.attention.onChange=i1.surface===`window`?e=>lr({type:`attention`,state:e}):function(e){let t=document.title,n=`none`;function r(){let e=!document.hidden&&document.hasFocus();e&&n===`done`&&(n=`none`),e||n===`none`?document.title=t:n===`done`?document.title=k(A`✓ Done – ${t}`):document.title=k(A`● Waiting – ${t}`)}for(let t of[`focus`,`blur`,`visibilitychange`])window.addEventListener(t,r,{signal:e});return e=>{n=e,r()}}(),$.alerts.onAlert=e=>void ot($,e).catch(()=>null),await rs($.appearance.get()),document.body.append(Object.assign(document.createElement(`ap-app`),{panel:$})),$.readyToReload.then(()=>location.reload()),a1.connect(i1,$);