const __vite__mapDeps=(i,m=__vite__mapDeps,d=(m.f||(m.f=["./lazy-bundle-BejQ8x3r.js","./lit-iv3z9mOn.js","./preferences-BpRMMrvy.js","./lit-localize-C2CFDusx.js","./ansi-7EQBhKgL.js","./rolldown-runtime-BLXQ4ufn.js"])))=>i.map(i=>d[i]);
import{$ as e,$t as t,At as n,B as r,Bt as i,C as a,Ct as o,D as s,Dt as c,Et as l,Ft as u,G as d,Ht as f,I as ee,It as p,J as m,Jt as h,K as te,L as ne,Lt as g,M as re,Mt as _,N as ie,Nt as v,O as ae,Ot as y,P as oe,Pt as se,Q as ce,Qt as le,R as ue,Rt as de,S as et,St as tt,T as nt,Tt as b,U as rt,Vt as it,X as x,Xt as S,Y as C,Yt as w,Z as at,Zt as T,_t as E,a as ot,at as st,b as ct,c as lt,ct as ut,d as dt,dt as en,en as tn,et as nn,gt as rn,ht as D,i as an,it as on,jt as sn,k as cn,l as ln,lt as un,n as dn,nt as er,o as tr,ot as nr,pt as rr,q as ir,r as ar,rt as or,s as sr,st as cr,tn as lr,tt as ur,u as dr,ut as ei,v as ti,vt as ni,x as ri,xt as O,y as ii,z as ai,zt as oi}from"./preferences-BpRMMrvy.js";import{n as k,r as A}from"./lit-localize-C2CFDusx.js";import{a as j,n as M,u as N}from"./lit-iv3z9mOn.js";var si={text:`text`,pointer:`pointer`,"ew-resize":`resizeX`,"col-resize":`resizeX`,"ns-resize":`resizeY`,"row-resize":`resizeY`};function ci(e,t,n){let r=new Range;return[...e.childNodes].some(e=>!(e instanceof Text)||!e.data.trim()?!1:(r.selectNodeContents(e),[...r.getClientRects()].some(e=>t>=e.left&&t<=e.right&&n>=e.top-3&&n<=e.bottom+3)))}var li=2e4,ui=[`font-family`,`font-size`,`font-weight`,`line-height`,`letter-spacing`,`tab-size`,`padding`];function di(){let e=document.activeElement;for(;e?.shadowRoot?.activeElement;)e=e.shadowRoot.activeElement;return e}function P(){let e=di();return e instanceof HTMLTextAreaElement||e instanceof HTMLInputElement&&e.type===`text`?e:null}function ea(e){let t=getComputedStyle(e),n=document.createElement(`div`);for(let e of ui)n.style.setProperty(e,t.getPropertyValue(e));Object.assign(n.style,{position:`fixed`,inset:`0 auto auto 0`,visibility:`hidden`,boxSizing:`border-box`,width:`${e.clientWidth}px`,whiteSpace:e instanceof HTMLTextAreaElement?`pre-wrap`:`pre`,overflowWrap:`break-word`});let r=(e.selectionDirection===`backward`?e.selectionStart:e.selectionEnd)??0,i=Math.max(0,r-li),a=document.createElement(`span`);a.textContent=`⁠${e.value.slice(r,r+80)}`,n.append(e.value.slice(i,r),a),document.body.append(n);let{left:o,top:s,height:c}=a.getClientRects()[0]??new DOMRect;n.remove();let l=e.getBoundingClientRect(),u=l.left+e.clientLeft+o-e.scrollLeft,d=i>0?l.bottom:l.top+e.clientTop+s-e.scrollTop;return{x:Math.round(Math.min(Math.max(u,l.left),l.right)),y:Math.round(Math.min(Math.max(d,l.top),l.bottom-c)),height:Math.round(c)}}var ta=4e3;function na(){let e=``;return t=>{let n=JSON.stringify(t);n!==e&&tn(t),e=n}}function ra(e){let t=na();e([`pointermove`,`pointerover`],e=>{let[n]=e.composedPath();n instanceof Element&&t({type:`cursor`,shape:function(e,t,n){let{cursor:r,userSelect:i}=getComputedStyle(e);return r===`auto`?i!==`none`&&ci(e,t,n)?`text`:`default`:si[r]??`default`}(n,e.clientX,e.clientY)})})}function ia(e){let t=na(),n=0,r=()=>{n=0;let e=P(),r=e?ea(e):{x:0,y:0,height:0};t({type:`caret`,editing:e!==null,...r})};e([`focusin`,`focusout`,`selectionchange`,`input`,`keyup`,`click`,`resize`],()=>{n||=requestAnimationFrame(()=>setTimeout(r))})}var aa=Symbol(`Comlink.proxy`),oa=Symbol(`Comlink.endpoint`),sa=Symbol(`Comlink.releaseProxy`),ca=Symbol(`Comlink.finalizer`),F=Symbol(`Comlink.thrown`),la=e=>typeof e==`object`&&!!e||typeof e==`function`,ua=new Map([[`proxy`,{canHandle:e=>la(e)&&e[aa],serialize(e){let{port1:t,port2:n}=new MessageChannel;return eo(e,t),[n,[n]]},deserialize(e){return e.start(),no(e)}}],[`throw`,{canHandle:e=>la(e)&&F in e,serialize({value:e}){let t;return t=e instanceof Error?{isError:!0,value:{message:e.message,name:e.name,stack:e.stack}}:{isError:!1,value:e},[t,[]]},deserialize(e){throw e.isError?Object.assign(Error(e.value.message),e.value):e.value}}]]);function da(e,t){for(let n of e)if(t===n||n===`*`||n instanceof RegExp&&n.test(t))return!0;return!1}function eo(e,t=globalThis,n=[`*`]){t.addEventListener(`message`,function r(i){if(!i||!i.data)return;if(!da(n,i.origin)){console.warn(`Invalid origin '${i.origin}' for comlink proxy`);return}let{id:a,type:o,path:s}=Object.assign({path:[]},i.data),c=(i.data.argumentList||[]).map(B),l;try{let t=s.slice(0,-1).reduce((e,t)=>e[t],e),n=s.reduce((e,t)=>e[t],e);switch(o){case`GET`:l=n;break;case`SET`:t[s.slice(-1)[0]]=B(i.data.value),l=!0;break;case`APPLY`:l=n.apply(t,c);break;case`CONSTRUCT`:l=co(new n(...c));break;case`ENDPOINT`:{let{port1:t,port2:n}=new MessageChannel;eo(e,n),l=so(t,[t])}break;case`RELEASE`:l=void 0;break;default:return}}catch(e){l={value:e,[F]:0}}Promise.resolve(l).catch(e=>({value:e,[F]:0})).then(n=>{let[i,s]=z(n);t.postMessage(Object.assign(Object.assign({},i),{id:a}),s),o===`RELEASE`&&(t.removeEventListener(`message`,r),to(t),ca in e&&typeof e[ca]==`function`&&e[ca]())}).catch(e=>{let[n,r]=z({value:TypeError(`Unserializable return value`),[F]:0});t.postMessage(Object.assign(Object.assign({},n),{id:a}),r)})}),t.start&&t.start()}function to(e){e.constructor.name===`MessagePort`&&e.close()}function no(e,t){let n=new Map;return e.addEventListener(`message`,function(e){let{data:t}=e;if(!t||!t.id)return;let r=n.get(t.id);if(r)try{r(t)}finally{n.delete(t.id)}}),io(e,n,[],t)}function I(e){if(e)throw Error(`Proxy has been released and is not useable`)}function ro(e){return V(e,new Map,{type:`RELEASE`}).then(()=>{to(e)})}var L=new WeakMap,R=`FinalizationRegistry`in globalThis&&new FinalizationRegistry(e=>{let t=(L.get(e)||0)-1;L.set(e,t),t===0&&ro(e)});function io(e,t,n=[],r=function(){}){let i=!1,a=new Proxy(r,{get(r,o){if(I(i),o===sa)return()=>{(function(e){R&&R.unregister(e)})(a),ro(e),t.clear(),i=!0};if(o===`then`){if(n.length===0)return{then:()=>a};let r=V(e,t,{type:`GET`,path:n.map(e=>e.toString())}).then(B);return r.then.bind(r)}return io(e,t,[...n,o])},set(r,a,o){I(i);let[s,c]=z(o);return V(e,t,{type:`SET`,path:[...n,a].map(e=>e.toString()),value:s},c).then(B)},apply(r,a,o){I(i);let s=n[n.length-1];if(s===oa)return V(e,t,{type:`ENDPOINT`}).then(B);if(s===`bind`)return io(e,t,n.slice(0,-1));let[c,l]=ao(o);return V(e,t,{type:`APPLY`,path:n.map(e=>e.toString()),argumentList:c},l).then(B)},construct(r,a){I(i);let[o,s]=ao(a);return V(e,t,{type:`CONSTRUCT`,path:n.map(e=>e.toString()),argumentList:o},s).then(B)}});return function(e,t){let n=(L.get(t)||0)+1;L.set(t,n),R&&R.register(e,t,e)}(a,e),a}function ao(e){let t=e.map(z);return[t.map(e=>e[0]),function(e){return Array.prototype.concat.apply([],e)}(t.map(e=>e[1]))]}var oo=new WeakMap;function so(e,t){return oo.set(e,t),e}function co(e){return Object.assign(e,{[aa]:!0})}function z(e){for(let[t,n]of ua)if(n.canHandle(e)){let[r,i]=n.serialize(e);return[{type:`HANDLER`,name:t,value:r},i]}return[{type:`RAW`,value:e},oo.get(e)||[]]}function B(e){switch(e.type){case`HANDLER`:return ua.get(e.name).deserialize(e.value);case`RAW`:return e.value}}function V(e,t,n,r){return new Promise(i=>{let a=[,,,,].fill(0).map(()=>Math.floor(Math.random()*(2**53-1)).toString(16)).join(`-`);t.set(a,i),e.start&&e.start(),e.postMessage(Object.assign({id:a},n),r)})}var lo=class{constructor(e){this.started=!1,this.api=no(e),this.loadFailure=new Promise((t,n)=>{e.addEventListener(`error`,e=>{this.started||n(Error(e instanceof ErrorEvent?e.message:``))})}),this.loadFailure.catch(()=>void 0)}connect(e,t){this.unlessFailed(this.api.start(e.surface,co(n=>{switch(n.type){case`post`:return e.post(n.batch);case`view`:return t.viewChanged(n.update);case`drafts`:return t.draftsArrived(n.drafts);case`attach`:return t.attachmentsArrived(n.attachments,n.problems);case`openSettings`:return t.settingsRequested();case`outdated`:return t.pageOutdated()}}))).then(()=>this.started=!0,e=>t.workerFailed(e.message)),e.open({opened:()=>{this.api.connected(),t.portOpened()},closed:()=>void this.api.disconnected(),received:e=>void this.api.receive(e)})}dispatch(e,t,n){return this.unlessFailed(this.api.dispatch(e,t,n))}changeSettings(e){return this.unlessFailed(this.api.changeSettings(e))}query(e,t){return this.unlessFailed(this.api.query(e,t))}markErrorsSeen(e){this.api.markErrorsSeen(e)}putDraft(e){this.api.putDraft(e)}ask(e){this.api.ask(e)}unlessFailed(e){return this.started?e:Promise.race([e,this.loadFailure])}},uo=N`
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

  @media ${i} {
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
`;async function es({skin:e,language:t,fontSize:n}){let r=document.documentElement,i=it.styleSheet;i&&!document.adoptedStyleSheets.includes(i)&&document.adoptedStyleSheets.push(i),r.dataset.skin!==e&&(r.dataset.skin=e),r.style.setProperty(`--size-prose`,`${n}px`),r.lang!==t&&(r.lang=t);try{await de(t)}catch(e){console.warn(`The translation did not load, so the page stays in English.`,e)}}var ts={notFound:()=>k(`No Edge, Chrome or Chromium was found. Install one, or enter its path in Settings.`),badSetting:()=>k(`The browser path in Settings leads to no browser. Correct or clear it.`),blocked:()=>k(`The browser refused to be controlled, often because of a company policy. Enter another browser’s path in Settings, or keep using this tab.`),crashed:()=>k(`The browser keeps quitting. Try again, or enter another browser’s path in Settings.`)},ns={throttled:()=>k(`It is in Play mode in the background, and Run In Background is off. Click the Unity window, or turn on Run In Background in Project Settings > Player.`),unfocused:()=>k(`It is in the background, where it may go to sleep. Click the Unity window to wake it.`),blocked:()=>k(`Most likely a dialog is open, or a long task is running. Close the dialog in Unity, or wait for the task.`)},rs=class extends v{constructor(...e){super(...e),this.inSettings=!1,this.dismissed=``}static{this.styles=[b,N`
      .help-box {
        margin: 6px var(--column-padding);
      }
    `]}render(){let{browser:e,journalError:t}=this.panel.view.health.get();return j`<div role="alert">
      ${this.saveProblem()} ${this.panel.newerData.get()?is():M}
      ${this.connectionProblem()} ${t===null?M:as(t)}
      ${e?this.browserProblem(e):M} ${this.editorStall()}
      ${this.linkProblem()} ${this.settingsProblem()}
    </div>`}connectionProblem(){let e=this.panel.workerFailure.get();return e===null?this.panel.view.connection.get().state===`lost`?H(`warning`,k(`The connection to Unity is lost`),k(`The panel reconnects by itself once the project is open. Your draft is kept.`)):this.panel.actionFailed.get()?H(`warning`,k(`Your last action may not have gone through`),k(`If nothing has changed, try it again.`),U(k(`Dismiss`),()=>this.panel.actionFailed.set(!1))):M:H(`error`,k(`The panel could not start`),k(`Its background script did not load. Your draft is kept.`),l(e),U(k(`Reload`),()=>location.reload()))}saveProblem(){let{saveError:e}=this.panel,t=e.get();return t===null?M:H(`error`,k(`The setting could not be saved`),t,U(k(`Dismiss`),()=>e.set(null)))}settingsProblem(){let e=this.panel.view.summary.get()?.settingsError;return!e||this.inSettings||e===this.dismissed||this.panel.newerData.get()?M:H(`warning`,k(`Not all of your settings are in use`),k(`The panel’s settings file has a mistake. Settings says where the file is.`),l(e),U(k(`Dismiss`),()=>this.dismissed=e))}editorStall(){let{active:e,summary:t}=this.panel.view,n=e.get()&&t.get()?.editor.stall;return n?H(`warning`,k(`Unity is not answering`),ns[n]()):M}linkProblem(){let{failure:e}=this.panel.links,t=e.get();return t===null?M:H(`warning`,k(`It could not be shown in Unity`),t,U(k(`Dismiss`),()=>e.set(null)))}browserProblem({code:e,detail:t}){return H(`warning`,k(`The Unity window cannot show the panel`),ts[e](),l(t),U(k(`Try again`),()=>this.panel.worker.ask(`restartBrowser`)))}};p([S({attribute:!1})],rs.prototype,`inSettings`,void 0),p([w()],rs.prototype,`dismissed`,void 0),rs=p([T(`ap-banners`)],rs);var is=()=>H(`warning`,k(`Some data was saved by a newer Agent Panel`),k(`Update the package in the Package Manager to open it. Until then it is left as it is, and what you change here may not be saved.`)),as=e=>H(`error`,k(`The conversation cannot be saved`),k(`The panel cannot write its journal, the file that holds this chat. What is already in it is kept, and everything waits until it can be written. Free some disk space, or check the folder’s permissions.`),l(e)),H=(e,t,n,...r)=>c(e,j`<p><b>${t}</b><br />${n}</p>
      ${r}`),U=(e,t)=>j`<div class="actions"><button @click=${t}>${e}</button></div>`,W=class extends _{constructor(...e){super(...e),this.original=null}render(){let{summary:e,active:t}=this.panel.view,{chats:n,conversationId:r,editor:i}=e.get()??{},a=n?.find(({id:e})=>e===r)?.title??``,o=a||i?.facts?.projectName||`Agent Panel`;return this.original===null?j`<h1>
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
        />`}async edit(e){this.original=e,await this.updateComplete;let t=this.querySelector(`input`);t?.focus(),t?.select()}save({target:e}){let t=e.value.toWellFormed();this.original!==null&&t!==this.original&&this.panel.act({type:`renameChat`,title:t}),this.original=null}onKey(e){[`Enter`,`Escape`].includes(e.key)&&!D(e)&&(e.stopPropagation(),e.preventDefault(),e.key===`Escape`&&(this.original=null),this.save(e),this.dispatchEvent(new O))}};p([S({attribute:!1})],W.prototype,`panel`,void 0),p([w()],W.prototype,`original`,void 0),W=p([T(`ap-chat-title`)],W);var os=3,ss=en/1024/1024,cs=()=>k(A`A message holds at most ${20} attachments. Remove some, or send the rest in another message.`),ls={tooMany:cs,tooLarge:e=>k(A`${e} is larger than ${ss} MB. Attach a smaller image.`),notAnImage:e=>k(A`${e} is not a PNG, JPEG, GIF or WebP image. To point Claude to a project file, type @.`),gone:()=>k(`Nothing was attached, because it is no longer there in Unity.`),failed:e=>k(A`Could not attach: ${e}`)};function us({problems:e}){let t=e.get();if(!t.length)return M;let n=t.length-os;return c(`warning`,j`${t.slice(0,os).map(({code:e,detail:t})=>j`<p>${ls[e](t)}</p>`)}
      ${n>0?j`<p class="muted">${k(A`And ${n} more`)}</p>`:M}
      <div class="actions"><button @click=${t=>{t.target?.dispatchEvent(new O),e.set([])}}>${k(`Dismiss`)}</button></div>`)}var ds=N`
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
`,ec={selection:[`selection`,e=>k(A`Selection: ${e}`)],scene:[`scene`,e=>k(A`Scene: ${e}`)],errors:[`bug`,e=>k(A`Errors: ${e}`)],asset:[`asset`,e=>k(A`Asset: ${e}`)],object:[`object`,e=>k(A`Object: ${e}`)]},tc=e=>e.kind===`image`?k(A`Image: ${e.label}`):ec[e.source][1](e.label),G=class extends v{constructor(...e){super(...e),this.attachments=[],this.unsent=!1,this.openId=null}static{this.styles=[b,ds]}get opened(){return this.attachments.find(({id:e})=>e===this.openId)}render(){let{opened:e}=this;return j`<div @keydown=${this.closeOnEscape}>
      <div class="chips">
        ${x(this.attachments,({id:e})=>e,e=>this.chip(e))}
        <slot></slot>
      </div>
      ${e?this.preview(e):M}
    </div>`}chip(e){let{id:t,label:r}=e,i=tc(e),a=j`<button
      class="flat remove"
      aria-label=${k(A`Remove ${i}`)}
      @click=${e=>{E(e)||(this.dispatchEvent(new O),this.panel.attaching.remove(t))}}
    >
      ${n(`close`)}
    </button>`;return j`<span class="chip">
      <button
        class="flat"
        aria-label=${i}
        aria-expanded=${t===this.openId}
        @click=${()=>this.openId=t===this.openId?null:t}
      >
        ${e.kind===`image`?j`<img src=${e.thumbnail} alt="" />`:n(ec[e.source][0])}
        <span class="ellipsis">${r}</span>
      </button>
      ${this.unsent?a:M}
    </span>`}preview(e){let t=e.kind===`image`?j`<ap-blob-image
            .blob=${e.blob}
            .description=${e.label}
          ></ap-blob-image>`:j`<pre class="verbatim">${y(e.text)}</pre>`;return j`<div class="preview inset" role="group" aria-labelledby="caption" tabindex="0">
      <p id="caption" class="muted">
        ${this.unsent?k(`Exactly what Claude will get`):k(`Exactly what Claude got`)}
      </p>
      ${t}
    </div>`}closeOnEscape(e){e.key===`Escape`&&this.opened&&(e.stopPropagation(),this.renderRoot.querySelector(`[aria-expanded=true]`)?.focus(),this.openId=null)}};p([S({attribute:!1})],G.prototype,`attachments`,void 0),p([S({type:Boolean})],G.prototype,`unsent`,void 0),p([w()],G.prototype,`openId`,void 0),G=p([T(`ap-attachment-list`)],G);function nc(e,t){let n=j`<span class="chip offer under-way muted">${k(`Attaching…`)}</span>`,r=e.attaching.underWay.get().length?[n]:rc(e,t);return!t.length&&!r.length?M:j`<ap-attachment-list unsent .panel=${e} .attachments=${t}
    >${r}</ap-attachment-list
  >`}function rc(e,t){let r=e.view.summary.get();if(!e.view.active.get()||!r?.context||r.editor.link===`away`)return[];let{selection:i,scene:a}=r.context,o=(r,a,o)=>t.some(e=>e.kind===`text`&&e.source===r&&e.label===a&&(r===`scene`||e.key===i?.key))?[]:[j`<span class="chip offer">
        <button class="flat" aria-label=${o} @click=${t=>{E(t)||(t.target?.dispatchEvent(new O),e.attaching.describe(r))}}>
          ${n(`plus`)}${n(r)}<span class="ellipsis">${a}</span>
        </button>
      </span>`],s=i&&i.count>1?`${i.name} +${i.count-1}`:i?.name;return[...s===void 0?[]:o(`selection`,s,k(A`Attach the selection: ${s}`)),...a===null?[]:o(`scene`,a,k(A`Attach the scene: ${a}`))]}var ic=[`image/png`,`image/jpeg`,`image/gif`,`image/webp`],ac=class{constructor(e,t,n){this.view=e,this.drafts=t,this.worker=n,this.problems=new g.State([]),this.underWay=new g.State([])}add(e,t=[]){let n=this.begin();for(let e of t)this.report(`failed`,e);return this.keep(n,e)}describe(e){this.track(async t=>{let n=this.view.summary.get()?.context?.selection?.key,r=await this.worker.query(`attach`,{what:e});r?this.keep(t,[{...r,...e===`selection`&&n!==void 0&&{key:n}}]):this.report(`gone`)})}addImages(e){this.track(async t=>{for(let n of e)if(!ic.includes(n.type))this.report(`notAnImage`,n.name);else if(n.size>31457280)this.report(`tooLarge`,n.name);else if(this.isFull(t))return this.report(`tooMany`);else await this.addImage(t,n)})}async pickImage(){let e=this.begin();try{let t=await this.worker.query(`pickImage`,{});t&&this.keep(e,[t])}catch(e){this.report(`failed`,C(e))}}remove(e){this.drafts.detach(this.begin(),e)}async finished(){for(;this.underWay.get().length;)await Promise.all(this.underWay.get());return this.problems.get().length===0}async addImage(e,t){try{this.keep(e,[await this.worker.query(`addImage`,{file:t,name:t.name})])}catch(e){this.report(`failed`,`${t.name}: ${C(e)}`)}}begin(){return this.underWay.get().length||this.problems.set([]),this.view.conversationId.get()}track(e){let t=e(this.begin()).catch(e=>this.report(`failed`,C(e))).then(()=>this.underWay.set(this.underWay.get().filter(e=>e!==t)));this.underWay.set([...this.underWay.get(),t])}isFull(e){return this.drafts.get(e).attachments.length>=20}keep(e,t){let n=er(this.drafts.get(e).attachments,t);return this.drafts.attach(e,n.slice(0,20)),n.length>20&&this.report(`tooMany`),n.length<=20}report(e,t=``){let n=this.problems.get().filter(n=>n.code!==e||n.detail!==t);this.problems.set([...n,{code:e,detail:t}])}},oc=e=>e.dataTransfer?.types.includes(`Files`)??!1,sc=class{constructor(e){this.host=e,this.dragging=!1,this.connection=new AbortController,this.onPaste=e=>{let t=[...e.clipboardData?.files??[]],n=e.clipboardData?.getData(`text/plain`)??``;!t.length||n&&!t.some(({name:e})=>n.endsWith(e))||(e.preventDefault(),this.host.panel.attaching.addImages(t))},e.addController(this)}hostConnected(){this.connection=new AbortController;let{signal:e}=this.connection;window.addEventListener(`dragover`,e=>this.onDragOver(e),{signal:e}),window.addEventListener(`dragleave`,e=>e.relatedTarget??this.setDragging(!1),{signal:e}),window.addEventListener(`drop`,e=>this.onDrop(e),{signal:e})}hostDisconnected(){this.connection.abort()}button(){let{surface:e,view:t,attaching:r}=this.host.panel,i=()=>e===`window`?void r.pickImage():this.host.renderRoot.querySelector(`[type=file]`)?.click(),a=j`<input
      type="file"
      hidden
      multiple
      accept=${ic.join()}
      @change=${({target:e})=>{let t=e;r.addImages([...t.files??[]]),t.value=``}}
    />`;return j`<button
        class="flat tip"
        aria-label=${k(`Attach an image`)}
        ?disabled=${!t.active.get()}
        @click=${i}
      >
        ${n(`image`)}
      </button>
      ${e===`tab`?a:M}`}onDragOver(e){oc(e)&&(e.preventDefault(),this.setDragging(!0))}onDrop(e){oc(e)&&(e.preventDefault(),this.setDragging(!1),this.host.hidden||this.host.panel.attaching.addImages([...e.dataTransfer?.files??[]]))}setDragging(e){e!==this.dragging&&this.host.requestUpdate(),this.dragging=e}};function cc(e){if(e.length<=1e6)return null;let t=e.length.toLocaleString(),n=rr.toLocaleString();return k(A`This is too long to send: ${t} characters, and the limit is ${n}. Shorten it, or save it as a file and ask Claude to read that.`)}var lc=200,uc=/(?<![\w.@])[@＠](?:"([^"\n]*)|([^\s"@＠]*))$/u;function dc(e,t){let n=e.slice(Math.max(0,t-lc),t),r=t<=lc?/^\/([^\s/]*)$/.exec(n):null;if(r){let n=/^\S*/.exec(e.slice(t))?.[0]??``;return{kind:`command`,query:r[1]??``,start:0,end:t+n.length}}let i=uc.exec(n);return i?{kind:`mention`,query:i[1]??i[2]??``,start:t-i[0].length,end:t}:null}function el(e,t){let n=t.toLowerCase(),r=({name:e})=>e.toLowerCase()===n?0:e.toLowerCase().startsWith(n)?1:2;return e.filter(({name:e})=>e.toLowerCase().includes(n)).sort((e,t)=>r(e)-r(t))}function tl(e,t){return`${t.trim()?` `:``}@${/\s/.test(e)?`"${e}"`:e} `}var nl=class{constructor(e,t){this.host=e,this.composer=t,this.typing=!1,this.token=null,this.suggestions=[],this.index=0,this.askedFor=null,this.acceptsNextAnswer=!1,this.close=()=>{this.typing&&this.host.requestUpdate(),this.typing=!1},this.mentions=new m(e),e.addController(this)}get activeId(){return this.suggestions.length?`suggestion-${this.index}`:null}get outdated(){return this.token?.kind===`mention`&&this.mentions.loading}hostUpdate(){let{text:e,selectionStart:t,selectionEnd:n}=this.composer.draft();this.token=this.typing&&t===n?dc(e,n):null,this.typing=this.token!==null,this.askForMentions(),this.suggestions=this.token?this.suggest(this.token,e):[],this.index>=this.suggestions.length&&(this.index=0)}hostUpdated(){let[e]=this.suggestions;this.acceptsNextAnswer&&!this.outdated&&(this.acceptsNextAnswer=!1,e&&queueMicrotask(()=>this.accept(e))),this.activeId&&this.host.renderRoot.querySelector(`#${this.activeId}`)?.scrollIntoView({block:`nearest`})}noticeTyping(){this.typing=!0,this.index=0,this.acceptsNextAnswer=!1}takeKey(e){if(D(e)||e.shiftKey||e.ctrlKey||e.metaKey||e.altKey)return!1;let{token:t,suggestions:n}=this,r=n[this.index];if(e.key===`Escape`&&(r||t?.kind===`mention`))this.close();else if(!r&&this.outdated&&[`Enter`,`Tab`].includes(e.key))this.acceptsNextAnswer=!0;else if(!r||!t)return!1;else if(e.key===`ArrowDown`)this.move(1);else if(e.key===`ArrowUp`)this.move(-1);else if(e.key===`Tab`)this.acceptByKey(r);else if(e.key===`Enter`&&r.text!==`/${t.query} `)this.acceptByKey(r);else return!1;return e.preventDefault(),e.stopPropagation(),!0}render(){let e=this.notice(),t=j`<div
      id="suggestions"
      class="menu"
      role="listbox"
      tabindex="-1"
      aria-label=${k(`Suggestions`)}
      @mousedown=${rl}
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
      ${e.icon?n(e.icon):M}
      <span class="ellipsis suggestion">${e.label}</span>
      <span class="ellipsis muted">${e.detail}</span>
    </div>`}askForMentions(){let e=this.token?.kind===`mention`?this.token.query:null;e===this.askedFor||e!==null&&this.mentions.loading||(this.askedFor=e,e===null?this.mentions=new m(this.host):this.mentions.follow(this.host.panel.worker.query(`mentions`,{text:e})))}suggest({kind:e,query:t,start:n},r){return e===`command`?el(this.host.panel.view.summary.get()?.session.commands??[],t).map(({name:e,description:t,argumentHint:n})=>({label:`/${e} ${n}`.trim(),detail:t,text:`/${e} `})):(this.mentions.value??[]).map(({kind:e,label:t,path:i,id:a})=>({icon:e,label:t,detail:i,...e===`asset`?{text:tl(i,r.charAt(n-1))}:{text:``,attach:a}}))}move(e){let t=this.suggestions.length;this.index=(this.index+e+t)%t,this.host.requestUpdate()}acceptByKey(e){this.outdated&&this.index===0?this.acceptsNextAnswer=!0:this.accept(e)}accept({text:e,attach:t}){this.token&&(this.composer.field()?.setSelectionRange(this.token.start,this.token.end),document.execCommand(e?`insertText`:`delete`,!1,e),t!==void 0&&this.host.panel.attaching.describe(t),this.close())}},rl=e=>e.preventDefault(),il=N`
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
`,al=N`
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
`;function ol(e){let t=/claude-([a-z\d-]+)/.exec(e)?.[1]?.split(`-`)??[],n=t.find(e=>/^[a-z]{3,}$/.test(e));if(!n)return e;let r=t.filter(e=>/^\d\d?$/.test(e)).join(`.`),i=`${n.charAt(0).toUpperCase()}${n.slice(1)} ${r}`.trim();return/\[1m]$/i.test(e)?`${i} (1M)`:i}var sl=({name:e,description:t})=>j`${n(`check`)}
    <div><span>${e}</span> <span class="muted">${t}</span></div>`,K=class extends se{constructor(...e){super(...e),this.label=``,this.mark=null,this.current=``,this.options=[],this.scale=null,this.open=!1}static{this.styles=[b,al,N`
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
      </div>`,r=j`<div class="menu" role="menu" aria-label=${this.label}>
      ${this.options.map(e=>this.item(e,sl(e)))} ${t}
    </div>`;return j`<div @focusout=${this.closeIfLeft} @keydown=${this.onKey}>
      <button
        class="flat"
        aria-label="${this.label}: ${this.current}"
        aria-haspopup="menu"
        aria-expanded=${this.open}
        ?disabled=${!this.options.length}
        @click=${()=>this.open=!this.open}
      >
        ${this.mark?n(this.mark):M}<span class="ellipsis">${this.current}</span
        >${n(`down`)}
      </button>
      ${this.open&&this.options.length?r:M}
    </div>`}updated(e){e.has(`open`)&&this.open&&this.items[Math.max(0,this.options.findIndex(({chosen:e})=>e))]?.focus()}item(e,t){return j`<div
      class="item"
      role="menuitemradio"
      tabindex=${e.chosen?0:-1}
      aria-checked=${e.chosen}
      @click=${()=>{this.dispatchEvent(new O),this.open=!1,e.chosen||e.choose()}}
    >
      ${t}
    </div>`}onKey(e){if(!this.open)return;let{items:t}=this,n=t.indexOf(e.target),r={ArrowDown:n+1,ArrowUp:n-1,Home:0,End:-1}[e.key];if(r!==void 0)t.at(r%t.length)?.focus();else if(e.key===`Escape`)this.button.focus(),this.open=!1;else if(e.key!==`Enter`&&e.key!==` `)return;else e.repeat||t[n]?.click();e.preventDefault(),e.stopPropagation()}closeIfLeft({relatedTarget:e}){this.renderRoot.contains(e)||(this.open=!1)}};p([S({attribute:!1})],K.prototype,`label`,void 0),p([S({attribute:!1})],K.prototype,`mark`,void 0),p([S({attribute:!1})],K.prototype,`current`,void 0),p([S({attribute:!1})],K.prototype,`options`,void 0),p([S({attribute:!1})],K.prototype,`scale`,void 0),p([h(`button`)],K.prototype,`button`,void 0),p([w()],K.prototype,`open`,void 0),K=p([T(`ap-picker`)],K);var cl=[[`default`,()=>k(`Claude asks before it edits files or runs commands.`)],[`acceptEdits`,()=>k(`Claude edits files without asking.`)],[`plan`,()=>k(`Claude only looks, and proposes a plan for you to approve.`)]];function ll(e){let t=e.view.summary.get();return!t||!e.view.active.get()?M:[function(e,t){let n=cl.map(([n,r])=>({name:d(n),description:r(),chosen:n===t,choose:()=>void e.act({type:`setMode`,mode:n})}));return j`<ap-picker
    class=${t==="default"?``:`unusual`}
    .mark=${`shield`}
    .label=${k(`Permission mode`)}
    .current=${d(t)}
    .options=${n}
  ></ap-picker>`}(e,t.permissionMode??`default`),dl(e,t)]}function ul(e){return e===null?k(`Auto`):{low:k(`Low`),medium:k(`Medium`),high:k(`High`),xhigh:k(`Extra high`),max:k(`Max`)}[e]??e}function dl(e,{model:t,session:n}){let{models:r,chosenModel:i,chosenEffort:a}=n,o=r.find(({value:e})=>e===(i??`default`)),s=i===null&&t!==null&&o?.id&&o.id!==t,c=s?r.find(({id:e})=>e===t||`${e}[1m]`===t):o,l=r.map(t=>({name:t.value==="default"?k(`Default`):ol(t.name),description:t.description,chosen:t===c,choose:()=>void e.act({type:`setModel`,model:t.value})})),u=(i??`default`)==="default",d=s?t:c?.id||(u?t:c?.name??i);if(!d&&!l.length)return M;let f=c?.efforts??[],ee=f.find(e=>e===a)??null,p=[null,...f].map(t=>({name:ul(t),description:``,chosen:t===ee,choose:()=>void e.act({type:`setEffort`,effort:t})})),m=d?ol(d):k(`Default`);return j`<ap-picker
    class="model"
    .label=${k(`Model`)}
    .current=${ee?`${m} · ${ul(ee)}`:m}
    .options=${l}
    .scale=${f.length?{label:k(`Effort`),options:p}:null}
  ></ap-picker>`}var eu=CSS.supports(`field-sizing`,`content`),tu={tooLate:()=>k(`The message left the queue before your edit was saved. Your edited text is in the draft below.`),card:()=>k(`What you typed on the card was not sent. It is in the draft below.`),unconfirmed:()=>k(`Your edit of a queued message may not have been saved. Your edited text is in the draft below.`)},nu=class extends v{constructor(...e){super(...e),this.shownConversation=``,this.shownRescue=null,this.images=new sc(this),this.completion=new nl(this,{draft:()=>this.draft,field:()=>this.field})}static{this.styles=[b,ds,al,il]}focus(){this.field?this.field.focus():this.updateComplete.then(()=>this.field?.focus())}get draft(){return this.panel.drafts.get(this.panel.view.conversationId.get())}render(){let{panel:t,draft:r,completion:i}=this,a=this.problem(),o=j`<button @click=${this.stop}>
      ${n(`stop`)}<span class="caption">${k(`Stop`)}</span>
    </button>`;return j`<div id="problem" role="alert">
        ${a?c(`warning`,a):M} ${this.rescueNotice()}
        ${us(t.attaching)}
      </div>
      <div class="box ${this.images.dragging?`dragging`:``}">
        ${i.render()} ${nc(t,r.attachments)}
        <textarea
          rows="2"
          spellcheck="false"
          aria-label=${k(`Message`)}
          aria-describedby="problem hint"
          aria-autocomplete="list"
          aria-controls=${i.activeId?`suggestions`:M}
          aria-activedescendant=${i.activeId??M}
          placeholder=${this.images.dragging?k(`Drop images to attach them`):k(`Ask Claude. @ for files, / for commands`)}
          @paste=${this.images.onPaste}
          @blur=${i.close}
          @input=${this.onInput}
          @selectionchange=${this.saveSelection}
          @keyup=${this.saveSelection}
          @pointerup=${this.saveSelection}
          @keydown=${this.onKey}
          @compositionstart=${()=>this.panel.drafts.setComposing(!0)}
          @compositionend=${this.endComposition}
        ></textarea>
        <div class="bar">
          ${this.images.button()} ${ll(t)}
          <span id="hint" class="ellipsis">${this.hint()}</span>
          ${t.view.busy.get()?o:M}
          <button class="primary" ?disabled=${e(r)} @click=${this.send}>
            ${n(`send`)}<span class="caption">${k(`Send`)}</span>
          </button>
        </div>
      </div>`}updated(){let{field:e,draft:t}=this;if(!e)return;let n=this.panel.view.conversationId.get(),r=this.panel.queuedEdits.rescue.get();r&&r!==this.shownRescue&&e.focus(),this.shownRescue=r,(n!==this.shownConversation||e.value.toWellFormed()!==t.text)&&(this.shownConversation=n,e.value=t.text,e.setSelectionRange(t.selectionStart,t.selectionEnd),this.panel.drafts.setComposing(!1)),eu||(e.style.height=`auto`,e.style.height=`${e.scrollHeight}px`)}hint(){let{view:e,sendKey:t}=this.panel;return e.busy.get()?k(`Esc to interrupt`):t.get()===`enter`?k(`Shift+Enter for a new line`):e.summary.get()?.host.platform===`macos`?k(`Cmd+Enter to send`):k(`Ctrl+Enter to send`)}problem(){let{text:e,attachments:t,pending:n}=this.draft;return cc(e)||(t.length>20?cs():!n||n.id!==this.unconfirmed?null:k(`This may not have been sent, so it is kept here. Sending it again will not double it.`))}rescueNotice(){let e=this.panel.queuedEdits.rescue.get();return e?.conversation===this.panel.view.conversationId.get()?c(`info`,tu[e.cause]()):M}save(){if(!this.field)return;let{value:e,selectionStart:t,selectionEnd:n}=this.field;this.panel.drafts.edit(this.shownConversation,e,t,n)}onInput(){this.completion.noticeTyping(),this.save(),this.draft.text||this.panel.queuedEdits.rescue.set(null)}saveSelection(){this.field?.value===this.panel.drafts.get(this.shownConversation).text&&this.save()}endComposition(){this.save(),this.panel.drafts.setComposing(!1)}onKey(e){this.completion.takeKey(e)||(e.key===`ArrowUp`&&rn(e)&&!this.draft.text&&this.recallLastPrompt(e),ni(e,this.panel.sendKey.get())&&(e.preventDefault(),e.repeat||this.send()))}recallLastPrompt(e){let t=this.panel.view.rows.get().map(e=>e.get()).filter(e=>e.kind===`user`).findLast(e=>!e.fromPanel&&e.text)?.text;t&&(e.preventDefault(),this.panel.drafts.edit(this.shownConversation,t,t.length,t.length))}async send(){this.completion.close(),this.field?.focus(),this.unconfirmed=void 0;let e=await this.panel.send();e===`queued`&&this.dispatchEvent(new o),e===`unconfirmed`&&(this.unconfirmed=this.draft.pending?.id)}stop(){this.field?.focus(),this.panel.act({type:`stop`})}};p([h(`textarea`)],nu.prototype,`field`,void 0),p([w()],nu.prototype,`unconfirmed`,void 0),nu=p([T(`ap-composer`)],nu);function ru({first:e,text:t,mark:n}){return{kind:`text`,id:crypto.randomUUID(),source:`errors`,label:e,text:t,mark:n}}var iu=class extends v{constructor(...e){super(...e),this.open=!1,this.asking=!1}static{this.styles=[b,N`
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
      ${t?this.chip(t):M}`}chipsInDraft(){let{drafts:e,view:t}=this.panel,{attachments:n}=e.get(t.conversationId.get());return n.flatMap(e=>e.kind===`text`&&e.mark?{...e.mark,chip:e.id}:[])}isInDraft({mark:e}){return this.chipsInDraft().some(({session:t,id:n,compileAt:r})=>t===e.session&&n>=e.id&&r>=e.compileAt)}chip(e){let{count:t,first:r,place:i,repeats:a,text:o}=e,s=t=>n=>{E(n)||this.asking||(this.dispatchEvent(new O),this.open=!1,t.call(this,e))};return j`<div
      class="errors"
      role="group"
      aria-label=${k(`New errors`)}
      @keydown=${this.closeOnEscape}
    >
      <button class="flat what" aria-expanded=${this.open} @click=${()=>this.open=!this.open}>
        ${n(`error`)}
        <b>${k(t===1?`1 new error`:A`${t} new errors`)}</b>
        ${a>1?j`<span class="repeats muted">×${a}</span>`:M}
        <span class="ellipsis muted">${[i,r].filter(Boolean).join(` `)}</span>
      </button>
      <div class="actions">
        <button class="small" aria-label=${k(`Attach the errors`)} @click=${s(this.attach)}>
          ${k(`Attach`)}
        </button>
        <button class="small" ?disabled=${this.asking} @click=${s(this.askForFix)}>
          ${k(`Ask for a fix`)}
        </button>
        <button class="flat" aria-label=${k(`Dismiss the errors`)} @click=${s(this.markSeen)}>
          ${n(`close`)}
        </button>
      </div>
      ${this.open?j`<pre class="verbatim inset" tabindex="0">${y(o)}</pre>`:M}
    </div>`}markSeen({mark:e}){this.panel.worker.markErrorsSeen(e)}attach(e){for(let{chip:e}of this.chipsInDraft())this.panel.attaching.remove(e);this.panel.attaching.add([ru(e)])}async askForFix(e){this.asking=!0;let t=k(`Find the cause of these errors and fix it.`),n=await this.panel.act({type:`send`,text:t,attachments:[ru(e)]});this.asking=!1,n&&this.dispatchEvent(new o)}closeOnEscape(e){e.key===`Escape`&&this.open&&(e.stopPropagation(),this.renderRoot.querySelector(`.what`)?.focus(),this.open=!1)}};p([w()],iu.prototype,`open`,void 0),p([w()],iu.prototype,`asking`,void 0),iu=p([T(`ap-error-chip`)],iu);var au=new g.State(null),ou,su=()=>customElements.get(`ap-settings-page`)!==void 0;function q(e){if(su())return e;ou??=oi(()=>import(`./lazy-bundle-BejQ8x3r.js`).then(()=>au.set({error:null}),e=>au.set({error:C(e)})),__vite__mapDeps([0,1,2,3]),import.meta.url);let t=au.get()?.error;return t?te(k(`This part of the panel did not load.`),t,()=>location.reload()):ir()}function cu(e,t){return e||su()?q(t):M}function lu(e,t){switch(e.name){case`history`:return q(j`<ap-history-page .panel=${t}></ap-history-page>`);case`rewind`:return q(j`<ap-rewind-page .panel=${t} .message=${e.message}></ap-rewind-page>`);case`turnDiff`:return q(j`<ap-turn-diff .panel=${t} .receipt=${e.receipt}></ap-turn-diff>`);case`settings`:return q(j`<ap-settings-page .panel=${t} .opened=${e}></ap-settings-page>`);case`usage`:return q(j`<ap-usage-page .panel=${t}></ap-usage-page>`)}}var uu=5;function du(e){let t=e.view.summary.get(),r=j`<div class="notice">
    ${n(`bot`)}
    <h2>${k(`What shall we work on?`)}</h2>
    <p class="muted">
      ${k(`Claude can explain your scripts, track down a bug or write a new feature. Compile or enter Play mode whenever you like: the chat carries on.`)}
    </p>
    <ul class="plain-list tips muted">
      <li><kbd>@</kbd> ${k(`Point to a file or a scene object`)}</li>
      <li><kbd>/</kbd> ${k(`Run a command`)}</li>
      <li><kbd>${n(`image`)}</kbd> ${k(`Paste or drop a screenshot`)}</li>
    </ul>
  </div>`,i=j`<div>
    <h2>${k(`Recent chats`)}</h2>
    <ap-recent-chats
      .panel=${e}
      .chats=${t?.recent.slice(0,uu)??[]}
    ></ap-recent-chats>
  </div>`;return j`<div class="page centered">
    ${t?.setup?M:r} ${t?.recent.length?i:M}
  </div>`}function ed(e,t){let r=e.surface===`window`?k(`The panel is open in a browser tab`):k(t===`window`?`The panel is open in the Unity window`:`The panel is open in another tab`);return j`<div class="page centered">
    <div class="notice">
      ${n(`external`)}
      <h2 aria-live="polite">${r}</h2>
      <p class="muted">
        ${k(`It runs in one place at a time. Your chat and draft come with it.`)}
      </p>
      <button class="primary" @click=${()=>e.worker.ask(`claim`)}>${k(`Use here`)}</button>
    </div>
  </div>`}var td=class extends _{constructor(...e){super(...e),this.until=0,this.timer=0}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}render(){let e=this.until-Date.now();return clearTimeout(this.timer),e>0?(this.timer=window.setTimeout(()=>this.requestUpdate(),e%1e3||1e3),k(A`next in ${Math.ceil(e/1e3)} s`)):M}};p([S({attribute:!1})],td.prototype,`until`,void 0),td=p([T(`ap-countdown`)],td);function nd(e){let t=e.context&&e.context.tokens/(e.context.limit||1),n=t===null?null:k(A`Context ${rt(t)}`),r=rd(e);return j`<button
    class="flat usage"
    aria-label=${[k(`Usage`),n,r].filter(Boolean).join(`, `)}
    @click=${({target:e})=>e?.dispatchEvent(new tt({name:`usage`}))}
  >
    ${t===null?M:ai(t,t>=ue)} ${n??k(`Usage`)}
    ${r?j`<span class="trouble">· ${r}</span>`:M}
  </button>`}function rd({rateLimits:e,mcpServers:t}){return e.some(({status:e})=>e===`rejected`)?k(`Rate limit reached`):e.some(({status:e})=>e===`warning`)?k(`Near the rate limit`):t.some(({status:e})=>e===`failed`||e===`needs-auth`)?k(`MCP problem`):null}var id=class extends v{static{this.styles=[b,N`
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
      ${n?od(n):M}`}activity(){let{state:e}=this.panel.view.connection.get(),t=this.panel.view.summary.get();if(e===`lost`||this.panel.workerFailure.get()!==null)return[`off`,k(`Offline`)];if(e!==`active`||!t)return[`off`,k(`Connecting…`)];if(t.setup?.kind===`suspended`)return[`attention`,k(`Suspended`)];if(t.setup)return[`attention`,k(`Setup needed`)];if(t.retry)return[`attention`,ad(t.retry)];if(t.session.compacting)return[`busy`,k(`Summarising earlier messages…`)];switch(t.activity){case`off`:case`idle`:return[`ready`,k(`Ready`)];case`starting`:return[`busy`,k(`Starting Claude Code…`)];case`working`:return[`busy`,k(`Working…`)];case`waiting`:return[`attention`,k(`Waiting for your answer`)];case`stopping`:return[`busy`,k(`Stopping…`)]}}};id=p([T(`ap-status-line`)],id);function ad({attempt:e,limit:t,status:n}){return k(n===null?A`Retrying (${e} of ${t})…`:A`HTTP ${n}, retrying (${e} of ${t})…`)}function od({editor:e,host:t,session:n}){let r={nothing:null,editor:k(`Editor is simulated`),editorAndModel:k(`Editor and model are simulated`)}[t.simulated];return j`<span class="ellipsis">${sd(e)}</span> ${nd(n)}
    ${r?j`<span class="simulated">${r}</span>`:M}`}function sd({link:e,facts:t}){return e===`reloading`?k(`Unity is reloading`):e===`away`?k(`Unity is not connected`):t?.compiling?k(`Unity is compiling`):t?.compileFailed?k(`Unity has compile errors`):t?.playing?k(`Unity is in Play mode`):`Unity ${t?.unityVersion??``}`}var cd=N`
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
`,ld=2,ud=`:focus-within, :has([open], [aria-expanded=true])`,dd=class{constructor(e,t){this.host=e,this.followsEnd=t,this.groups=[],this.reached=new Set}arrange(e,t){return this.groups=s(e,50).map((e,n,{length:r})=>{let i=e[0]?.id??``,a=n>=r-ld;return(a||e.some(({id:e})=>e===t))&&this.reached.add(i),{key:i,rows:e,latest:a,rendered:this.reached.has(i)}}),this.groups}forget(){this.reached.clear()}watch(e){this.observer??=new IntersectionObserver(e=>{for(let{target:t,isIntersecting:n}of e)n?this.reach(this.groupOf(t)):this.followsEnd()&&!t.matches(ud)&&this.release(this.groupOf(t))},{root:e,rootMargin:`1000px 0px`}),this.observer.disconnect();for(let t of e.querySelectorAll(`:scope > * > .rows`))this.observer.observe(t)}rowWithin(e,t){let n=this.groupOf(e);return this.reach(n),n?.rows[Math.max(0,Math.floor(t*n.rows.length))]?.id}groupOf(e){return this.groups.find(({key:t})=>t===e.getAttribute(`data-group`))}reach(e){e&&!this.reached.has(e.key)&&(this.reached.add(e.key),this.host.requestUpdate())}release(e){e&&!e.latest&&this.reached.delete(e.key)&&this.host.requestUpdate()}};function ef(e){let t=[];for(let n of e){let e=t.at(-1);[`tool`,`thinking`].includes(n.kind)&&e?.[0].kind===`tool`?e.push(n):t.push([n])}return t}function tf(e,t){return(e.kind===`user`?e.fromPanel||e.held:e.streaming)?M:j`<div class="message-actions" aria-live="off">
    ${e.kind===`user`&&!e.queued?function(e,t){return j`<button
    class="flat small"
    aria-label=${k(`Rewind to here`)}
    data-caption=${k(`Rewind`)}
    ?disabled=${!t.view.active.get()}
    @click=${({target:t})=>t?.dispatchEvent(new tt({name:`rewind`,message:e}))}
  >
    ${n(`rewind`)}
  </button>`}(e,t):M}
    ${e.text?j`<ap-copy-button .text=${e.text} .label=${k(`Copy the text`)}></ap-copy-button>`:M}
  </div>`}var nf={reload:()=>k(`Unity reloaded its scripts, and Claude Code is set to restart when it does.`),host:()=>k(`The panel’s background process quit unexpectedly.`),editor:()=>k(`Unity was closed or restarted.`),update:()=>k(`The panel was updated.`)},rf={stopped:[`marker`,()=>k(`You stopped this turn`)],paused:[`marker`,()=>k(`Paused at your limit`)],playAllowed:[`marker`,()=>k(`Claude may play and test in this chat`)],compacted:[`marker`,()=>k(`Earlier messages were summarised to make room`)],cleared:[`marker`,()=>k(`Claude has forgotten everything above`)],cliExited:[`error`,()=>k(`Claude Code quit unexpectedly. The panel restarts it, unless it keeps quitting.`)],interrupted:[`warning`,e=>`${k(`This turn was cut off.`)} ${e===`cli`?``:nf[e]()}`],permissionDropped:[`warning`,e=>k(A`The request “${ti({name:e}).action}” was dropped. It was neither approved nor denied, and has not run.`)],callUnknown:[`warning`,e=>k(A`“${ti({name:e}).action}” was cut off, so its outcome is unknown. It is not run again: check in Unity whether it took effect.`)],autoContinued:[`marker`,e=>k(e===`compile`?`Continuing automatically with the compile result`:`Continuing automatically after the interruption`)],autoContinueOff:[`info`,e=>k(e===`compile`?`The compile result was not sent to Claude, because auto-continue after a compile is off.`:`Nothing was sent to Claude, because auto-continue after an interruption is off.`)],continueWithdrawn:[`warning`,e=>k(e===`compile`?`The compile result could not be sent within a minute, and was withdrawn.`:`The message to continue could not be sent within a minute, and was withdrawn.`)],notResumed:[`warning`,()=>k(`This conversation could not be resumed, so Claude does not remember what is above.`)],cliNotice:[`warning`,()=>k(`Claude Code reports:`)],modelFellBack:[`info`,()=>k(`Another model has taken over from the one that was chosen.`)],turnFailed:[`error`,()=>k(`This turn ended with an error.`)],panelFolderRefused:[`warning`,()=>k(`A tool was refused access to the panel’s private folder.`)],scriptRefused:[`info`,()=>k(`This script was not written directly. Claude was told to change it in a way that is checked before Unity sees it.`)],assetIdRefused:[`info`,()=>k(`A command would have broken the references to this asset, so it was not run.`)],openSceneRefused:[`info`,()=>k(`This file is open in Unity, so Claude was told to change it through the editor.`)],applyFailed:[`error`,()=>k(`The script changes were not applied.`)],applyConflicts:[`error`,()=>k(`Nothing was applied, since Claude’s changes clash with your own. Ask Claude to join them in:`)],scriptsMerged:[`info`,()=>k(`Claude’s changes were joined with your own edits in:`)],scriptsDiscarded:[`info`,()=>k(`Unapplied changes to these scripts were discarded:`)],waitingScriptsDropped:[`warning`,()=>k(`The rewind called off these script changes, which waited for Play mode to end:`)],commitDeferred:[`info`,()=>k(`The approved scripts will move into the project when Play mode ends.`)],commitFailed:[`error`,()=>k(`The approved scripts could not be moved into the project.`)],projectCommandsChanged:[`warning`,()=>k(`This project’s commands changed on disk, and the changes were not loaded.`)],rewound:[`marker`,e=>k(e===`files`?`Files were rewound`:e===`conversation`?`The conversation was rewound`:`Files and conversation were rewound`)],takenBack:[`info`,()=>k(`You took back a turn’s change to this file:`)],takeBackFailed:[`error`,()=>k(`The file was not taken back.`)],rewindHeldBack:[`warning`,()=>k(`Nothing was rewound: the project has changed since the preview. Choose Rewind again to see what would break.`)],rewindLeft:[`info`,()=>k(`The rewind left these as they are:`)],rewindFailed:[`error`,()=>k(`The rewind failed.`)],droppedByUpdate:[`warning`,e=>k(e===`scripts`?`The panel was updated, so the approved script changes that were waiting were not applied. They are listed above the message box, where you can apply them.`:`The panel was updated, so the rewind that you asked for was not finished. Rewind again if you still want it.`)],requestFailed:[`error`,()=>k(`What you asked for could not be done.`)],journalDamaged:[`warning`,()=>k(`Part of the panel’s journal, the file that holds this chat, could not be read, so some messages may be missing. The damaged file is kept here:`)],rebuilt:[`info`,()=>k(`The missing messages were restored from Claude Code’s own record. Their receipts are lost, and a rewind cannot take back what they changed.`)],broughtAlong:[`info`,()=>k(`This chat was brought along from:`)],internalError:[`error`,()=>k(`The panel ran into an internal error.`)]},af=[`interrupted`,`permissionDropped`,`callUnknown`,`panelFolderRefused`,`autoContinueOff`,`continueWithdrawn`,`droppedByUpdate`];function of({code:e,detail:t}){if(!Object.hasOwn(rf,e))return M;let[n,r]=rf[e];if(n===`marker`)return j`<p class="marker">${r(t)}</p>`;let i=e===`journalDamaged`?t:nt(t);return c(n,j`<p>${r(t)}</p>
      ${af.includes(e)?M:l(i)}`)}var sf=class extends dr{renderSummary(){return this.row.streaming?k(`Thinking…`):k(`Thought process`)}renderBody(){let{text:e,streaming:t}=this.row;return j`<ap-markdown .text=${e} .streaming=${t}></ap-markdown>`}};p([S({attribute:!1})],sf.prototype,`row`,void 0),sf=p([T(`ap-thinking`)],sf);var cf=new g.State(null),lf;function uf(e){let t=tr(e),n=ln(t);return n===t?oe(n):(lf??=oi(async()=>{let{styledText:e}=await import(`./ansi-7EQBhKgL.js`);return{styledText:e}},__vite__mapDeps([4,5]),import.meta.url).then(({styledText:e})=>cf.set(e),e=>console.warn(`The ANSI parser did not load, so output stays plain.`,e)),(cf.get()?.(t)??[{text:n,style:``}]).map(({text:e,style:t})=>t?j`<span data-ansi=${t}>${oe(e)}</span>`:oe(e)))}var J=class extends _{constructor(...e){super(...e),this.start=``,this.omitted=0,this.partIndex=0,this.whole=new m(this)}willUpdate(e){e.has(`blob`)&&this.load()}render(){let e=this.whole.value??this.start,t=sr(e),n=Math.min(this.partIndex,t-1);return j`<div class="output-head">
        <span class="muted">${k(`Output`)}</span>
        ${t>1?this.pager(n,t):M}
        <ap-copy-button .text=${e} .label=${k(`Copy the output`)}></ap-copy-button>
      </div>
      <pre class="verbatim">${uf(lt(e,n))}</pre>
      ${this.rest()}`}rest(){let{value:e,error:t,loading:n}=this.whole;return n?ir():t===null?e!==void 0||!this.omitted?M:j`<p class="tool-hint">
      ${k(A`${r(this.omitted)} more characters are not shown.`)}
    </p>`:te(k(`The rest of the output could not be loaded.`),t,()=>this.load())}pager(e,t){let n=(t,n,r)=>j`<button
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
    </span>`}show(e){this.partIndex=e;let t=this.closest(`.tool-body`);t&&t.scrollTop>this.offsetTop&&(t.scrollTop=this.offsetTop)}load(){let e=this.blob&&u(this)?.worker.query(`readBlob`,{id:this.blob});e&&this.whole.follow(e)}};p([S({attribute:!1})],J.prototype,`start`,void 0),p([S({attribute:!1})],J.prototype,`omitted`,void 0),p([S({attribute:!1})],J.prototype,`blob`,void 0),p([w()],J.prototype,`partIndex`,void 0),J=p([T(`ap-tool-output`)],J);var df=1e3,ep={running:{icon:`running`,label:()=>k(`Running`)},waiting:{icon:`clock`,label:()=>k(`Waiting`)},queued:{icon:`clock`,label:()=>k(`Not started`)},sentBack:{icon:`rewind`,label:()=>k(`Sent back`)},skipped:{icon:`minus`,label:()=>k(`Skipped`)},done:{icon:`done`,label:()=>k(`Done`)},failed:{icon:`failed`,label:()=>k(`Failed`)},denied:{icon:`ban`,label:()=>k(`Denied`)},stopped:{icon:`stop`,label:()=>k(`Stopped`)}};function tp(e){if(e<59950)return k(A`${(e/1e3).toFixed(1)} s`);let t=Math.round(e/1e3);return k(A`${Math.floor(t/60)} min ${t%60} s`)}var np=()=>j`<span class="tool-automatic" role="img" aria-label=${k(`Approved automatically.`)}>
    ${n(`automatic`)}<span class="roomy">${k(`Auto`)}</span>
  </span>`,rp=e=>e.kind===`tool`&&(e.status===`waiting`||e.waitsFor!==void 0),ip=(e,t)=>e.kind===`tool`&&e.status===`running`&&!e.agent&&!e.progress&&t().some(rp);function ap(e,t){if(e.refused)return`denied`;if(ri(e))return`sentBack`;if(et(e))return`skipped`;let n=e=>e.kind===`tool`&&(e.status===`waiting`||!!e.agent?.rows.some(n));return e.status===`running`&&n(e)?`waiting`:t||e.waitsFor!==void 0?`queued`:e.status}var op=e=>j`<p class="tool-reason muted">${y(e)}</p>`,sp=class extends dr{constructor(...e){super(...e),this.queued=!1}render(){let{status:e,output:t,progress:n,agent:r,waitsFor:i,images:a}=this.row,o=e===`running`||e===`waiting`,s=j`<p class="tool-reason">
      <span class="muted">${k(`Your reason`)}</span> <span class="verbatim">${t}</span>
    </p>`;return j`${super.render()}${e===`denied`&&t?s:M}
    ${ri(this.row)?op(k(`Your project is unchanged, and Claude has been told why.`)):M}
    ${i===void 0?M:op(dt(i))}
    ${a?.length&&!this.open?this.thumbnails(a):M}
    ${o&&n?lp(n):M}
    ${o&&r&&!this.open?up(r):M}`}thumbnails(e){let t=u(this)?.view.active.get();return j`<div class="thumbnails" @click=${this.expand}>
      ${t?e.map(e=>this.image(e)):M}
    </div>`}image(e){return j`<ap-blob-image
      ?deferred=${!this.open}
      .blob=${e}
      .description=${a(this.row).action}
    ></ap-blob-image>`}renderSummary(){let{durationMs:e,autoApproved:t,diff:r,agent:i}=this.row,o=ap(this.row,this.queued),{action:s,detail:c,weight:l}=a(this.row),u=o===`done`&&ii(this.row),d=!l&&o!==`denied`&&(e??0)>=df;return j`${i?n(`bot`):M}
      <span class="tool-words">
        <span class="tool-name ${l??``}">${y(s)}</span>
        ${c?j`<span class="tool-subject ellipsis">${y(c)}</span>`:M}
      </span>
      ${r?j`<span class="tool-counts">${cn(r)}</span>`:M}
      ${t&&!l?np():M}
      ${d?j`<span class="tool-duration">${tp(e??0)}</span>`:M}
      <span class="tool-status ${u?``:o}">
        ${n(u?`play`:ep[o].icon)}
        <span class=${o===`done`?`for-screen-readers`:``}>
          ${o===`running`&&i?.background?k(`Background`):ep[o].label()}
        </span>
      </span>`}renderBody(){let{name:e,fields:t,diff:n,output:r,omitted:i,outputBlob:a,images:o=[],agent:s,status:c,autoApproved:l}=this.row,u=c!==`denied`&&!!(r||i||a),d=!t.length&&!n&&!u&&!o.length&&!s;return j`${s?.rows.length?dp(s):M}
      ${o.map(e=>this.image(e))}
      <div class="tool-body" tabindex="0">
        <p class="tool-hint tool-id">${y(e)}</p>
        ${re(t,n)}
        ${u?j`<ap-tool-output .start=${r} .omitted=${i} .blob=${a}></ap-tool-output>`:M}
        ${d?cp(k(`No arguments or output.`)):M}
        ${l?cp(k(`Approved automatically.`)):M}
      </div>`}};p([S({attribute:!1})],sp.prototype,`row`,void 0),p([S({attribute:!1})],sp.prototype,`queued`,void 0),sp=p([T(`ap-tool-card`)],sp);var cp=e=>j`<p class="tool-hint">${e}</p>`,lp=({done:e,total:t,current:n})=>j`<div class="tool-progress" aria-live="off">
    <p><span class="ellipsis">${n}</span> <span>${e} / ${t}</span></p>
    ${ai(t?e/t:0)}
  </div>`;function up({rows:e}){let t=e=>{if(e.kind!==`tool`)return e.kind===`thinking`?k(`Thinking…`):e.text.slice(0,200);let{action:t,detail:n}=a(e);return j`<b>${y(t)}</b> ${y(n)}`},n=e.filter(e=>!ct(e));return n.length?j`<div class="live-steps" aria-live="off">
    ${n.slice(-3).map(e=>j`<p class="ellipsis">${t(e)}</p>`)}
  </div>`:M}function dp({rows:e,earlier:t}){let n=e.filter(e=>!ct(e));return j`<div
    class="agent-steps"
    role="group"
    aria-label=${k(`The subagent’s steps`)}
    aria-live="off"
  >
    ${t?cp(k(A`Earlier steps that are not shown: ${t}`)):M}
    ${x(n,({id:e})=>e,(e,t)=>em(e,ip(e,()=>n.slice(0,t))))}
  </div>`}function em(e,t=!1){return e.kind===`tool`?j`<ap-tool-card .row=${e} .queued=${t}></ap-tool-card>`:e.kind===`thinking`?j`<ap-thinking .row=${e}></ap-thinking>`:j`<ap-markdown .text=${e.text} .streaming=${e.streaming}></ap-markdown>`}var tm=class extends dr{constructor(...e){super(...e),this.text=``}renderSummary(){return j`${n(`send`)}<span class="ellipsis"
        >${k(`The panel asked Claude to go on`)}</span
      >`}renderBody(){return j`<p class="verbatim" lang="en">${this.text}</p>`}};p([S({attribute:!1})],tm.prototype,`text`,void 0),tm=p([T(`ap-panel-message`)],tm);function Y(e){return new Promise((t,n)=>{e.oncomplete=e.onsuccess=()=>t(e.result),e.onabort=e.onerror=()=>n(e.error)})}function nm(e,t){let n,r=()=>{if(n)return n;let r=indexedDB.open(e);return r.onupgradeneeded=()=>r.result.createObjectStore(t),n=Y(r),n.then(e=>{e.onclose=()=>n=void 0},()=>{n=void 0}),n};return(e,n)=>r().then(r=>n(r.transaction(t,e).objectStore(t)))}var rm;function im(){return rm||=nm(`keyval-store`,`keyval`)}function am(e=im()){return e(`readonly`,e=>{if(e.getAll&&e.getAllKeys)return Promise.all([Y(e.getAllKeys()),Y(e.getAll())]).then(([e,t])=>e.map((e,n)=>[e,t[n]]));let t=[];return function(e,t){return e.openCursor().onsuccess=function(){this.result&&(t(this.result),this.result.continue())},Y(e.transaction)}(e,e=>t.push([e.key,e.value])).then(()=>t)})}var om=e=>e.replace(/\/.*/s,``),sm=e=>typeof e?.revision==`number`?e.revision:0;function cm(e,t){return[...e].filter(([e])=>e.startsWith(`${t}/`)).map(([e,n])=>[e.slice(t.length+1),n])}var lm=({text:e,saving:t})=>!t&&e.trim()!==``&&e.length<=1e6,um=class{constructor(e,t,n,r){this.records=e,this.view=t,this.drafts=n,this.worker=r,this.rescue=new g.State(null),this.edits=new g.State(new Map)}get(e){return this.edits.get().get(e)}begin({id:e,text:t,paused:n}){let r=this.view.conversationId.get(),i=!n;this.keep(e,{conversation:r,text:t,original:t,savedAs:null,saving:!1,resumes:i}),i&&this.tell(`pauseQueued`,e,r)}cancel(e){let t=this.get(e);t?.resumes&&this.tell(`sendQueued`,e,t.conversation),this.close(e)}leaveWaiting(){for(let[e,t]of this.edits.get())t.conversation===this.view.conversationId.get()&&this.keep(e,{...t,resumes:!1})}type(e,t){let n=this.get(e);n&&this.keep(e,{...n,text:t.toWellFormed()})}save(e){let t=this.get(e);if(!t||!lm(t))return;let n=crypto.randomUUID();this.keep(e,{...t,savedAs:n,saving:!0}),this.worker.dispatch(n,{type:`editQueued`,message:e,text:t.text},t.conversation).catch(()=>this.moveToDraft(e,`unconfirmed`))}close(e){let t=new Map(this.edits.get());t.delete(e),this.edits.set(t),this.records.remove(`edit/${e}`)}restore(e){for(let[t,n]of cm(e,`edit`)){let{conversation:e,text:r,original:i}=n;if(typeof e!=`string`||this.get(t)||typeof r!=`string`||typeof i!=`string`)continue;let a=typeof n.savedAs==`string`?n.savedAs:null,o=n.resumes===!0;this.keep(t,{conversation:e,text:r,original:i,savedAs:a,saving:!1,resumes:o})}this.followView()}followView(){let{state:e}=this.view.connection.get();if(!(e===`connecting`||e===`active`&&!this.view.summary.get()))for(let[t,{savedAs:n,conversation:r}]of this.edits.get())(e!==`active`||r===this.view.conversationId.get())&&(n&&this.userRow(n)?this.close(t):e===`active`?this.userRow(t)?.queued||this.moveToDraft(t,`tooLate`):this.moveToDraft(t,`unconfirmed`))}tell(e,t,n){this.worker.dispatch(crypto.randomUUID(),{type:e,message:t},n).catch(()=>{})}userRow(e){let t=this.view.rows.get().findLast(t=>t.id===e)?.get();return t?.kind===`user`?t:void 0}moveToDraft(e,t){let n=this.get(e);n&&(n.text!==n.original&&n.text.trim()&&(this.drafts.append(n.conversation,n.text),this.rescue.set({conversation:n.conversation,cause:t})),this.close(e))}keep(e,t){this.edits.set(new Map(this.edits.get()).set(e,t)),this.records.save(`edit/${e}`,t)}},dm=class extends _{constructor(...e){super(...e),this.message=``}get edit(){return this.panel.queuedEdits.get(this.message)}render(){let{edit:e}=this;if(!e)return M;let t=cc(e.text),n=e=>t=>E(t)||e();return j`<div class="queued-editor" @keydown=${this.cancelOnEscape}>
      <textarea
        rows="3"
        spellcheck="false"
        aria-label=${k(`Edit queued text`)}
        ?readonly=${e.saving}
        @input=${this.keepText}
        @keydown=${this.saveOnEnter}
      ></textarea>
      <div role="alert">${t?c(`warning`,t):M}</div>
      <div class="actions">
        <button
          class="primary"
          ?disabled=${!lm(e)||!this.panel.view.active.get()}
          @click=${n(()=>this.save())}
        >
          ${k(`Save`)}
        </button>
        <button ?disabled=${e.saving} @click=${n(()=>this.cancel())}>
          ${k(`Cancel`)}
        </button>
      </div>
    </div>`}firstUpdated(){let e=this.querySelector(`textarea`);e&&(e.value=this.edit?.text??``,e.focus())}keepText({target:e}){this.panel.queuedEdits.type(this.message,e.value)}saveOnEnter(e){ni(e,this.panel.sendKey.get())&&(e.preventDefault(),e.repeat||this.save())}cancelOnEscape(e){e.key===`Escape`&&(e.stopPropagation(),e.repeat||D(e)||this.edit?.saving||this.cancel())}save(){this.edit&&lm(this.edit)&&this.panel.view.active.get()&&(this.dispatchEvent(new O),this.panel.queuedEdits.save(this.message))}cancel(){this.dispatchEvent(new O),this.panel.queuedEdits.cancel(this.message)}};p([S({attribute:!1})],dm.prototype,`panel`,void 0),p([S({attribute:!1})],dm.prototype,`message`,void 0),dm=p([T(`ap-queued-editor`)],dm);var eh={compiling:()=>k(`Queued until Unity has compiled`),cliDown:()=>k(`Queued until Claude Code is running`),paused:()=>k(`Not sent. It waits for you`),noRoom:()=>k(`Queued until one of the four running chats has finished`)};function th(e,t){if(e.fromPanel)return j`<ap-panel-message .text=${e.text}></ap-panel-message>${nh(e)}`;let n=e.queued&&t.queuedEdits.get(e.id),r=n?j`<ap-queued-editor .panel=${t} .message=${e.id}></ap-queued-editor>`:j`<p class="verbatim">${e.text}</p>`,i=j`<ap-attachment-list
    .panel=${t}
    .attachments=${e.attachments??[]}
  ></ap-attachment-list>`;return j`<div class="bubble">
    <span class="for-screen-readers">${k(`You:`)}</span>
    ${r} ${e.attachments?.length?i:M}
    ${nh(e,n?M:function(e,t){let n=!t.view.active.get(),r=n=>r=>{E(r)||(r.target?.dispatchEvent(new O),t.act({type:n,message:e.id}))};return j`<div class="actions">
    ${e.paused?j`<button class="primary" ?disabled=${n} @click=${r(`sendQueued`)}>${k(`Send now`)}</button>`:M}
    <button ?disabled=${n} @click=${()=>t.queuedEdits.begin(e)}>
      ${k(`Edit`)}
    </button>
    <button ?disabled=${n} @click=${r(`withdraw`)}>${k(`Withdraw`)}</button>
  </div>`}(e,t))}
  </div>`}function nh({queued:e,held:t},r=M){return e?j`<div class="queue-state">
    <p class="queued">${n(`clock`)}${t?eh[t]():k(`Queued`)}</p>
    ${r}
  </div>`:M}var rh=class extends _{render(){let e=this.row.get();if((e.kind===`note`?this.panel.view.summary.get()?.reportedNotes:null)?.some(({id:t})=>t===e.id))return M;let t=`streaming`in e&&e.streaming;return f(e.id,j`<div class="row ${e.kind}" data-row=${e.id} aria-busy=${t}>
        ${oh(e,this.panel)}
      </div>`)}};p([S({attribute:!1})],rh.prototype,`panel`,void 0),p([S({attribute:!1})],rh.prototype,`row`,void 0),rh=p([T(`ap-row`)],rh);var ih=50;function ah({id:e},t){let n=t.view.rows.get(),r=n.findLastIndex(t=>t.id===e);return n.slice(Math.max(0,r-ih),Math.max(0,r)).map(e=>e.get())}function oh(e,t){switch(e.kind){case`user`:return[th(e,t),tf(e,t)];case`text`:return[em(e),tf(e,t)];case`thinking`:case`tool`:return em(e,ip(e,()=>ah(e,t)));case`receipt`:return q(j`<ap-receipt .panel=${t} .row=${e}></ap-receipt>`);case`proof`:return q(j`<ap-proof .panel=${t} .row=${e}></ap-proof>`);case`note`:return of(e)}}var sh=24,ch=class{constructor(e,t,n){this.scroller=e,this.content=t,this.listener=n,this.position=null,this.knownTop=null,this.mayFollowAgain=!1,this.observer=new ResizeObserver(()=>this.settle()),e.addEventListener(`scroll`,()=>this.noticeScroll(),{passive:!0}),this.observer.observe(e),this.observer.observe(t)}hold(e){this.position=e,this.knownTop=null,this.settleSoon()}settleSoon(){this.observer.unobserve(this.content),this.observer.observe(this.content)}holdWhatShows(){this.move(this.measure()),this.mayFollowAgain=!0,this.settleSoon()}get distanceToEnd(){let{scrollHeight:e,scrollTop:t,clientHeight:n}=this.scroller;return e-t-n}settle(){this.noticeScroll();let e=this.anchor(),{scroller:t}=this;if(e&&this.position){let n=this.position.offset-this.depthIn(e);Math.abs(n)>=1&&(t.scrollTop+=n)}else t.scrollTop=t.scrollHeight;this.knownTop=t.scrollTop,this.mayFollowAgain&&this.distanceToEnd<=1&&this.move(null),this.mayFollowAgain=!1,this.listener.settled(this.distanceToEnd<=sh)}noticeScroll(){if(this.knownTop===null)return;let e=this.scroller.scrollTop-this.knownTop;if(e===0||(this.knownTop=this.scroller.scrollTop,e<0&&this.distanceToEnd<=1))return;let t=this.distanceToEnd<=sh;this.move(e>0&&t?null:this.measure()),this.listener.settled(t)}move(e){e!==this.position&&(this.position=e,this.listener.moved(e))}anchor(){if(!this.position)return null;let e=this.content.querySelector(`[data-row="${CSS.escape(this.position.row)}"]`),{part:t}=this.position;return(t===null?null:e?.querySelectorAll(`.blocks`)[t])??e}measure(){let e=this.firstShown(this.content.querySelectorAll(`:scope > .rows`));if(e?.matches(`.unrendered`))return this.estimate(e);let t=[...e?.querySelectorAll(`[data-row]`)??[]],n=this.firstShown(t)??t.at(-1);if(n?.dataset.row===void 0)return null;let r=[...n.querySelectorAll(`.blocks`)],i=r.length>1?this.firstShown(r):void 0;return{row:n.dataset.row,part:i?r.indexOf(i):null,offset:this.depthIn(i??n)}}estimate(e){let t=e.nextElementSibling?.querySelector(`[data-row]`);if(t?.dataset.row&&-this.depthIn(t)<this.scroller.clientHeight)return{row:t.dataset.row,part:null,offset:this.depthIn(t)};let n=this.listener.rowWithin(e,this.depthIn(e)/e.clientHeight);return n===void 0?this.position:{row:n,part:null,offset:0}}firstShown(e){let{top:t}=this.scroller.getBoundingClientRect();return[...e].find(e=>e.getBoundingClientRect().bottom>t)}depthIn(e){return this.scroller.getBoundingClientRect().top-e.getBoundingClientRect().top}},lh=2,uh=e=>e.kind===`tool`&&e.status===`done`&&!e.images?.length&&!!ti(e).weight;function dh(e){let t=[[]];for(let n of e)n.kind===`thinking`||uh(n)?t.at(-1)?.push(n):t.push([]);return new Map(t.flatMap(e=>{let t=e.filter(uh),n=e.slice(e.findIndex(uh),e.findLastIndex(uh)+1);return t[0]&&t.length>=lh?[[t[0].id,{rows:n,calls:t}]]:[]}))}var eg=class extends _{constructor(...e){super(...e),this.rows=[],this.unfolded=new Set,this.touched=new Set}expand(){for(let{id:e}of this.rows)this.unfolded.add(e);this.requestUpdate()}render(){let e=this.rows.filter(e=>!ct(e.get())),t=dh(e.map(e=>e.get())),n=e=>[...t.values()].filter(t=>this.isOpen(t)===e).flatMap(({rows:e})=>e.map(({id:e})=>e)),[r,i]=[n(!1),n(!0)];return j`<div class=${e.some(({kind:e})=>e===`tool`)?`run`:``}>
      ${x(e,({id:e})=>e,e=>{let{id:n}=e,a=t.get(n);return j`${a?this.head(a):M}${r.includes(n)&&!this.touched.has(n)?j`<div data-row=${n} data-folded></div>`:j`<ap-row
              class=${i.includes(n)?`unfolded`:``}
              .panel=${this.panel}
              .row=${e}
              @click=${()=>this.touched.add(n)}
            ></ap-row>`}`})}
    </div>`}isOpen({rows:e}){return e.some(({id:e})=>this.unfolded.has(e))}head(e){let t=e.calls.map(a),r=t.every(({weight:e})=>e===`read`)?k(A`Looked at ${t.length} things`):k(A`${t.length} small steps`),i=[...new Set(t.map(({action:e})=>e))];return j`<button
      class="flat run-head"
      aria-live="off"
      aria-expanded=${this.isOpen(e)}
      @click=${()=>this.toggle(e)}
    >
      ${n(`chevron`)}<span class="run-count">${r}</span>
      <span class="ellipsis">${this.isOpen(e)?M:y(i.join(` · `))}</span>
    </button>`}toggle(e){let t=this.isOpen(e);for(let{id:n}of e.rows)this.touched.delete(n),t?this.unfolded.delete(n):this.unfolded.add(n);this.requestUpdate()}};p([S({attribute:!1})],eg.prototype,`panel`,void 0),p([S({attribute:!1})],eg.prototype,`rows`,void 0),eg=p([T(`ap-tool-run`)],eg);var tg=N`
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
`,ng=N`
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
`,X=class extends v{constructor(...e){super(...e),this.atEnd=!0,this.groups=new dd(this,()=>!this.panel.transcript.position(this.panel.view.conversationId.get()))}static{this.styles=[b,ae,ne,ie,ee,ng,tg,cd]}followEnd(){this.panel.transcript.setPosition(this.panel.view.conversationId.get(),null),this.keeper?.hold(null)}holdWhatShows(){this.keeper?.holdWhatShows()}goTo(e){let t={row:e,part:null,offset:0};this.panel.transcript.setPosition(this.panel.view.conversationId.get(),t),this.keeper?.hold(t),this.requestUpdate()}render(){let{rows:e,active:t,conversationId:r}=this.panel.view;r.get()!==this.shownConversation&&this.groups.forget(),this.shownConversation=r.get();let i=this.panel.transcript.position(this.shownConversation),a=this.groups.arrange(e.get(),i?.row);return j`<div
        class="scroller"
        role="log"
        tabindex=${e.get().length?0:-1}
        aria-label=${k(`Conversation`)}
        aria-live=${t.get()?`polite`:`off`}
      >
        <div class="content" @click=${this.holdOpenedRow}>
          ${x(a,({key:e})=>e,e=>this.group(e))}
        </div>
      </div>
      <button class="jump" ?hidden=${this.atEnd} @click=${this.jump}>
        ${n(`arrowDown`)}${k(`Jump to latest`)}
      </button>`}updated(){let{view:e,transcript:t}=this.panel;this.keeper??=new ch(this.scroller,this.content,{moved:n=>t.setPosition(e.conversationId.get(),n),settled:e=>this.atEnd=e,rowWithin:(e,t)=>this.groups.rowWithin(e,t)}),this.groups.watch(this.scroller);let n=e.conversationId.get(),r=`${e.connection.get().state}/${n}`;r===this.source?e.rows.get()!==this.shownRows&&this.keeper.settleSoon():this.keeper.hold(t.position(n)),this.shownRows=e.rows.get(),this.source=r}group({key:e,rows:t,latest:n,rendered:r}){if(!r)return j`<div class="rows unrendered" data-group=${e}></div>`;let{panel:i}=this,a=e=>e[0].kind===`tool`?j`<ap-tool-run .panel=${i} .rows=${e}></ap-tool-run>`:j`<ap-row .panel=${i} .row=${e[0]}></ap-row>`;return j`<div class="rows" data-group=${e} aria-live=${n?M:`off`}>
      ${sn(t,()=>x(ef(t),([{id:e}])=>e,a))}
    </div>`}holdOpenedRow(e){e.composedPath().some(e=>e instanceof Element&&e.matches(`summary, [aria-expanded]`))&&this.holdWhatShows()}jump(){this.followEnd(),this.dispatchEvent(new O)}};p([h(`.scroller`)],X.prototype,`scroller`,void 0),p([h(`.content`)],X.prototype,`content`,void 0),p([w()],X.prototype,`atEnd`,void 0),X=p([T(`ap-transcript`)],X);var Z=class extends v{static{this.styles=[b,uo]}constructor(){super(),this.page=null,this.finding=!1,this.collapsedRequest=null,this.composerShown=!1,this.settingsRequestsSeen=0,this.onKey=e=>{!this.standby&&this.isFindKey(e)&&(e.preventDefault(),this.openFind()),e.key!==`Escape`||e.repeat||D(e)||(this.page?this.backToChat():this.finding?this.closeFind():this.panel.view.busy.get()&&this.panel.act({type:`stop`}))},this.addEventListener(`ap-done`,()=>this.backToChat()),this.addEventListener(`ap-switch-chat`,e=>this.switchChat(e.intent)),this.addEventListener(`ap-open-page`,e=>this.togglePage(e.page)),this.addEventListener(`ap-collapse`,e=>this.collapseRequest(e.collapsed)),this.addEventListener(`ap-sent`,()=>{this.page=null,this.transcript.followEnd()})}connectedCallback(){super.connectedCallback(),window.addEventListener(`keydown`,this.onKey)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener(`keydown`,this.onKey)}get standby(){return this.panel.view.connection.get().state===`standby`}willUpdate(){es(this.panel.appearance.get()),this.panel.view.busy.get()&&q(M);let e=this.panel.settingsRequests.get();e>this.settingsRequestsSeen&&this.openPage({name:`settings`}),this.settingsRequestsSeen=e}render(){let{panel:e,standby:t}=this,n=e.view.summary.get();return j`<header>${this.toolbar()}</header>
      ${!t&&(n?.chats.length??0)>1?q(j`<ap-chat-strip .panel=${e}></ap-chat-strip>`):M}
      <main>
        <ap-banners .panel=${e} .inSettings=${this.page?.name===`settings`}></ap-banners>
        ${n?.moved&&!t?q(j`<ap-move-offer .panel=${e}></ap-move-offer>`):M}
        ${this.finding&&!t?this.find():M}
        <div class="desk">
          <div class="stage">
            <ap-transcript .panel=${e} ?inert=${t||this.page!==null}></ap-transcript>
            ${this.cover()}
          </div>
          ${cu(!!(n?.interruption??n?.pause??n?.stalled),j`<ap-turn-offers .panel=${e} ?hidden=${t}></ap-turn-offers>`)}
          ${cu(!!n?.permission,j`<ap-permission-card .panel=${e} ?collapsed=${this.collapsedRequest===n?.permission?.id}></ap-permission-card>`)}
        </div>
        ${n?.setup&&!t?q(j`<ap-setup-card .panel=${e}></ap-setup-card>`):M}
        <div class="asides" ?hidden=${t}>
          ${n?.session.tasks.length?q(j`<ap-task-list .panel=${e}></ap-task-list>`):M}
          ${n?.unapplied?f(n.conversationId,q(j`<ap-unapplied-bar .panel=${e}></ap-unapplied-bar>`)):M}
          ${cu(!!n?.tuned,j`<ap-tuned-card .panel=${e}></ap-tuned-card>`)}
          <ap-error-chip .panel=${e}></ap-error-chip>
        </div>
        <ap-composer .panel=${e} ?hidden=${t}></ap-composer>
      </main>
      <footer ?hidden=${t}><ap-status-line .panel=${e}></ap-status-line></footer>`}updated(e){!this.standby&&!this.composerShown&&this.composer.focus(),this.composerShown=!this.standby,e.has(`page`)&&this.closeButton?.focus()}toolbar(){let{view:e}=this.panel,t=(e,t,r,i)=>j`<button
        class="flat tip"
        aria-label=${t}
        aria-pressed=${r}
        ?disabled=${this.standby}
        @click=${i}
      >
        ${n(e)}<span class="wide-only">${t}</span>
      </button>`,r=(e,n)=>t(e,n,this.page?.name===e,()=>this.togglePage({name:e}));return j`<button
        class="flat"
        aria-label=${k(`New chat`)}
        ?disabled=${!e.active.get()}
        @click=${()=>this.switchChat({type:`newChat`})}
      >
        ${n(`plus`)}<span class="roomy-only">${k(`New chat`)}</span>
      </button>
      <ap-chat-title .panel=${this.panel}></ap-chat-title>
      ${t(`search`,k(`Find`),this.finding,()=>this.finding?this.closeFind():this.openFind())}
      ${r(`history`,k(`History`))} ${r(`settings`,k(`Settings`))}`}find(){let{panel:e,transcript:t}=this,n=j`<ap-find-bar
      .panel=${e}
      .transcript=${t}
      @close=${this.closeFind}
    ></ap-find-bar>`;return f(e.view.conversationId.get(),q(n))}cover(){let{panel:e}=this,t=e.view.connection.get();return t.state===`standby`?ed(e,t.holder):this.page?f(this.page.name,j`<div class="page">
        <div class="sheet">
          <button
            class="flat close"
            aria-label=${k(`Back to the chat`)}
            @click=${this.backToChat}
          >
            ${n(`close`)}
          </button>
          ${lu(this.page,e)}
        </div>
      </div>`):e.view.rows.get().length?M:du(e)}switchChat(e){let t=[...this.panel.drafts.written(),...this.panel.cardTexts.chats()];this.panel.act({...e,...t.length>0&&{drafted:t}}),this.backToChat()}collapseRequest(e){let t=this.panel.view.summary.get()?.permission;this.collapsedRequest=e&&t?t.id:null}togglePage(e){this.page?.name===e.name?this.backToChat():this.openPage(e)}openFind(){this.backToChat(),this.finding=!0,this.findBar?.focus()}closeFind(){this.composer.focus(),this.finding=!1}openPage(e){this.finding=!1,this.page=e,this.collapseRequest(!0)}backToChat(){this.composer.focus(),this.page=null}isFindKey({key:e,ctrlKey:t,metaKey:n,altKey:r,shiftKey:i}){let a=this.panel.view.summary.get()?.host.platform===`macos`;return(n||t&&!a)&&!r&&!i&&e.toLowerCase()===`f`}};p([h(`ap-composer`)],Z.prototype,`composer`,void 0),p([h(`ap-transcript`)],Z.prototype,`transcript`,void 0),p([h(`ap-find-bar`)],Z.prototype,`findBar`,void 0),p([h(`.close`)],Z.prototype,`closeButton`,void 0),p([w()],Z.prototype,`page`,void 0),p([w()],Z.prototype,`finding`,void 0),p([w()],Z.prototype,`collapsedRequest`,void 0),Z=p([T(`ap-app`)],Z);var rg=class{constructor(e,t,n=Date.now){this.view=e,this.isWatched=t,this.now=n,this.onAlert=()=>{},this.told=null,this.turn=null,this.beside=new Map}followView(){let{active:e,busy:t,conversationId:n,summary:r}=this.view,[i,a,o]=[r.get(),n.get(),this.turn];if(!i||!e.get())return;this.turn=t.get()?o?.chat===a?o:{chat:a,since:this.now()}:null;let s=i.editor.facts?.focused===!1&&!this.isWatched(),c=o?.chat===a&&!this.turn,l=ig(i);l===null&&(this.told=null),l!==null&&l!==this.told&&s&&(i.permission||c)?(this.told=l,this.onAlert(`waiting`)):c&&s&&this.now()-o.since>=6e4&&this.onAlert(`done`);for(let e of i.chats){let t=this.follow(e);t&&s&&e.id!==a&&this.onAlert(t)}}follow({id:e,state:t,asks:n}){let r=this.beside.get(e),i=typeof r==`number`?r:null,a=t===`working`||t===`queued`;return this.beside.set(e,a?i??this.now():n),n===null?!a&&i!==null&&this.now()-i>=6e4?`done`:null:r===void 0||r===n?null:`waiting`}},ig=({permission:e,pause:t,interruption:n})=>e?.id??t?.cause??(n?.continuing===!1?n.cause:null),ag=class{constructor(e){this.view=e,this.onChange=()=>{},this.state=null,this.turnSeenIn=null}followView(){let{active:e,busy:t,conversationId:n}=this.view;t.get()?this.turnSeenIn=n.get():e.get()&&this.turnSeenIn===n.get()||(this.turnSeenIn=null);let r=this.present();r!==this.state&&(this.state=r,this.onChange(r))}present(){let e=this.view.summary.get();if(!e||!this.view.active.get())return`none`;let t=e.chats.filter(({id:t})=>t!==e.conversationId),n=e=>t.some(t=>t.state===e);return e.permission||e.setup?.kind===`trust`||n(`waiting`)?`waiting`:n(`done`)||this.turnSeenIn!==null&&!this.view.busy.get()?`done`:`none`}},og=class{constructor(e,t,n,r){this.records=e,this.view=t,this.drafts=n,this.rescued=r,this.texts=new g.State([]),this.sending=new Set}get(e){let t=this.view.conversationId.get();return this.texts.get().find(n=>n.conversation===t&&n.card===e)??{conversation:t,card:e,typed:{},ticked:[]}}chats(){return this.texts.get().map(({conversation:e})=>e)}keep(e){this.texts.set([...this.others(e),e]),this.records.save(`card/${e.conversation}/${e.card}`,e)}async sendWith(e,t){let n=this.get(e);this.sending.add(n),await t()&&this.texts.get().includes(n)&&this.close(n),this.sending.delete(n),this.followView()}restore(e){for(let[,{conversation:t,card:n,typed:r,ticked:i}]of cm(e,`card`)){if(typeof t!=`string`||typeof n!=`string`||!cr(r)||!Array.isArray(i))continue;let e=Object.entries(r).map(([e,t])=>[e,String(t)]);this.keep({conversation:t,card:n,typed:Object.fromEntries(e),ticked:i.map(String)})}this.followView()}followView(){let{state:e}=this.view.connection.get(),t=e===`active`?this.view.summary.get():null;for(let n of this.texts.get()){let{conversation:r,card:i,typed:a}=n,o=t?.conversationId===r&&t.permission?.id!==i;if(this.sending.has(n)||!(o||e===`standby`))continue;let s=Object.values(a).filter(e=>e.trim());s.length>0&&(this.drafts.append(r,s.join(`

`)),this.rescued(r)),this.close(n)}}others({conversation:e,card:t}){return this.texts.get().filter(n=>n.conversation!==e||n.card!==t)}close(e){this.texts.set(this.others(e)),this.records.remove(`card/${e.conversation}/${e.card}`)}};function sg(e,{revision:t,...n}){return{key:e,revision:t,body:JSON.stringify(un(on,n))}}function cg({revision:e,body:t}){let n=function(e){try{return JSON.parse(e)}catch{return null}}(t);if(nr(on,n))return`newerRelease`;let r=ut(on,n);return r&&nn({...r,revision:e})}var lg=(e,t)=>e.join()===t.join(),ug=class{constructor(e,t,n=Date.now){this.records=e,this.mirror=t,this.now=n,this.foundNewer=new g.State(!1),this.drafts=new Map,this.queued=new Set,this.composing=!1}get(e){return this.signal(e).get()}written(){return[...this.drafts].flatMap(([t,n])=>e(n.get())?[]:t)}edit(e,t,n,r){let i=this.get(e),a={...i,text:t.toWellFormed(),selectionStart:n,selectionEnd:r};a.text===i.text?(n!==i.selectionStart||r!==i.selectionEnd)&&this.keep(e,a):this.revise(e,a)}append(e,t){let n=this.get(e).text;if(n===t||n.endsWith(`

${t}`))return;let r=n?`${n}

${t}`:t;this.edit(e,r,r.length,r.length)}attach(e,t){let n=this.get(e),r=er(n.attachments,t);r.length>n.attachments.length&&this.revise(e,{...n,attachments:r})}detach(e,t){let n=this.get(e),r=n.attachments.filter(e=>e.id!==t);this.revise(e,{...n,attachments:r})}markPending(e,{text:t,attachmentIds:n}){let r=this.get(e),{pending:i}=r;if(i?.text===t&&lg(i.attachmentIds,n))return i.id;let a=crypto.randomUUID();return this.revise(e,{...r,pending:{id:a,text:t,attachmentIds:n}}),a}markQueued(e){for(let t of e)this.queued.add(t);this.clearQueued()}setComposing(e){this.composing=e,this.clearQueued()}restore(e){for(let[t,n]of cm(e,`draft`)){let e=nn(n);e&&e.revision>this.get(t).revision&&this.signal(t).set(e)}}receive(e){for(let t of e){let e=cg(t),n=this.get(t.key);if(e===`newerRelease`&&this.foundNewer.set(!0),!e||e===`newerRelease`||e.revision<n.revision)continue;let r=e.text===n.text&&lg(ce(e.attachments),ce(n.attachments));(e.revision>n.revision||!r)&&this.keep(t.key,e)}this.clearQueued()}mirrorAll(){for(let[e,t]of this.drafts)t.get().revision>0&&this.mirror(sg(e,t.get()))}clearQueued(){if(!this.composing)for(let[e,t]of this.drafts){let n=t.get();n.pending&&this.queued.has(n.pending.id)&&this.revise(e,{...ur(n,n.pending),pending:null})}}revise(e,t){let n={...t,revision:Math.max(t.revision+1,this.now())};this.keep(e,n),this.mirror(sg(e,n))}keep(e,t){this.signal(e).set(t),this.records.save(`draft/${e}`,t)}signal(e){let t=this.drafts.get(e);return t||this.drafts.set(e,t=new g.State(at)),t}},dg=class{constructor(e,t){this.view=e,this.worker=t,this.failure=new g.State(null),this.paths=new Map,this.asked=new Set,this.waiting=[],this.round=new g.State(0),this.reachable=!1,this.busy=!1}pathOf(e){let t=this.signal(e).get();return t===null?(this.round.get(),this.reachable&&!this.asked.has(e)&&(this.asked.add(e),this.waiting.push(e)===1&&setTimeout(()=>this.askWaiting())),null):t}async open(e,t){let n=this.signal(e).get();if(n!==null){this.failure.set(null);try{await this.worker.query(`reveal`,{path:n,line:t})}catch(t){this.failure.set(`${n}: ${C(t)}`),this.asked.delete(e),this.signal(e).set(null)}}}async ping(e,t,n){this.failure.set(null);try{await this.worker.query(`pingObject`,{address:e,number:t})||this.failure.set(n)}catch(t){this.failure.set(`${e}: ${C(t)}`)}}followView(){let{active:e,busy:t,summary:n}=this.view,r=e.get()&&n.get()?.editor.link===`connected`,i=r&&(!this.reachable||this.busy&&!t.get());this.reachable=r,this.busy=t.get(),i&&(this.asked.clear(),this.round.set(this.round.get()+1))}askWaiting(){for(;this.waiting.length;){let e=this.waiting.splice(0,200);this.worker.query(`locate`,{names:e}).then(t=>e.forEach((e,n)=>this.signal(e).set(t[n]??null)),()=>void 0)}}signal(e){let t=this.paths.get(e);return t||this.paths.set(e,t=new g.State(null)),t}},e_=class{constructor(e,t){this.drafts=e,this.deliver=t,this.inFlight=[],this.last=Promise.resolve(`queued`)}send(t){let n=this.unsent(t),{text:r,attachments:i}=n;if(e(n))return Promise.resolve(`nothingToSend`);if(r.length>1e6)return Promise.resolve(`tooLong`);if(i.length>20)return Promise.resolve(`tooManyAttachments`);let a={conversation:t,text:r,attachmentIds:ce(i)},o=async e=>{try{return e===`queued`?(a.id=this.drafts.markPending(t,a),await this.deliver(t,a.id,r,i),this.drafts.markQueued([a.id]),`queued`):e}catch{return`unconfirmed`}finally{this.inFlight.shift()}},s=this.inFlight.push(a)===1;return this.last=s?o(`queued`):this.last.then(o)}unsent(e){let t=this.drafts.get(e);return this.inFlight.filter(n=>n.conversation===e&&(n.id===void 0||n.id===t.pending?.id)).reduce(ur,t)}},t_=`rewind`,n_=class{constructor(e,t,n){this.records=e,this.view=t,this.drafts=n,this.expected=null}expect({id:e,text:t,attachments:n=[]}){let r=this.view.conversationId.get(),i=this.view.rows.get().at(-1)?.id??``;this.expected={conversation:r,message:e,text:t,attachments:n,lastRow:i},this.records.save(t_,this.expected)}restore(e){let{conversation:t,message:n,text:r,attachments:i,lastRow:a}=e.get(t_)??{};typeof t==`string`&&typeof n==`string`&&typeof r==`string`&&typeof a==`string`&&(this.expected??={conversation:t,message:n,text:r,attachments:or(i),lastRow:a},this.followRows())}followRows(){let{expected:e,view:t}=this;if(!e||t.summary.get()?.conversationId!==e.conversation)return;let n=t.rows.get();if(n.findLast(({id:t})=>t===e.message)){let t=n.at(-1)?.get();if(!(t?.kind===`note`&&[`rewindFailed`,`rewindHeldBack`].includes(t.code))||t.id===e.lastRow)return}else e.text&&this.drafts.append(e.conversation,e.text),this.drafts.attach(e.conversation,e.attachments);this.expected=null,this.records.remove(t_)}},r_=2e5,i_=300,a_=class{constructor(e,t){this.records=e,this.view=t,this.positions=new Map,this.timer=0}position(e){return this.positions.get(e)??null}setPosition(e,t){this.positions.set(e,t),t?this.records.save(`scroll/${e}`,t):this.records.remove(`scroll/${e}`)}restore(e,t){for(let[t,{row:n,part:r,offset:i}]of cm(e,`scroll`))this.positions.has(t)||typeof n!=`string`||typeof i!=`number`||this.positions.set(t,{row:n,part:typeof r==`number`?r:null,offset:i});this.tailOwner??=t;let n=e.get(`tail/${t}`)?.rows;return Array.isArray(n)?n.filter(o_):[]}rowsChanged(e){e.length>0&&e.every(e=>`streaming`in e&&e.streaming)?this.timer||=window.setTimeout(()=>this.saveTail(),i_):this.saveTail()}saveTail(){clearTimeout(this.timer),this.timer=0;let e=this.view.conversationId.get(),t=this.view.rows.get().slice(-60);this.records.save(`tail/${e}`,{rows:s_(t.map(e=>e.get()))}),this.tailOwner!==void 0&&this.tailOwner!==e&&this.records.remove(`tail/${this.tailOwner}`),this.tailOwner=e}};function o_(e){return!cr(e)||typeof e.id!=`string`?!1:e.kind===`tool`?Array.isArray(e.fields):e.kind===`receipt`?Array.isArray(e.changes):typeof(e.kind===`note`?e.code:e.text)==`string`}function s_(e){let t=[],n=r_;for(let r of e.toReversed()){let e=c_(r)>n?l_(r,n):r;if(!e||(t.unshift(`streaming`in e?{...e,streaming:!1}:e),(n-=c_(e))<=0))break}return t}function c_(e){return e.kind===`text`||e.kind===`thinking`?e.text.length:JSON.stringify(e).length}function l_(e,t){let n=e=>e.length>t?`…${e.slice(-t)}`.toWellFormed():e;switch(e.kind){case`receipt`:case`proof`:return null;case`note`:return{...e,detail:e.detail.slice(0,t)};case`tool`:{let t=e.omitted+e.output.length;return{...e,fields:[],diff:null,output:``,omitted:t,agent:void 0}}case`user`:return{...e,text:n(e.text),attachments:void 0};default:return{...e,text:n(e.text)}}}var u_=class extends g.State{constructor(e){super(e),this.id=e.id,this.kind=e.kind}},d_=class{constructor(){this.connection=new g.State({state:`connecting`}),this.health=new g.State({browser:null,journalError:null}),this.summary=new g.State(null),this.conversationId=new g.State(ei),this.newErrors=new g.State(null),this.newerData=new g.State(!1),this.rows=new g.State([]),this.active=new g.Computed(()=>this.connection.get().state===`active`),this.busy=new g.Computed(()=>{let e=this.summary.get()?.activity??`off`;return this.active.get()&&![`off`,`starting`,`idle`].includes(e)})}apply({connection:e,health:t,summary:n,newErrors:r,newerData:i,rows:a}){e&&this.connection.set(e),t&&this.health.set(t),n&&(this.summary.set(n),this.conversationId.set(n.conversationId)),r!==void 0&&this.newErrors.set(r),i!==void 0&&this.newerData.set(i),a&&this.applyRows(a)}showCached(e,t){this.conversationId.set(e),this.rows.set(t.map(e=>new u_(e)))}applyRows({length:e,changed:t}){let n=this.rows.get(),r=e===n.length?null:n.slice(0,e);for(let[e,i]of t){let t=n[e];t?.id===i.id&&t.kind===i.kind?t.set(i):(r??=[...n])[e]=new u_(i)}r&&this.rows.set(r)}},e1=class{constructor(e,t,n){this.surface=e,this.worker=t,this.records=n,this.view=new d_,this.attention=new ag(this.view),this.alerts=new rg(this.view,()=>this.surface===`tab`&&document.hasFocus()),this.workerFailure=new g.State(null),this.actionFailed=new g.State(!1),this.saveError=new g.State(null),this.appearance=new g.Computed(()=>dn(this.preferences.get(),navigator.language)),this.sendKey=new g.Computed(()=>this.preferences.get().sendKey),this.newerData=new g.Computed(()=>this.view.newerData.get()||this.records.foundNewer.get()||this.drafts.foundNewer.get()),this.settingsRequests=new g.State(0),this.outdated=Promise.withResolvers(),this.preferences=new g.State(ar()),this.firstAnswer=Promise.withResolvers(),this.portWasOpened=!1,this.drafts=new ug(n,e=>t.putDraft(e)),this.attaching=new ac(this.view,this.drafts,t),this.links=new dg(this.view,t),this.rewound=new n_(n,this.view,this.drafts),this.queuedEdits=new um(n,this.view,this.drafts,t),this.cardTexts=new og(n,this.view,this.drafts,e=>this.queuedEdits.rescue.set({conversation:e,cause:`card`})),this.readyToReload=this.outdated.promise.then(()=>n.written()),this.transcript=new a_(n,this.view),this.sender=new e_(this.drafts,async(e,n,r,i)=>{if(await this.firstAnswer.promise,e!==this.view.conversationId.get())throw Error(`The message was written for another conversation.`);let a={type:`send`,text:r,...i.length>0&&{attachments:i}};await t.dispatch(n,a,e)})}async restore(){let e=await this.records.load();this.drafts.restore(e),this.queuedEdits.restore(e),this.cardTexts.restore(e),this.rewound.restore(e),this.portWasOpened&&this.drafts.mirrorAll();let t=ar(e.get(`page`)),n=this.transcript.restore(e,t.conversationId);this.view.summary.get()||(this.preferences.set(t),this.view.showCached(t.conversationId,n))}async send(){let{attaching:e}=this,t=this.view.conversationId.get();return e.underWay.get().length&&!await e.finished()?`attachingFailed`:(e.problems.set([]),this.queuedEdits.rescue.set(null),this.sender.send(t))}async act(e){this.actionFailed.set(!1),[`stop`,`rewind`,`takeBack`].includes(e.type)&&this.queuedEdits.leaveWaiting();try{return await this.worker.dispatch(crypto.randomUUID(),e,this.view.conversationId.get()),!0}catch{return this.actionFailed.set(!0),!1}}portOpened(){this.portWasOpened=!0,this.drafts.mirrorAll()}viewChanged(e){if(this.view.apply(e),e.summary&&this.remember(e.summary),e.rows){let t=e.rows.changed.map(([,e])=>e);this.drafts.markQueued(t.filter(e=>e.kind===`user`).map(e=>e.id)),this.transcript.rowsChanged(t),this.rewound.followRows()}this.queuedEdits.followView(),this.cardTexts.followView(),this.attention.followView(),this.alerts.followView(),this.links.followView(),e.connection?.state===`active`&&this.actionFailed.set(!1);let{state:t}=this.view.connection.get();(t===`active`?this.view.summary.get():t!==`connecting`)&&this.firstAnswer.resolve()}draftsArrived(e){this.drafts.receive(e)}attachmentsArrived(e,t){this.attaching.add(e,t)}settingsRequested(){this.settingsRequests.set(this.settingsRequests.get()+1)}workerFailed(e){this.workerFailure.set(e),this.firstAnswer.resolve()}pageOutdated(){this.outdated.resolve()}remember(e){let t=this.preferences.get(),n=an(t,e);JSON.stringify(n)!==JSON.stringify(t)&&(this.preferences.set(n),this.records.save(`page`,n))}},t1=1500,Q=t(),n1=new lo(new Worker(new URL(new URL(`panel.worker-lP1G-40K.js`,import.meta.url).href,``+import.meta.url),{type:`module`})),$=new e1(Q.surface,n1,function(e,t=nm(`agent-panel/${e}`,`records`),n=st){let r=new g.State(!1),i=e=>Object.hasOwn(n,om(e)),a=e=>n[om(e)];function o(e,t){let n=nr(a(e),t);return n&&r.set(!0),n}async function s(e){try{return await e()}catch(e){console.warn(`IndexedDB is not working, so this page may not be restored.`,e)}}let c=new Set;function l(e,n){let r=t=>{let r=t.get(e);return r.onsuccess=()=>{o(e,r.result)||n(t,r.result)},Y(t.transaction)},i=s(()=>t(`readwrite`,r)).then(()=>void c.delete(i));c.add(i)}return{foundNewer:r,async load(){let e=new Map;for(let[n,r]of await s(()=>am(t))??[]){if(!i(n)||o(n,r))continue;let t=ut(a(n),r);t&&e.set(n,t)}return e},save(e,t){let n=un(a(e),t);l(e,(t,r)=>{sm(ut(a(e),r))<=sm(n)&&t.put(n,e)})},remove:e=>l(e,t=>t.delete(e)),async written(){for(;c.size;)await Promise.all(c)}}}(lr(location.pathname)));await Promise.race([$.restore(),new Promise(e=>setTimeout(e,t1))]),Q.surface===`window`&&function(e){let t=(t,n)=>{for(let r of t)window.addEventListener(r,n,{capture:!0,signal:e})};ra(t),ia(t),function(e){e([`copy`,`cut`],()=>{let e=function(){let e=P();return e?.value.slice(e.selectionStart??0,e.selectionEnd??0)||(getSelection()?.toString()??``)}();e&&le(e)})}(t),function(e){e([`click`,`auxclick`],e=>{let t=e.composedPath().find(e=>e instanceof HTMLAnchorElement);t?.href&&(e.preventDefault(),e.button!==2&&tn({type:`openUrl`,url:t.href}))})}(t),function(e){e([`focus`,`blur`],({target:e,type:t})=>{e===window&&document.documentElement.toggleAttribute(`data-unfocused`,t===`blur`)})}(t),function(e){let t=0;e([`focusin`,`keyup`,`input`,`click`],()=>{P()?.style.removeProperty(`caret-animation`),clearTimeout(t),t=window.setTimeout(()=>P()?.style.setProperty(`caret-animation`,`manual`),ta)})}(t),function(e){e([`compositionstart`,`compositionend`],e=>{let[t]=e.composedPath();t instanceof Element&&t.toggleAttribute(`data-composing`,e.type===`compositionstart`)})}(t),function(e){let t=null;e([`keydown`,`keyup`],e=>t=e.type===`keydown`?e:null),e([`beforeinput`],e=>{e.inputType===`insertText`&&(t?.defaultPrevented&&t.key.toLowerCase()===e.data?.toLowerCase()||!P())&&e.preventDefault()})}(t)}(),$.attention.onChange=Q.surface===`window`?e=>tn({type:`attention`,state:e}):function(e){let t=document.title,n=`none`;function r(){let e=!document.hidden&&document.hasFocus();e&&n===`done`&&(n=`none`),e||n===`none`?document.title=t:n===`done`?document.title=k(A`✓ Done – ${t}`):document.title=k(A`● Waiting – ${t}`)}for(let t of[`focus`,`blur`,`visibilitychange`])window.addEventListener(t,r,{signal:e});return e=>{n=e,r()}}(),$.alerts.onAlert=e=>void ot($,e).catch(()=>null),await es($.appearance.get()),document.body.append(Object.assign(document.createElement(`ap-app`),{panel:$})),$.readyToReload.then(()=>location.reload()),n1.connect(Q,$);