import{a as e,n as t,r as n,s as r,u as i}from"./lit-iv3z9mOn.js";import{$ as a,$t as o,A as s,At as c,B as l,Ct as u,D as d,Dt as f,E as p,Et as m,F as ee,Ft as te,G as ne,Gt as re,H as ie,I as ae,It as h,J as oe,Jt as se,K as ce,Kt as le,L as ue,M as de,Mt as g,N as fe,Nt as _,O as pe,Ot as v,P as me,Pt as he,Q as ge,Qt as y,R as _e,Rt as ve,S as ye,St as be,Tt as xe,U as Se,Ut as Ce,V as we,W as Te,X as Ee,Xt as et,Y as tt,Yt as nt,Z as b,Zt as rt,_ as it,_t as at,a as ot,b as st,bt as ct,d as lt,en as x,f as ut,g as dt,h as ft,ht as pt,j as mt,jt as S,kt as ht,l as gt,m as _t,nt as vt,p as yt,q as bt,qt as xt,t as St,u as Ct,v as wt,vt as Tt,w as Et,wt as C,y as en,yt as tn,z as nn,zt as w}from"./preferences-B_d6uobw.js";import{n as T,r as E}from"./lit-localize-C2CFDusx.js";var rn=Symbol.for(``),an=e=>{if(e?.r===rn)return e?._$litStatic$},on=(e,...t)=>({_$litStatic$:t.reduce((t,n,r)=>t+(e=>{if(e._$litStatic$!==void 0)return e._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${e}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(n)+e[r+1],e[0]),r:rn}),sn=new Map,cn=(e=>(t,...n)=>{let r=n.length,i,a,o=[],s=[],c,l=0,u=!1;for(;l<r;){for(c=t[l];l<r&&(a=n[l],(i=an(a))!==void 0);)c+=i+t[++l],u=!0;l!==r&&s.push(a),o.push(c),l++}if(l===r&&o.push(t[r]),u){let e=o.join(`$$lit$$`);(t=sn.get(e))===void 0&&(o.raw=o,sn.set(e,t=o)),n=s}return e(t,...n)})(e),ln={added:()=>T(`Added`),edited:()=>T(`Edited`),deleted:()=>T(`Deleted`),moved:()=>T(`Moved`)},un=({change:t,path:n,from:r})=>e`<b>${ln[t]()}</b>
    <code class="verbatim">${S(r===null?n:`${r} → ${n}`)}</code>`,dn=t=>e`<p class="diff-aside">
    ${T(t===`moved`?`Its text is unchanged.`:`It is not UTF-8, so it is not shown.`)}
  </p>`,fn=class extends te{constructor(){super(),this.card=``,this.path=``,this.lines=0,this.diff=new b(this),this.load=()=>{let{card:e,path:t}=this;this.diff.follow(this.panel.worker.query(`newScriptDiff`,{card:e,path:t}))},this.addEventListener(`contentvisibilityautostatechange`,e=>{e.skipped||this.diff.value||this.diff.loading||this.load()})}render(){let{value:e,error:t}=this.diff;return this.style.minHeight=e||t!==null?``:`calc(${this.lines} * 1.5 * var(--size))`,t===null?e?de(e):Ee():tt(T(`This change could not be read.`),t,this.load)}};w([o({attribute:!1})],fn.prototype,`panel`,void 0),w([o({attribute:!1})],fn.prototype,`card`,void 0),w([o({attribute:!1})],fn.prototype,`path`,void 0),w([o({attribute:!1})],fn.prototype,`lines`,void 0),fn=w([x(`ap-new-script-diff`)],fn);var pn={fieldRemoved:({name:e})=>T(E`${e} is removed, and its values are lost.`),fieldRenamed:({name:e,to:t})=>T(E`${e} is replaced by ${t}, and its values are lost.`),fieldRetyped:({name:e,from:t,to:n})=>T(E`${e} changes from ${t} to ${n}, which can lose its values.`),fieldUnserialized:({name:e})=>T(E`Unity no longer saves ${e}, and its values are lost.`),classRemoved:({name:e})=>T(E`${e} is removed. Objects that use it lose their script.`),classRenamed:({name:e,to:t})=>T(E`${e} is replaced by ${t}. Objects that use it can lose their script and values.`),enumRenumbered:({name:e,from:t,to:n})=>T(E`${e} is renumbered: what was set to ${t} becomes ${n}.`),methodRemoved:({name:e})=>T(E`${e} is removed. Events that call it stop working.`),methodRenamed:({name:e,to:t})=>T(E`${e} is replaced by ${t}. Events that call it stop working.`)},mn={binary:({count:e,detail:t})=>T(E`Binary files could not be checked for values that would be lost (${e}): ${t}`),unreadable:({count:e,detail:t})=>T(E`Some files could not be read, and may lose values (${e}): ${t}`),openScenes:({detail:e})=>T(E`Unsaved changes in open scenes could not be checked for lost values: ${e}`),playing:()=>T(`Values that are not saved yet cannot be checked in Play mode.`),notCompared:({detail:e})=>T(E`Not checked for lost values, because there was no compiled code to compare: ${e}`),failed:({detail:e})=>T(E`The check for lost values could not run: ${e}`)},hn=e=>pn[e.kind](e),gn=e=>mn[e.code](e);function _n({files:{scenes:e,prefabs:t,assets:n}}){return[e>0&&T(e===1?`1 scene`:E`${e} scenes`),t>0&&T(t===1?`1 prefab`:E`${t} prefabs`),n>0&&T(n===1?`1 asset`:E`${n} assets`)].filter(Boolean).join(` · `)}var vn=2,yn=class extends h{constructor(...e){super(...e),this.past=!1}static{this.styles=[v,s,i`
      :host {
        display: block;
        overflow-wrap: anywhere;
      }

      .loss {
        display: flex;
        gap: 6px;
        padding: 5px 8px;
        border-bottom: 1px solid var(--rule);
      }

      :host([past]) .loss {
        gap: 5px;
        padding: 5px 0 0;
        border: 0;
      }

      .icon-warning {
        margin-top: 2px;
        color: var(--warning);
      }

      summary,
      .aside {
        color: var(--text-muted);
      }

      summary {
        min-height: 20px;
        gap: 2px;
      }

      details {
        font-size: var(--size-small);
      }

      ul.plain-list {
        padding-left: 1em;
      }
    `]}render(){let{losses:e,blindSpots:n}=this.report,r=!this.past&&e.length<=vn;return[...e.map(e=>bn(hn(e),xn(e,r))),...n.map(e=>bn(gn(e),t))]}};w([o({attribute:!1})],yn.prototype,`report`,void 0),w([o({type:Boolean})],yn.prototype,`past`,void 0),yn=w([x(`ap-lost-values`)],yn);var bn=(t,n)=>e`<div class="loss">
    ${_(`warning`)}
    <div>
      <p>${S(t)}</p>
      ${n}
    </div>
  </div>`;function xn(n,r){let i=n.count-n.places.length;return e`<details ?open=${r}>
    <summary>${_(`chevron`)}${_n(n)}</summary>
    <ul class="plain-list">
      ${n.places.map(Sn)}
      ${i>0?e`<li class="aside">${T(E`Further places: ${i}`)}</li>`:t}
    </ul>
  </details>`}function Sn({file:n,object:r,value:i,override:a,unsaved:o}){let s=[a&&T(`prefab override`),o&&T(`not saved yet`)];return e`<li>
    ${S(r)}${i?e` = <b>${S(i)}</b>`:t}
    <span class="aside">
      ${n?me(n):T(`Untitled scene`)}
      ${s.map(e=>e?` · ${e}`:t)}
    </span>
  </li>`}var Cn=new Map([[`m_LocalPosition`,`Position`],[`m_LocalRotation`,`Rotation`],[`m_LocalScale`,`Scale`],[`m_IsActive`,`Active`],[`m_TagString`,`Tag`],[`m_StaticEditorFlags`,`Static`],[`m_BlendShapeWeights`,`BlendShapes`],[`m_AABB`,`Bounds`],[`m_BackGroundColor`,`Background`]]),wn=e=>Cn.get(e)??pe(e.replace(/^<(.*)>k__BackingField$/,`$1`).replace(/^m_|^k(?=[A-Z])/,``));function Tn(e,t){let[n=``,...r]=e.split(`[`);return t===0&&/^[A-Z]/.test(n)?[[wn(n),...r].join(` [`)]:[wn(n),...r.map(e=>`Element ${e.replace(`]`,``)}`)]}function En(e){let[,t=e,n]=/^((?:.*?\.)?blendShapes)\.(.*)$/s.exec(e)??[];return[...t.replaceAll(`.Array.data[`,`[`).split(`.`).flatMap(Tn),...n?[n]:[]].join(` › `)}var D=e=>`“${String(e)}”`,er=e=>JSON.stringify(e).replaceAll(`,`,`, `);function tr({frames:e,seconds:t}){return t===void 0?e===void 0?null:T(e===1?`1 frame`:E`${e} frames`):T(E`${t} s`)}function nr({equals:e,within:t,min:n,max:r}){return[e!==void 0&&`= ${er(e)}${t===void 0?``:` ± ${t}`}`,n!==void 0&&`≥ ${n}`,r!==void 0&&`≤ ${r}`].filter(Boolean).join(`, `)}var rr=({object:e,property:t=``})=>`${e} › ${En(t)}`;function ir(e){let{object:t=``,property:n,target:r,log:i,exists:a=!0,change:o}=e;if(i!==void 0)return T(a?E`The log has ${D(i)}`:E`The log has no ${D(i)}`);if(r!==void 0)return T(a?E`${D(r)} is on screen`:E`${D(r)} is not on screen`);if(n===void 0)return T(a?E`${t} is there`:E`${t} is gone`);let[s,c]=[rr(e),nr(e)];return o?T(c?E`${s} changes by ${c}`:E`${s} changes`):`${s} ${c}`}function ar(e,t){return e.action===`down`?T(E`Hold down ${t}`):e.action===`up`?T(E`Release ${t}`):T(E`Press ${t}`)}function or(e){let{key:t=``,button:n,at:r,delta:i,scroll:a,target:o,to:s,value:c}=e;switch(e.op){case`key`:return ar(e,t);case`gamepad`:return ar(e,`${T(`Gamepad`)} ${n}${c===void 0?``:` ${er(c)}`}`);case`mouse`:{let t=[r,i].flatMap(e=>e?` ${er(e)}`:[]).join(``);return n===void 0?a===void 0?T(`Move the mouse`)+t:T(E`Turn the wheel by ${a}`)+t:ar(e,`${T(`Mouse`)} ${n}`)+t}case`click`:return T(E`Click ${D(o)}`);case`drag`:return T(E`Drag ${D(o)} to ${typeof s==`string`?D(s):er(s)}`);case`type`:return T(E`Type ${D(e.text)} into ${D(o)}`);case`listUi`:return T(`List what can be clicked`);case`wait`:return e.object??o??e.log?T(E`Wait until: ${ir(e)}`):T(`Wait`);case`expect`:return T(E`Check: ${ir(e)}`);case`set`:return T(E`Set ${rr(e)} to ${er(c)}`);case`scene`:return T(E`Load the scene ${e.scene}`);case`screenshot`:return T(`Take a screenshot`)}}var sr=i`
  ol {
    margin: 0;
    padding: 5px 8px 5px 32px;
    overflow-wrap: anywhere;
  }

  li::marker {
    color: var(--text-muted);
  }

  .watched {
    padding: 0 8px 5px;
    overflow-wrap: anywhere;
  }
`,cr=({test:{label:e},profiles:t})=>T(t?E`Profile the game: ${e}`:E`Play the game: ${e}`);function lr({test:{steps:n,watch:r}}){let i=T(E`Watches: ${r.map(rr).join(`, `)}`);return e`<ol>
      ${n.map(t=>e`<li>${S(function(e){let t=tr(e);return t===null?or(e):`${or(e)} (${t})`}(t))}</li>`)}
    </ol>
    ${r.length?e`<p class="watched muted">${S(i)}</p>`:t}`}var ur=({savesTo:e})=>e===null?t:S(T(E`These steps are also saved as ${e}.`)),dr=t=>e`<p class="warning-line">${_(`warning`)}<span>${S(t)}</span></p>`,fr=se(class extends nt{constructor(e){if(super(e),e.type!==et.PROPERTY&&e.type!==et.ATTRIBUTE&&e.type!==et.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!xt(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[r]){if(r===n||r===t)return r;let i=e.element,a=e.name;if(e.type===et.PROPERTY){if(r===i[a])return n}else if(e.type===et.BOOLEAN_ATTRIBUTE){if(!!r===i.hasAttribute(a))return n}else if(e.type===et.ATTRIBUTE&&i.getAttribute(a)===r+``)return n;return le(e),r}}),pr={next:1/0,latest:1/0};window.addEventListener(`stalepicture`,({detail:e})=>{pr.next=performance.now()-e}),window.addEventListener(`pointerdown`,()=>{pr.latest=pr.next,pr.next=1/0},{capture:!0});var mr=class{constructor(e){this.host=e,this.shownSince=0,this.refusedLateClick=!1}showing(...e){let t=JSON.stringify(e);t!==this.shown&&(this.shown=t,this.shownSince=performance.now(),this.refusedLateClick=!1)}listener(e){return t=>{if(ct(t))return;let n=t.detail>0;this.refusedLateClick=n&&pr.latest<=this.shownSince,this.host.requestUpdate(),this.refusedLateClick||e()}}notice(){return this.refusedLateClick?e`<p class="late-click" role="alert">
      ${T(`Your click came before Unity had drawn this, so it did not count.`)}
    </p>`:t}};function hr({key:e},t){let n=new AbortController,r={capture:!0,signal:n.signal};window.addEventListener(`keyup`,r=>{r.key.toUpperCase()===e.toUpperCase()&&(n.abort(),t())},r),window.addEventListener(`pointerdown`,()=>n.abort(),r)}var gr=i`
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
`,_r=i`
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

  .reason-fate {
    padding: 4px 8px 0;
    font-size: var(--size-small);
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

  /* In a low, wide window, a shorter foot leaves more lines for the body. */
  @media (height < 480px) and (width >= 700px) {
    .card-foot {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(400px, auto);
      align-items: center;

      > * {
        grid-column: 1 / -1;
      }

      > #terms {
        grid-area: 1 / 1;
        padding-block: 2px;
      }

      > .actions {
        grid-area: 1 / 2;
      }
    }

    .reason-fate,
    #keys:not(.live) {
      display: none;
    }
  }

  @media ${Ce} {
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
`,O=class extends h{constructor(...e){super(...e),this.more=0,this.collapsed=!1,this.answering=!1,this.lettersAnswer=!1,this.clicks=new mr(this)}static{this.styles=[v,gr,_r]}async toggleKeys(){if(this.lettersAnswer)return void this.dispatchEvent(new C);await this.updateComplete,this.answering||(this.body.focus(),this.lettersAnswer=!0)}giveBackKeys(){this.shadowRoot?.activeElement&&!this.answering&&this.dispatchEvent(new C)}denial(e){return{label:e,key:`N`,answer:()=>this.deny()}}approval(){return{label:T(`Allow`),key:`Y`,primary:!0,answer:()=>({type:`allow`,permission:this.request.id})}}get text(){return this.panel.cardTexts.get(this.request.id)}type(e,t){let n={...this.text.typed,[e]:t?.toWellFormed()??``};t===null&&delete n[e],this.panel.cardTexts.keep({...this.text,typed:n})}onInput(e){return({target:t})=>this.type(e,t.value)}onEnter(e){return t=>{be(t)&&!t.repeat&&(t.preventDefault(),this.give({answer:e}))}}approvalForChat(){return{label:T(`Allow for this chat`),answer:()=>({type:`allow`,permission:this.request.id,forChat:!0})}}deny(){return{type:`deny`,permission:this.request.id,reason:this.reason}}get reason(){return this.text.typed.reason?.trim()??``}get disabled(){return this.answering||!this.panel.view.active.get()}willUpdate(){this.clicks.showing(this.panel.view.active.get(),this.collapsed)}render(){let n=this.content(),{body:r,terms:i,reasonLabel:a}=n,o=this.request.forChat?n.choices.toSpliced(-1,0,this.approvalForChat()):n.choices;return e`<section class="card" aria-labelledby="title">
      ${this.head(n)}
      <div
        class="card-body"
        tabindex="0"
        role="group"
        aria-label=${T(`Details`)}
        aria-describedby="title keys"
        @keydown=${e=>this.answerByLetter(e,o)}
        @blur=${()=>this.lettersAnswer=!1}
      >
        ${r}
      </div>
      <div class="card-foot">
        ${i?e`<div id="terms">${i}</div>`:t} ${this.clicks.notice()}
        ${this.reason?e`<p class="reason-fate muted">${T(`Claude gets your words with any answer.`)}</p>`:t}
        <div class="actions">
          ${a?this.reasonField(a):t}
          <div class="answers">${o.map(e=>this.button(e))}</div>
        </div>
        ${this.keyHint(o)}
      </div>
    </section>`}head(n){let{more:r,collapsed:i}=this,{agent:a}=this.request;return e`<div class="card-head">
      ${_(n.icon)}
      <div class="heading">
        <h2 id="title">${S(n.title)}</h2>
        ${a===null?t:e`<p>${S(T(E`Subagent: ${a}`))}</p>`}
        ${r>0?e`<p>${T(E`${r} more waiting`)}</p>`:t}
      </div>
      <button
        class="flat collapse"
        aria-label=${T(i?`Show the request`:`Collapse the request`)}
        aria-expanded=${!i}
        @click=${()=>this.dispatchEvent(new u(!i))}
      >
        ${_(`chevron`)}
      </button>
    </div>`}reasonField(t){return e`<input
      class="reason"
      type="text"
      autocomplete="off"
      aria-label=${t}
      placeholder=${t}
      .value=${fr(this.text.typed.reason??``)}
      @input=${this.onInput(`reason`)}
      @keydown=${this.onEnter(()=>this.deny())}
    />`}button(t){let{label:n,primary:r,answer:i}=t;return e`<button
      class=${r?`primary`:``}
      ?disabled=${this.disabled||!i}
      @click=${this.clicks.listener(()=>void this.give(t))}
    >
      ${n}
    </button>`}keyHint(n){return e`<p id="keys" class=${this.lettersAnswer?`live`:``}>
      ${this.lettersAnswer?t:e`<span>${T(e`<kbd>${`F6`}</kbd> then`)}</span>`}
      ${n.map(({key:n,label:r})=>n?e` <span><kbd>${n}</kbd> ${r}</span>`:t)}
    </p>`}answerByLetter(e,t){if(!this.lettersAnswer||!tn(e))return;let n=t.find(({key:t})=>t===e.key.toUpperCase());n&&(e.preventDefault(),this.give(n,e))}async give({answer:e,leavesText:t},n){if(this.disabled||!e)return;this.answering=!0;let{host:r}=this.getRootNode(),i=()=>r.dispatchEvent(new C);n?hr(n,i):i();let[{panel:a,reason:o},s]=[this,e()],c=()=>a.act(o&&s.type!==`deny`?{...s,note:o}:s);await(t?c():a.cardTexts.sendWith(this.request.id,c)),this.answering=!1}};w([o({attribute:!1})],O.prototype,`request`,void 0),w([o({attribute:!1})],O.prototype,`more`,void 0),w([o({type:Boolean})],O.prototype,`collapsed`,void 0),w([rt(`.card-body`)],O.prototype,`body`,void 0),w([y()],O.prototype,`answering`,void 0),w([y()],O.prototype,`lettersAnswer`,void 0);var vr={assemblyDefinition:e=>T(E`The check could not judge these changes, because they change the assembly definition ${e}. Only syntax was checked.`),newAssembly:e=>T(E`The check could not judge ${e}, the first script of its assembly. Only syntax was checked.`),notCompiled:e=>T(E`The check could not judge ${e}, because Unity would not compile it.`),responseFile:e=>T(E`The check could not judge ${e} and ran without it. Such a file changes the compiler’s options, and can make it run analysers.`),alreadyBroken:e=>T(E`${e} already has errors, which may hide new ones from the check.`),checkFailed:e=>T(E`The check could not judge these changes, because the compiler could not be run: ${e}`)},yr=class extends O{constructor(...e){super(...e),this.leftOut=[],this.plays=!0,this.playsInChat=!1}static{this.styles=[O.styles,ae,sr,i`
      .file + .file {
        border-top: 1px solid var(--scrollbar);
      }

      .diff-head {
        background: var(--raised);
      }

      .diff-head input,
      .option input {
        flex: none;
        align-self: center;
        margin: 0;
        accent-color: var(--accent);
      }

      .option {
        display: flex;
        gap: 6px;
        padding-top: 4px;
      }

      .option input {
        align-self: start;
        margin-top: 2px;
      }

      /* The whole label stands above the steps. */
      .then {
        display: -webkit-box;
        -webkit-box-orient: vertical;
        -webkit-line-clamp: 3;
        overflow: hidden;
      }

      ap-new-script-diff {
        display: block;
        content-visibility: auto;
        contain-intrinsic-block-size: auto none;
      }

      .diff-head b {
        flex: none;
      }
    `]}content(){let{id:n,files:r,caveats:i,otherErrors:a,values:o,next:s}=this.request,{leftOut:c,plays:l,playsInChat:u}=this,d=r.length-c.length,f=T(E`Compile errors that would remain, not caused by these changes: ${a}`),m=()=>({type:`allow`,permission:n,...c.length>0&&{without:c},...s&&{next:l,forChat:l&&u}}),ee={...this.approval(),answer:c.length>0&&d===0?null:m};return{icon:`script`,title:en(p(d||r.length)),body:[o?e`<ap-lost-values .panel=${this.panel} .report=${o}></ap-lost-values>`:t,i.map(({code:e,detail:t})=>dr(vr[e](t))),a>0?dr(f):t,r.map((e,t)=>this.fileChange(e,t)),s?this.playtest(s):t],terms:e`<p>
          ${T(`Allowing this lets Unity compile and run this code.`)}
          ${c.length>0&&d>0?T(`It is first checked again, without what you left out.`):t}
        </p>
        ${s?this.playOptions(s):t}`,reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),ee]}}playtest(n){return e`<div class="file">
      <div class="diff-head">
        <span>${S(cr(n))}</span>
        ${this.plays?t:e`<span class="muted">${T(`Left out`)}</span>`}
      </div>
      ${lr(n)}
    </div>`}playOptions(t){let{plays:n,playsInChat:r}=this,{label:i}=t.test,a=t.profiles?T(E`Then Claude plays the game to profile it: ${i}`):T(E`Then Claude plays the game to test it: ${i}`);return e`<label class="option">
        <input type="checkbox" .checked=${n} @change=${()=>this.plays=!n} />
        <span><span class="then">${S(a)}</span>${ur(t)}</span>
      </label>
      <label class="option ${n?``:`muted`}">
        <input
          type="checkbox"
          .checked=${n&&r}
          ?disabled=${!n}
          @change=${()=>this.playsInChat=!r}
        />
        <span>${T(`Allow playing for the rest of this chat`)}</span>
      </label>`}fileChange(n,r){let{files:i,merged:a=[]}=this.request,{path:o,diff:s,unsentLines:c}=n,l=c?fe(c,0):s&&mt(s),u=!this.leftOut.includes(o),d=e`<input type="checkbox" aria-label=${o} .checked=${u} @change=${()=>this.leftOut=u?[...this.leftOut,o]:this.leftOut.filter(e=>e!==o)} />`,f=T(`You changed this file too. Your edit is kept, and this goes on top of it.`);return e`<div class="file">
      <label class="diff-head">
        ${i.length>1?d:t} ${un(n)}
        ${u?l:e`<span class="muted">${T(`Left out`)}</span>`}
      </label>
      <div ?hidden=${!u}>
        ${a.includes(o)?e`<p class="diff-note">${f}</p>`:t}
        ${this.linesOf(n,r)}
      </div>
    </div>`}linesOf({change:t,path:n,diff:r,unsentLines:i},a){return i?e`<ap-new-script-diff
      .panel=${this.panel}
      .card=${this.request.id}
      .path=${n}
      .lines=${i}
    ></ap-new-script-diff>`:r?de(r,a):dn(t)}};w([y()],yr.prototype,`leftOut`,void 0),w([y()],yr.prototype,`plays`,void 0),w([y()],yr.prototype,`playsInChat`,void 0),yr=w([x(`ap-commit-request`)],yr);var br=3,xr=({action:e})=>e===`createTag`||e===`createLayer`;function Sr(e){let t=[];for(let n of e){let e=t.at(-1);e&&e[0]?.each===n.each?e.push(n):t.push([n])}return t.flatMap(e=>{let[t,n]=[e.filter(xr),e.filter(e=>!xr(e))],r=new Set(n.map(({object:e,namesake:t})=>`${t?.number} ${e}`));if(e[0]?.each===void 0||r.size===1)return[e];let i={changes:n,objects:r.size,lines:Cr(n)};return t.length>0?[t,i]:[i]})}function Cr(e){return[...Map.groupBy(e,({action:e,property:t})=>`${e} ${t}`).values()].map(e=>({...e[0],count:e.length,oldValue:Tr(e.map(({oldValue:e})=>e)),newValue:Tr(e.map(({newValue:e})=>e)),instances:[...Map.groupBy(e,wr).values()].reduce((e,t)=>e+Math.max(...t.map(({instances:e})=>e)),0),undoable:e.every(({undoable:e})=>e)}))}var wr=({object:e})=>/^.*?\.prefab/.exec(e)?.[0]??``;function Tr(e){let t=[...Map.groupBy(e,e=>e)].filter(([e])=>e!==null);if(t.length<=1)return t[0]?.[0]??null;let n=t.sort(([,e],[,t])=>t.length-e.length).map(([e,{length:t}])=>`${e} ×${t}`);return[...n.slice(0,br),...n.length>br?[`…`]:[]].join(`, `)}function Er(t,n=1){let r=({currentTarget:e})=>void ve(e)?.links.ping(t,n,T(E`${g(t)} is not in the open scenes or the project now.`));return e`<span class="file-link verbatim" role="link" tabindex="0" @click=${r} @keydown=${e=>e.key===`Enter`&&!e.repeat&&r(e)}>${S(t)}</span>`}var ei=/"(?:[^"\\]|\\.)*"?|(?<=\{|, )([\w<>]+)(?=: )/g,ti=e=>`#${e.map(e=>Math.round(Math.min(1,Math.max(0,e))*255)).map(e=>e.toString(16).padStart(2,`0`)).join(``)}`.toUpperCase();function ni(e){let t=/^RGBA \((.*)\)$/.exec(e)?.[1]?.split(`, `).map(Number);return t?.length===4&&!t.some(Number.isNaN)?t:null}function ri(e){let t=ni(e);return t?.every(e=>e>=0&&e<=1)?ti(t[3]===1?t.slice(0,3):t):/^[[{]/.test(e)?e.replace(ei,(e,t)=>t?wn(t):e):e.replace(/^Euler (?=\()/,``)}var ii=t=>e`<svg class="swatch" viewBox="0 0 20 12" aria-hidden="true">
    <rect width="20" height="10" fill=${ti(t.slice(0,3))} />
    <rect y="10" width="20" height="2" fill="#000" />
    <rect y="10" width=${Math.max(0,t[3]??1)*20} height="2" fill="#fff" />
  </svg>`;function ai(t){if(t===``)return e`<i>${T(`empty`)}</i>`;if(/^(Assets|Packages)\/.*[^…]$/.test(t))return Er(t);let n=ni(t);return[n&&ii(n),S(ri(t))]}var oi={set:()=>``,create:()=>T(`Create`),instantiate:()=>T(`Instantiate`),duplicate:()=>T(`Duplicate`),rename:()=>T(`Rename`),reparent:()=>T(`Change parent`),delete:()=>T(`Delete`),addComponent:()=>T(`Add component`),removeComponent:()=>T(`Remove component`),revertPrefab:()=>T(`Revert to prefab`),createTag:()=>T(`Create tag`),createLayer:()=>T(`Create layer`)},si={ProjectSettings:()=>T(`Project Settings: Player`),DynamicsManager:()=>T(`Project Settings: Physics`),Physics2DSettings:()=>T(`Project Settings: Physics 2D`),QualitySettings:()=>T(`Project Settings: Quality`),TimeManager:()=>T(`Project Settings: Time`),TagManager:()=>T(`Project Settings: Tags and Layers`),EditorBuildSettings:()=>T(`Scenes in the build`)},ci=[`create`,`instantiate`,`duplicate`];function li(n,r=!0,i){let a=si[/^ProjectSettings\/(\w+)\.asset$/.exec(n)?.[1]??``];if(a)return e`<span>${a()}</span>`;let o=/^((?:Assets|Packages)\/.*)\.meta$/.exec(n)?.[1],s=o??n;return e`${r?Er(s,i):e`<span class="verbatim">${S(s)}</span>`}
  ${o?e`<span class="namesake">${T(`Import settings`)}</span>`:t}`}function ui(n,r=()=>t,i=!1){let a=n.filter(({action:e})=>i?e===`delete`:ci.includes(e)).map(({object:e})=>`${e}/`),o=({object:e})=>!a.some(t=>`${e}/`.startsWith(t));return e`<ul class="plain-list changes">
    ${n.map((i,a)=>{let s=e`<p class="change-object">
      ${_(`object`)}${li(i.object,o(i),i.namesake?.number)}
      ${i.namesake?e`<span class="namesake">${di(i.namesake)}</span>`:t}
    </p>`;return e`<li>
      ${fi(i,n[a-1])?t:s}
      <div class="change">
        <div class="change-words">${pi(i)}</div>
        ${r(i,a)}
      </div>
    </li>`})}
  </ul>`}var di=({number:e,of:t})=>T(E`${e} of ${t} with this name`),fi=(e,t)=>!ci.includes(e.action)&&e.object===t?.object&&e.namesake?.number===t.namesake?.number;function pi(n){let{action:r,oldValue:i,newValue:a,instances:o,undoable:s}=n,c=r===`createTag`?``:En(n.property),l=r===`delete`||r===`removeComponent`,u=T(o===1?`Reaches 1 open prefab instance`:E`Reaches ${o} open prefab instances`);return e`${r===`set`?t:e`<b class=${l?`destroys`:``}>${oi[r]()}</b>`}
    ${c?e`<span>${S(c)}</span>`:t}
    <span>
      ${i===null?t:e`<code class="old verbatim">${ai(i)}</code>`}
      ${i!==null&&a!==null?`→`:t}
      ${a===null?t:e`<code class="new verbatim">${ai(a)}</code>`}
    </span>
    ${o>0?e`<span class="change-note">${u}</span>`:t}
    ${s?t:e`<span class="change-note">${T(`Undo does not cover this`)}</span>`}`}var mi={value:()=>T(`A value changed after you allowed this, so nothing was done. These are the present values.`),playStarted:()=>T(`Play mode started while this waited, so nothing was done.`),playEnded:()=>T(`Play mode ended while this waited, so nothing was done. These changes would now last.`),unseen:()=>T(`An object was reloaded, or changed in a way that is not shown here, so nothing was done.`)};function hi({changes:n,objects:r,lines:i}){return e`<div class="changes">
    <p class="change-object">${_(`object`)}${T(E`${r} objects`)}</p>
    ${i.map(n=>e`<div class="change">
      <div class="change-words">
        ${pi(n)}${n.count===r?t:e`<span>×${n.count}</span>`}
      </div>
    </div>`)}
    <details>
      <summary>${T(`Show each`)}</summary>
      ${ui(n)}
    </details>
  </div>`}var gi=class extends O{static{this.styles=[O.styles,nn,i`
      .changes {
        padding: 0 8px 4px;
      }

      details {
        padding-left: 19px;

        .changes {
          padding: 0;
        }
      }

      summary {
        color: var(--text-muted);
        cursor: pointer;
      }
    `]}content(){let{changes:n,playing:r,askedAgain:i}=this.request,a=n.length,o=n.filter(({undoable:e})=>!e).length,s=T(o?E`Unity’s Undo does not cover ${o} of these.`:`One Undo in Unity takes all of this back.`);return{icon:`object`,title:T(a===1?`Make 1 change in Unity?`:E`Make ${a} changes in Unity?`),body:[i?dr(mi[i]()):t,r?dr(T(`Unity is in Play mode. Changes to the scene are lost when it ends.`)):t,Sr(n).map(e=>Array.isArray(e)?ui(e):hi(e))],terms:e`<p>${s}</p>`,reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),this.approval()]}}};gi=w([x(`ap-edit-request`)],gi);var _i={registry:()=>T(`From the project’s package registries, with the packages that it needs.`),git:()=>T(`From a Git repository, with the packages that it needs.`),disk:()=>T(`From a folder or a file, with the packages that it needs.`)},vi=class extends O{static{this.styles=[O.styles,i`
      .package {
        padding: 5px 8px;
      }
    `]}content(){let{action:n,target:r,origin:i,installed:a}=this.request,o=n===`add`,s=T(o?`This can bring code into Unity, which would run it without the script check.`:`Scripts, scenes and assets that use this package will stop working.`);return{icon:`download`,title:en(T(o?`Add a package`:`Remove a package`)),body:e`${dr(s)}
        <div class="package">
          <p><code class="verbatim">${S(r)}</code></p>
          ${o?e`<p class="muted">${_i[i]()}</p>`:t}
          ${a===null?t:e`<p class="muted">${S(T(E`The project has version ${a}.`))}</p>`}
        </div>`,terms:e`<p>
        ${T(`Unity reloads its scripts. Neither Undo nor Rewind takes this back.`)}
      </p>`,reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),this.approval()]}}};vi=w([x(`ap-package-request`)],vi);var yi=/(?<=\p{Extended_Pictographic})\ufe0f/gu;function bi(e){let t=e.replaceAll(`\r
`,`
`).replace(yi,``);return g(t).replace(dt,e=>{let t=it(e),n=g(t);return n===t?e:n})}var xi=class extends O{constructor(...e){super(...e),this.editing=!1}static{this.styles=[O.styles,l,i`
      ap-markdown {
        padding: 6px 8px;
      }

      textarea {
        display: block;
        min-height: 6lh;
        padding: 6px 8px;
        border: 0;
        border-radius: 0;
        outline-offset: -2px;
        field-sizing: content;
        resize: none;
      }

      .plan-terms {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 6px;

        .option {
          margin-right: auto;
        }
      }
    `]}get edit(){let{plan:e}=this.text.typed;return e?.trim()&&e!==this.request.plan.replace(/\r\n?/g,`
`)?{plan:e}:{}}deny(){return{...super.deny(),...this.edit}}content(){let{editing:n,edit:r}=this,i=this.text.typed.plan??this.request.plan,a=()=>({type:`approvePlan`,permission:this.request.id,acceptEdits:this.acceptEdits.checked,...this.edit}),o=e`<textarea
      aria-label=${T(`Plan`)}
      spellcheck="false"
      .value=${fr(i)}
      @input=${this.onInput(`plan`)}
      @keydown=${this.leaveOnEscape}
    ></textarea>`,s=e`<button class="small" @click=${this.discardEdits}>
      ${T(`Undo my edits`)}
    </button>`,c=!i.trim()&&i!==this.request.plan,l=e`<p class="warning-line">${T(`The plan has no text.`)}</p>`,u=he([i],()=>bi(i));return{icon:`plan`,title:r.plan?T(`Claude’s plan, with your edits`):T(`Claude has a plan`),body:n?o:i.trim()?e`<ap-markdown .text=${u}></ap-markdown>`:l,terms:e`<div class="plan-terms">
        <label class="option"
          ><input type="checkbox" />${T(`Accept edits automatically afterwards`)}</label
        >
        ${r.plan||c?s:t}
        <button class="small toggle" @click=${this.toggleEditing}>
          ${T(n?`Preview`:`Edit plan`)}
        </button>
      </div>`,reasonLabel:T(`What should change (optional)`),choices:[this.denial(T(`Send back`)),{label:T(`Approve plan`),key:`Y`,primary:!0,answer:c?null:a}]}}async toggleEditing(){this.editing=!this.editing,await this.updateComplete;let e=this.renderRoot.querySelector(`textarea`);e?.setSelectionRange(0,0),(e??this.toggle).focus()}discardEdits(){this.type(`plan`,null),this.toggle.focus()}leaveOnEscape(e){e.key!==`Escape`||Tt(e)||(e.stopPropagation(),this.toggleEditing())}};w([rt(`#terms input`)],xi.prototype,`acceptEdits`,void 0),w([rt(`.toggle`)],xi.prototype,`toggle`,void 0),w([y()],xi.prototype,`editing`,void 0),xi=w([x(`ap-plan-request`)],xi);var Si=class extends O{static{this.styles=[O.styles,sr]}content(){let{request:t}=this;return{icon:`play`,title:cr(t),body:lr(t),terms:e`<p>
        ${T(`Unity plays by itself, and then leaves Play mode as it was.`)}
        ${ur(t)}
      </p>`,reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),this.approval()]}}};Si=w([x(`ap-playtest-request`)],Si);var Ci=class extends O{static{this.styles=[O.styles,i`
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
    `]}content(){let{id:t,questions:n}=this.request,{text:r}=this,i=n.map((e,t)=>Ti(e,t,r)),a=()=>({type:`answerQuestions`,permission:t,answers:{}}),o=i.every(Boolean)?()=>({type:`answerQuestions`,permission:t,answers:Object.fromEntries(n.map(({question:e},t)=>[e,i[t]??``]))}):null;return{icon:`question`,title:n.length>1?T(`Claude has questions`):T(`Claude has a question`),body:e`<div @input=${this.readForm} @keydown=${this.onEnter(o)}>
        ${n.map((e,t)=>Ei(e,t,r))}
      </div>`,choices:[{label:T(`Skip`),key:`N`,answer:a,leavesText:!0},{label:T(`Answer`),primary:!0,answer:o}]}}readForm(){let e=[...this.renderRoot.querySelectorAll(`input`)],t=e.filter(({type:e})=>e===`text`);this.panel.cardTexts.keep({...this.text,typed:Object.fromEntries(t.map(({value:e},t)=>[t,e.toWellFormed()])),ticked:e.filter(({checked:e})=>e).map(({name:e,value:t})=>`${e}/${t}`)})}};Ci=w([x(`ap-question-request`)],Ci);var wi=({ticked:e},t,n)=>e.includes(`question-${t}/${n}`);function Ti({options:e},t,n){return[...e.map(({label:e})=>e).filter(e=>wi(n,t,e)),n.typed[t]?.trim()].filter(Boolean).join(`, `)}function Ei({question:n,header:r,multiSelect:i,options:a},o,s){let c=`question-${o}`,l=(n,r,a)=>e`<label class="option">
      <input
        type=${i?`checkbox`:`radio`}
        name=${c}
        value=${n}
        .checked=${fr(wi(s,o,n))}
        aria-describedby=${a??t}
      />
      <span>${r}</span>
    </label>`,u=({label:t,description:n},r)=>{if(!n)return l(t,S(t));let i=`${c}-${r}`;return e`${l(t,S(t),i)}
      <p id=${i} class="description muted">${S(n)}</p>`},d=i||!a.length?t:l(``,T(`None of these`));return e`<fieldset>
    <legend>
      <span class="muted">${S(r)}</span> <span class="verbatim">${S(n)}</span>
    </legend>
    ${a.map(u)} ${d}
    <input
      type="text"
      autocomplete="off"
      aria-label=${T(`In your own words`)}
      placeholder=${T(`In your own words`)}
      .value=${fr(s.typed[o]??``)}
    />
  </fieldset>`}var ea=class extends O{static{this.styles=[O.styles,l,i`
      .code ap-code-block {
        border: 0;
        border-radius: 0;

        /* No part of what is approved may hide beyond the edge. */
        code {
          width: auto;
          white-space: pre-wrap;
          overflow-wrap: anywhere;
        }
      }
    `]}content(){let{code:n,seconds:r,playing:i,askedAgain:a}=this.request,o=g(n.replaceAll(`\r
`,`
`)),s=T(i?`Play mode started while this waited, so nothing was done.`:`Play mode ended while this waited, so nothing was done. These changes would now last.`);return{icon:`script`,title:i?T(`Run C# in the playing game?`):en(T(`Run C# in Unity`)),body:e`${a?dr(s):t}
        <div class="code"><ap-code-block .code=${o} .language=${`C#`}></ap-code-block></div>`,terms:e`<p>
        ${T(`It can do all that a script can. Undo takes back only what it records, and Rewind nothing.`)}
        ${T(E`Its own loops are stopped after ${r} s, but a call that hangs freezes Unity.`)}
        ${i?t:T(`Unsaved scenes are copied first.`)}
      </p>`,reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),this.approval()]}}};ea=w([x(`ap-snippet-request`)],ea);function ta(e){let[,t=e,n=``]=/^([^(]+)\((.*)\)$/s.exec(e)??[],{action:r}=st({name:t});return{action:n?r:T(E`${r} (unrestricted)`),limit:n}}function na(n){let{action:r,limit:i}=ta(n);return e`<span class="rule" title=${g(n)}>${S(r)}${i?e`: <code class="verbatim">${S(i)}</code>`:t}</span>`}var ra=[`uap_play_mode`,`uap_asset`],ia=new Map([[`command`,()=>T(`Command`)],[`description`,()=>T(`What Claude says it does`)],[`file_path`,()=>T(`File`)],[`path`,()=>T(`Path`)],[`to`,()=>T(`To`)],[`object`,()=>T(`Object`)],[`item`,()=>T(`Menu item`)],[`select`,()=>T(`Objects to select`)],[`url`,()=>`URL`]]);function aa(e,t=``){return typeof e!=`object`||!e?String(e):Object.entries(e).map(([n,r])=>{let i=Array.isArray(e)?`•`:`${n}:`,a=typeof r==`object`&&r?`
`:` `;return t+i+a+aa(r,`${t}  `)}).join(`
`)||t+T(`empty`)}function oa(e){try{let t=JSON.parse(e);return/^[[{]/.test(e)&&JSON.stringify(t,null,2)===e?aa(t):e}catch{return e}}function sa({tool:t,fields:n}){let r=n.filter(({name:e})=>e!==`action`||!ra.includes(t));if(r.length===0)return null;let i=e=>!/^(mcp|project)_/.test(t)&&ia.get(e)?.()||pe(e);return e`<dl class="fields">
    ${r.map(({name:t,value:n})=>e`<dt>${S(i(t))}</dt>
          <dd>
            <pre class="verbatim">${S(t===`command`?n:oa(n))}</pre>
          </dd>`)}
  </dl>`}var ca={getsCodeIntoUnity:()=>T(`This can bring code into Unity, which would run it without the script check.`),claudeSettings:()=>T(`This touches Claude Code’s own settings, which decide what it may do without asking.`),networkPath:()=>T(`This names another computer or a device. Windows would connect to it with your sign-in.`),cannotJudge:()=>T(`The panel cannot tell which files this would touch.`)},la={rule:()=>T(`“Always allow” adds the rule`),mode:()=>T(`“Always allow” switches to the mode`),directory:()=>T(`“Always allow” gives access to the folder`)},ua=class extends O{static{this.styles=[O.styles,ae,i`
      .subject {
        padding: 4px 8px;
      }

      .grant,
      .grant code {
        font-size: var(--size-small);
      }

      .rule {
        color: var(--text-strong);
        font-weight: 600;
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
    `]}content(){let{request:e}=this,{id:n,tool:r,subject:i,fields:a,diff:o,why:s,always:c,askedAgain:l}=e,u={label:T(`Always allow`),key:`A`,answer:()=>({type:`allowAlways`,permission:n})};return{icon:`shield`,title:en(st({name:r,subject:i,fields:a,diff:o,status:`waiting`}).action),body:[l?dr(T(`The file changed while this waited, so nothing was done. This is what would change now.`)):t,s?dr(da(s)):t,fa(e)],terms:c.length>0&&c.map(pa),reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),...c.length?[u]:[],this.approval()]}}};ua=w([x(`ap-tool-request`)],ua);var da=({cause:e,path:t})=>ca[e]()+(t?` (${t})`:``);function fa(t){let n=sa(t);return t.diff||n?[ee([],t.diff),n]:e`<p class="subject muted">${T(`Claude waits for your answer.`)}</p>`}function pa({kind:t,value:n,scope:r,file:i}){let a=t===`mode`&&r===`session`?T(`For this conversation`):bt[r](),o=T(i===null?`Not saved to a file`:E`Saved in ${i}`),s=t===`rule`?na(n):e`<code class="verbatim">${S(t===`mode`?oe(n):n)}</code>`;return e`<div class="grant">
    <p>${la[t]()} ${s}</p>
    <p class="muted">${a} · ${S(o)}</p>
  </div>`}var ma={tool:on`ap-tool-request`,question:on`ap-question-request`,plan:on`ap-plan-request`,snippet:on`ap-snippet-request`,package:on`ap-package-request`,edit:on`ap-edit-request`,playtest:on`ap-playtest-request`,commit:on`ap-commit-request`},ha=class extends h{constructor(...e){super(...e),this.collapsed=!1,this.onKey=e=>{let{card:t}=this;e.key===`F6`&&tn(e)&&t&&!this.hidden&&(e.preventDefault(),t.removeAttribute(`collapsed`),this.dispatchEvent(new u(!1)),t.toggleKeys())}}static{this.styles=[v,i`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
    `]}connectedCallback(){super.connectedCallback(),window.addEventListener(`keydown`,this.onKey)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener(`keydown`,this.onKey)}willUpdate(){let{summary:e,connection:t}=this.panel.view,n=!!e.get()?.permission;n||this.card?.giveBackKeys(),this.hidden=!n||t.get().state===`standby`}render(){let e=this.panel.view.summary.get();if(!e?.permission)return t;let{permission:n,morePermissions:r}=e,i=ma[n.kind];return re(n.id,cn`<${i} class="request" .panel=${this.panel} .request=${n} .more=${r} ?collapsed=${this.collapsed}></${i}>`)}};w([o({type:Boolean})],ha.prototype,`collapsed`,void 0),w([rt(`.request`)],ha.prototype,`card`,void 0),ha=w([x(`ap-permission-card`)],ha);function*ga(e,t){let n=typeof t==`function`;if(e!==void 0){let r=-1;for(let i of e)r>-1&&(yield n?t(r):t),r++,yield i}}var _a=`https://code.claude.com/docs/en/setup`,va={hook:()=>T(`Hook`),mcp:()=>T(`MCP server`),setting:()=>T(`Setting`),skill:()=>T(`Skill`),agent:()=>T(`Subagent`),rule:()=>T(`Allowed without asking`),mode:()=>T(`Permission mode`),directory:()=>T(`Access to a folder`),unreadable:()=>T(`Could not be checked`)};function ya(n,r){switch(n.kind){case`cliMissing`:return{title:T(`Claude Code was not found`),body:[n.setting?Sa(n.setting):t,wa(r),Ta(n.searched)]};case`cliTooOld`:return{title:T(`Claude Code is too old`),body:[k(T(E`Version ${n.version} is installed, and the panel needs ${n.minimum} or later. Run this in a terminal:`)),ba(r),Ca(n.command),xa(n.path)]};case`cliBroken`:return{title:T(`Claude Code does not start`),body:[ht(n.detail),xa(n.path),k(T(`Installing it again usually mends this.`)),wa(r)]};case`suspended`:return{title:T(`Claude Code keeps quitting`),body:[k(T(`It quit four times in a row, so restarting is suspended. Your chat and queued messages are kept.`)),ht(n.detail)]};case`resumeFailed`:return{title:T(`This chat could not be resumed`),body:[k(T(`Claude still has its history. Try again in a moment, or start a new chat.`)),ht(n.detail)]};case`signedOut`:return{title:T(`Sign in to Claude Code`),body:[k(T(`Claude Code is signed out. Run this in a terminal; the panel never sees your credentials.`)),ba(r),Ca(n.command),xa(n.path)]};case`trust`:return{title:n.changed?T(`This project’s commands or permissions have changed`):T(`This project has commands or permissions of its own`),body:[k(T(`The project’s Claude configuration would run, change or allow the following on your computer, without asking again. Load them only if you trust where the project came from.`)),Ea(n.commands).map(eo),e`<p class="muted">${T(`Its rules that deny or ask hold either way.`)}</p>`]}}}var k=t=>e`<p>${t}</p>`,ba=n=>n===`windows`?e`<p class="muted">${T(`Use PowerShell.`)}</p>`:t,xa=t=>e`<p class="muted">${T(E`In use: ${t}`)}</p>`,Sa=e=>k(T(E`There is no program at ${e}. Correct or clear the Claude Code path in Settings.`)),Ca=t=>e`<div class="command inset">
    <code class="verbatim">${t}</code>
    <ap-copy-button .text=${t}></ap-copy-button>
  </div>`;function wa(t){let n=t===`windows`?[k(T(`To install it, run this in PowerShell:`)),Ca(`irm https://claude.ai/install.ps1 | iex`)]:[k(T(`To install it, run this in a terminal:`)),Ca(`curl -fsSL https://claude.ai/install.sh | bash`)];return e`${n}
    <p>
      ${T(`If it is installed somewhere else, enter its path in Settings.`)}
      <a href=${_a} target="_blank" rel="noopener noreferrer"
        >${T(`Installation guide`)}</a
      >
    </p>`}function Ta(n){return n.length===0?t:e`<details>
    <summary>${T(`Places searched`)}</summary>
    ${ht(n.join(`
`))}
  </details>`}function Ea(e){let t=new Map;for(let n of e){let e=n.kind===`rule`?n.file:n;t.set(e,[...t.get(e)??[],n])}return[...t.values()]}function eo([n,...r]){if(!n)return t;let{file:i,kind:a,name:o,command:s}=n,c=a===`rule`?ga([n,...r].map(e=>na(e.command)),`
`):S(a===`mode`?oe(s):s);return e`<div>
    <p>
      <b>${va[a]()}</b>
      <span title=${g(o)}>${S(a===`hook`?function(e){let[,t,n=``]=/^((?:\w+ToolUse|Permission)\w*) \((.+)\)$/.exec(e)??[],r=n.split(`|`).map(e=>e.replace(/__\.\*$/,``));return r.every(e=>/^[\w-]+$/.test(e))?`${t} (${[...new Set(r.map(e=>st({name:e}).action))].join(` / `)})`:e}(o):o)}</span>
      <span class="muted">${S(i)}</span>
    </p>
    <pre class="verbatim inset">${c}</pre>
  </div>`}var to=class extends h{constructor(...e){super(...e),this.attempt=null,this.clicks=new mr(this)}static{this.styles=[v,gr,i`
      .card-body {
        display: grid;
        gap: 6px;
        padding: 0 8px 2px;
      }

      .command {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        padding: 2px 2px 2px 7px;
      }

      ap-copy-button {
        margin-left: auto;
      }

      [role='status'] {
        flex: 1;
        font-size: var(--size-small);
      }

      summary {
        color: var(--text-muted);
        cursor: pointer;
      }
    `]}willUpdate(){let{summary:e,active:t}=this.panel.view,n=e.get()?.setup;n||(this.attempt=null),this.clicks.showing(n?.kind===`trust`&&n.fingerprint,t.get())}render(){let n=this.panel.view.summary.get();if(!n?.setup)return t;let{setup:r,host:i}=n,{title:a,body:o}=ya(r,i.platform);return e`<section class="card" aria-labelledby="title">
      <div class="card-head">
        ${_(r.kind===`trust`?`shield`:`warning`)}
        <h2 id="title" aria-live="polite">${a}</h2>
      </div>
      <div class="card-body" tabindex="0">${o}</div>
      ${this.clicks.notice()}
      <div class="actions">${this.actions(r)}</div>
    </section>`}async tryAgain(){let e=this.attempt={at:null},t=await this.panel.act({type:`checkAgain`});this.attempt===e&&(this.attempt=t?{at:new Date}:null)}attemptState(){if(!this.attempt)return t;if(!this.attempt.at)return T(`Trying…`);let e=this.attempt.at.toLocaleTimeString(this.panel.appearance.get().language);return T(E`Last tried at ${e}`)}actions(n){let r=!this.panel.view.active.get();if(n.kind!==`trust`){let i=n.kind===`suspended`||n.kind===`resumeFailed`;return e`<span class="muted" role="status">${this.attemptState()}</span>
        ${i?t:e`<button @click=${()=>this.dispatchEvent(new xe({name:`settings`,field:`cliPath`}))}>${T(`Set its path`)}</button>`}
        <button class="primary" ?disabled=${r} @click=${this.tryAgain}>
          ${T(i?`Retry`:`Check again`)}
        </button>`}let{fingerprint:i}=n,a=e=>this.clicks.listener(()=>{this.panel.act({type:`answerTrust`,fingerprint:i,load:e}),this.dispatchEvent(new C)});return re(i,e`<button ?disabled=${r} @click=${a(!1)}>${T(`Skip them`)}</button>
        <button ?disabled=${r} @click=${a(!0)}>${T(`Load them`)}</button>`)}};w([y()],to.prototype,`attempt`,void 0),to=w([x(`ap-setup-card`)],to);var no=e=>e.map(e=>io(e)).join(``),ro=({tokens:e})=>e.map(e=>_t(e)?`
`:no([e])).join(``);function io(e){switch(e.type){case`paragraph`:case`heading`:case`blockquote`:return`${no(e.tokens)}
`;case`strong`:case`em`:case`del`:return no(e.tokens);case`link`:return ft(e)||_e(e.href)?no(e.tokens):e.raw;case`list`:return e.items.map(({tokens:e})=>`${no(e)}
`).join(``);case`table`:return`${[e.header,...e.rows].flat().map(ro).join(`
`)}
`;case`text`:return e.tokens?`${no(e.tokens)}
`:it(e.raw);case`code`:return`${e.text}
`;case`codespan`:case`escape`:return e.text;case`br`:case`hr`:case`def`:case`checkbox`:return`
`;default:return e.raw}}var ao=new WeakMap;function oo(e){let t=ao.get(e)??no(wt(e.text));return ao.set(e,t),t}function so(e){switch(e.kind){case`tool`:{if(ye(e))return[];let{action:t,detail:n}=Et(e);return[t,n,e.name,e.diff?.path??``,...e.diff?.hunks.flat().map(({text:e})=>e)??[],...e.fields.map(({value:e})=>e),gt(e.output)]}case`proof`:return[e.test.label];case`note`:return[e.detail];case`receipt`:return[...e.files,...e.takenBack??[],...(e.byCommands?.files??[]).map(({path:e})=>e),...e.changes.flatMap(e=>[e.object,En(e.property),ri(e.oldValue??``),ri(e.newValue??``)]),...e.newErrors,...e.goneErrors];case`text`:case`thinking`:return[oo(e)];default:return[e.text]}}function co(e,t){let n=so(e).join(`
`).match(t)?.length??0;return(e.kind===`tool`?e.agent?.rows??[]:[]).reduce((e,n)=>e+co(n,t),n)}var lo=`.for-screen-readers, .code-head, .output-head, .live-steps, .line-number, dt, button`,uo=2e3;function fo(e,t){let n=document.createTreeWalker(e,NodeFilter.SHOW_TEXT),r=[],i=``;for(;n.nextNode();){let e=n.currentNode;e.parentElement?.closest(lo)||(r.push({node:e,start:i.length}),i+=e.data)}let a=0,o=t=>{for(;(r[a+1]?.start??1/0)<=t;)a++;let{node:n,start:i}=r[a]??{node:e,start:t};return[n,t-i]},s=[];for(let e of i.matchAll(t)){let t=new Range;t.setStart(...o(e.index));let[n,r]=o(e.index+e[0].length-1);if(t.setEnd(n,r+1),s.push(t)===uo)break}return s}function po(e,t){for(let n=e.startContainer.parentElement;n;n=n.parentElement){if(getComputedStyle(n).overflowY===`auto`){let t=e.getBoundingClientRect(),r=n.getBoundingClientRect();(t.top<r.top+28||t.bottom>r.bottom-28)&&(n.scrollTop+=t.top-r.top-r.height/3),(t.left<r.left||t.right>r.right)&&(n.scrollLeft+=t.left-r.left-28)}if(n===t)return}}var mo=`ap-tool-card, ap-thinking, ap-panel-message, ap-receipt`,ho=()=>new Promise(requestAnimationFrame),go=class{constructor(e){this.transcript=e,this.search=null,this.repaint=0,this.observer=new MutationObserver(()=>{this.repaint||=requestAnimationFrame(()=>this.paint())})}clear(){this.search=null,this.observer.disconnect(),this.paint()}async show(e,t,n){let r=this.search={pattern:e,rows:t,current:n},{transcript:i}=this,a=async()=>(await ho(),this.search!==r);if(this.observer.observe(i.scroller,{childList:!0,characterData:!0,subtree:!0}),!this.rowElement(n.row)&&(i.goTo(n.row),await a()||await a()))return;let o=new Set;for(;this.openAround(n.row,e,o);)if(await a())return;for(let e=0;e<4;e++){let e=this.paint();if(e?po(e,i.scroller):this.rowElement(n.row)?.scrollIntoView({block:`nearest`}),i.holdWhatShows(),await a())return}}rowElement(e){return this.transcript.scroller.querySelector(`[data-row="${CSS.escape(e)}"]`)}openAround(e,t,n){let r=this.rowElement(e),i=r?.matches(`[data-folded]`)?r.closest(`ap-tool-run`):null,a=(i?[i]:[...r?.querySelectorAll(mo)??[]]).filter(e=>!n.has(e)&&(!e.row||co(e.row,t)>0));for(let e of a)n.add(e),e.expand();return a.length>0}paint(){this.repaint=0;let{search:e}=this,t=new Highlight,n;for(let r of e?this.transcript.scroller.querySelectorAll(`[data-row]`):[]){let i=r.getAttribute(`data-row`)??``;if(!e?.rows.has(i))continue;let a=fo(r,e.pattern);for(let e of a)t.add(e);i===e.current.row&&(n=a[e.current.nth]??a.at(-1))}return CSS.highlights.set(`found`,t),CSS.highlights.set(`found-current`,Object.assign(new Highlight(...n?[n]:[]),{priority:1})),n}},_o=e=>e.replace(/[\\^$.*+?()[\]{}|]/g,`\\$&`),vo=e=>e.normalize(`NFKC`),yo=Array.from({length:159},(e,t)=>String.fromCharCode(65281+t)),bo=new Map([`　`,...yo.flatMap(e=>[e,`${e}ﾞ`,`${e}ﾟ`])].map(e=>[vo(e),e]));function xo(e){let t=e.replace(/[\u3000\uff01-\uff9f]+/g,vo).normalize();return new RegExp(Array.from(t,e=>`(?:${[...new Set([e,e.normalize(`NFD`),bo.get(e)??e])].map(_o).join(`|`)})`).join(``),`giu`)}var So=class extends h{constructor(...e){super(...e),this.result=null}static{this.styles=[v,i`
      [role='search'] {
        display: flex;
        align-items: center;
        gap: 2px;
        padding: 3px var(--column-padding);
        border-bottom: 1px solid var(--border);
        background: var(--toolbar);
      }

      input {
        flex: 1;
        min-width: 0;
      }

      .count {
        padding: 0 4px;
        font-size: var(--size-small);
        white-space: nowrap;
      }
    `]}focus(){this.field.focus(),this.field.select()}disconnectedCallback(){super.disconnectedCallback(),this.marker?.clear()}firstUpdated(){this.marker=new go(this.transcript),this.focus()}render(){let{result:t}=this,n=t&&(t.total?T(E`${t.place} of ${t.total}`):T(`No matches`)),r=(n,r,i)=>e`<button
        class="flat tip"
        aria-label=${i}
        ?disabled=${!t}
        @click=${()=>this.search(n)}
      >
        ${_(r)}
      </button>`;return e`<div role="search">
      <input
        type="text"
        spellcheck="false"
        autocomplete="off"
        aria-label=${T(`Find in the conversation`)}
        placeholder=${T(`Find in the conversation`)}
        @input=${e=>e.isComposing||this.search(0)}
        @compositionend=${()=>this.search(0)}
        @keydown=${this.stepOnEnter}
      />
      <span class="count muted" aria-live="polite">${n}</span>
      ${r(-1,`up`,T(`Earlier match`))} ${r(1,`down`,T(`Later match`))}
      <button
        class="flat tip"
        aria-label=${T(`Close Find`)}
        @click=${()=>this.dispatchEvent(new Event(`close`))}
      >
        ${_(`close`)}
      </button>
    </div>`}stepOnEnter(e){e.key===`Enter`&&!Tt(e)&&this.search(e.shiftKey?1:-1)}search(e){let t=this.field.value,n=xo(t),r=(t?this.panel.view.rows.get():[]).flatMap(e=>Array.from({length:co(e.get(),n)},(t,n)=>({row:e.id,nth:n}))),i=r.length,a=r.findIndex(({row:e,nth:t})=>e===this.current?.row&&t===this.current.nth),o=e===0||a<0?i-1:(a+e+i)%i;this.current=r[o],this.result=t?{place:o+1,total:i}:null,this.current?this.marker?.show(n,new Set(r.map(({row:e})=>e)),this.current):this.marker?.clear()}};w([o({attribute:!1})],So.prototype,`transcript`,void 0),w([rt(`input`)],So.prototype,`field`,void 0),w([y()],So.prototype,`result`,void 0),So=w([x(`ap-find-bar`)],So);var Co={idle:{icon:`chat`,label:()=>``},working:{icon:`running`,label:()=>T(`Working…`)},queued:{icon:`clock`,label:()=>T(`Waiting for another chat`)},waiting:{icon:`warning`,label:()=>T(`Waiting for your answer`)},done:{icon:`done`,label:()=>T(`Finished`)}},wo=class extends h{static{this.styles=[v,i`
      :host {
        flex: none;
        border-bottom: 1px solid var(--border);
        background: var(--toolbar);
        user-select: none;
      }

      nav {
        display: flex;
        flex-wrap: wrap;
      }

      button.flat {
        flex: 1 1 0;
        justify-content: flex-start;
        min-width: 66px;
        max-width: 220px;
        min-height: 24px;
        padding-inline: 6px;
        border-width: 0 1px 0 0;
        border-color: var(--border);
        border-radius: 0;
        color: var(--text-muted);
        outline-offset: -2px;
      }

      button.flat[aria-current='true'] {
        box-shadow: inset 0 2px 0 var(--accent);
        background: var(--window);
        color: var(--text);
      }

      button.flat:is(.waiting, .done) {
        color: var(--text);
        font-weight: 600;
      }

      .waiting svg {
        color: var(--warning-mark);
      }

      p {
        margin: 0;
        padding: 3px 8px;
        border-top: 1px solid var(--border);
        color: var(--text-muted);
        font-size: var(--size-small);
      }
    `]}render(){let{chats:n=[],conversationId:r}=this.panel.view.summary.get()??{},i=n.find(({id:e})=>e===r)?.waitsFor;return e`<nav aria-label=${T(`Running chats`)}>
        ${a(n,({id:e})=>e,e=>this.tab(e,e.id===r))}
      </nav>
      <div role="status">
        ${i?e`<p class="ellipsis">${lt(i.title)}</p>`:t}
      </div>`}tab({id:t,title:n,state:r},i){let[a,o]=[n||T(`Untitled chat`),Co[r].label()];return e`<button
      class="flat ${r}"
      aria-current=${i}
      ?disabled=${!this.panel.view.active.get()}
      @click=${()=>this.dispatchEvent(new f({type:`openChat`,conversation:t}))}
    >
      ${_(Co[r].icon)}<span class="ellipsis">${a}</span>
      <span class="for-screen-readers">${o}</span>
    </button>`}};wo=w([x(`ap-chat-strip`)],wo);var To=i`
  h2 {
    margin-bottom: 8px;
    padding-right: 30px;
    font-size: 14px;
  }

  h3 {
    margin: 14px 0 4px;
  }

  .hint {
    color: var(--text-muted);
    font-size: var(--size-small);
    overflow-wrap: anywhere;
  }
`;function Eo(e,t=``){let n=(e.match(/`+/g)??[]).reduce((e,t)=>Math.max(e,t.length),2),r="`".repeat(n+1);return`${r}${t}
${e.trimEnd()}
${r}`}function es(e){let t=null;for(let[,n=``,r=``,i=``]of e.matchAll(/^([ \t]*)(`{3,}|~{3,})(.*)$/gm))t===null?t=i.includes("`")?null:n+r:r.startsWith(t.trim())&&!i.trim()&&(t=null);return t===null?e:`${e.trimEnd()}
${t}`}var ts=e=>e.replace(/[\\`*_[\]<>~&]/g,`\\$&`);function ns(e){let{subject:t,diff:n,output:r,omitted:i}=e,{action:a,detail:o}=Et(e),s=ut[yt(e,!1)].label(),c={context:` `,added:`+`,removed:`-`},l=n?.hunks.flat().map(({kind:e,text:t})=>c[e]+t);return[`**${ts(a)}** (${s})${o&&o!==t?`: ${ts(o)}`:``}`,...t?[Eo(t)]:[],...l?[Eo(l.join(`
`),`diff`)]:r?[Eo(r)]:[],...i>0?[`_${T(E`${i} more characters of output are left out.`)}_`]:[]]}function rs(e,t=null){let n=``,r=e=>n===e?[]:[`## ${n=e}`],i=e.flatMap(e=>{if(e.kind===`text`)return[...r(`Claude`),es(e.text)];if(ye(e))return[];if(e.kind===`tool`)return[...r(`Claude`),...ns(e)];if(e.kind!==`user`)return[];let t=(e.attachments??[]).map(e=>Eo(e.kind===`text`?e.text:e.label));return[...r(e.fromPanel?`Agent Panel`:T(`You`)),es(e.text),...t]});return`${t?`# ${t}

`:``}${i.join(`

`)}
`}var is=200,as=50,os=class extends h{constructor(...e){super(...e),this.search=``,this.shown=as,this.allPutAside=!1,this.entries=new b(this),this.lastExport=new b(this),this.wasActive=!1,this.timer=0}static{this.styles=[v,To,i`
      .tools input {
        flex: 1 1 160px;
        width: auto;
        min-height: 22px;
      }

      .help-box,
      .loading,
      .none {
        margin-top: 6px;
      }

      .entry {
        display: flex;
        align-items: center;
      }

      button.open {
        display: grid;
        flex: 1;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: baseline;
        gap: 0 8px;
        min-width: 0;
        padding-block: 4px;
        text-align: start;
      }

      .excerpt {
        grid-column: 1 / -1;
      }

      .current {
        color: var(--link);
      }
    `]}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}willUpdate(){let e=this.panel.view.active.get();e&&!this.wasActive&&this.load(),this.wasActive=e}firstUpdated(){this.renderRoot.querySelector(`input`)?.focus()}render(){let{active:t,rows:n}=this.panel.view;return e`<h2>${T(`History`)}</h2>
      <div class="actions tools">
        <input
          type="text"
          spellcheck="false"
          autocomplete="off"
          aria-label=${T(`Search conversations`)}
          placeholder=${T(`Search conversations`)}
          @input=${this.onInput}
        />
        <button ?disabled=${!t.get()||!n.get().length} @click=${()=>this.export(null)}>
          ${_(`download`)}${T(`Export this chat`)}
        </button>
      </div>
      ${this.exportOutcome(null)} ${this.putAside()}
      <h3>${this.search?T(`Search results`):T(`All conversations`)}</h3>
      <div aria-live="polite">${this.listState()}</div>
      ${this.list()}`}putAside(){let n=this.search.toLowerCase(),r=e=>this.panel.drafts.get(e),i=(this.panel.view.summary.get()?.recent??[]).filter(({id:e,title:t})=>`${t}
${r(e).text}`.toLowerCase().includes(n));if(!i.length)return t;let a=new Set(this.entries.value?.map(({title:e})=>e)),o=i.filter(({id:e,title:t})=>this.allPutAside||!vt(r(e))||t&&!a.has(t)),s=i.length-o.length,c=e`<button class="flat small" @click=${()=>this.allPutAside=!0}>
      ${_(`down`)}${T(E`Show ${s} more`)}
    </button>`;return e`<h3>${T(`Put aside in this panel`)}</h3>
      <ap-recent-chats .panel=${this.panel} .chats=${o}></ap-recent-chats>
      ${s?c:t}`}listState(){let{value:t,error:n,loading:r}=this.entries,i=t=>e`<p class="muted none">${t}</p>`;return this.panel.view.active.get()?n===null?r&&!t?.length?Ee():t?.length?e`<p class="for-screen-readers">${T(E`Conversations: ${t.length}`)}</p>`:i(this.search?T(`No conversation holds this text.`):T(`None yet. This project’s conversations are listed here, including those begun in a terminal.`)):tt(T(`The history could not be read.`),n,()=>this.load()):i(T(`They are listed once the panel is connected.`))}list(){let n=this.entries.value??[],r=Math.min(as,n.length-this.shown),i=e`<button class="flat small" @click=${()=>this.shown+=r}>
      ${_(`down`)}${T(E`Show ${r} more`)}
    </button>`;return e`<ul class="plain-list" aria-busy=${this.entries.loading}>
        ${a(n.slice(0,this.shown),({sessionId:e})=>e,e=>this.entry(e))}
      </ul>
      ${r>0?i:t}`}entry({sessionId:n,title:r,modifiedAt:i,excerpt:a,current:o}){let s=!this.panel.view.active.get(),c=r||T(`Untitled chat`);return e`<li>
      <div class="entry">
        <button class="flat open" aria-current=${o} ?disabled=${s} @click=${()=>this.dispatchEvent(o?new C:new f({type:`openSession`,sessionId:n}))}>
          <span class="ellipsis">${c}</span>
          <span class="hint ${o?`current`:``}"
            >${o?T(`Open now`):ne(i)}</span
          >
          ${a?e`<span class="hint excerpt">${a}</span>`:t}
        </button>
        <button
          class="flat"
          aria-label=${T(E`Export ${c}`)}
          ?disabled=${s}
          @click=${()=>this.export(n)}
        >
          ${_(`download`)}
        </button>
      </div>
      ${this.exportOutcome(n)}
    </li>`}exportOutcome(n){if(n!==this.exported)return t;let{value:r,error:i}=this.lastExport;return i===null?e`<div aria-live="polite">
      ${r&&!this.lastExport.loading?(({path:t,markdown:n})=>c(`info`,e`<p>${T(E`Saved as Markdown in ${t}`)}</p>
          <div class="actions">
            <ap-copy-button .text=${n} .label=${T(`Copy the Markdown`)}></ap-copy-button>
          </div>`))(r):Ee()}
    </div>`:tt(T(`The conversation could not be exported.`),i,()=>this.export(n))}onInput({target:e}){clearTimeout(this.timer),this.timer=window.setTimeout(()=>{this.search=e.value.trim().toWellFormed(),this.shown=as,this.load()},is)}load(){this.entries.follow(this.panel.worker.query(`history`,{search:this.search}))}export(e){this.exported=e,this.lastExport.follow(this.saveAsMarkdown(e))}async saveAsMarkdown(e){let{worker:t}=this.panel,{rows:n,title:r,name:i}=await t.query(`readChat`,{sessionId:e}),a=rs(n,r);return{...await t.query(`exportChat`,{name:i,markdown:a}),markdown:a}}};w([y()],os.prototype,`search`,void 0),w([y()],os.prototype,`shown`,void 0),w([y()],os.prototype,`allPutAside`,void 0),os=w([x(`ap-history-page`)],os);var ss=class extends h{static{this.styles=[v,i`
      .help-box {
        margin: 4px var(--column-padding) 2px;
      }
    `]}button(t,n,{primary:r=!1,alreadyGiven:i=!1}={}){return e`<button
      class=${r?`primary`:``}
      ?disabled=${i||!this.panel.view.active.get()}
      @click=${e=>{ct(e)||(this.panel.act({type:t}),this.dispatchEvent(new C))}}
    >
      ${n}
    </button>`}},cs=class extends ss{render(){let{panel:n}=this,r=n.view.summary.get()?.moved;if(!r)return t;let{from:i,isCopy:a,bringing:o,error:s}=r;return c(s===null?`info`:`error`,e`<p>
          <b
            >${T(a?`This project looks like a copy of:`:`This project seems to have moved from:`)}</b
          >
        </p>
        ${ht(i)}
        <p>
          ${T(`Bring along its chats, drafts, settings and instructions? What you have done here stays. You choose again what Claude may do without asking.`)}
        </p>
        ${s===null?t:e`<p>${T(`They could not be brought along:`)}</p>
                ${ht(s)}`}
        <div class="actions">
          <button class="primary" ?disabled=${o||!n.view.active.get()} @click=${()=>n.act({type:`bringAlong`,drafted:n.drafts.written()})}>
            ${T(o?`Bringing them along…`:`Bring them along`)}
          </button>
          ${this.button(`startFresh`,T(`Start fresh`),{alreadyGiven:o})}
        </div>`)}};cs=w([x(`ap-move-offer`)],cs);var ls=3,us=e=>T(E`${Te(e)} ms`),ds=e=>e<1024?`${Te(e)} B`:`${Te(Math.round(e/102.4)/10)} KB`,fs=e=>e.replace(/^.*(::|!)| \[Invoke\]$/g,``);function ps(n,r){if(n.frames===0)return e`<p class="muted">${T(`The Profiler recorded no frame.`)}</p>`;let i=r?[r,n]:[n],a=(t,n)=>e`<tr>
      <th scope="row">${t}</th>
      ${i.map(t=>e`<td>${n(t)}</td>`)}
    </tr>`,o=(n,r,o)=>{let s=i.flatMap(({markers:e})=>e.filter(e=>e[r]>0)).sort((e,t)=>t[r]-e[r]),c=[...new Set(s.map(({name:e})=>e))].slice(0,ls),l=({markers:e},t)=>e.find(e=>e.name===t)?.[r];return c.length===0?t:e`<tbody>
      <tr>
        <th class="part" scope="rowgroup" colspan=${i.length+1}>${n}</th>
      </tr>
      ${c.map(e=>a(fs(e),t=>{let n=l(t,e);return n===void 0?`–`:o(n)}))}
    </tbody>`};return e`<table class="profile">
    <thead>
      <tr>
        <th scope="col">${T(`In one frame`)}</th>
        ${r?e`<th scope="col">${T(`Before`)}</th>`:t}
        <th scope="col">${T(`Now`)}</th>
      </tr>
    </thead>
    <tbody>
      ${a(T(`Typical time`),({medianMs:e})=>us(e))}
      ${a(T(`95% are within`),({p95Ms:e})=>us(e))}
      ${a(T(`Worst time`),({worstMs:e})=>us(e))}
      ${a(T(`Garbage`),({bytes:e})=>ds(e))}
    </tbody>
    ${o(T(`Most time`),`ms`,us)} ${o(T(`Most garbage`),`bytes`,ds)}
  </table>`}var ms=i`
  details {
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }

  :host([within]) details {
    margin-top: 6px;
    background: var(--raised);
  }

  summary {
    padding: 0 7px 0 3px;

    b {
      flex: 1;
      font-weight: 600;
      overflow-wrap: anywhere;
    }
  }

  .verdict {
    display: flex;
    flex: none;
    align-items: center;
    gap: 4px;
  }

  .unknown {
    color: var(--text-muted);
  }

  .good {
    color: var(--success);
  }

  .bad {
    color: var(--error);
  }

  .body {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 0 8px 7px;
    overflow-wrap: anywhere;
  }

  .line {
    display: flex;
    gap: 5px;

    > :first-child {
      flex: none;
      padding-top: 2px;
      line-height: 0;
    }

    > :nth-child(2) {
      flex: 1 1 auto;
    }

    b {
      flex: none;
      max-width: 45%;
      text-align: end;
    }
  }

  ap-watch-charts,
  .shots {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(150px, 100%), 1fr));
    gap: 6px 10px;
  }

  ap-watch-charts:has(> :only-of-type) {
    grid-template-columns: minmax(0, 420px);
  }

  figure {
    margin: 0;
    font-size: var(--size-small);
  }

  figcaption {
    display: flex;
    justify-content: space-between;
    gap: 6px;
    color: var(--text-muted);

    b {
      flex: none;
      color: var(--text);
    }
  }

  .plot {
    display: flex;
    gap: 4px;
    height: 48px;
    padding: 4px;
    border-radius: var(--radius);
    background: var(--code);
  }

  .plot svg {
    flex: 1;
    min-width: 0;
    height: 100%;
    overflow: visible;
  }

  .plot path {
    fill: none;
    stroke: var(--link);
    stroke-width: 1.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .scale {
    display: grid;
    align-content: space-between;
    color: var(--text-muted);
    font-size: 10px;
    line-height: 1;
    text-align: end;
  }

  .profile {
    max-width: 520px;
    border-collapse: collapse;
    font-size: var(--size-small);

    th {
      font-weight: normal;
      text-align: start;
    }

    td,
    thead th + th {
      padding-left: 10px;
      text-align: end;
      white-space: nowrap;
    }

    thead th,
    .part {
      padding-top: 3px;
      border-bottom: 1px solid var(--rule);
      color: var(--text-muted);
    }
  }

  .actions span {
    font-size: var(--size-small);
  }
`,hs={good:`done`,bad:`failed`,unknown:`minus`},gs={cancelled:()=>T(`It was stopped.`),playEnded:()=>T(`Play mode ended before the last step.`),paused:()=>T(`The game was paused.`),stalled:()=>T(`The game stood still.`),reloaded:()=>T(`Unity reloaded its scripts during the run.`),notStarted:()=>T(`Unity did not enter Play mode.`)};function _s({result:e,error:t,stale:n,profiles:r}){if(!e)return[`unknown`,T(t===null?`Playing…`:`Not run`)];let{failure:i,checks:a}=e;return i&&gs[i.cause]?[`unknown`,T(`Not finished`)]:n?[`unknown`,T(`Out of date`)]:i?[`bad`,T(`Failed`)]:a.length>0?[`good`,T(`Passed`)]:[`unknown`,T(r?`Measured`:`Nothing checked`)]}function vs({cause:e,step:t,frame:n,detail:r}){return e===`check`?null:e===`exception`?T(E`An exception ended the run in frame ${n}.`):gs[e]?.()??T(E`Step ${t+1} could not be carried out: ${r}`)}var ys=class extends te{constructor(...e){super(...e),this.watches=[],this.blob=null,this.charts=new b(this)}willUpdate(e){if(!e.has(`blob`)||this.blob===null)return;let t=ve(this)?.worker.query(`readBlob`,{id:this.blob});t&&this.charts.follow(t.then(e=>JSON.parse(e)))}render(){return this.watches.map((n,r)=>{let{range:i}=n;return e`<figure class="watch">
        <figcaption>
          <span class="ellipsis">${rr(n)}</span>
          ${i?e`<b>${Te(i.first)} → ${Te(i.last)}</b>`:t}
        </figcaption>
        ${i?bs(i,this.charts.value?.[r]??[]):xs(n)}
      </figure>`})}};w([o({attribute:!1})],ys.prototype,`watches`,void 0),w([o({attribute:!1})],ys.prototype,`blob`,void 0),ys=w([x(`ap-watch-charts`)],ys);function bs({min:t,max:n},i){let a=i.at(-1)?.[0]||1,o=e=>n===t?.5:(n-e)/(n-t),s=i.map(([e,t],n)=>t===null?``:`${typeof i[n-1]?.[1]==`number`?`L`:`M`}${e/a} ${o(t)}`),[c,l]=[Te(t),Te(n)];return e`<div class="plot" role="img" aria-label=${T(E`Lowest ${c}, highest ${l}`)}>
    <svg viewBox="0 0 1 1" preserveAspectRatio="none">${r`<path d=${s.join(``)} />`}</svg>
    <div class="scale"><span>${l}</span><span>${c}</span></div>
  </div>`}function xs({changes:t,changeCount:n,problem:r}){if(t.length===0)return e`<p class="muted">${T(`It could not be read.`)} ${r}</p>`;let i=t.map(({value:e})=>e).join(` → `);return e`<p class="verbatim">${i}${n>t.length?` → …`:``}</p>`}var Ss=(n,r,i=t)=>e`<li class="line">
    <span class=${n}>${_(hs[n])}</span><span>${r}</span> ${i}
  </li>`,Cs=e=>e.startsWith(`"`)?e:e.replace(/\d+\.\d{4,}(?![\dE])/g,e=>`${Number(Number(e).toFixed(3))}`),ws=class extends h{constructor(...e){super(...e),this.within=!1,this.chosenOpen=null}static{this.styles=[v,s,ms]}expand(){this.chosenOpen=!0}render(){let{test:n,result:r,error:i,onReceipt:a}=this.row,o=this.chosenOpen??(this.within||!a),[s,c]=_s(this.row);return e`<details .open=${o}>
      <summary @click=${e=>{e.preventDefault(),this.chosenOpen=!o}}>
        ${_(`chevron`)}${_(`play`)}<b>${S(n.label)}</b>
        <span class="verdict ${s}">${_(hs[s])}${c}</span>
      </summary>
      ${o?e`<div class="body">
        ${r?this.findings(r):e`<p class="muted">${i??T(`To stop it, end Play mode in Unity.`)}</p>`}
        ${r||i!==null?this.actions():t}
      </div>`:t}
    </details>`}findings({failure:n,checks:r,errors:i,watches:a,charts:o,shots:s,profile:c}){let{stale:l,before:u}=this.row,d=n&&vs(n);return e`${l?e`<p class="muted">${T(`The project has changed since this ran.`)}</p>`:t}
    ${d?e`<p class="verbatim">${d}</p>`:t}
    ${r.length+i.length?e`<ul class="plain-list">
            ${r.map(e=>this.check(e))}${i.map(({message:n,place:r,count:i})=>Ss(`bad`,ue(`${n} ${r}`),i>1?e`<b>×${i}</b>`:t))}
          </ul>`:t}
    ${a.length?e`<ap-watch-charts .watches=${a} .blob=${o}></ap-watch-charts>`:t}
    ${s.length?e`<div class="shots">${s.map(({frame:t,blob:n})=>{let r=T(E`Frame ${t}`);return e`<figure>
        <figcaption>${r}</figcaption>
        ${n===null?T(`No picture could be taken.`):e`<ap-blob-image .blob=${n} .description=${r}></ap-blob-image>`}
      </figure>`})}</div>`:t}
    ${c?ps(c,u):t}`}check({step:n,passed:r,measured:i,problem:a}){let o=this.row.test.steps[n];return Ss(r?this.row.stale?`unknown`:`good`:`bad`,e`<span class="for-screen-readers"
        >${T(r?`Passed`:`Failed`)}:</span
      >
      ${o&&S(ir(o))}
      ${a?e`<p class="muted">${a}</p>`:t}`,i&&o?.property?e`<b>${S(r?Cs(i):i)}</b>`:t)}actions(){let{id:t,savedAs:n}=this.row,{active:r,busy:i}=this.panel.view,a=(n,i,a)=>e`<button
        class="small"
        ?disabled=${a||!r.get()}
        @click=${e=>ct(e)||void this.panel.act({type:n,row:t})}
      >
        ${i}
      </button>`;return e`<div class="actions">
      ${a(`runPlaytest`,T(`Run again`),i.get())}
      ${n===null?a(`savePlaytest`,T(`Save in the project`),!1):e`<span class="muted">${T(E`Saved as ${n}`)}</span>`}
    </div>`}};w([o({attribute:!1})],ws.prototype,`row`,void 0),w([o({type:Boolean,reflect:!0})],ws.prototype,`within`,void 0),w([y()],ws.prototype,`chosenOpen`,void 0),ws=w([x(`ap-proof`)],ws);var Ts=({errors:e,unchecked:t,inUse:n,unsaved:r,playing:i})=>[...new Set([...e.map(({file:e})=>`${e||`The project`} would not compile.`),...n.map(({path:e})=>`${e} is in use.`),...r.map(e=>`${e} is open in Unity.`),...i?[`Unity is in Play mode.`]:[],...t===null?[]:[`It could not be checked.`]])];function Es(e){let t=Object.values(e).filter(e=>typeof e==`number`);return Object.entries(e).filter(([e,n])=>t.indexOf(+e)===-1).map(([e,t])=>t)}function ec(e,t=`|`){return e.map(e=>bc(e)).join(t)}function tc(e,t){return typeof t==`bigint`?t.toString():t}var nc=class{constructor(e){this._getter=e,this._value=void 0}get value(){let e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function rc(e){return new nc(e)}function ic(e){let t=+!!e.startsWith(`^`),n=e.endsWith(`$`)?e.length-1:e.length;return e.slice(t,n)}function ac(e,t,n){Object.defineProperty(e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}function oc(e){let t=Object.getOwnPropertyDescriptor(e,`shape`);return t?.get?t.get.raw:t?.value}function A(e){return oc(e._zod.def)??e._zod.def.shape}function sc(e,t,n){Object.defineProperty(e,t,{get(){let e=n();return ac(this,t,e),e},enumerable:!0,configurable:!0})}function cc(e,t,n){t in e?ac(e,t,n):e[t]=n}function lc(e,t,n,r){let i=A(t);for(let a of n){let n=Object.getOwnPropertyDescriptor(i,a);n.enumerable&&(n.get?sc(e,a,()=>{let e=t._zod.def.shape[a];return r?r(e,a):e}):cc(e,a,r?r(n.value,a):n.value))}}function uc(e,t){for(let n of Reflect.ownKeys(t)){let r=Object.getOwnPropertyDescriptor(t,n);r.enumerable&&(r.get?sc(e,n,()=>t[n]):cc(e,n,r.value))}}function j(...e){let t={};for(let n of e){let e=Object.getOwnPropertyDescriptors(n);Object.assign(t,e)}return Object.defineProperties({},t)}function dc(e){return JSON.stringify(e)}var fc=`captureStackTrace`in Error?Error.captureStackTrace:(...e)=>{};function pc(e){return typeof e==`object`&&!!e&&!Array.isArray(e)}var mc=rc(()=>{if(I.jitless||typeof navigator<`u`&&navigator?.userAgent?.includes(`Cloudflare`))return!1;try{return Function(``),!0}catch{return!1}});function hc(e){if(pc(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!=`function`)return!0;let n=t.prototype;return pc(n)!==!1&&Object.prototype.hasOwnProperty.call(n,`isPrototypeOf`)!==!1}function gc(e){return hc(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}var _c=new Set([`string`,`number`,`symbol`]);function vc(e){return e.replace(/[.*+?^${}()|[\]\\]/g,`\\$&`)}function yc(e,t,n){let r=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(r._zod.parent=e),r}function M(e){let t=e;if(!t)return{};if(typeof t==`string`)return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error==`string`?{...t,error:()=>t.error}:t}function bc(e){return typeof e==`bigint`?e.toString()+`n`:typeof e==`string`?`"${e}"`:`${e}`}var xc={safeint:[-(2**53-1),2**53-1],int32:[-0x80000000,0x7fffffff],uint32:[0,0xffffffff],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},Sc={int64:[BigInt(`-9223372036854775808`),BigInt(`9223372036854775807`)],uint64:[BigInt(0),BigInt(`18446744073709551615`)]};function Cc(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>0)throw Error(`.pick() cannot be used on object schemas containing refinements`);let i={};return lc(i,e,wc(e,t)),yc(e,j(n,{shape:i,checks:[]}))}function wc(e,t){let n=A(e),r=[];for(let e of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(n,e)?.enumerable)throw Error(`Unrecognized key: "${String(e)}"`);t[e]&&r.push(e)}return r}function Tc(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>0)throw Error(`.omit() cannot be used on object schemas containing refinements`);let i=new Set(wc(e,t)),a={};return lc(a,e,Reflect.ownKeys(A(e)).filter(e=>!i.has(e))),yc(e,j(n,{shape:a,checks:[]}))}function Ec(e,t){if(!hc(t))throw Error(`Invalid input to extend: expected a plain object`);let n=e._zod.def.checks;if(n&&n.length>0){let n=A(e);for(let e of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(n,e)!==void 0)throw Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return yc(e,j(e._zod.def,{shape:el(e,t)}))}function el(e,t){let n={};return lc(n,e,Reflect.ownKeys(A(e))),uc(n,t),n}function tl(e,t){if(!t?._zod?.def)throw Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw Error(`.merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.`);let n={};return lc(n,e,Reflect.ownKeys(A(e))),lc(n,t,Reflect.ownKeys(A(t))),yc(e,j(e._zod.def,{shape:n,get catchall(){return t._zod.def.catchall},checks:t._zod.def.checks??[]}))}function nl(e,t,n,r=`partial`){let i=t._zod.def.checks;if(i&&i.length>0)throw Error(`.${r}() cannot be used on object schemas containing refinements`);let a=n?new Set(wc(t,n)):void 0,o={};return lc(o,t,Reflect.ownKeys(A(t)),e&&((t,n)=>a&&!a.has(n)?t:new e({type:`optional`,innerType:t}))),yc(t,j(t._zod.def,{shape:o,checks:[]}))}function rl(e,t,n){let r=n?new Set(wc(t,n)):void 0,i={};return lc(i,t,Reflect.ownKeys(A(t)),(t,n)=>r&&!r.has(n)?t:new e({type:`nonoptional`,innerType:t})),yc(t,j(t._zod.def,{shape:i}))}function N(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function il(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue===!1)return!0;return!1}function al(e,t){return t.map(t=>{var n;return(n=t).path??(n.path=[]),t.path.unshift(e),t})}function ol(e){return typeof e==`string`?e:e?.message}function sl(e){let t=[];for(let n of e??[]){let e=n._zod.def;if(!/_(length|size)$|_equals$/.test(e.check))break;let r=e.maximum??e.length??e.size;r>=0&&t.push([r,n])}return t}function cl(e,t,n){var r;for(let i=t;i<e.length;i++)(r=e[i]).schema??(r.schema=n)}function ll(e,t,n){var r;let i=e.inst?._zod?.traits;i?.has(`$ZodType`)&&(i.has(`$ZodCheck`)?(r=e).schema??(r.schema=e.inst):e.schema=e.inst);let a=e.schema===e.inst?void 0:e.schema?._zod.def?.error,o=e.message?e.message:ol(e.inst?._zod.def?.error?.(e))??ol(a?.(e))??ol(t?.error?.(e))??ol(n.customError?.(e))??ol(n.localeError?.(e))??`Invalid input`,s={};for(let t of Object.keys(e))t!==`inst`&&t!==`schema`&&t!==`continue`&&t!==`input`&&t!==`__proto__`&&(s[t]=e[t]);return s.path??=[],s.message=o,t?.reportInput&&(s.input=e.input),s}var ul=/[\uD800-\uDBFF]/;function dl(e){let t=e.length;if(!ul.test(e))return t;let n=t;for(let r=0;r<t-1;r++)(e.charCodeAt(r)&64512)==55296&&(e.charCodeAt(r+1)&64512)==56320&&(n--,r++);return n}function fl(e){return Array.isArray(e)?`array`:typeof e==`string`?`string`:`unknown`}function pl(e){let t=typeof e;switch(t){case`number`:return Number.isNaN(e)?`nan`:`number`;case`object`:{if(e===null)return`null`;if(Array.isArray(e))return`array`;let t=e;if(t&&Object.getPrototypeOf(t)!==Object.prototype&&`constructor`in t&&t.constructor)return t.constructor.name}}return t}function ml(...e){let[t,n,r]=e;return typeof t==`string`?{message:t,code:`custom`,input:n,inst:r}:{...t}}function hl(e,t){for(let n in t){let r=Object.getOwnPropertyDescriptor(t,n);r.get?Object.defineProperty(e,n,{...r,enumerable:!1}):yl(e,n,r.value)}}function gl(e,t,n,r=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:r,value:n}),n}function _l(e,t,n){return gl(e,t,n,!1)}function vl(e,t){for(let n in e){let r=e[n];Object.defineProperty(t,n,{configurable:!0,enumerable:!0,get(){return gl(this,n,r(this))},set(e){gl(this,n,e)}})}return t}function yl(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?n:gl(this,t,n.bind(this))},set(e){gl(this,t,e)}})}var bl,xl=!1,Sl={configurable:!0,get(){xl=!0}};function P(e,t,n){let r=Object.getPrototypeOf(e._zod);t in r&&bl!==e._zod?bl=void 0:(bl=e._zod,Object.defineProperty(r,t,{configurable:!0,get(){Object.defineProperty(this,t,Sl);let e=xl;xl=!1;try{let r=n(this);return xl?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:r}),xl||=e,r}catch(n){throw delete this[t],xl||=e,n}},set(e){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:e})}}))}function Cl(e,t,n,r){let i=function(e,t){let n=Object.getPrototypeOf(e);return t in n?void 0:n}(e,t);i&&Object.defineProperty(i,t,{configurable:!0,get(){let e={configurable:!0,writable:!0,enumerable:r,value:void 0};return Object.defineProperty(this,t,e),e.value=n(this),Object.defineProperty(this,t,e),e.value},set(e){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:r,value:e})}})}var wl=`~constantCatch`,Tl,El={value:void 0,enumerable:!1},eu=`captureStackTrace`in Error?Error:null;function tu(e){let t=eu;if(t){let n=t.stackTraceLimit;if(typeof n==`number`){try{t.stackTraceLimit=0}catch{return eu=null,new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function F(e,t,n,r){function i(e){this.def=e,this.constr=u,this.traits=new Set}i.prototype={};let a=n,o=a&&new WeakSet;function s(n,r){if(!n._zod){El.value=new i(r);try{Object.defineProperty(n,"_zod",El)}finally{El.value=void 0}}else if(n._zod.traits.has(e))return;if(n._zod.traits.add(e),t(n,r),o){let e=Object.getPrototypeOf(n),t=n._zod.constr.prototype,r=e;for(;r&&r!==t;)r=Object.getPrototypeOf(r);let i=r??e;o.has(i)||(o.add(i),hl(i,a))}let s=u.prototype;for(let e in s)Object.prototype.hasOwnProperty.call(s,e)&&(e in n||(n[e]=s[e].bind(n)))}let c=r?.Parent??Object;class l extends c{}Object.defineProperty(l,"name",{value:e});function u(e){let t=r?.Parent?tu(l):this;s(t,e);let n=t._zod.deferred;if(n){for(let e of n)e();t._zod.deferred=void 0}let i=globalThis.__zod_globalConfig?.postProcessor;return i&&i(t),t}return Object.defineProperty(u,"init",{value:s}),Object.defineProperty(u,Symbol.hasInstance,{value:t=>r?.Parent&&t instanceof r.Parent?!0:t?._zod?.traits?.has(e)}),Object.defineProperty(u,"name",{value:e}),u}var nu=class extends Error{constructor(){super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`)}},ru=class extends Error{constructor(e){super(`Encountered unidirectional transform during encode: ${e}`),this.name=`ZodEncodeError`}};(Tl=globalThis).__zod_globalConfig??(Tl.__zod_globalConfig={});var I=globalThis.__zod_globalConfig;function L(e){return e&&Object.assign(I,e),I}var iu={get:function(){let e=this._zod;return e.message??=JSON.stringify(e.def,tc,2),e.message},set:function(e){this._zod.message=e},enumerable:!0,configurable:!0},au={value:void 0,enumerable:!1},ou=new WeakSet([Object.prototype,Error.prototype]),su=F(`$ZodError`,(e,t)=>{e.name=`$ZodError`,au.value=t,Object.defineProperty(e,"issues",au),au.value=void 0,Object.defineProperty(e,"message",iu);let n=Object.getPrototypeOf(e);ou.has(n)||(ou.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let e=()=>this.message;return Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0})}}))});function cu(e,t,n){return Object.prototype.hasOwnProperty.call(e,t)||(t===`__proto__`?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function lu(e,t=e=>e.message){let n={},r=[];for(let i of e.issues)i.path.length>0?cu(n,i.path[0],()=>[]).push(t(i)):r.push(t(i));return{formErrors:r,fieldErrors:n}}function uu(e,t=e=>e.message){let n={_errors:[]},r=(e,i=[])=>{for(let a of e.issues)if(a.code===`invalid_union`&&a.errors.length)a.errors.map(e=>r({issues:e},[...i,...a.path]));else if(a.code===`invalid_key`)r({issues:a.issues},[...i,...a.path]);else if(a.code===`invalid_element`)r({issues:a.issues},[...i,...a.path]);else{let e=[...i,...a.path];if(e.length===0)n._errors.push(t(a));else{let r=n,i=0;for(;i<e.length;){let n=e[i],o=i===e.length-1;if(n===`_errors`){o&&r._errors.push(t(a)),i++;continue}Object.prototype.hasOwnProperty.call(r,n)||Object.defineProperty(r,n,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let s=r[n];o&&s._errors.push(t(a)),r=s,i++}}}};return r(e),n}function du(e,t){return{callee:t?.callee??e,Err:t?.Err}}var fu=e=>{let t=(n,r,i,a)=>{let o=i?{...i,async:!1}:{async:!1},s=n._zod.run({value:r,issues:[]},o);if(s instanceof Promise)throw new nu;if(s.issues.length){let n=new((a?.Err)??e)(s.issues.map(e=>ll(e,o,L())));throw fc(n,a?.callee??t),n}return s.value};return t},pu=e=>{let t=async(n,r,i,a)=>{let o=i?{...i,async:!0}:{async:!0},s=n._zod.run({value:r,issues:[]},o);if(s instanceof Promise&&(s=await s),s.issues.length){let n=new((a?.Err)??e)(s.issues.map(e=>ll(e,o,L())));throw fc(n,a?.callee??t),n}return s.value};return t},mu=e=>(t,n,r)=>{let i=r?{...r,async:!1}:{async:!1},a=t._zod.run({value:n,issues:[]},i);if(a instanceof Promise)throw new nu;return a.issues.length?hu(e,a.issues,i):{success:!0,data:a.value}};function hu(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(e=>ll(e,n,L()))),n=t=void 0),r},set error(e){r=e,n=t=void 0}}}var gu=e=>async(t,n,r)=>{let i=r?{...r,async:!0}:{async:!0},a=t._zod.run({value:n,issues:[]},i);return a instanceof Promise&&(a=await a),a.issues.length?hu(e,a.issues,i):{success:!0,data:a.value}},_u=Symbol.for(`zod.compile.invalid`),vu=Symbol.for(`zod.compile.fallback`),yu=((e,t,n)=>{let r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==_u)return!0;if(r.definite===!0&&n===void 0)return!1}return bu(e,t,n)});function bu(e,t,n){let r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},i=e._zod.bag.fallbackRun,a;if(i?(r[vu]=!0,a=i({value:t,issues:[]},r)):a=e._zod.run({value:t,issues:[]},r),a instanceof Promise)throw new nu;return a.issues.length===0}var xu=async(e,t,n)=>{let r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},i=e._zod.run({value:t,issues:[]},r);return i instanceof Promise&&(i=await i),i.issues.length===0},Su=e=>{let t=fu(e),n=(e,r,i,a)=>{let o=i?{...i,direction:`backward`}:{direction:`backward`};return t(e,r,o,du(n,a))};return n},Cu=e=>{let t=fu(e),n=(e,r,i,a)=>t(e,r,i,du(n,a));return n},wu=e=>{let t=pu(e),n=async(e,r,i,a)=>{let o=i?{...i,direction:`backward`}:{direction:`backward`};return await t(e,r,o,du(n,a))};return n},Tu=e=>{let t=pu(e),n=async(e,r,i,a)=>await t(e,r,i,du(n,a));return n},Eu=e=>(t,n,r)=>{let i=r?{...r,direction:`backward`}:{direction:`backward`};return mu(e)(t,n,i)},ed=e=>(t,n,r)=>mu(e)(t,n,r),td=e=>async(t,n,r)=>{let i=r?{...r,direction:`backward`}:{direction:`backward`};return gu(e)(t,n,i)},nd=e=>async(t,n,r)=>gu(e)(t,n,r),rd=/^[cC][0-9a-z]{6,}$/,id=/^[0-9a-z]+$/,ad=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,od=/^[0-9a-vA-V]{20}$/,sd=/^[A-Za-z0-9]{27}$/,cd=/^[a-zA-Z0-9_-]{21}$/,ld=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,ud=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,dd=e=>e?RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,fd=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,pd=`^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`,md=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,hd=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,gd=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,_d=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,vd=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,yd=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,bd=/^https?$/,xd=/^\+[1-9]\d{6,14}$/,Sd=`(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`,Cd=function(e){return RegExp(`^${e}$`)}(Sd);function wd(e){let t=`(?:[01]\\d|2[0-3]):[0-5]\\d`;return typeof e.precision==`number`?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function Td(e){let t=[`Z`];e.offset&&t.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);let n=`${wd({precision:e.precision,seconds:!0})}(?:${t.join(`|`)})`,r=e.local?`${n}|${wd({precision:e.precision})}`:n;return RegExp(`^${Sd}T(?:${r})$`)}var Ed=/^[\s\S]{0,}$/,ef=/^-?\d+$/,tf=/^-?\d+(?:\.\d+)?$/,nf=/^(?:true|false)$/i,rf=/^[^A-Z]*$/,af=/^[^a-z]*$/,R=F(`$ZodCheck`,(e,t)=>{var n;e._zod??={},e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])}),of=e=>{let t=e.value;return t!=null&&t.length!==void 0},sf={number:`number`,bigint:`bigint`,object:`date`},cf=F(`$ZodCheckLessThan`,(e,t)=>{R.init(e,t);let n=sf[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value<=t.value:r.value<t.value)||r.issues.push({origin:sf[typeof r.value]??n,code:`too_big`,maximum:typeof t.value==`object`?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),lf=F(`$ZodCheckGreaterThan`,(e,t)=>{R.init(e,t);let n=sf[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:sf[typeof r.value]??n,code:`too_small`,minimum:typeof t.value==`object`?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),uf=F(`$ZodCheckMultipleOf`,(e,t)=>{R.init(e,t),e._zod.check=n=>{if(typeof n.value!=typeof t.value)throw Error(`Cannot mix number and bigint in multiple_of check.`);(typeof n.value==`bigint`?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):function(e,t){let n=e/t,r=Math.round(n),i=4*2**-52*Math.max(Math.abs(n),1);return Math.abs(n-r)<i?0:n-r}(n.value,t.value)===0)||n.issues.push({origin:typeof n.value,code:`not_multiple_of`,divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),df=F(`$ZodCheckNumberFormat`,(e,t)=>{R.init(e,t),t.format=t.format||`float64`;let n=t.format?.includes(`int`),r=n?`int`:`number`,[i,a]=xc[t.format];e._zod.check=o=>{let s=o.value;if(n){if(!Number.isInteger(s)){o.issues.push({expected:r,format:t.format,code:`invalid_type`,continue:!1,input:s,inst:e});return}if(!Number.isSafeInteger(s)){s>0?o.issues.push({input:s,code:`too_big`,maximum:2**53-1,note:`Integers must be within the safe integer range.`,inst:e,origin:r,inclusive:!0,continue:!t.abort}):o.issues.push({input:s,code:`too_small`,minimum:-(2**53-1),note:`Integers must be within the safe integer range.`,inst:e,origin:r,inclusive:!0,continue:!t.abort});return}}s<i&&o.issues.push({origin:`number`,input:s,code:`too_small`,minimum:i,inclusive:!0,inst:e,continue:!t.abort}),s>a&&o.issues.push({origin:`number`,input:s,code:`too_big`,maximum:a,inclusive:!0,inst:e,continue:!t.abort})}}),ff=F(`$ZodCheckMaxLength`,(e,t)=>{var n;R.init(e,t),(n=e._zod.def).when??(n.when=of),e._zod.check=n=>{let r=n.value,i=r.length;if((typeof r==`string`&&i>t.maximum?dl(r):i)<=t.maximum)return;let a=fl(r);n.issues.push({origin:a,code:`too_big`,maximum:t.maximum,inclusive:!0,input:r,inst:e,continue:!t.abort})}}),pf=F(`$ZodCheckMinLength`,(e,t)=>{var n;R.init(e,t),(n=e._zod.def).when??(n.when=of),e._zod.check=n=>{let r=n.value,i=r.length;if((typeof r==`string`&&i>=t.minimum&&i<t.minimum*2?dl(r):i)>=t.minimum)return;let a=fl(r);n.issues.push({origin:a,code:`too_small`,minimum:t.minimum,inclusive:!0,input:r,inst:e,continue:!t.abort})}}),mf=F(`$ZodCheckLengthEquals`,(e,t)=>{var n;R.init(e,t),(n=e._zod.def).when??(n.when=of),e._zod.check=n=>{let r=n.value,i=r.length,a=typeof r==`string`&&i>=t.length&&i<=t.length*2?dl(r):i;if(a===t.length)return;let o=fl(r),s=a>t.length;n.issues.push({origin:o,...s?{code:`too_big`,maximum:t.length}:{code:`too_small`,minimum:t.length},inclusive:!0,exact:!0,input:n.value,inst:e,continue:!t.abort})}}),hf=F(`$ZodCheckStringFormat`,(e,t)=>{var n,r;R.init(e,t),t.pattern?(n=e._zod).check??(n.check=n=>{t.pattern.lastIndex=0,t.pattern.test(n.value)||n.issues.push({origin:`string`,code:`invalid_format`,format:t.format,input:n.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),gf=F(`$ZodCheckRegex`,(e,t)=>{hf.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,t.pattern.test(n.value)||n.issues.push({origin:`string`,code:`invalid_format`,format:`regex`,input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}}),_f=F(`$ZodCheckLowerCase`,(e,t)=>{t.pattern??=rf,hf.init(e,t)}),vf=F(`$ZodCheckUpperCase`,(e,t)=>{t.pattern??=af,hf.init(e,t)}),yf=F(`$ZodCheckIncludes`,(e,t)=>{R.init(e,t);let n=vc(t.includes);t.pattern=new RegExp(typeof t.position==`number`?`^.{${t.position},}${n}`:n),e._zod.check=n=>{n.value.includes(t.includes,t.position)||n.issues.push({origin:`string`,code:`invalid_format`,format:`includes`,includes:t.includes,input:n.value,inst:e,continue:!t.abort})}}),bf=F(`$ZodCheckStartsWith`,(e,t)=>{R.init(e,t);let n=RegExp(`^${vc(t.prefix)}.*`);t.pattern??=n,e._zod.check=n=>{n.value.startsWith(t.prefix)||n.issues.push({origin:`string`,code:`invalid_format`,format:`starts_with`,prefix:t.prefix,input:n.value,inst:e,continue:!t.abort})}}),xf=F(`$ZodCheckEndsWith`,(e,t)=>{R.init(e,t);let n=RegExp(`.*${vc(t.suffix)}$`);t.pattern??=n,e._zod.check=n=>{n.value.endsWith(t.suffix)||n.issues.push({origin:`string`,code:`invalid_format`,format:`ends_with`,suffix:t.suffix,input:n.value,inst:e,continue:!t.abort})}}),Sf=F(`$ZodCheckOverwrite`,(e,t)=>{R.init(e,t),e._zod.check=e=>{e.value=t.tx(e.value)}}),Cf=class{constructor(e=[],t={}){this.content=[],this.indent=0,this.args=e,this.closed=t}indented(e){this.indent+=1;try{e(this)}finally{--this.indent}}write(e){if(typeof e==`function`){e(this,{execution:`sync`}),e(this,{execution:`async`});return}let t=e.split(`
`).filter(e=>e),n=Math.min(...t.map(e=>e.length-e.trimStart().length)),r=t.map(e=>e.slice(n)).map(e=>` `.repeat(this.indent*2)+e);for(let e of r)this.content.push(e)}compile(){let e=Function,t=this?.content??[``];return new e(...Object.keys(this.closed),`return function (${this.args.join(`, `)}) {
${t.join(`
`)}
};`)(...Object.values(this.closed))}},wf={major:4,minor:6,patch:7},z=F(`$ZodType`,(e,t)=>{var n;e??={},e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=wf;let r=e._zod.def.checks,i=e._zod.traits.has(`$ZodCheck`)?[e,...r??[]]:r?.length?[...r]:[];for(let t of i)for(let n of t._zod.onattach)n(e);if(i.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let t=(t,n,r)=>{if(t.memo)return t;let i=N(t),a;for(let o of n){if(o._zod.def.when){if(il(t)||!o._zod.def.when(t))continue}else if(i)continue;let n=t.issues.length,s=o._zod.check(t);if(s instanceof Promise&&r?.async===!1)throw new nu;if(a||s instanceof Promise)a=(a??Promise.resolve()).then(async()=>{await s,t.issues.length!==n&&(cl(t.issues,n,e),i||=N(t,n))});else{if(t.issues.length===n)continue;cl(t.issues,n,e),i||=N(t,n)}}return a?a.then(()=>t):t},n=(n,r,a)=>{if(N(n))return n.aborted=!0,n;let o=t(r,i,a);if(o instanceof Promise){if(a.async===!1)throw new nu;return o.then(t=>e._zod.parse(t,a))}return e._zod.parse(o,a)};e._zod.run=(r,a)=>{if(a.skipChecks)return e._zod.parse(r,a);if(a.direction===`backward`){let t=e._zod.parse({value:r.value,issues:[]},{...a,skipChecks:!0});return t instanceof Promise?t.then(e=>n(e,r,a)):n(t,r,a)}let o=e._zod.parse(r,a);if(o instanceof Promise){if(a.async===!1)throw new nu;return o.then(e=>t(e,i,a))}return t(o,i,a)}}},{get"~standard"(){return _l(this,`~standard`,ep(this))},set"~standard"(e){gl(this,`~standard`,e)}}),Tf=(e,t)=>e.issues.length?{issues:e.issues.map(e=>ll(e,t,L()))}:{value:e.value};async function Ef(e,t){let n={async:!0};return Tf(await e._zod.run({value:t,issues:[]},n),n)}function ep(e){return{validate:t=>{let n={async:!1};try{let r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof Promise))return Tf(r,n)}catch{}return Ef(e,t)},vendor:`zod`,version:1}}var tp=F(`$ZodString`,(e,t)=>{z.init(e,t),e._zod.pattern=t.pattern??Ed,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value==`string`||n.issues.push({expected:`string`,code:`invalid_type`,input:n.value,inst:e}),n}}),B=F(`$ZodStringFormat`,(e,t)=>{hf.init(e,t),tp.init(e,t)}),np=F(`$ZodGUID`,(e,t)=>{t.pattern??=ud,B.init(e,t)}),rp=F(`$ZodUUID`,(e,t)=>{if(t.version){let e={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];if(e===void 0)throw Error(`Invalid UUID version: "${t.version}"`);t.pattern??=dd(e)}else t.pattern??=dd();B.init(e,t)}),ip=F(`$ZodEmail`,(e,t)=>{t.pattern??=fd,B.init(e,t)});function ap(e){try{return typeof URL<`u`&&typeof URL.canParse==`function`?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function op(e,t){return!(`normalize`in t)&&!(`hostname`in t)&&!(`protocol`in t)?ap(e)||2:sp(e,t)}function sp(e,t){if(!t.normalize&&t.protocol?.source===bd.source&&!/^https?:\/\//i.test(e))return 1;try{if(typeof URL<`u`){let t=URL;if(typeof t.parse==`function`)return t.parse(e)??2}return new URL(e)}catch{return 2}}var cp=/[\t\n\r]/g;function lp(e){return e.replace(cp,``)}function up(e,t){return t.lastIndex=0,t.test(e.hostname)}function dp(e,t){return t.lastIndex=0,t.test(e.protocol.endsWith(`:`)?e.protocol.slice(0,-1):e.protocol)}var fp=F(`$ZodURL`,(e,t)=>{B.init(e,t),e._zod.check=n=>{try{let r=n.value.trim(),i=op(r,t);if(i===1){n.issues.push({code:`invalid_format`,format:`url`,note:`Invalid URL format`,input:n.value,inst:e,continue:!t.abort});return}if(i===2){n.issues.push({code:`invalid_format`,format:`url`,input:n.value,inst:e,continue:!t.abort});return}if(i===!0){n.value=lp(r);return}t.hostname&&!up(i,t.hostname)&&n.issues.push({code:`invalid_format`,format:`url`,note:`Invalid hostname`,pattern:t.hostname.source,input:n.value,inst:e,continue:!t.abort}),t.protocol&&!dp(i,t.protocol)&&n.issues.push({code:`invalid_format`,format:`url`,note:`Invalid protocol`,pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?i.href:lp(r)}catch{n.issues.push({code:`invalid_format`,format:`url`,input:n.value,inst:e,continue:!t.abort})}}}),pp=F(`$ZodEmoji`,(e,t)=>{t.pattern??=new RegExp(pd,`u`),B.init(e,t)}),mp=F(`$ZodNanoID`,(e,t)=>{if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw Error(`Invalid nanoid length: ${t.length}`);t.pattern??=t.length===void 0?cd:function(e){return RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}(t.length),B.init(e,t)}),hp=F(`$ZodCUID`,(e,t)=>{t.pattern??=rd,B.init(e,t)}),gp=F(`$ZodCUID2`,(e,t)=>{t.pattern??=id,B.init(e,t)}),_p=F(`$ZodULID`,(e,t)=>{t.pattern??=ad,B.init(e,t)}),vp=F(`$ZodXID`,(e,t)=>{t.pattern??=od,B.init(e,t)}),yp=F(`$ZodKSUID`,(e,t)=>{t.pattern??=sd,B.init(e,t)}),bp=F(`$ZodISODateTime`,(e,t)=>{t.pattern??=Td(t),B.init(e,t)}),xp=F(`$ZodISODate`,(e,t)=>{t.pattern??=Cd,B.init(e,t)}),Sp=F(`$ZodISOTime`,(e,t)=>{t.pattern??=function(e){return RegExp(`^${wd(e)}$`)}(t),B.init(e,t)}),Cp=F(`$ZodISODuration`,(e,t)=>{t.pattern??=ld,B.init(e,t)}),wp=F(`$ZodIPv4`,(e,t)=>{t.pattern??=md,B.init(e,t)}),Tp=/^[0-9a-fA-F:.]+$/;function Ep(e){return Tp.test(e)?ap(`http://[${e}]`):!1}var em=F(`$ZodIPv6`,(e,t)=>{t.pattern??=hd,B.init(e,t),e._zod.check=n=>{Ep(n.value)||n.issues.push({code:`invalid_format`,format:`ipv6`,input:n.value,inst:e,continue:!t.abort})}}),tm=F(`$ZodCIDRv4`,(e,t)=>{t.pattern??=gd,B.init(e,t)});function nm(e){let t=e.split(`/`);if(t.length!==2)return!1;let[n,r]=t;if(!r)return!1;let i=Number(r);return`${i}`!==r||i<0||i>128?!1:Ep(n)}var rm=F(`$ZodCIDRv6`,(e,t)=>{t.pattern??=_d,B.init(e,t),e._zod.check=n=>{nm(n.value)||n.issues.push({code:`invalid_format`,format:`cidrv6`,input:n.value,inst:e,continue:!t.abort})}});function im(e){if(e===``)return!0;if(/\s/.test(e)||e.length%4!=0)return!1;try{return atob(e),!0}catch{return!1}}var am=/^[0-9a-zA-Z+/]*={0,2}$/,om=F(`$ZodBase64`,(e,t)=>{t.pattern??=am,B.init(e,t),e._zod.check=n=>{im(n.value)||n.issues.push({code:`invalid_format`,format:`base64`,input:n.value,inst:e,continue:!t.abort})}}),sm=/^[A-Za-z0-9_-]*$/;function cm(e){if(!sm.test(e))return!1;let t=e.replace(/[-_]/g,e=>e===`-`?`+`:`/`);return im(t.padEnd(Math.ceil(t.length/4)*4,`=`))}var lm=F(`$ZodBase64URL`,(e,t)=>{t.pattern??=sm,B.init(e,t),e._zod.check=n=>{cm(n.value)||n.issues.push({code:`invalid_format`,format:`base64url`,input:n.value,inst:e,continue:!t.abort})}}),um=F(`$ZodE164`,(e,t)=>{t.pattern??=xd,B.init(e,t)});function dm(e,t=null){try{let n=e.split(`.`);if(n.length!==3)return!1;let[r]=n;if(!r)return!1;let i=JSON.parse(atob(r));return!(`typ`in i&&i?.typ!==`JWT`||!i.alg||t&&(!(`alg`in i)||i.alg!==t))}catch{return!1}}var fm=F(`$ZodJWT`,(e,t)=>{B.init(e,t),e._zod.check=n=>{dm(n.value,t.alg)||n.issues.push({code:`invalid_format`,format:`jwt`,input:n.value,inst:e,continue:!t.abort})}}),pm=F(`$ZodNumber`,(e,t)=>{z.init(e,t),e._zod.pattern=tf,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}let i=n.value;if(typeof i==`number`&&!Number.isNaN(i)&&Number.isFinite(i))return n;let a=typeof i==`number`?Number.isNaN(i)?`NaN`:Number.isFinite(i)?void 0:String(i):void 0;return n.issues.push({expected:`number`,code:`invalid_type`,input:i,inst:e,...a?{received:a}:{}}),n}}),mm=F(`$ZodNumberFormat`,(e,t)=>{df.init(e,t),pm.init(e,t)}),hm=F(`$ZodBoolean`,(e,t)=>{z.init(e,t),e._zod.pattern=nf,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}let i=n.value;return typeof i==`boolean`||n.issues.push({expected:`boolean`,code:`invalid_type`,input:i,inst:e}),n}}),gm=F(`$ZodUnknown`,(e,t)=>{z.init(e,t),e._zod.parse=e=>e}),_m=F(`$ZodNever`,(e,t)=>{z.init(e,t),e._zod.parse=(t,n)=>(t.issues.push({expected:`never`,code:`invalid_type`,input:t.value,inst:e}),t)});function vm(e,t){let n=sl(e._zod.def.checks);if(!n.length)return;let r=Math.min(...n.map(e=>e[0])),i=e._zod.parse;e._zod.parse=(n,a)=>{let o=t(n.value);if(o>r&&!a?.skipChecks&&a?.direction!==`backward`){for(let[t,r]of sl(e._zod.def.checks))if(o>t&&r._zod.def.when(n)){let t=n.issues.length;return r._zod.check(n),n.issues[t].continue=!1,cl(n.issues,t,e),n}}return i(n,a)}}var ym=e=>Array.isArray(e)?e.length:-1;function bm(e,t,n){e.issues.length&&t.issues.push(...al(n,e.issues)),t.value[n]=e.value}var xm=F(`$ZodArray`,(e,t)=>{z.init(e,t);let n=I.memoizer;n?.attach(e),e._zod.parse=(r,i)=>{let a=r.value;if(!Array.isArray(a))return r.issues.push({expected:`array`,code:`invalid_type`,input:a,inst:e}),r;r.value=n?n.alloc(e,r,Array(a.length),i):Array(a.length);let o=[],s=i?.abortEarly;for(let e=0;e<a.length;e++){let n=a[e],c=t.element._zod.run({value:n,issues:[]},i);if(c instanceof Promise)o.push(c.then(t=>bm(t,r,e)));else if(bm(c,r,e),s&&c.issues.length!==0&&N(c))break}return o.length?Promise.all(o).then(()=>r):r},vm(e,ym)});function Sm(e,t,n,r,i,a){let o=n in r,s=a===`optional`;if(o||!s||i!==`optional`){if(e.issues.length){if(i!==void 0&&s&&!o)return;t.issues.push(...al(n,e.issues))}!o&&i===void 0?e.issues.length||t.issues.push({code:`invalid_type`,expected:`nonoptional`,input:void 0,path:[n]}):e.value===void 0?(o||i===`defaulted`&&!s)&&(t.value[n]=void 0):t.value[n]=e.value}}var Cm=[];function wm(e){let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),r=n.length?n:Cm,i=r.length?[...t,...r]:t;for(let t of i)if(!e.shape?.[t]?._zod?.traits?.has(`$ZodType`))throw Error(`Invalid element at key "${String(t)}": expected a Zod schema`);let a=function(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout===`optional`)}(e.shape);return{...e,allKeys:i,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(a)}}function Tm(e,t,n,r,i,a,o){let s=[],c=i.keySet,l=i.catchall._zod,u=l.def.type,d=l.optin,f=l.optout,p=0;for(let i in t){if(o&&n.issues.length!==p){if(N(n,p))break;p=n.issues.length}if(c.has(i))continue;if(i===`__proto__`){u===`never`&&s.push(i);continue}if(u===`never`){s.push(i);continue}let a=l.run({value:t[i],issues:[]},r);a instanceof Promise?e.push(a.then(e=>Sm(e,n,i,t,d,f))):Sm(a,n,i,t,d,f)}return s.length&&n.issues.push({code:`unrecognized_keys`,keys:s,input:t,inst:a,continue:!0}),e.length?Promise.all(e).then(()=>n):n}var Em=F(`$ZodObject`,(e,t)=>{z.init(e,t);let n=Object.getOwnPropertyDescriptor(t,`shape`),r=n?.get?n.get.raw:t.shape??{};if(r){let e=()=>{let n={...r};return Object.defineProperty(t,"shape",{value:n}),e.raw=n,n};e.raw=r,Object.defineProperty(t,"shape",{get:e})}let i=rc(()=>wm(t));P(e,`propValues`,e=>{let t=e.def.shape,n={};for(let e in t){let r=t[e]._zod;if(r.values){Object.prototype.hasOwnProperty.call(n,e)||ac(n,e,new Set);for(let t of r.values)n[e].add(t);r.optin!==void 0&&n[e].add(void 0)}}return n});let a=pc,o=t.catchall,s,c=I.memoizer;c?.attach(e),e._zod.parse=(t,n)=>{s??=i.value;let r=t.value;if(!a(r))return t.issues.push({expected:`object`,code:`invalid_type`,input:r,inst:e}),t;t.value=c?c.alloc(e,t,{},n):{};let l=[],u=s.shape,d=n?.abortEarly,f=t.issues.length;for(let e of s.allKeys){if(d&&t.issues.length!==f){if(N(t,f))break;f=t.issues.length}if(e===`__proto__`)continue;let i=u[e],a=i._zod.optin,o=i._zod.optout,s=i._zod.run({value:r[e],issues:[]},n);s instanceof Promise?l.push(s.then(n=>Sm(n,t,e,r,a,o))):Sm(s,t,e,r,a,o)}return o?Tm(l,r,t,n,i.value,e,d===!0):l.length?Promise.all(l).then(()=>t):t}}),eh=F(`$ZodObjectJIT`,(e,t)=>{Em.init(e,t);let n=e._zod.parse,r=rc(()=>wm(t)),i=I.memoizer,a=t=>{let n=r.value,a=n.symbolKeys,o=new Cf([`payload`,`ctx`],{shape:t,inst:e,memo:i,syms:a}),s=e=>`shape[${e}]._zod.run({ value: input[${e}], issues: [] }, ctx)`,c=(e,t)=>`
          let ${e}_ab = false;
          for (let i = 0; i < ${e}.issues.length; i++) {
            const iss = ${e}.issues[i];
            iss.path = iss.path ? [${t}, ...iss.path] : [${t}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${e}_ab = true;
          }
          if (${e}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;o.write(`const input = payload.value;`);let l=Object.create(null),u=0;for(let e of n.allKeys)l[e]=`key_${u++}`;o.write(i?`const newResult = memo.alloc(inst, payload, {}, ctx);`:`const newResult = {};`);for(let e of n.allKeys){if(e===`__proto__`)continue;let n=l[e],r=typeof e==`symbol`?`syms[${a.indexOf(e)}]`:dc(e),i=`${r} in input`,u=t[e],d=u?._zod?.optin,f=d!==void 0,p=u?._zod?.optout===`optional`;if(o.write(`const ${n} = ${s(r)};`),f&&p){let e=d===`optional`?`${n}_present`:`${n}.value !== undefined || ${n}_present`;o.write(`
        const ${n}_present = ${i};
        if (!${n}.issues.length || ${n}_present) {
          if (${n}.issues.length) {${c(n,r)}
          }

          if (${e}) {
            newResult[${r}] = ${n}.value;
          }
        }

      `)}else f?(o.write(`
        if (${n}.issues.length) {${c(n,r)}
        }
      `),d===`defaulted`?o.write(`newResult[${r}] = ${n}.value;`):o.write(`
        if (${n}.value !== undefined || ${i}) {
          newResult[${r}] = ${n}.value;
        }
      `)):o.write(`
        const ${n}_present = ${i};
        if (${n}.issues.length) {${c(n,r)}
        }
        if (!${n}_present && !${n}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${r}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${n}_present) {
          newResult[${r}] = ${n}.value;
        }

      `)}return o.write(`payload.value = newResult;`),o.write(`return payload;`),o.compile()},o,s=pc,c=!I.jitless,l=c&&mc.value,u=t.catchall,d;e._zod.parse=(i,f)=>{d??=r.value;let p=i.value;return s(p)?c&&l&&f?.async===!1&&f.jitless!==!0?(o||=a(t.shape),i=o(i,f),u?Tm([],p,i,f,d,e,f?.abortEarly===!0):i):n(i,f):(i.issues.push({expected:`object`,code:`invalid_type`,input:p,inst:e}),i)}});function th(e,t,n,r){for(let n of e)if(n.issues.length===0)return t.value=n.value,t;let i=e.filter(e=>!N(e));return i.length===1?(t.value=i[0].value,i[0]):(t.issues.push({code:`invalid_union`,input:t.value,inst:n,errors:e.map(e=>e.issues.map(e=>ll(e,r,L())))}),t)}var nh=F(`$ZodUnion`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.options.some(e=>e._zod.optin===`defaulted`)?`defaulted`:e.def.options.some(e=>e._zod.optin!==void 0)?`optional`:void 0),P(e,`optout`,e=>e.def.options.some(e=>e._zod.optout===`optional`)?`optional`:void 0),P(e,`values`,e=>{if(e.def.options.every(e=>e._zod.values))return new Set(e.def.options.flatMap(e=>Array.from(e._zod.values)))}),P(e,`pattern`,e=>{if(e.def.options.every(e=>e._zod.pattern)){let t=e.def.options.map(e=>e._zod.pattern);return RegExp(`^(${t.map(e=>ic(e.source)).join(`|`)})$`)}});let n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(r,i)=>{if(n)return n(r,i);let a=!1,o=[];for(let e of t.options){let t=e._zod.run({value:r.value,issues:[]},i);if(t instanceof Promise)o.push(t),a=!0;else{if(t.issues.length===0)return t;o.push(t)}}return a?Promise.all(o).then(t=>th(t,r,e,i)):th(o,r,e,i)}}),rh=F(`$ZodIntersection`,(e,t)=>{z.init(e,t),e._zod.parse=(e,n)=>{let r=e.value,i=t.left._zod.run({value:r,issues:[]},n),a=t.right._zod.run({value:r,issues:[]},n);return i instanceof Promise||a instanceof Promise?Promise.all([i,a]).then(([t,n])=>ah(e,t,n)):ah(e,i,a)}});function ih(e,t){if(e===t||e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(hc(e)&&hc(t)){let n=Object.keys(t),r=Object.keys(e).filter(e=>n.indexOf(e)!==-1),i={...e,...t};Object.prototype.hasOwnProperty.call(i,`__proto__`)&&delete i.__proto__;for(let n of r){if(n===`__proto__`)continue;let r=ih(e[n],t[n]);if(!r.valid)return{valid:!1,mergeErrorPath:[n,...r.mergeErrorPath]};i[n]=r.data}return{valid:!0,data:i}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let n=[];for(let r=0;r<e.length;r++){let i=ih(e[r],t[r]);if(!i.valid)return{valid:!1,mergeErrorPath:[r,...i.mergeErrorPath]};n.push(i.data)}return{valid:!0,data:n}}return{valid:!1,mergeErrorPath:[]}}function ah(e,t,n){let r=new Map,i,a=new Map,o=(e,t)=>{let n;if(e.code===`unrecognized_keys`&&!e.path?.length)i??=e,n=e.keys;else if(e.code===`invalid_key`&&e.origin===`record`&&e.path?.length===1){let t=String(e.path[0]);a.has(t)||a.set(t,e),n=[t]}else return!1;for(let e of n)r.has(e)||r.set(e,{}),r.get(e)[t]=!0;return!0};for(let n of t.issues)o(n,`l`)||e.issues.push(n);for(let t of n.issues)o(t,`r`)||e.issues.push(t);let s=[...r].filter(([,e])=>e.l&&e.r).map(([e])=>e);if(s.length){let t=i?s.filter(e=>i.keys.includes(e)):[];t.length&&e.issues.push({...i,keys:t});for(let n of s)!t.includes(n)&&a.has(n)&&e.issues.push(a.get(n))}let c=ih(t.value,n.value);if(!c.valid){if(N(e))return e;throw Error(`Unmergable intersection. Error path: ${JSON.stringify(c.mergeErrorPath)}`)}return e.value=c.data,e}var oh=F(`$ZodRecord`,(e,t)=>{z.init(e,t);let n=I.memoizer;n?.attach(e),e._zod.parse=(r,i)=>{let a=r.value;if(!hc(a))return r.issues.push({expected:`record`,code:`invalid_type`,input:a,inst:e}),r;let o=[],s=t.keyType._zod.values;if(s&&!t.partial){r.value=n?n.alloc(e,r,{},i):{};let c=new Set,l;for(let n of s)if(typeof n==`string`||typeof n==`number`||typeof n==`symbol`){if(c.add(typeof n==`number`?n.toString():n),n===`__proto__`)continue;let s=t.keyType._zod.run({value:n,issues:[]},i);if(s instanceof Promise)throw Error(`Async schemas not supported in object keys currently`);if(s.issues.length){r.issues.push({code:`invalid_key`,origin:`record`,issues:s.issues.map(e=>ll(e,i,L())),input:n,path:[n],inst:e});continue}let l=s.value;if(l===`__proto__`)continue;let u=t.valueType._zod.run({value:a[n],issues:[]},i);u instanceof Promise?o.push(u.then(e=>{e.issues.length&&r.issues.push(...al(n,e.issues)),r.value[l]=e.value})):(u.issues.length&&r.issues.push(...al(n,u.issues)),r.value[l]=u.value)}for(let e in a)if(!c.has(e)){if(t.mode===`loose`){if(e===`__proto__`)continue;r.value[e]=a[e]}else(l??=[]).push(e)}l&&l.length>0&&r.issues.push({code:`unrecognized_keys`,input:a,inst:e,keys:l,continue:!0})}else{r.value=n?n.alloc(e,r,{},i):{};let c;for(let n of Reflect.ownKeys(a)){if(n===`__proto__`||!Object.prototype.propertyIsEnumerable.call(a,n))continue;let l=t.keyType._zod.run({value:n,issues:[]},i);if(l instanceof Promise)throw Error(`Async schemas not supported in object keys currently`);if(typeof n==`string`&&tf.test(n)&&l.issues.length){let e=t.keyType._zod.run({value:Number(n),issues:[]},i);if(e instanceof Promise)throw Error(`Async schemas not supported in object keys currently`);e.issues.length===0&&(l=e)}if(l.issues.length){t.mode===`loose`?r.value[n]=a[n]:s?(c??=[]).push(n):r.issues.push({code:`invalid_key`,origin:`record`,issues:l.issues.map(e=>ll(e,i,L())),input:n,path:[n],inst:e});continue}let u=l.value;if(u===`__proto__`)continue;let d=t.valueType._zod.run({value:a[n],issues:[]},i);d instanceof Promise?o.push(d.then(e=>{e.issues.length&&r.issues.push(...al(n,e.issues)),r.value[u]=e.value})):(d.issues.length&&r.issues.push(...al(n,d.issues)),r.value[u]=d.value)}c&&c.length>0&&r.issues.push({code:`unrecognized_keys`,input:a,inst:e,keys:c,continue:!0})}return o.length?Promise.all(o).then(()=>r):r}}),sh=F(`$ZodEnum`,(e,t)=>{z.init(e,t);let n=Es(t.entries),r=new Set(n);e._zod.values=r,P(e,`pattern`,e=>{let t=Es(e.def.entries).filter(e=>_c.has(typeof e));return RegExp(t.length?`^(${t.map(e=>vc(e.toString())).join(`|`)})$`:`^[^\\s\\S]$`)}),e._zod.parse=(t,i)=>{let a=t.value;return r.has(a)||t.issues.push({code:`invalid_value`,values:n,input:a,inst:e}),t}}),ch=F(`$ZodTransform`,(e,t)=>{z.init(e,t),e._zod.optin=`optional`,I.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction===`backward`)throw new ru(e.constructor.name);let i=t.transform(n.value,n);if(r.async)return(i instanceof Promise?i:Promise.resolve(i)).then(e=>(n.value=e,n));if(i instanceof Promise)throw new nu;return n.value=i,n}});function lh(e,t){return e.value=t.issues.length?void 0:t.value,e}var uh=F(`$ZodOptional`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.innerType._zod.optin===`defaulted`?`defaulted`:`optional`),e._zod.optout=`optional`,P(e,`values`,e=>{let t=e.def.innerType._zod.values;return t?new Set([...t,void 0]):void 0}),P(e,`pattern`,e=>{let t=e.def.innerType._zod.pattern;return t?RegExp(`^(${ic(t.source)})?$`):void 0}),e._zod.parse=(e,n)=>{if(e.value===void 0){if(t.innerType._zod.optin!==`defaulted`)return e;let r=t.innerType._zod.run({value:e.value,issues:[]},n);return r instanceof Promise?r.then(t=>lh(e,t)):lh(e,r)}return t.innerType._zod.run(e,n)}}),dh=F(`$ZodExactOptional`,(e,t)=>{uh.init(e,t),P(e,`values`,e=>e.def.innerType._zod.values),P(e,`pattern`,e=>e.def.innerType._zod.pattern),e._zod.parse=(e,n)=>t.innerType._zod.run(e,n)}),fh=F(`$ZodNullable`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.innerType._zod.optin),P(e,`optout`,e=>e.def.innerType._zod.optout),P(e,`pattern`,e=>{let t=e.def.innerType._zod.pattern;return t?RegExp(`^(${ic(t.source)}|null)$`):void 0}),P(e,`values`,e=>e.def.innerType._zod.values?new Set([...e.def.innerType._zod.values,null]):void 0),e._zod.parse=(e,n)=>e.value===null?e:t.innerType._zod.run(e,n)}),ph=F(`$ZodDefault`,(e,t)=>{z.init(e,t),e._zod.optin=`defaulted`,P(e,`values`,e=>e.def.innerType._zod.values),e._zod.parse=(e,n)=>{if(n.direction===`backward`)return t.innerType._zod.run(e,n);if(e.value===void 0)return e.value=t.defaultValue,e;let r=t.innerType._zod.run(e,n);return r instanceof Promise?r.then(e=>mh(e,t)):mh(r,t)}});function mh(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var hh=F(`$ZodPrefault`,(e,t)=>{z.init(e,t),e._zod.optin=`defaulted`,P(e,`values`,e=>e.def.innerType._zod.values),e._zod.parse=(e,n)=>(n.direction===`backward`||e.value===void 0&&(e.value=t.defaultValue),t.innerType._zod.run(e,n))}),gh=F(`$ZodNonOptional`,(e,t)=>{z.init(e,t),P(e,`values`,e=>{let t=e.def.innerType._zod.values;return t?new Set([...t].filter(e=>e!==void 0)):void 0}),e._zod.parse=(n,r)=>{let i=t.innerType._zod.run(n,r);return i instanceof Promise?i.then(t=>_h(t,e)):_h(i,e)}});function _h(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:`invalid_type`,expected:`nonoptional`,input:e.value,inst:t}),e}function vh(e,t,n,r){return t.issues.length?(e.value=n.catchValue({...t,value:e.value,error:{issues:t.issues.map(e=>ll(e,r,L()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var yh=F(`$ZodCatch`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.innerType._zod.optin===`defaulted`?`defaulted`:`optional`),P(e,`optout`,e=>e.def.innerType._zod.optout),P(e,`values`,e=>e.def.innerType._zod.values),e._zod.parse=(e,n)=>{if(n.direction===`backward`)return t.innerType._zod.run(e,n);let r=t.innerType._zod.run({value:e.value,issues:[]},n);return r instanceof Promise?r.then(r=>vh(e,r,t,n)):vh(e,r,t,n)}}),bh=F(`$ZodPipe`,(e,t)=>{z.init(e,t),P(e,`values`,e=>e.def.in._zod.values),P(e,`optin`,e=>e.def.in._zod.optin),P(e,`optout`,e=>e.def.out._zod.optout),P(e,`propValues`,e=>e.def.in._zod.propValues),e._zod.parse=(e,n)=>{if(n.direction===`backward`){let r=t.out._zod.run(e,n);return r instanceof Promise?r.then(e=>xh(e,t.in,n)):xh(r,t.in,n)}let r=t.in._zod.run(e,n);return r instanceof Promise?r.then(e=>xh(e,t.out,n)):xh(r,t.out,n)}});function xh(e,t,n){return e.issues.some(e=>e.code!==`unrecognized_keys`)?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}var Sh=F(`$ZodReadonly`,(e,t)=>{z.init(e,t),P(e,`propValues`,e=>e.def.innerType._zod.propValues),P(e,`values`,e=>e.def.innerType._zod.values),P(e,`optin`,e=>e.def.innerType?._zod?.optin),P(e,`optout`,e=>e.def.innerType?._zod?.optout),e._zod.parse=(e,n)=>{if(n.direction===`backward`)return t.innerType._zod.run(e,n);let r=t.innerType._zod.run(e,n);return r instanceof Promise?r.then(Ch):Ch(r)}});function Ch(e){return e.memo||(e.value=Object.freeze(e.value)),e}var wh=F(`$ZodCustom`,(e,t)=>{R.init(e,t),z.init(e,t),e._zod.parse=(e,t)=>e,e._zod.check=n=>{let r=n.value,i=t.fn(r);if(i instanceof Promise)return i.then(t=>Th(t,n,r,e));Th(i,n,r,e)}});function Th(e,t,n,r){if(!e){let e={code:`custom`,input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(e.params=r._zod.def.params),t.issues.push(ml(e))}}var Eh=class extends Error{constructor(){super(`Cannot parse a reference cycle that closes through a transform`),this.name=`ZodCyclicError`}},eg=`~memo`,tg=[];function ng(e){return typeof e==`object`&&!!e}function rg(e){return e.map(e=>e.path?{...e,path:e.path.slice()}:{...e})}var ig=new WeakMap,ag=0,og=1,sg=2;function cg(e,t,n){let r=ig.get(e);if(r!==void 0)return r?sg:ag;if(t.has(e))return sg;t.add(e);let i=ag,a=e=>{if(i!==sg&&e?._zod){let r=cg(e,t,n);r>i&&(i=r)}},o=(e,r)=>{let i=ag;for(let a of Reflect.ownKeys(e)){let o=Object.getOwnPropertyDescriptor(e,a);if(r&&!o.enumerable)continue;let s=o.get?og:o.value?._zod?cg(o.value,t,n):ag;s>i&&(i=s)}return i},s=e=>{e>i&&(i=e)},c=e._zod.def;switch(c.type){case`object`:{let e=oc(c);s(e?o(e,!0):og),a(c.catchall);break}case`array`:a(c.element);break;case`tuple`:for(let e of c.items)a(e);a(c.rest);break;case`record`:case`map`:a(c.keyType),a(c.valueType);break;case`set`:a(c.valueType);break;case`union`:for(let e of c.options)a(e);break;case`intersection`:a(c.left),a(c.right);break;case`optional`:case`nullable`:case`default`:case`prefault`:case`catch`:case`readonly`:case`nonoptional`:case`promise`:case`success`:a(c.innerType);break;case`pipe`:a(c.in),a(c.out);break;case`function`:a(c.input),a(c.output);break;case`lazy`:{let r=c._cachedInner??(n?e._zod.innerType:void 0);s(r?cg(r,t,!1):og);break}case`template_literal`:case`string`:case`number`:case`int`:case`boolean`:case`bigint`:case`symbol`:case`undefined`:case`null`:case`void`:case`never`:case`any`:case`unknown`:case`date`:case`nan`:case`enum`:case`literal`:case`file`:case`transform`:case`custom`:break;default:for(let e in c){let t=Object.getOwnPropertyDescriptor(c,e);if(!t||t.get)continue;let n=t.value;if(n&&typeof n==`object`){if(n._zod)a(n);else if(Array.isArray(n))for(let e of n)a(e)}}}return t.delete(e),function(e,t){return t!==og&&ig.set(e,t===sg),t}(e,i)}var lg,ug=[],dg={alloc(e,t,n){let r=lg;if(!r)return n;lg=void 0;let i={value:n,issues:null};return r.set(t.value,i),ug.push(i),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let t=e._zod.parse,n=(e,n)=>{if(n.direction!==`backward`&&function(e,t){let n=e[eg]?.backEdges;return n!==void 0&&ng(t)&&n.has(t)}(n,e.value))throw new Eh;return t(e,n)};e._zod.parse=n,e._zod.run===t&&(e._zod.run=n)})},attach(e){var t;let n,r=!1,i,a;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let t=e._zod.parse,o=(s,c)=>{if(n===void 0){let i=cg(e,new Set,!1);if(i===ag)return e._zod.parse=t,e._zod.run===o&&(e._zod.run=t),t(s,c);i===sg||r?n=!0:r=!0}let l=s.value;if(!ng(l))return t(s,c);let u=c[eg],d;u||(u={buckets:new WeakMap,backEdges:void 0},c[eg]=u),i===c?d=a:(d=function(e,t){let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}(u,e),i=c,a=d);let f=d.get(l);if(f)return s.value=f.value,f.issues?f.issues.length&&s.issues.push(...rg(f.issues)):(s.memo=!0,u.backEdges??(u.backEdges=new WeakSet),u.backEdges.add(f.value)),s;lg=d;let p=ug.length,m=t(s,c);lg=void 0;let ee=ug.length>p?ug.pop():void 0;return m instanceof Promise?m.then(e=>(ee&&(ee.issues=e.issues.length?rg(e.issues):tg),e)):(ee&&(ee.issues=m.issues.length?rg(m.issues):tg),m)};e._zod.parse=o,e._zod.run===t&&(e._zod.run=o)})}},fg=()=>{let e={string:{unit:`characters`,verb:`to have`},file:{unit:`bytes`,verb:`to have`},array:{unit:`items`,verb:`to have`},set:{unit:`items`,verb:`to have`},map:{unit:`entries`,verb:`to have`}};function t(t){return e[t]??null}let n={regex:`input`,email:`email address`,url:`URL`,emoji:`emoji`,uuid:`UUID`,uuidv4:`UUIDv4`,uuidv6:`UUIDv6`,nanoid:`nanoid`,guid:`GUID`,cuid:`cuid`,cuid2:`cuid2`,ulid:`ULID`,xid:`XID`,ksuid:`KSUID`,datetime:`ISO datetime`,date:`ISO date`,time:`ISO time`,duration:`ISO duration`,ipv4:`IPv4 address`,ipv6:`IPv6 address`,mac:`MAC address`,cidrv4:`IPv4 range`,cidrv6:`IPv6 range`,base64:`base64-encoded string`,base64url:`base64url-encoded string`,json_string:`JSON string`,e164:`E.164 number`,currency_code:`currency code`,credit_card:`credit card number`,iban:`IBAN`,jwt:`JWT`,template_literal:`input`},r={nan:`NaN`};function i(e,t){return e===`number`&&typeof t==`number`&&!Number.isFinite(t)?String(t):r[e]??e}return e=>{switch(e.code){case`invalid_type`:return`Invalid input: expected ${i(e.expected)}, received ${i(pl(e.input),e.input)}`;case`invalid_value`:return e.values.length===1?`Invalid input: expected ${bc(e.values[0])}`:`Invalid option: expected one of ${ec(e.values,`|`)}`;case`too_big`:{let n=e.exact?`exactly `:e.inclusive?`<=`:`<`,r=t(e.origin);return r?`Too big: expected ${e.origin??`value`} to have ${n}${e.maximum.toString()} ${r.unit??`elements`}`:`Too big: expected ${e.origin??`value`} to be ${n}${e.maximum.toString()}`}case`too_small`:{let n=e.exact?`exactly `:e.inclusive?`>=`:`>`,r=t(e.origin);return r?`Too small: expected ${e.origin} to have ${n}${e.minimum.toString()} ${r.unit}`:`Too small: expected ${e.origin} to be ${n}${e.minimum.toString()}`}case`invalid_format`:{let t=e;return t.format===`starts_with`?`Invalid string: must start with "${t.prefix}"`:t.format===`ends_with`?`Invalid string: must end with "${t.suffix}"`:t.format===`includes`?`Invalid string: must include "${t.includes}"`:t.format===`regex`?`Invalid string: must match pattern ${t.pattern}`:`Invalid ${n[t.format]??e.format}`}case`not_multiple_of`:return`Invalid number: must be a multiple of ${e.divisor}`;case`unrecognized_keys`:return`Unrecognized key${e.keys.length>1?`s`:``}: ${ec(e.keys,`, `)}`;case`invalid_key`:return`Invalid key in ${e.origin}`;case`invalid_union`:return e.options&&Array.isArray(e.options)&&e.options.length>0?`Invalid discriminator value. Expected ${e.options.map(e=>`'${e}'`).join(` | `)}`:e.inclusive===!1?`Invalid input: more than one option matched`:`Invalid input`;case`invalid_element`:return`Invalid value in ${e.origin}`;default:return`Invalid input`}}},pg,mg=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(e,...t){let n=t[0];return this._map.set(e,n),n&&typeof n==`object`&&`id`in n&&this._idmap.set(n.id,e),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(e){let t=this._map.get(e);return t&&typeof t==`object`&&`id`in t&&this._idmap.delete(t.id),this._map.delete(e),this}get(e){let t=e._zod.parent;if(t){let n={...this.get(t)??{}};delete n.id;let r={...n,...this._map.get(e)};return Object.keys(r).length?r:void 0}return this._map.get(e)}has(e){return this._map.has(e)}};(pg=globalThis).__zod_globalRegistry??(pg.__zod_globalRegistry=new mg);var hg=globalThis.__zod_globalRegistry;function gg(e,t){return new cf({check:`less_than`,...M(t),value:e,inclusive:!1})}function _g(e,t){return new cf({check:`less_than`,...M(t),value:e,inclusive:!0})}function vg(e,t){return new lf({check:`greater_than`,...M(t),value:e,inclusive:!1})}function yg(e,t){return new lf({check:`greater_than`,...M(t),value:e,inclusive:!0})}function bg(e,t){return new uf({check:`multiple_of`,...M(t),value:e})}function xg(e,t){return new ff({check:`max_length`,...M(t),maximum:e})}function Sg(e,t){return new pf({check:`min_length`,...M(t),minimum:e})}function Cg(e,t){return new mf({check:`length_equals`,...M(t),length:e})}function wg(e){return new Sf({check:`overwrite`,tx:e})}function Tg(e,t){let n=function(e,t){let n=new R({check:`custom`,...M(t)});return n._zod.check=e,n}(t=>(t.addIssue=e=>{if(typeof e==`string`)t.issues.push(ml(e,t.value,n._zod.def));else{let r=e;r.fatal&&(r.continue=!1),r.code??=`custom`,`input`in r||(r.input=t.value),r.inst??=n,r.continue??=!n._zod.def.abort,t.issues.push(ml(r))}},e(t.value,t)),t);return n}function Eg(e,...t){for(let n of t)for(let t of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,t)&&ac(e,t,n[t]);return e}function e_(e){let t=e?.target??`draft-2020-12`;return t===`draft-4`&&(t=`draft-04`),t===`draft-7`&&(t=`draft-07`),{processors:e.processors??{},metadataRegistry:e?.metadata??hg,target:t,unrepresentable:e?.unrepresentable??`throw`,override:e?.override??(()=>{}),io:e?.io??`output`,counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??`ref`,reused:e?.reused??`inline`,intersections:[],deferred:[],external:e?.external??void 0}}function t_(e,t,n,r,i){let a=typeof t.unrepresentable==`function`?t.unrepresentable({zodSchema:e,path:r.path,message:i}):t.unrepresentable;if(a===`any`)return!1;if(a===void 0||a===`throw`)throw Error(i);return Object.assign(n,a),!0}function V(e,t,n={path:[],schemaPath:[]}){var r;let i=e._zod.def,a=t.seen.get(e);if(a)return a.count++,n.schemaPath.includes(e)&&(a.cycle=n.path),a.schema;let o={schema:{},count:1,cycle:void 0,path:n.path};t.seen.set(e,o),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let s=e._zod.toJSONSchema?.();if(s)o.schema=s;else{let r={...n,schemaPath:[...n.schemaPath,e],path:n.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,o.schema,r);else{let n=o.schema,a=t.processors[i.type];if(!a)throw Error(`[toJSONSchema]: Non-representable type encountered: ${i.type}`);a(e,t,n,r)}let a=e._zod.parent;a&&(o.ref||=a,V(a,t,r),t.seen.get(a).isParent=!0)}let c=t.metadataRegistry.get(e);return c&&Eg(o.schema,c),t.io===`input`&&H(e)&&(delete o.schema.examples,delete o.schema.default),t.io===`input`&&`_prefault`in o.schema&&((r=o.schema).default??(r.default=o.schema._prefault)),delete o.schema._prefault,t.seen.get(e).schema}function n_(e){return e.replace(/~/g,`~0`).replace(/\//g,`~1`)}function r_(e,t){let n=e.seen.get(t);if(!n)throw Error(`Unprocessed schema. This is a bug in Zod.`);if(e.external&&e.sharedDefsExtractedFor===e.external)return;let r=new Map;for(let t of e.seen.entries()){let n=e.metadataRegistry.get(t[0])?.id;if(n){let e=r.get(n);if(e&&e!==t[0])throw Error(`Duplicate schema id "${n}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);r.set(n,t[0])}}let i=t=>{let r=e.target===`draft-2020-12`?`$defs`:`definitions`;if(e.external){let n=e.external.registry.get(t[0])?.id,i=e.external.uri??(e=>e);if(n)return{ref:i(n)};let a=t[1].defId??t[1].schema.id??`schema${e.counter++}`;return t[1].defId=a,{defId:a,ref:`${i(`__shared`)}#/${r}/${n_(a)}`}}let i=`#/${r}/`;if(t[1]===n&&!t[1].schema.id)return{ref:`#`};let a=t[1].schema.id??`__schema${e.counter++}`;return{defId:a,ref:i+n_(a)}},a=e=>{if(e[1].schema.$ref)return;let t=e[1],{ref:n,defId:r}=i(e);t.def={...t.schema},r&&(t.defId=r);let a=t.schema;for(let e in a)delete a[e];a.$ref=n};if(e.cycles===`throw`)for(let t of e.seen.entries()){let e=t[1];if(e.cycle)throw Error(`Cycle detected: #/${e.cycle?.join(`/`)}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let n of e.seen.entries()){let r=n[1];if(t===n[0])a(n);else{if(e.external){let r=e.external.registry.get(n[0])?.id;if(t!==n[0]&&r){a(n);continue}}(e.metadataRegistry.get(n[0])?.id||r.cycle||r.count>1&&e.reused===`ref`)&&a(n)}}e.external&&(e.sharedDefsExtractedFor=e.external)}function i_(e){let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let n=[];for(let e of t){if(!e||typeof e!=`object`)return;i_(e);let t=Object.keys(e);if(t.length!==1||t[0]!==`type`)return;let r=e.type;for(let e of Array.isArray(r)?r:[r]){if(typeof e!=`string`)return;n.includes(e)||n.push(e)}}delete e.anyOf,e.type=n.length===1?n[0]:n}var a_=new Set([`type`,`properties`,`required`,`additionalProperties`]),o_=[`oneOf`,`anyOf`];function s_(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!=`object`||!t?null:Object.keys(t).length?t:null}function c_(e){let t=[];for(let n of e){if(typeof n!=`object`||n.type!==`object`)return null;for(let e in n)if(!a_.has(e))return null;t.push(n)}let n={},r=new Set;for(let e of t){for(let r in e.properties){if(Object.prototype.hasOwnProperty.call(n,r))continue;let e=[];for(let n of t){let t=n.properties?.[r]??s_(n);t!=null&&(e.some(e=>JSON.stringify(e)===JSON.stringify(t))||e.push(t))}ac(n,r,e.length===1?e[0]:c_(e)??{allOf:e})}for(let t of e.required??[])r.add(t)}let i={type:`object`,properties:n};if(r.size&&(i.required=[...r]),t.every(e=>e.additionalProperties===!1))i.additionalProperties=!1;else{let e=[];for(let n of t){let t=s_(n);t&&!e.some(e=>JSON.stringify(e)===JSON.stringify(t))&&e.push(t)}e.length===1?i.additionalProperties=e[0]:e.length>1&&(i.additionalProperties={allOf:e})}return i}function l_(e){let t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(let t of a_)if(t in e)return;let n=t.filter(e=>o_.some(t=>Array.isArray(e[t]))),r=null;if(!n.length)r=c_(t);else{let e=n[0],i=o_.find(t=>Array.isArray(e[t]));if(Object.keys(e).length!==1)return;let a=t.filter(t=>t!==e),o=e[i].map(e=>c_([...a,e]));if(o.some(e=>!e))return;r={[i]:o}}r&&(delete e.allOf,Eg(e,r))}function u_(e,t){let n=e.seen.get(t);if(!n)throw Error(`Unprocessed schema. This is a bug in Zod.`);let r=t=>{let n=e.seen.get(t);if(n.ref===null)return;let i=n.def??n.schema,a={...i},o=n.ref;if(n.ref=null,o){r(o);let n=e.seen.get(o),s=n.schema;if(s.$ref&&(e.target===`draft-07`||e.target===`draft-04`||e.target===`openapi-3.0`)?(i.allOf=i.allOf??[],i.allOf.push(s)):Eg(i,s),Eg(i,a),t._zod.parent===o)for(let e in i)e!==`$ref`&&e!==`allOf`&&(e in a||delete i[e]);if(s.$ref&&n.def)for(let e in i)e!==`$ref`&&e!==`allOf`&&e in n.def&&JSON.stringify(i[e])===JSON.stringify(n.def[e])&&delete i[e]}let s=t._zod.parent;if(s&&s!==o){r(s);let t=e.seen.get(s);if(t?.schema.$ref&&(i.$ref=t.schema.$ref,t.def))for(let e in i)e!==`$ref`&&e!==`allOf`&&e in t.def&&JSON.stringify(i[e])===JSON.stringify(t.def[e])&&delete i[e]}e.override({zodSchema:t,jsonSchema:i,path:n.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(let t of[...e.seen.entries()].reverse())r(t[0]);if(e.target!==`openapi-3.0`)for(let t of e.seen.entries())i_(t[1].def??t[1].schema);for(let t of e.deferred)t();if(e.intersections.length){let t=new Map;for(let n of e.seen.values())for(let e of[n.schema,n.def]){let n=e?.allOf;if(!Array.isArray(n))continue;let r=t.get(n);r?r.push(e):t.set(n,[e])}for(let n of e.intersections)for(let e of t.get(n)??[])l_(e)}}let i={};if(e.target===`draft-2020-12`?i.$schema=`https://json-schema.org/draft/2020-12/schema`:e.target===`draft-07`?i.$schema=`http://json-schema.org/draft-07/schema#`:e.target===`draft-04`?i.$schema=`http://json-schema.org/draft-04/schema#`:e.target,e.external?.uri){let n=e.external.registry.get(t)?.id;if(!n)throw Error("Schema is missing an `id` property");i.$id=e.external.uri(n)}Eg(i,n.defId?n.schema:n.def??n.schema);let a=e.metadataRegistry.get(t)?.id;a!==void 0&&i.id===a&&delete i.id;let o=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(let t of e.seen.entries()){let e=t[1];e.def&&e.defId&&(e.def.id===e.defId&&delete e.def.id,ac(o,e.defId,e.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(o).length>0&&(e.target===`draft-2020-12`?i.$defs=o:i.definitions=o);try{let n=JSON.parse(JSON.stringify(i));return Object.defineProperty(n,"~standard",{value:{...t[`~standard`],jsonSchema:{input:f_(t,`input`,e.processors),output:f_(t,`output`,e.processors)}},enumerable:!1,writable:!1}),n}catch{throw Error(`Error converting schema to JSON.`)}}function H(e,t){let n=t??{seen:new Set};if(n.seen.has(e))return!1;n.seen.add(e);let r=e._zod.def;if(r.type===`transform`)return!0;if(r.type===`array`)return H(r.element,n);if(r.type===`set`)return H(r.valueType,n);if(r.type===`lazy`)return H(r.getter(),n);if(r.type===`promise`||r.type===`optional`||r.type===`nonoptional`||r.type===`nullable`||r.type===`readonly`||r.type==="default"||r.type===`prefault`||r.type===`catch`)return H(r.innerType,n);if(r.type===`intersection`)return H(r.left,n)||H(r.right,n);if(r.type===`record`||r.type===`map`)return H(r.keyType,n)||H(r.valueType,n);if(r.type===`pipe`)return e._zod.traits.has(`$ZodCodec`)?!0:H(r.in,n)||H(r.out,n);if(r.type===`object`){for(let e in r.shape)if(H(r.shape[e],n))return!0;return!1}if(r.type===`union`){for(let e of r.options)if(H(e,n))return!0;return!1}if(r.type===`tuple`){for(let e of r.items)if(H(e,n))return!0;return!!(r.rest&&H(r.rest,n))}return!1}var d_=(e,t={})=>n=>{let r=e_({...n,processors:t});return V(e,r),r_(r,e),u_(r,e)},f_=(e,t,n={})=>r=>{let{libraryOptions:i,target:a}=r??{},o=e_({...i??{},target:a,io:t,processors:n});return V(e,o),r_(o,e),u_(o,e)},p_=(e,t,n)=>{(e[t]===void 0||n>e[t])&&(e[t]=n)},m_=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},h_=(e,t)=>{p_(e,`minimum`,t),m_(e,`maximum`,t)},g_=(e,t)=>{e.multipleOf??=[],e.multipleOf.includes(t)||e.multipleOf.push(t)},__=(e,t)=>{e.patterns??=new Set,e.patterns.add(t)},v_=(e,t)=>{e.mime=e.mime?e.mime.filter(e=>t.includes(e)):[...t]},y_=(e,t)=>{e.format=t,t.includes(`int`)&&(e.isInt=!0)},b_=(e,t)=>p_(e,`minimum`,t.minimum),x_=(e,t)=>m_(e,`maximum`,t.maximum),S_=e=>(t,n)=>{y_(t,n.format);let[r,i]=e[n.format];p_(t,`minimum`,r),m_(t,`maximum`,i)},C_={greater_than:(e,t)=>p_(e,t.inclusive?`minimum`:`exclusiveMinimum`,t.value),less_than:(e,t)=>m_(e,t.inclusive?`maximum`:`exclusiveMaximum`,t.value),multiple_of:(e,t)=>g_(e,t.value),number_format:S_(xc),bigint_format:S_(Sc),min_length:b_,max_length:x_,length_equals:(e,t)=>h_(e,t.length),min_size:b_,max_size:x_,size_equals:(e,t)=>h_(e,t.size),string_format:(e,t)=>{y_(e,t.format),t.pattern&&__(e,t.pattern),(t.format===`base64`||t.format===`base64url`)&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>v_(e,t.mime)};function U(e){let t={},n=e._zod.def,r=e._zod.traits.has(`$ZodCheck`)?[e,...n.checks??[]]:n.checks??[];for(let e of r)C_[e._zod.def.check]?.(t,e._zod.def);let i=e._zod.bag;i.minimum!==void 0&&p_(t,`minimum`,i.minimum),i.exclusiveMinimum!==void 0&&p_(t,`exclusiveMinimum`,i.exclusiveMinimum),i.maximum!==void 0&&m_(t,`maximum`,i.maximum),i.exclusiveMaximum!==void 0&&m_(t,`exclusiveMaximum`,i.exclusiveMaximum),i.multipleOf!==void 0&&g_(t,i.multipleOf),i.format!==void 0&&(t.format??=i.format,i.format.includes(`int`)&&(t.isInt=!0)),i.mime&&v_(t,i.mime);for(let e of i.patterns??[])__(t,e);return t}var w_={guid:`uuid`,url:`uri`,datetime:`date-time`,json_string:`json-string`,regex:``},T_=new Map([[am,vd],[sm,yd]]),E_=e=>T_.get(e)??e,e1=(e,t,n,r)=>{let i=n;i.type=`string`;let{minimum:a,maximum:o,format:s,patterns:c,contentEncoding:l,laxFormat:u}=U(e);if(typeof a==`number`&&(i.minLength=a),typeof o==`number`&&(i.maxLength=o),s&&(i.format=w_[s]??s,i.format===``&&delete i.format,s===`time`||u)&&delete i.format,l&&(i.contentEncoding=l),c&&c.size>0){let e=[...c].map(E_);e.length===1?i.pattern=e[0].source:e.length>1&&(i.allOf=[...e.map(e=>({...t.target===`draft-07`||t.target===`draft-04`||t.target===`openapi-3.0`?{type:`string`}:{},pattern:e.source}))])}},t1=(e,t,n,r)=>{let i=n,{minimum:a,maximum:o,multipleOf:s,exclusiveMaximum:c,exclusiveMinimum:l,isInt:u}=U(e);i.type=u?`integer`:`number`;let d=typeof l==`number`&&l>=(a??-1/0),f=typeof c==`number`&&c<=(o??1/0),p=t.target===`draft-04`||t.target===`openapi-3.0`;if(d?p?(i.minimum=l,i.exclusiveMinimum=!0):i.exclusiveMinimum=l:typeof a==`number`&&(i.minimum=a),f?p?(i.maximum=c,i.exclusiveMaximum=!0):i.exclusiveMaximum=c:typeof o==`number`&&(i.maximum=o),s){let n=new Set;for(let a of s)Number.isFinite(a)&&a!==0?n.add(Math.abs(a)):t_(e,t,i,r,`A multipleOf divisor of ${a} cannot be represented in JSON Schema`);let[a,...o]=n;a!==void 0&&(i.multipleOf=a),o.length&&(i.allOf=[...i.allOf??[],...o.map(e=>({multipleOf:e}))])}},n1=(e,t,n,r)=>{n.type=`boolean`},r1=(e,t,n,r)=>{n.not={}},i1=(e,t,n,r)=>{let i=Es(e._zod.def.entries);i.length===0?n.not={}:(i.every(e=>typeof e==`number`)&&(n.type=`number`),i.every(e=>typeof e==`string`)&&(n.type=`string`),n.enum=i)},a1=(e,t,n,r)=>{t_(e,t,n,r,`Custom types cannot be represented in JSON Schema`)},o1=(e,t,n,r)=>{t_(e,t,n,r,`Transforms cannot be represented in JSON Schema`)},s1=(e,t,n,r)=>{let i=n,a=e._zod.def,{minimum:o,maximum:s}=U(e);typeof o==`number`&&(i.minItems=o),typeof s==`number`&&(i.maxItems=s),i.type=`array`,i.items=V(a.element,t,{...r,path:[...r.path,`items`]})};function c1(e){let t=e._zod.def;return t.type===`pipe`&&t.in._zod.traits.has(`$ZodTransform`)?c1(t.out):t.type===`catch`?c1(t.innerType):e._zod.optin}var l1=(e,t,n,r)=>{let i=n,a=e._zod.def,o=a.shape;if(Object.getOwnPropertySymbols(o).length&&t_(e,t,i,r,`Symbol keys cannot be represented in JSON Schema`))return;i.type=`object`,i.properties={};for(let e in o)ac(i.properties,e,V(o[e],t,{...r,path:[...r.path,`properties`,e]}));let s=[];for(let e of Object.keys(o)){let n=a.shape[e];(t.io===`input`?c1(n)===void 0:n._zod.optout===void 0)&&s.push(e)}s.length>0&&(i.required=s),a.catchall?._zod.def.type===`never`?i.additionalProperties=!1:a.catchall?a.catchall&&(i.additionalProperties=V(a.catchall,t,{...r,path:[...r.path,`additionalProperties`]})):t.io===`output`&&(i.additionalProperties=!1)},u1=(e,t,n,r)=>{let i=e._zod.def,a=i.inclusive===!1,o=i.options.map((e,n)=>V(e,t,{...r,path:[...r.path,a?`oneOf`:`anyOf`,n]}));a?n.oneOf=o:n.anyOf=o},d1=(e,t,n,r)=>{let i=e._zod.def,a=V(i.left,t,{...r,path:[...r.path,`allOf`,0]}),o=V(i.right,t,{...r,path:[...r.path,`allOf`,1]}),s=e=>`allOf`in e&&Object.keys(e).length===1,c=[...s(a)?a.allOf:[a],...s(o)?o.allOf:[o]];n.allOf=c,t.intersections.push(c)};function f1(e,t,n){if(t.$ref){if(n.has(t))return t;n.add(t);let r=e.get(t)?.def;if(!r)return t;let i=f1(e,r,n);return i===r?t:i}for(let r of[`anyOf`,`oneOf`]){let i=t[r];if(!Array.isArray(i))continue;let a=i.map(t=>f1(e,t,n));a.some((e,t)=>e!==i[t])&&(t={...t,[r]:a})}let r=Array.isArray(t.type)?t.type:[t.type],i=!r.includes(`string`)&&r.some(e=>e===`number`||e===`integer`),a=t.enum??(t.const===void 0?void 0:[t.const]);if(!i&&!a?.some(e=>typeof e==`number`))return t;let{minimum:o,maximum:s,exclusiveMinimum:c,exclusiveMaximum:l,multipleOf:u,format:d,id:f,...p}=t;return p.enum?p.enum=p.enum.map(e=>typeof e==`number`?String(e):e):typeof p.const==`number`&&(p.const=String(p.const)),i&&(p.type=`string`,a||(p.pattern=(r.includes(`number`)?tf:ef).source)),p}var p1=new WeakMap;function m1(e){let t=new Map;for(let n of e.seen.values())n.def&&!t.has(n.schema)&&t.set(n.schema,n);let n=new Map;for(let r of p1.get(e)??[]){let i=e.seen.get(r),a=(i?.def??i?.schema)?.propertyNames;if(!a||a===!0||n.has(a))continue;let o=f1(t,a,new Set);o!==a&&n.set(a,o)}if(n.size)for(let t of e.seen.values())for(let e of[t.schema,t.def]){let t=e&&n.get(e.propertyNames);t&&(e.propertyNames=t)}}var h1=(e,t,n,r)=>{let i=n,a=e._zod.def;i.type=`object`;let o=a.keyType,s=U(o).patterns;if(a.mode===`loose`&&s&&s.size>0){let e=V(a.valueType,t,{...r,path:[...r.path,`patternProperties`,`*`]});i.patternProperties={};for(let t of s)ac(i.patternProperties,E_(t).source,e)}else{if(t.target===`draft-07`||t.target===`draft-2020-12`){i.propertyNames=V(a.keyType,t,{...r,path:[...r.path,`propertyNames`]});let n=p1.get(t);n||(n=[],p1.set(t,n),t.deferred.push(()=>m1(t))),n.push(e)}i.additionalProperties=V(a.valueType,t,{...r,path:[...r.path,`additionalProperties`]})}let c=o._zod.values,l=t.io===`input`&&c1(a.valueType)!==void 0;if(c&&!a.partial&&!l){let e=[...c].filter(e=>typeof e==`string`||typeof e==`number`);e.length>0&&(i.required=e.map(String))}},g1=(e,t,n,r)=>{let i=e._zod.def,a=V(i.innerType,t,r),o=t.seen.get(e);t.target===`openapi-3.0`?(o.ref=i.innerType,n.nullable=!0):n.anyOf=[a,{type:`null`}]},_1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType},v1=Symbol();function y1(e,t,n,r,i){let a=!1,o=JSON.stringify(e,(e,t)=>typeof t==`bigint`?(a=!0,null):t);return a?(t_(t,n,r,i,`BigInt defaults cannot be represented in JSON Schema`),v1):JSON.parse(o)}var b1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType;let o=y1(i.defaultValue,e,t,n,r);o!==v1&&(n.default=o)},x1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);if(a.ref=i.innerType,t.io!==`input`)return;let o=y1(i.defaultValue,e,t,n,r);o!==v1&&(n._prefault=o)},S1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e),o;a.ref=i.innerType;try{o=i.catchValue(void 0)}catch{t_(e,t,n,r,`Dynamic catch values are not supported in JSON Schema`);return}n.default=o},C1=(e,t,n,r)=>{let i=e._zod.def,a=i.in._zod.traits.has(`$ZodTransform`),o=t.io===`input`?a?i.out:i.in:i.out;V(o,t,r);let s=t.seen.get(e);s.ref=o},w1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType,n.readOnly=!0},T1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType},E1=new WeakSet([Object.prototype,Error.prototype]);function e0(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let e=n(this);return Object.defineProperty(this,t,{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,t,{value:e,configurable:!0,writable:!0})}})}var W=F(`ZodError`,(e,t)=>{su.init(e,t),e.name=`ZodError`;let n=Object.getPrototypeOf(e);E1.has(n)||(E1.add(n),e0(n,`format`,e=>t=>uu(e,t)),e0(n,`flatten`,e=>t=>lu(e,t)),e0(n,`addIssue`,e=>t=>{e.issues.push(t),e.message=JSON.stringify(e.issues,tc,2)}),e0(n,`addIssues`,e=>t=>{e.issues.push(...t),e.message=JSON.stringify(e.issues,tc,2)}),Object.defineProperty(n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},void 0,{Parent:Error}),t0=fu(W),n0=pu(W),r0=mu(W),i0=gu(W),a0=Su(W),o0=Cu(W),s0=wu(W),c0=Tu(W),l0=Eu(W),u0=ed(W),d0=td(W),f0=nd(W);function p0(){I.memoizer||L({memoizer:dg})}var G=F(`ZodType`,(e,t)=>(I.localeError||L({localeError:fg()}),z.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(j(t,{checks:[...t.checks??[],...e.map(e=>typeof e==`function`?{_zod:{check:e,def:{check:`custom`},onattach:[]}}:e)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return yc(this,e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(my(e,t))},superRefine(e,t){return this.check(function(e,t){return Tg(e,t)}(e,t))},overwrite(e){return this.check(wg(e))},optional(){return ny(this)},exactOptional(){return function(e){return new ry({type:`optional`,innerType:e})}(this)},nullable(){return ay(this)},nullish(){return ny(ay(this))},nonoptional(e){return function(e,t){return new cy({type:`nonoptional`,innerType:e,...M(t)})}(this,e)},array(){return Y(this)},or(e){return Sv([this,e])},and(e){return function(e,t){return new Cv({type:`intersection`,left:e,right:t})}(this,e)},transform(e){return dy(this,function(e){return new ey({type:`transform`,transform:e})}(e))},default(e){return function(e,t){return new oy({type:`default`,innerType:e,get defaultValue(){return typeof t==`function`?t():gc(t)}})}(this,e)},prefault(e){return function(e,t){return new sy({type:`prefault`,innerType:e,get defaultValue(){return typeof t==`function`?t():gc(t)}})}(this,e)},catch(e){return function(e,t){return new ly({type:`catch`,innerType:e,catchValue:typeof t==`function`?t:function(e){let t=()=>e;return t[wl]=!0,t}(t)})}(this,e)},pipe(e){return dy(this,e)},readonly(){return function(e){return new fy({type:`readonly`,innerType:e})}(this)},describe(e){let t=this.clone();return hg.add(t,{description:e}),t},meta(...e){if(e.length===0)return hg.get(this);let t=this.clone();return hg.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return _l(this,`~standard`,{...ep(this),jsonSchema:{input:f_(this,`input`),output:f_(this,`output`)}})},set"~standard"(e){gl(this,`~standard`,e)},parse:function e(t,n){return t0(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await n0(this,t,n,{callee:e})},safeParse(e,t){return r0(this,e,t)},async safeParseAsync(e,t){return i0(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){gl(this,`spa`,e)},validate(e,t){return yu(this,e,t)},validateAsync(e,t){return xu(this,e,t)},encode:function e(t,n){return a0(this,t,n,{callee:e})},decode:function e(t,n){return o0(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await s0(this,t,n,{callee:e})},decodeAsync:async function e(t,n){return await c0(this,t,n,{callee:e})},safeEncode(e,t){return l0(this,e,t)},safeDecode(e,t){return u0(this,e,t)},async safeEncodeAsync(e,t){return d0(this,e,t)},async safeDecodeAsync(e,t){return f0(this,e,t)},toJSONSchema(e){return d_(this,{})(e)},get description(){return hg.get(this)?.description},get _def(){return this._zod.def}}),m0=F(`_ZodString`,(e,t)=>{tp.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>e1(e,t,n,r)},vl({format:e=>U(e).format??null,minLength:e=>U(e).minimum??null,maxLength:e=>U(e).maximum??null},{regex(...e){return this.check(function(e,t){return new gf({check:`string_format`,format:`regex`,...M(t),pattern:e})}(...e))},includes(...e){return this.check(function(e,t){return new yf({check:`string_format`,format:`includes`,...M(t),includes:e})}(...e))},startsWith(...e){return this.check(function(e,t){return new bf({check:`string_format`,format:`starts_with`,...M(t),prefix:e})}(...e))},endsWith(...e){return this.check(function(e,t){return new xf({check:`string_format`,format:`ends_with`,...M(t),suffix:e})}(...e))},min(...e){return this.check(Sg(...e))},max(...e){return this.check(xg(...e))},length(...e){return this.check(Cg(...e))},nonempty(...e){return this.check(Sg(1,...e))},lowercase(e){return this.check(function(e){return new _f({check:`string_format`,format:`lowercase`,...M(e)})}(e))},uppercase(e){return this.check(function(e){return new vf({check:`string_format`,format:`uppercase`,...M(e)})}(e))},trim(){return this.check(wg(e=>e.trim()))},normalize(...e){return this.check(function(e){return wg(t=>t.normalize(e))}(...e))},toLowerCase(){return this.check(wg(e=>e.toLowerCase()))},toUpperCase(){return this.check(wg(e=>e.toUpperCase()))},slugify(){return this.check(wg(e=>e.toLowerCase().trim().replace(/[^\w\s-]/g,``).replace(/[\s_-]+/g,`-`).replace(/^-+|-+$/g,``)))}})),h0=F(`ZodString`,(e,t)=>{tp.init(e,t),m0.init(e,t)},{email(e){return this.check(function(e,t){return new e({type:`string`,format:`email`,check:`string_format`,abort:!1,...M(t)})}(b0,e))},url(e){return this.check(function(e,t){return new e({type:`string`,format:`url`,check:`string_format`,abort:!1,...M(t)})}(C0,e))},jwt(e){return this.check(function(e,t){return new e({type:`string`,format:`jwt`,check:`string_format`,abort:!1,...M(t)})}(dv,e))},emoji(e){return this.check(function(e,t){return new e({type:`string`,format:`emoji`,check:`string_format`,abort:!1,...M(t)})}(w0,e))},guid(e){return this.check(function(e,t){return new e({type:`string`,format:`guid`,check:`string_format`,abort:!1,...M(t)})}(x0,e))},uuid(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,...M(t)})}(S0,e))},uuidv4(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,version:`v4`,...M(t)})}(S0,e))},uuidv6(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,version:`v6`,...M(t)})}(S0,e))},uuidv7(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,version:`v7`,...M(t)})}(S0,e))},nanoid(e){return this.check(function(e,t){return new e({type:`string`,format:`nanoid`,check:`string_format`,abort:!1,...M(t)})}(T0,e))},cuid(e){return this.check(function(e,t){return new e({type:`string`,format:`cuid`,check:`string_format`,abort:!1,...M(t)})}(E0,e))},cuid2(e){return this.check(function(e,t){return new e({type:`string`,format:`cuid2`,check:`string_format`,abort:!1,...M(t)})}(ev,e))},ulid(e){return this.check(function(e,t){return new e({type:`string`,format:`ulid`,check:`string_format`,abort:!1,...M(t)})}(tv,e))},base64(e){return this.check(function(e,t){return new e({type:`string`,format:`base64`,check:`string_format`,abort:!1,...M(t)})}(cv,e))},base64url(e){return this.check(function(e,t){return new e({type:`string`,format:`base64url`,check:`string_format`,abort:!1,...M(t)})}(lv,e))},xid(e){return this.check(function(e,t){return new e({type:`string`,format:`xid`,check:`string_format`,abort:!1,...M(t)})}(nv,e))},ksuid(e){return this.check(function(e,t){return new e({type:`string`,format:`ksuid`,check:`string_format`,abort:!1,...M(t)})}(rv,e))},ipv4(e){return this.check(function(e,t){return new e({type:`string`,format:`ipv4`,check:`string_format`,abort:!1,...M(t)})}(iv,e))},ipv6(e){return this.check(function(e,t){return new e({type:`string`,format:`ipv6`,check:`string_format`,abort:!1,...M(t)})}(av,e))},cidrv4(e){return this.check(function(e,t){return new e({type:`string`,format:`cidrv4`,check:`string_format`,abort:!1,...M(t)})}(ov,e))},cidrv6(e){return this.check(function(e,t){return new e({type:`string`,format:`cidrv6`,check:`string_format`,abort:!1,...M(t)})}(sv,e))},e164(e){return this.check(function(e,t){return new e({type:`string`,format:`e164`,check:`string_format`,abort:!1,...M(t)})}(uv,e))},datetime(e){return this.check(function(e,t){return new e({type:`string`,format:`datetime`,check:`string_format`,offset:!1,local:!1,precision:null,...M(t)})}(g0,e))},date(e){return this.check(function(e,t){return new e({type:`string`,format:`date`,check:`string_format`,...M(t)})}(_0,e))},time(e){return this.check(function(e,t){return new e({type:`string`,format:`time`,check:`string_format`,precision:null,...M(t)})}(v0,e))},duration(e){return this.check(function(e,t){return new e({type:`string`,format:`duration`,check:`string_format`,...M(t)})}(y0,e))}});function K(e){return function(e,t){var n;return new e((n={type:`string`,...M(t)},n.checks&&=[...n.checks],n))}(h0,e)}var q=F(`ZodStringFormat`,(e,t)=>{B.init(e,t),m0.init(e,t)}),g0=F(`ZodISODateTime`,(e,t)=>{bp.init(e,t),q.init(e,t)}),_0=F(`ZodISODate`,(e,t)=>{xp.init(e,t),q.init(e,t)}),v0=F(`ZodISOTime`,(e,t)=>{Sp.init(e,t),q.init(e,t)}),y0=F(`ZodISODuration`,(e,t)=>{Cp.init(e,t),q.init(e,t)}),b0=F(`ZodEmail`,(e,t)=>{ip.init(e,t),q.init(e,t)}),x0=F(`ZodGUID`,(e,t)=>{np.init(e,t),q.init(e,t)}),S0=F(`ZodUUID`,(e,t)=>{rp.init(e,t),q.init(e,t)}),C0=F(`ZodURL`,(e,t)=>{fp.init(e,t),q.init(e,t)}),w0=F(`ZodEmoji`,(e,t)=>{pp.init(e,t),q.init(e,t)}),T0=F(`ZodNanoID`,(e,t)=>{mp.init(e,t),q.init(e,t)}),E0=F(`ZodCUID`,(e,t)=>{hp.init(e,t),q.init(e,t)}),ev=F(`ZodCUID2`,(e,t)=>{gp.init(e,t),q.init(e,t)}),tv=F(`ZodULID`,(e,t)=>{_p.init(e,t),q.init(e,t)}),nv=F(`ZodXID`,(e,t)=>{vp.init(e,t),q.init(e,t)}),rv=F(`ZodKSUID`,(e,t)=>{yp.init(e,t),q.init(e,t)}),iv=F(`ZodIPv4`,(e,t)=>{wp.init(e,t),q.init(e,t)}),av=F(`ZodIPv6`,(e,t)=>{em.init(e,t),q.init(e,t)}),ov=F(`ZodCIDRv4`,(e,t)=>{tm.init(e,t),q.init(e,t)}),sv=F(`ZodCIDRv6`,(e,t)=>{rm.init(e,t),q.init(e,t)}),cv=F(`ZodBase64`,(e,t)=>{om.init(e,t),q.init(e,t)}),lv=F(`ZodBase64URL`,(e,t)=>{lm.init(e,t),q.init(e,t)}),uv=F(`ZodE164`,(e,t)=>{um.init(e,t),q.init(e,t)}),dv=F(`ZodJWT`,(e,t)=>{fm.init(e,t),q.init(e,t)}),fv=F(`ZodNumber`,(e,t)=>{pm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>t1(e,t,n,r),e.isFinite=!0},vl({minValue:e=>{let{minimum:t,exclusiveMinimum:n}=U(e);return Math.max(t??-1/0,n??-1/0)},maxValue:e=>{let{maximum:t,exclusiveMaximum:n}=U(e);return Math.min(t??1/0,n??1/0)},isInt:e=>{let{isInt:t,multipleOf:n}=U(e);return!!t||!!n?.some(Number.isSafeInteger)},format:e=>U(e).format??null},{gt(e,t){return this.check(vg(e,t))},gte(e,t){return this.check(yg(e,t))},min(e,t){return this.check(yg(e,t))},lt(e,t){return this.check(gg(e,t))},lte(e,t){return this.check(_g(e,t))},max(e,t){return this.check(_g(e,t))},int(e){return this.check(J(e))},safe(e){return this.check(J(e))},positive(e){return this.check(vg(0,e))},nonnegative(e){return this.check(yg(0,e))},negative(e){return this.check(gg(0,e))},nonpositive(e){return this.check(_g(0,e))},multipleOf(e,t){return this.check(bg(e,t))},step(e,t){return this.check(bg(e,t))},finite(){return this}})),pv=F(`ZodNumberFormat`,(e,t)=>{mm.init(e,t),fv.init(e,t)});function J(e){return function(e,t){return new e({type:`number`,check:`number_format`,abort:!1,format:`safeint`,...M(t)})}(pv,e)}var mv=F(`ZodBoolean`,(e,t)=>{hm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>n1(e,t,n,r)});function hv(e){return function(e,t){return new e({type:`boolean`,...M(t)})}(mv,e)}var gv=F(`ZodUnknown`,(e,t)=>{gm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(e,t,n)=>void 0});function _v(){return function(e){return new e({type:`unknown`})}(gv)}var vv=F(`ZodNever`,(e,t)=>{_m.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>r1(e,t,n,r)}),yv=F(`ZodArray`,(e,t)=>{p0(),xm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>s1(e,t,n,r),e.element=t.element},{min(e,t){return this.check(Sg(e,t))},nonempty(e){return this.check(Sg(1,e))},max(e,t){return this.check(xg(e,t))},length(e,t){return this.check(Cg(e,t))},unwrap(){return this.element}});function Y(e,t){return function(e,t,n){return new e({type:`array`,element:t,...M(n)})}(yv,e,t)}var bv=F(`ZodObject`,(e,t)=>{p0(),eh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>l1(e,t,n,r),Cl(e,`shape`,e=>e._zod.def.shape,!1)},{keyof(){return Ev(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(j(this._zod.def,{catchall:e}))},passthrough(){return this.clone(j(this._zod.def,{catchall:_v()}))},loose(){return this.clone(j(this._zod.def,{catchall:_v()}))},strict(){return this.clone(j(this._zod.def,{catchall:function(e){return function(e,t){return new e({type:`never`,...M(t)})}(vv,e)}()}))},strip(){return this.clone(j(this._zod.def,{catchall:void 0}))},extend(e){return Ec(this,e)},safeExtend(e){return function(e,t){if(!hc(t))throw Error(`Invalid input to safeExtend: expected a plain object`);return yc(e,j(e._zod.def,{shape:el(e,t)}))}(this,e)},merge(e){return tl(this,e)},pick(e){return Cc(this,e)},omit(e){return Tc(this,e)},partial(...e){return nl(ty,this,e[0])},exactPartial(...e){return nl(ry,this,e[0],`exactPartial`)},required(...e){return rl(cy,this,e[0])}});function X(e,t){return new bv({type:`object`,shape:e??{},...M(t)})}var xv=F(`ZodUnion`,(e,t)=>{nh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>u1(e,t,n,r),e.options=t.options});function Sv(e,t){return new xv({type:`union`,options:e,...M(t)})}var Cv=F(`ZodIntersection`,(e,t)=>{rh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>d1(e,t,n,r)}),wv=F(`ZodRecord`,(e,t)=>{p0(),oh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>h1(e,t,n,r),e.keyType=t.keyType,e.valueType=t.valueType}),Tv=F(`ZodEnum`,(e,t)=>{sh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>i1(e,t,n,r),e.enum=t.entries,e.options=[...e._zod.values];let n=new Set(Object.keys(t.entries));e.extract=(e,r)=>{let i={};for(let r of e)if(n.has(r))i[r]=t.entries[r];else throw Error(`Key ${r} not found in enum`);return new Tv({...t,checks:[],...M(r),entries:i})},e.exclude=(e,r)=>{let i={...t.entries};for(let t of e)if(n.has(t))delete i[t];else throw Error(`Key ${t} not found in enum`);return new Tv({...t,checks:[],...M(r),entries:i})}});function Ev(e,t){return new Tv({type:`enum`,entries:Array.isArray(e)?Object.fromEntries(e.map(e=>[e,e])):e,...M(t)})}var ey=F(`ZodTransform`,(e,t)=>{p0(),ch.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>o1(e,t,n,r),e._zod.parse=(n,r)=>{if(r.direction===`backward`)throw new ru(e.constructor.name);n.addIssue=r=>{if(typeof r==`string`)n.issues.push(ml(r,n.value,t));else{let t=r;t.fatal&&(t.continue=!1),t.code??=`custom`,`input`in t||(t.input=n.value),t.inst??=e,n.issues.push(ml(t))}};let i=t.transform(n.value,n);return i instanceof Promise?i.then(e=>(n.value=e,n)):(n.value=i,n)}}),ty=F(`ZodOptional`,(e,t)=>{uh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>T1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType});function ny(e){return new ty({type:`optional`,innerType:e})}var ry=F(`ZodExactOptional`,(e,t)=>{dh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>T1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),iy=F(`ZodNullable`,(e,t)=>{fh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>g1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType});function ay(e){return new iy({type:`nullable`,innerType:e})}var oy=F(`ZodDefault`,(e,t)=>{ph.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>b1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap}),sy=F(`ZodPrefault`,(e,t)=>{hh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>x1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),cy=F(`ZodNonOptional`,(e,t)=>{gh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>_1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),ly=F(`ZodCatch`,(e,t)=>{yh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>S1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap}),uy=F(`ZodPipe`,(e,t)=>{bh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>C1(e,t,n,r),e.in=t.in,e.out=t.out});function dy(e,t){return new uy({type:`pipe`,in:e,out:t})}var fy=F(`ZodReadonly`,(e,t)=>{Sh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>w1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),py=F(`ZodCustom`,(e,t)=>{wh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>a1(e,t,n,r)});function my(e,t={}){return function(e,t,n){return new e({type:`custom`,check:`custom`,fn:t,...M(n)})}(py,e,t)}var Z=K().optional(),hy=K().nullable().optional(),gy=[`set`,`create`,`instantiate`,`duplicate`,`rename`,`reparent`,`delete`,`addComponent`,`removeComponent`];X({op:Ev(gy),object:Z,each:X({root:Z,name:Z,component:Z,type:Z}).optional(),component:Z,prefab:Z,primitive:Ev([`Cube`,`Sphere`,`Capsule`,`Cylinder`,`Plane`,`Quad`]).optional(),name:Z,parent:Z,index:J().optional(),values:function(e,t,n){return!t||!t._zod?new wv({type:`record`,keyType:K(),valueType:e,...M(t)}):new wv({type:`record`,keyType:e,valueType:t,...M(n)})}(K(),_v()).optional(),as:Z});var _y=X({action:Ev([...gy,`revertPrefab`,`createTag`,`createLayer`]),object:K(),namesake:X({number:J(),of:J()}).optional(),each:J().optional(),property:K(),oldValue:K().nullable(),newValue:K().nullable(),instances:J(),undoable:hv(),lostWithPlay:hv().optional(),revert:K().nullable()});Sv([X({stale:X({changes:Y(_y),fingerprint:K(),playing:hv()})}),X({changes:Y(_y),created:Y(X({path:K(),id:K()})),changed:Y(K()).default([]),wayBack:hy,playing:hv()})]),X({reverted:hv(),now:K()}),X({holds:Ev([`after`,`before`,`other`]),now:K()}),X({text:K(),changed:Y(K()),changes:Y(_y).default([]),wayBack:hy}),X({name:K(),description:K(),parameters:Y(X({name:K(),type:Ev([`string`,`integer`,`number`,`boolean`]),choices:Y(K()).nullable(),required:hv()}))}),X({calls:Y(X({wayBack:K(),done:Y(J())})),removed:Y(K()),rewritten:Y(K())});var vy=_y.pick({object:!0,property:!0,oldValue:!0,newValue:!0}).extend({action:Ev([..._y.shape.action.options,`applyPrefab`,`restructure`,`newAsset`,`trash`,`move`]),call:J(),step:J(),state:Ev([`done`,`partly`,`needless`,`changed`,`inUse`,`notOpen`,`open`,`playing`,`noCopy`,`failed`]),detail:K(),minor:hv()}),yy=({state:e})=>e===`done`||e===`partly`,by=e=>!yy(e)&&e.state!==`needless`;X({steps:Y(vy),lost:Y(J()),folders:Y(K()),inUse:Y(X({path:K(),by:Y(K())})),unsaved:Y(K()),complete:hv()});var xy=class extends Ct{renderSummary(){let{path:n,to:r,action:i,diff:a}=this.file,o=T(i===`delete`?`Delete`:r?`Move back`:`Restore`);return e`<b class=${i}>${o}</b>
      <span class="verbatim path">${S(r?`${n} → ${r}`:n)}</span>
      ${a?mt(a):t}`}renderBody(){let{diff:t}=this.file;return e`<div class="file-diff" tabindex="0">
      ${t?de(t):e`<p class="diff-aside">${T(`It is not text, so the change is not shown.`)}</p>`}
    </div>`}};w([o({attribute:!1})],xy.prototype,`file`,void 0),xy=w([x(`ap-rewind-file`)],xy);var Sy=i`
  .message {
    display: -webkit-box;
    margin-bottom: 8px;
    padding-left: 8px;
    overflow: hidden;
    border-left: 3px solid var(--primary);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }

  .option:has(:disabled) {
    color: var(--text-muted);
  }

  .file {
    margin-bottom: 4px;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);

    summary {
      padding: 0 7px 0 3px;
    }

    b {
      flex: none;
      font-weight: 600;
    }

    .delete {
      color: var(--error);
    }

    .path {
      flex: 1;
    }

    .option {
      padding: 0 7px 3px 22px;
      color: var(--warning);
    }

    .option.merged {
      color: var(--text-muted);
    }
  }

  .file-diff {
    max-height: 260px;
    overflow-y: auto;
    background: var(--code);
  }

  .left .change-words > :not(.change-note) {
    color: var(--text-muted);
    text-decoration: line-through;
  }

  .risks {
    max-height: 35vh;
    overflow-y: auto;
  }

  .risk {
    display: flex;
    gap: 6px;
    margin-bottom: 6px;
    overflow-wrap: anywhere;

    .icon {
      flex: none;
      margin-top: 2px;
      color: var(--warning);
    }
  }

  .not-undone {
    margin: 0;
    padding-left: 18px;
    overflow-wrap: anywhere;
  }

  .decision {
    position: sticky;
    bottom: 0;
    margin: 8px 0 -10px;
    padding: 6px 0;
    border-top: 1px solid var(--rule);
    background: var(--window);

    .actions {
      justify-content: flex-end;
    }

    p {
      flex: 1 1 auto;
    }
  }
`,Cy=5,wy=(t,n)=>e`<div class="risk">
    ${_(`warning`)}
    <div>
      <p>${t}</p>
      <ul class="plain-list">
        ${n.map(t=>e`<li><code>${S(t)}</code></li>`)}
      </ul>
    </div>
  </div>`;function Ty(n){if(Ts(n).length===0)return t;let{errors:r,inUse:i,unsaved:a,unchecked:o,playing:s}=n,c=r.length-Cy,l=[...r.slice(0,Cy).map(({file:e,line:t,message:n})=>`${e}:${t} ${n}`),...c>0?[T(E`And ${c} more.`)]:[]];return e`<div class="risks" role="alert">
    ${s?wy(T(`Objects and assets cannot be taken back in Play mode. Stop it first.`),[]):t}
    ${r.length?wy(T(`The project would no longer compile:`),l):t}
    ${i.map(({path:e,by:t})=>wy(T(E`${e} would be deleted, though these use it:`),t))}
    ${a.length?wy(T(`These files are open or have unsaved changes in Unity, which would be lost:`),a):t}
    ${o===null?t:wy(T(`It could not be checked whether this breaks anything.`),[o])}
  </div>`}var Ey=200,Q=()=>T(`Remove`),e2=()=>T(`Bring back`),t2={set:()=>``,create:Q,instantiate:Q,duplicate:Q,addComponent:Q,newAsset:Q,createTag:Q,createLayer:Q,delete:e2,removeComponent:e2,trash:e2,rename:()=>T(`Rename`),reparent:()=>T(`Move back`),move:()=>T(`Move back`),revertPrefab:()=>T(`Bring back its overrides`),applyPrefab:()=>T(`Take its overrides back out of the prefab`),restructure:()=>T(`Restore from a saved copy`)},n2={done:()=>``,needless:()=>``,partly:()=>T(`Some of its values or references cannot come back.`),changed:()=>T(`Left alone: it has been changed since.`),inUse:e=>T(E`Left alone: ${e} uses it.`),notOpen:()=>T(`Left alone: its scene is not open.`),open:()=>T(`Left alone: it is open in Unity.`),playing:()=>``,noCopy:()=>T(`Left alone: there is no earlier copy.`),failed:e=>T(E`Left alone: ${e}`)};function r2({action:n,oldValue:r,newValue:i}){return[`set`,`createTag`,`createLayer`,`rename`,`reparent`,`move`].includes(n)?e`<span>
    ${i===null?t:e`<code class="old verbatim">${ai(i)}</code>`}
    ${r===null?t:e`→ <code class="new verbatim">${ai(r)}</code>`}
  </span>`:t}function i2(n,r){let{action:i,object:a,property:o,oldValue:s,state:c,detail:l}=n,u=i===`set`&&s===null?Q:t2[i],d=n2[c](l),f=i!==`delete`&&i!==`trash`,p=e`<p class="change-object">${_(`object`)}${li(a,f)}</p>`;return e`<li class=${by(n)?`left`:``}>
    ${a===r?.object?t:p}
    <div class="change">
      <div class="change-words">
        ${u()?e`<b class=${u===Q?`destroys`:``}>${u()}</b>`:t}
        ${o?e`<span>${S(En(o))}</span>`:t}
        ${r2(n)} ${d?e`<span class="change-note">${d}</span>`:t}
      </div>
    </div>
  </li>`}function a2(n){if(n.some(({state:e})=>e===`playing`))return e`<p>${T(`They stay as they are.`)}</p>`;let r=n.length-Ey,i=(r>0?n.toSorted((e,t)=>Number(by(t))-Number(by(e))):n).slice(0,Ey);return e`<ul class="plain-list changes">
      ${i.map((e,t)=>i2(e,i[t-1]))}
    </ul>
    ${r>0?e`<p class="muted">${T(E`And ${r} more.`)}</p>`:t}`}var o2={both:()=>T(`Files and conversation`),conversation:()=>T(`Conversation only`),files:()=>T(`Files only`)},s2={shell:()=>T(`Shell command`),code:()=>T(`C# code`),package:()=>T(`Package`),notSaved:()=>T(`No earlier copy`),placeTaken:()=>T(`Another file has taken its place`)},c2=({files:e,steps:t,discarded:n})=>e.length+(t?.length??1)+n.length;function l2(e){let t=c2(e)>0;return e.canRewindConversation?t?[`both`,`conversation`,`files`]:[`conversation`]:t?[`files`]:[]}var u2=class extends h{constructor(...e){super(...e),this.chosen=null,this.overwrite=[],this.preview=new b(this),this.risks=new b(this),this.isUpdate=!1,this.clicks=new mr(this),this.wasBusy=!1,this.wasPlaying=!1}static{this.styles=[v,s,To,ae,nn,Sy]}willUpdate(e){let{link:t,facts:n}=this.panel.view.summary.get()?.editor??{},r=this.panel.view.busy.get()||t!==`connected`||n?.switching===!0,i=n?.playing===!0;(e.has(`message`)||!r&&(this.wasBusy||i!==this.wasPlaying))&&this.load(),[this.wasBusy,this.wasPlaying]=[r,i],this.clicks.showing(this.message.id,this.preview.loading,this.risks.loading)}render(){let{value:n,error:r,loading:i}=this.preview,{text:a,attachments:o}=this.message;return e`<h2>${T(`Rewind to before this message`)}</h2>
      <p class="message verbatim">${a.slice(0,600)||o?.[0]?.label}</p>
      ${r===null?t:tt(T(`The rewind could not be previewed.`),r,()=>this.load())}
      ${i&&!this.isUpdate?Ee():n&&this.form(n)}`}form(t){let n=l2(t),r=n.find(e=>e===this.chosen)??n[0],i=t=>e`<label class="option">
        <input
          type="radio"
          name="scope"
          .checked=${t===r}
          ?disabled=${!n.includes(t)}
          @change=${()=>this.chosen=t}
        />
        ${o2[t]()}
      </label>`,a=r===`both`||r===`files`;return e`<div role="radiogroup" aria-label=${T(`What to rewind`)}>
        ${Object.keys(o2).map(i)}
      </div>
      <h3>${T(`Conversation`)}</h3>
      <p>${d2(t,r)}</p>
      <h3>${T(`Files`)}</h3>
      ${a?this.changes(t):e`<p>${c2(t)?T(`They stay as they are.`):T(`There are no file changes to take back.`)}</p>`}
      ${p2(t)} ${this.decision(t,r)}`}changes({files:n,steps:r,discarded:i}){let a=this.risks.value?.values,o=(t,n)=>e`<h3>${t}</h3>
        ${n}`,s=e`<ul class="not-undone">
      ${i.map(t=>e`<li><code>${S(t)}</code></li>`)}
    </ul>`;return e`${n.length?n.map(e=>this.file(e)):e`<p>${T(`There are no file changes to take back.`)}</p>`}
    ${a?e`<ap-lost-values .panel=${this.panel} .report=${a}></ap-lost-values>`:t}
    ${r?.length===0?t:o(T(`Objects and assets`),r?a2(r):e`<p>${T(`Unity does not answer, so these cannot be shown. They are taken back once it does.`)}</p>`)}
    ${i.length?o(T(`Unapplied script changes that are discarded`),s):t}`}file(n){let{path:r,editedSince:i,merged:a}=n,o=e`<label class="option ${a?`merged`:``}">
      <input type="checkbox" .checked=${this.overwrite.includes(r)} @change=${({target:e})=>{let t=this.overwrite.filter(e=>e!==r);this.overwrite=e.checked?[...t,r]:t,this.ask(!0)}} />
      ${T(a?`Your own edits in it are kept. Discard them too`:`Edited since Claude wrote it. Discard those edits too`)}
      <span class="for-screen-readers">${g(r)}</span>
    </label>`;return e`<div class="file">
      <ap-rewind-file .file=${n}></ap-rewind-file>${i?o:t}
    </div>`}decision(n,r){let{active:i,busy:a}=this.panel.view,o=n.files.filter(({path:e,editedSince:t,merged:n})=>t&&!n&&!this.overwrite.includes(e)).length,s=o+(n.steps?.filter(by).length??0),c=r===`both`||r===`files`,l=!r||r===`files`&&s===c2(n),u=c&&(this.risks.loading||this.preview.loading),d=c&&!u?this.risksSeen:null,f=[u?T(`Checking that nothing breaks…`):``,o&&r!==`conversation`?T(E`Edited files that are left alone: ${o}.`):``,a.get()?T(`The running turn is stopped first.`):``];return e`<div class="decision">
      ${d?Ty(d):t} ${this.clicks.notice()}
      <div class="actions">
        <p class="hint" aria-live="polite">${f.join(` `)}</p>
        <div class="actions">
          <button @click=${()=>this.dispatchEvent(new C)}>${T(`Cancel`)}</button>
          <button
            class="primary"
            ?disabled=${l||u||!i.get()}
            @click=${this.clicks.listener(()=>this.rewind(r))}
          >
            ${d&&Ts(d).length>0?T(`Rewind anyway`):T(`Rewind`)}
          </button>
        </div>
      </div>
    </div>`}get risksSeen(){let{value:e,error:t}=this.risks;return e??{errors:[],inUse:[],unsaved:[],unchecked:t}}rewind(e){let{panel:t,message:n}=this,r=e!==`conversation`,i=e!==`files`;i&&t.rewound.expect(n),t.act({type:`rewind`,message:n.id,files:r,conversation:i,overwrite:r?this.overwrite:[],accepted:r?Ts(this.risksSeen):[]}),this.dispatchEvent(new C),this.dispatchEvent(new m)}load(){this.overwrite=[],this.ask(!1)}ask(e){let t={message:this.message.id,overwrite:this.overwrite};this.isUpdate=e,this.preview.follow(this.panel.worker.query(`previewRewind`,t)),this.risks.follow(this.panel.worker.query(`checkRewind`,t))}};w([o({attribute:!1})],u2.prototype,`message`,void 0),w([y()],u2.prototype,`chosen`,void 0),w([y()],u2.prototype,`overwrite`,void 0),u2=w([x(`ap-rewind-page`)],u2);function d2({canRewindConversation:e,messages:t},n){return T(e?n===`files`?`It stays as it is.`:t===1?`This message and all after it are removed. It returns to the message field.`:E`${t} of your messages and their answers are removed. This one returns to the message field.`:`It cannot be rewound this far: Claude no longer has this message, as after /compact or /clear.`)}function f2({kind:t,detail:n,call:r}){let i=s2[t]?.();if(i)return e`<span class="muted">${i}:</span>
      <code>${S(d(n))}</code>`;let a=Et({name:n,...r});return e`${S(a.action)} <span class="muted">${S(a.detail)}</span>`}function p2({notUndone:n}){return n.length?e`<h3>${T(`What a rewind cannot undo`)}</h3>
    <ul class="not-undone">
      ${n.map(t=>e`<li>${f2(t)}</li>`)}
    </ul>`:t}var m2=class extends h{constructor(...e){super(...e),this.receipt=``,this.path=``,this.overwrite=[],this.preview=new b(this),this.clicks=new mr(this),this.askedWhen=``,this.ask=()=>{let{receipt:e,path:t,overwrite:n}=this;this.preview.follow(this.panel.worker.query(`previewTakeBack`,{receipt:e,path:t,overwrite:n}))}}static{this.styles=[v,s,ae,Sy,i`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 4px;
        padding: 6px 8px;
        border-top: 1px solid var(--rule);
        background: var(--window);
      }

      .actions {
        justify-content: flex-end;
      }
    `]}willUpdate(){let{busy:e,summary:t}=this.panel.view,n=[e.get(),t.get()?.editor.link].join();n!==this.askedWhen&&this.ask(),this.askedWhen=n,this.clicks.showing(this.preview.loading)}updated(){this.preview.value!==this.shown&&this.scrollIntoView({block:`nearest`}),this.shown=this.preview.value}render(){let{value:n,error:r,loading:i}=this.preview,{active:a,busy:o}=this.panel.view,s=n?.file,c=s?.editedSince&&!s.merged&&this.overwrite.length===0,l=n&&!i?Ts(n.risks):[],u=i?T(`Checking that nothing breaks…`):n&&h2(n,this.overwrite.length>0);return e`${r===null?t:tt(T(`The rewind could not be previewed.`),r,this.ask)}
      <p aria-live="polite">
        ${u} ${o.get()?T(`The running turn is stopped first.`):t}
      </p>
      ${n?this.details(n):t} ${this.clicks.notice()}
      <div class="actions">
        <button @click=${()=>this.dispatchEvent(new Event(`close`))}>${T(`Cancel`)}</button>
        <button
          class="primary"
          ?disabled=${i||!s||c||!a.get()}
          @click=${this.clicks.listener(()=>this.takeBack(l))}
        >
          ${l.length>0?T(`Take back anyway`):T(`Take back`)}
        </button>
      </div>`}details({file:n,risks:r}){let i=e`<div class="file">
      <ap-rewind-file .file=${n}></ap-rewind-file>
      <label class="option"
        ><input type="checkbox" @change=${({target:e})=>{this.overwrite=n&&e.checked?[n.path]:[],this.ask()}} />${T(`Discard the later edits too`)}</label
      >
    </div>`;return e`${n?.editedSince?i:t}
    ${r.values?e`<ap-lost-values .panel=${this.panel} .report=${r.values}></ap-lost-values>`:t}
    ${this.preview.loading?t:Ty(r)}`}takeBack(e){let{receipt:t,path:n,overwrite:r}=this;this.panel.act({type:`takeBack`,receipt:t,path:n,overwrite:r,accepted:e}),this.dispatchEvent(new C),this.dispatchEvent(new m)}};w([o({attribute:!1})],m2.prototype,`receipt`,void 0),w([o({attribute:!1})],m2.prototype,`path`,void 0),m2=w([x(`ap-take-back`)],m2);function h2({file:e,obstacle:t},n){return t===`placeTaken`?T(`Another file has taken its place`):t?T(`No earlier copy`):e?e.merged?T(`It has been edited since. This turn’s lines go, and the later edits are kept.`):e.editedSince&&!n?T(`It has been edited since, and those edits cannot be kept if this is taken back.`):e.action===`delete`?T(`The file is deleted, and Claude is told.`):T(`It goes back to how it was before this turn, and Claude is told.`):T(`It no longer has this turn’s change.`)}var g2=class extends h{constructor(...e){super(...e),this.receipt=``,this.chosen=null,this.files=new b(this),this.loadedFor=``,this.load=()=>void this.files.follow(this.panel.worker.query(`turnDiff`,{receipt:this.receipt}))}static{this.styles=[v,To,ae,i`
      .file {
        margin-bottom: 8px;
        border: 1px solid var(--border);
        background: var(--code);
      }

      .diff-head {
        flex-wrap: wrap;
        align-items: center;
        gap: 2px 6px;
        background: var(--raised);

        code {
          flex: 1 1 14ch;
        }

        button {
          margin-left: auto;
        }
      }

      li {
        overflow-wrap: anywhere;
      }
    `]}get listed(){let e=this.panel.view.rows.get().findLast(({id:e})=>e===this.receipt)?.get();return e?.kind===`receipt`?e.files:[]}willUpdate(){let e=[this.receipt,...this.listed].join(`
`);e!==this.loadedFor&&this.load(),this.loadedFor=e}render(){let{value:t,error:n}=this.files;return e`<h2>${T(`What this turn changed`)}</h2>
      ${n===null?t?[t.map((e,t)=>this.file(e,t)),this.others(t)]:Ee():tt(T(`This change could not be read.`),n,this.load)}`}file(n,r){let{path:i,diff:a,change:o}=n,s=this.chosen===i,c=e`<p class="diff-aside">
      ${T(`It is not text, or no copy of it is kept.`)}
    </p>`,l=o===`moved`&&a?.hunks.length===0;return e`<div class="file">
      <div class="diff-head">
        ${un(n)} ${a?mt(a):t}
        <button
          class="small"
          aria-label=${T(E`Take back… ${g(i)}`)}
          aria-expanded=${s}
          ?disabled=${!this.panel.view.active.get()}
          @click=${()=>this.chosen=s?null:i}
        >
          ${T(`Take back…`)}
        </button>
      </div>
      ${s?e`<ap-take-back .panel=${this.panel} .receipt=${this.receipt} .path=${i} @close=${this.cancel}></ap-take-back>`:t}
      ${l?dn(o):a?de(a,r):c}
    </div>`}others(n){let r=new Set(n.flatMap(({path:e,from:t})=>[e,t])),i=this.listed.filter(e=>!r.has(e));return i.length===0?t:e`<h3>${T(`Files with no diff`)}</h3>
      <p class="hint">${T(`Unity wrote these, or they have been rewound or removed again.`)}</p>
      <ul class="plain-list">
        ${i.map(t=>e`<li>${me(t)}</li>`)}
      </ul>`}cancel(){this.renderRoot.querySelector(`[aria-expanded=true]`)?.focus(),this.chosen=null}};w([o({attribute:!1})],g2.prototype,`receipt`,void 0),w([y()],g2.prototype,`chosen`,void 0),g2=w([x(`ap-turn-diff`)],g2);var _2=i`
  section {
    margin: 4px var(--column-padding) 0;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
  }

  .head {
    gap: 0 6px;
    padding: 2px 5px 2px 0;
  }

  .toggle {
    flex: 1 1 150px;
    justify-content: start;
    min-width: 0;
    text-align: start;
  }

  .toggle b {
    font-weight: 600;
  }

  .head .actions {
    margin-left: auto;
  }

  .late-click,
  .hint {
    padding: 0 8px 3px;
    font-size: var(--size-small);
  }

  ul.plain-list {
    max-height: 38vh;
    overflow-y: auto;
  }

  li {
    display: flex;
    align-items: start;
    gap: 2px;
    padding-left: 7px;
    border-top: 1px solid var(--rule);
  }

  li > .option {
    flex: none;
  }

  ap-unapplied-file {
    flex: 1;
    min-width: 0;
  }

  summary {
    flex-wrap: wrap;
    gap: 0 5px;
    padding: 2px 7px 2px 0;
    font-size: var(--size-small);

    code {
      flex: 1 1 160px;
      font-size: inherit;
    }
  }

  .state {
    color: var(--warning);
  }

  .file-diff {
    background: var(--code);
  }
`,v2={open:null,refused:()=>T(`You refused this`),stopped:()=>T(`Left by a stopped turn`),waitsForPlay:()=>T(`Applies when Play ends`)},y2=class extends Ct{constructor(...e){super(...e),this.diff=new b(this),this.loadedHash=null,this.load=()=>{this.loadedHash=this.file.sha256,this.diff.follow(this.panel.worker.query(`unappliedDiff`,{path:this.file.path}))}}willUpdate(e){super.willUpdate(e),this.open&&this.loadedHash!==this.file.sha256&&this.load()}renderSummary(){let{lines:n,state:r}=this.file,i=v2[r];return e`${un(this.file)}
    ${i?e`<span class="state">${i()}</span>`:t}
    ${n?fe(n.added,n.removed):t}`}renderBody(){let{value:t,error:n}=this.diff;return n===null?t===void 0?Ee():e`<div class="file-diff" tabindex="0">
      ${t?de(t):dn(this.file.change)}
    </div>`:tt(T(`This change could not be read.`),n,this.load)}};w([o({attribute:!1})],y2.prototype,`panel`,void 0),w([o({attribute:!1})],y2.prototype,`file`,void 0),y2=w([x(`ap-unapplied-file`)],y2);var b2=({path:e,sha256:t,state:n})=>`${n} ${t} ${e}`,x2=({state:e})=>[`refused`,`stopped`].includes(e),S2=class extends h{constructor(...e){super(...e),this.open=!1,this.ticks={},this.discarding=null,this.clicks=new mr(this)}static{this.styles=[v,s,ae,_2]}get unapplied(){return this.panel.view.summary.get()?.unapplied??null}get chosen(){let e=this.unapplied?.files??[],t=e.every(x2);return e.filter(e=>this.ticks[b2(e)]??(t||!x2(e)))}get choice(){return this.chosen.map(b2).join(`
`)}willUpdate(){let{choice:e}=this;this.discarding!==e&&(this.discarding=null),this.clicks.showing(e,this.unapplied?.busy??null,this.open,this.discarding)}render(){let{unapplied:n,chosen:r}=this;if(!n)return t;let{files:i,busy:o}=n,s=i.length;return e`<section aria-labelledby="title">
      <div class="head actions">
        <button
          class="flat toggle"
          aria-expanded=${this.open}
          @click=${()=>this.open=!this.open}
        >
          ${_(`chevron`)}${_(`script`)}
          <b id="title">
            ${T(s===1?`1 script change not applied`:E`${s} script changes not applied`)}
          </b>
        </button>
        ${o?t:this.buttons(r,s)}
      </div>
      ${this.clicks.notice()} ${this.hint(n)}
      ${this.open?e`<ul class="plain-list">
              ${a(i,({path:e})=>e,e=>this.line(e,r.includes(e),o!==null))}
            </ul>`:t}
    </section>`}hint({files:n,busy:r}){let i=t=>e`<p class="hint muted" role="status">${t}</p>`;if(r===`checking`)return i(T(`Checking that they compile…`));if(this.discarding!==null)return i(T(`Discarded changes cannot be brought back.`));if(this.open||r)return t;if(n.every(({state:e})=>e===`waitsForPlay`))return i(T(`They are applied when Play mode ends.`));let a=n.filter(x2).length;return a>0?i(T(E`Refused or stopped by you: ${a}`)):t}buttons(t,n){let r=t.length,i=r===0||!this.panel.view.active.get(),a=(t,n,r=!1,a=i)=>e`<button
        class="small ${r?`primary`:``}"
        ?disabled=${a}
        @click=${this.clicks.listener(n)}
      >
        ${t}
      </button>`,o=e=>()=>{this.discarding=null,this.panel.act({type:e,files:t.map(({path:e,sha256:t})=>({path:e,sha256:t}))})},s=r===n,c=t.every(({state:e})=>e===`waitsForPlay`);return e`<div class="actions">
      ${this.discarding===null?[a(T(s?`Discard`:E`Discard ${r}`),()=>void Object.assign(this,{discarding:this.choice,open:!0})),a(T(s?`Apply`:E`Apply ${r}`),o(`applyScripts`),!0,i||c)]:[a(T(`Keep them`),()=>this.discarding=null),a(T(`Discard for good`),o(`discardScripts`))]}
    </div>`}line(t,n,r){return e`<li>
      <label class="option">
        <input
          type="checkbox"
          aria-label=${t.path}
          .checked=${n}
          ?disabled=${r}
          @change=${()=>this.ticks={...this.ticks,[b2(t)]:!n}}
        />
      </label>
      <ap-unapplied-file .panel=${this.panel} .file=${t}></ap-unapplied-file>
    </li>`}};w([y()],S2.prototype,`open`,void 0),w([y()],S2.prototype,`ticks`,void 0),w([y()],S2.prototype,`discarding`,void 0),S2=w([x(`ap-unapplied-bar`)],S2);var C2={pending:[`pending`,()=>T(`To do`)],in_progress:[`running`,()=>T(`In progress`)],completed:[`done`,()=>T(`Done`)]},w2=class extends h{static{this.styles=[v,s,i`
      details {
        margin: 4px var(--column-padding) 0;
        border: 1px solid var(--border);
        border-radius: var(--radius);
        background: var(--raised);
      }

      summary {
        padding: 0 7px 0 3px;
      }

      b {
        flex: none;
        font-weight: 600;
      }

      ul.plain-list {
        max-height: 22vh;
        padding: 0 8px 4px 22px;
        overflow-y: auto;
      }

      li {
        position: relative;
        display: flex;
        gap: 6px;
        padding: 1px 0;
        overflow-wrap: anywhere;
      }

      li .icon {
        margin-top: 2px;
        color: var(--text-muted);
      }

      .in_progress .icon {
        color: var(--link);
      }

      .completed {
        color: var(--text-muted);

        .icon {
          color: var(--success);
        }
      }
    `]}render(){let n=this.panel.view.summary.get()?.session.tasks??[];if(!n.length)return t;let r=n.filter(({status:e})=>e===`completed`).length,i=n.find(({status:e})=>e===`in_progress`);return e`<details>
      <summary>
        ${_(`chevron`)}${_(`plan`)}<b>${T(E`Tasks ${r}/${n.length}`)}</b>
        <span class="ellipsis muted">${i?.subject}</span>
      </summary>
      <ul class="plain-list" tabindex="0" aria-label=${T(`Tasks`)}>
        ${n.map(T2)}
      </ul>
    </details>`}};w2=w([x(`ap-task-list`)],w2);function T2({subject:t,status:n}){let[r,i]=C2[n];return e`<li class=${n}>
    ${_(r)}<span class="for-screen-readers">${i()}:</span> ${t}
  </li>`}var E2=new Map([[`five_hour`,()=>T(`5-hour limit`)],[`seven_day`,()=>T(`Weekly limit`)],[`seven_day_opus`,()=>T(`Weekly limit for Opus`)],[`seven_day_sonnet`,()=>T(`Weekly limit for Sonnet`)],[`overage`,()=>T(`Extra usage`)]]),e4=new Map([[`connected`,[`good`,()=>T(`Connected`)]],[`failed`,[`bad`,()=>T(`Failed`)]],[`needs-auth`,[`attention`,()=>T(`Needs sign-in`)]],[`pending`,[``,()=>T(`Connecting…`)]],[`disabled`,[``,()=>T(`Off`)]]]),t4=(t,n,r=``)=>e`<p class="fact"><span>${t}</span> <b class=${r}>${n}</b></p>`,n4=t=>e`<p class="hint">${t}</p>`,r4=class extends h{static{this.styles=[v,To,i`
      h3 {
        padding-top: 8px;
        margin-top: 10px;
        border-top: 1px solid var(--rule);
      }

      .fact {
        display: flex;
        justify-content: space-between;
        gap: 12px;
        margin-top: 3px;
        overflow-wrap: anywhere;
      }

      b {
        flex: none;
        font-weight: 600;
      }

      .meter {
        margin: 3px 0;
      }

      .good {
        color: var(--success);
      }

      .attention {
        color: var(--warning);
      }

      .bad {
        color: var(--error);
      }
    `]}render(){let t=this.panel.view.summary.get()?.session,n=n4(T(`This shows after Claude’s first answer.`));return e`<h2>${T(`Usage`)}</h2>
      <h3>${T(`Context`)}</h3>
      ${t?.context?i4(t.context):n}
      <h3>${T(`This conversation`)}</h3>
      ${t?.usage?a4(t.usage):n}
      <h3>${T(`Rate limits`)}</h3>
      ${t?.rateLimits.length?t.rateLimits.map(o4):n4(T(`None has been reported.`))}
      <h3>${T(`MCP servers`)}</h3>
      ${s4(t?.mcpServers??[])}`}};r4=w([x(`ap-usage-page`)],r4);function i4({tokens:e,limit:t}){let n=e/(t||1);return[t4(T(E`${Se(e)} of ${Se(t)} tokens`),ce(n)),ie(n,n>=we),n4(T(`When it fills up, earlier messages are summarised. Send /compact to do that now.`))]}var a4=({inputTokens:e,outputTokens:t,costUsd:n})=>[t4(T(`Input tokens`),Se(e)),t4(T(`Output tokens`),Se(t)),t4(T(`Estimated cost`),`$${n.toFixed(n>0&&n<.01?4:2)}`),n4(T(`Claude Code’s estimate at API prices. A subscription is not billed by it.`))];function o4({kind:e,status:n,used:r,resetsAt:i}){let[a,o]={allowed:[``,r===null?T(`Within the limit`):``],warning:[`attention`,T(`Nearly reached`)],rejected:[`bad`,T(`Reached`)]}[n],s=[o,r===null?``:ce(r)].filter(Boolean).join(` · `);return[t4(E2.get(e)?.()??e,s,a),r===null?t:ie(r,n!==`allowed`),i===null?t:n4(T(E`Resets: ${ne(i)}`))]}function s4(e){if(!e.length)return n4(T(`None besides the panel’s own Unity tools.`));let n=e.some(({status:e})=>e===`failed`||e===`needs-auth`);return[e.map(({name:e,status:t})=>{let[n,r]=e4.get(t)??[``,()=>t];return t4(e,r(),n)}),n?n4(T(`To sign in or see why one failed, run claude in a terminal and enter /mcp.`)):t]}var c4=5,l4={good:`done`,bad:`failed`,unknown:`minus`},u4=class extends te{constructor(...e){super(...e),this.whole=!1}expand(){this.whole=!0}render(){let{files:n,changes:r,newErrors:i,goneErrors:a,values:o,byCommands:s,takenBack:c=[]}=this.row,l=s?.files??[],u=e=>this.whole?e:e.slice(0,c4),d=[n,c,l,r,i,a].some(({length:e})=>e>c4),f=(t,n,r)=>e`<ul class="plain-list">
        ${u(t).map(t=>e`<li class="receipt-item">${_(n)}<span>${r(t)}</span></li>`)}
      </ul>`,p=({length:n},r,i,a)=>n?e`<p class="receipt-part">
              ${i} (${n}${n<at[r]?``:`+`})
            </p>
            ${a}`:t,m=this.proofs(),ee=e`<button
      class="flat small"
      aria-expanded=${this.whole}
      @click=${()=>this.whole=!this.whole}
    >
      ${_(`chevron`)}${T(`Show all`)}
    </button>`;return e`<div
      class="receipt-box"
      role="group"
      tabindex="-1"
      aria-label=${T(`What this turn changed`)}
    >
      <p class="receipt-title">${_(`receipt`)}${T(`What this turn changed`)}</p>
      <ul class="plain-list verdicts">
        ${[...m4(this.row),...p4(m)].map(([t,n])=>e`<li class=${t}>${_(l4[t])}${n}</li>`)}
      </ul>
      ${o?e`<ap-lost-values past .panel=${this.panel} .report=${o}></ap-lost-values>`:t}
      ${m.map(t=>e`<ap-proof within .panel=${this.panel} .row=${t}></ap-proof>`)}
      ${p(n,`changes`,T(`Files`),[f(n,`asset`,me),this.diffButton()])}
      ${p(c,`changes`,T(`Files that you took back`),f(c,`rewind`,me))}
      ${p(l,`changes`,T(`Files that changed while commands ran`),f(l,`asset`,d4))}
      ${p(r,`changes`,T(`Changes to objects`),ui(u(r),(e,t)=>this.revertControl(e,t),!0))}
      ${p(i,`errors`,T(`New errors`),f(i,`error`,ue))}
      ${p(a,`errors`,T(`Errors that are gone`),f(a,`check`,ue))}
      ${d?ee:t}
      ${this.row.ranCommands?e`<p class="receipt-part">${f4(this.row)}</p>`:t}
    </div>`}diffButton(){return e`<button
      class="small open-diff"
      ?disabled=${!this.panel.view.active.get()}
      @click=${()=>this.dispatchEvent(new xe({name:`turnDiff`,receipt:this.row.id}))}
    >
      ${T(`Review changes`)}
    </button>`}proofs(){let{proofs:e=[]}=this.row;return(e.length?this.panel.view.rows.get().filter(({id:t})=>e.includes(t)):[]).map(e=>e.get()).filter(e=>e.kind===`proof`)}revertControl({state:n,detail:r,revert:i,object:a,property:o},s){if(i===null)return t;if(n===`reverted`)return e`<span class="revert-state">${T(`Reverted`)}</span>`;if(n===`reverting`)return e`<span class="revert-state">${T(`Reverting…`)}</span>`;let c=e=>{ct(e)||(this.querySelector(`.receipt-box`)?.focus({preventScroll:!0}),this.panel.act({type:`revertChange`,receipt:this.row.id,change:s}))},l={applied:null,overwritten:T(E`It has been changed since, and is now ${ri(r)}`),changedSince:T(E`Not reverted, because it has been changed since. It is now ${ri(r)}`),failed:T(E`Could not revert: ${r}`)}[n];return e`<button
        class="small"
        aria-label=${T(E`Revert ${g(En(o))} of ${g(a)}`)}
        ?disabled=${!this.panel.view.active.get()}
        @click=${c}
      >
        ${T(`Revert`)}
      </button>
      ${l?e`<p class="change-note">${l}</p>`:t}`}};w([o({attribute:!1})],u4.prototype,`panel`,void 0),w([o({attribute:!1})],u4.prototype,`row`,void 0),w([y()],u4.prototype,`whole`,void 0),u4=w([x(`ap-receipt`)],u4);var d4=({path:e,removed:t})=>t?T(E`${g(e)} (removed)`):me(e);function f4({byCommands:e}){return e?e.complete?T(`Shell commands, menu items or C# code ran too. Changes outside the project’s files may be missing here.`):T(`Shell commands, menu items or C# code ran too. Some files that they changed may be missing here.`):T(`Shell commands, menu items or C# code ran too. What they changed is not listed.`)}function p4(e){let t=e.map(e=>_s(e)[0]),[n,r]=[`good`,`bad`].map(e=>t.filter(t=>t===e).length);return n+r>0?[[r?`bad`:`good`,T(E`Playtests: ${n} passed, ${r} failed`)]]:e.some(({stale:e})=>e)?[[`unknown`,T(`Playtests: out of date`)]]:[]}function m4({compiled:e,played:t,stoodStill:n,tested:r}){return[...{notNeeded:[],notYet:[[`unknown`,T(`Not compiled yet`)]],succeeded:[[`good`,T(`Compiled`)]],failed:[[`bad`,T(`Compile failed`)]]}[e],t?[`good`,T(`Played`)]:[`unknown`,T(n?`Not played: the game stood still`:`Not played`)],r?[r.failed?`bad`:`good`,T(E`Tests: ${r.passed} passed, ${r.failed} failed`)]:[`unknown`,T(`Not tested`)]]}var h4=i`
  ul.changes {
    max-height: 30vh;
    padding: 0 7px 4px;
    border-top: 1px solid var(--rule);
  }

  .changes li {
    display: block;
    padding: 0;
    border: 0;
  }

  .change {
    flex-wrap: wrap;
    gap: 0 4px;
    padding: 0;
  }

  .change .option {
    flex: none;
    order: -1;
  }

  .change-words {
    padding-top: 3px;
  }

  .change > .change-note {
    padding-left: 23px;
  }

  .hint:first-child {
    padding-top: 3px;
  }
`,g4=e=>e.map(({key:e})=>e),_4=class extends h{constructor(...e){super(...e),this.open=!0,this.ticks={},this.clicks=new mr(this)}static{this.styles=[v,s,nn,_2,h4]}get tuned(){return this.panel.view.summary.get()?.tuned??null}get chosen(){return(this.tuned?.values??[]).filter(({key:e,changedSince:t,closedScene:n})=>n===null&&(this.ticks[e]??!t))}willUpdate(){this.clicks.showing(g4(this.tuned?.values??[]).join(),this.open)}render(){let{tuned:n}=this;if(!n)return t;let r=n.values.length;return e`<section aria-label=${T(`Values from Play mode`)}>
      ${r===0?t:e`<div class="head actions">
              <button
                class="flat toggle"
                aria-expanded=${this.open}
                @click=${()=>this.open=!this.open}
              >
                ${_(`chevron`)}
                <b>
                  ${T(r===1?`1 value was changed in Play`:E`${r} values were changed in Play`)}
                </b>
              </button>
              ${this.buttons(n)}
            </div>`}
      ${this.clicks.notice()} ${y4(n)} ${this.open&&r>0?this.list(n):t}
    </section>`}buttons({values:t,busy:n}){let{chosen:r}=this,i=n||!this.panel.view.active.get(),a=(e,t)=>this.clicks.listener(()=>void this.panel.act({type:`answerTuned`,keep:g4(e),discard:g4(t)})),o=t.filter(e=>e.closedScene===null&&!r.includes(e));return e`<div class="actions">
      <button class="small" ?disabled=${i} @click=${a([],t)}>
        ${T(`Discard`)}
      </button>
      <button
        class="small primary"
        ?disabled=${i||r.length===0}
        @click=${a(r,o)}
      >
        ${r.length===t.length?T(`Keep`):T(E`Keep ${r.length}`)}
      </button>
    </div>`}list({values:t,busy:n}){let r=new Set(g4(this.chosen));return ui(t,t=>{let{key:i,object:a,property:o,closedScene:s}=t;return e`<label class="option">
          <input
            type="checkbox"
            aria-label="${a}: ${En(o)}"
            .checked=${fr(r.has(i))}
            ?disabled=${n||s!==null}
            @change=${()=>this.ticks={...this.ticks,[i]:!r.has(i)}}
          />
        </label>
        ${v4(t)}`})}};w([y()],_4.prototype,`open`,void 0),w([y()],_4.prototype,`ticks`,void 0),_4=w([x(`ap-tuned-card`)],_4);function v4({closedScene:n,changedSince:r}){let i=t=>e`<span class="change-note">${t}</span>`;return n===null?r?i(T(`This has been edited since Play ended.`)):t:i(T(E`Open the scene ${n} to keep this.`))}var y4=({outcome:n,overflowed:r})=>[n&&(`error`in n?T(E`Unity could not keep them. ${n.error}`):`stale`in n?T(`Nothing was changed, since the list was out of date.`):n.kept===1?T(`The scene now has 1 value from Play. Undo takes it back.`):T(E`The scene now has ${n.kept} values from Play. One Undo takes them back.`)),r&&T(`More values were changed than can be listed. The rest are not kept.`)].map(n=>n?e`<p class="hint muted" role="status">${n}</p>`:t),b4={time:({turnMinutes:e})=>[T(`Paused at your time limit`),T(E`If you continue, Claude gets another ${e} min.`)],cost:({turnCostUsd:e})=>[T(`Paused at your cost limit`),T(E`If you continue, Claude may spend another ${`$${e}`}.`)],usageLimit:()=>[T(`Your plan’s usage limit is reached`),T(`Claude can go on once it resets.`)],rateLimit:()=>[T(`Too many requests just now`),T(`Wait a minute, and try again.`)],billing:()=>[T(`Your account has run out of credit`),T(`Add credit to it, and try again.`)],server:()=>[T(`Claude’s service is busy or down`),T(`This usually passes within minutes.`)],connection:()=>[T(`Claude could not be reached`),T(`Check the network, and try again.`)],other:()=>[T(`Claude could not answer`),T(`This is what it reported:`)]},x4=class extends ss{render(){let n=this.panel.view.summary.get();if(!n?.pause)return t;let{cause:r,resetsAt:i,goesOnThen:a}=n.pause,[o,s]=b4[r](n.settings),l=i===null?null:ne(i),u=T(a?E`Claude goes on just after ${l}, if Unity and this chat stay open.`:E`It resets at ${l}.`),d=l!==null&&!a;return c(`warning`,e`<p><b>${o}</b><br />${l===null?s:u}</p>
        ${ht(n.reportedNotes.findLast(({detail:e})=>e)?.detail??``)}
        <div class="actions">
          ${d?this.button(`goOnAtReset`,T(E`Go on at ${l}`),{primary:!0}):t}
          ${this.button(`goOn`,T(r===`time`||r===`cost`?`Continue`:`Retry`),{primary:l===null})}
          ${this.button(`dismissPause`,T(a?`Cancel`:`Dismiss`))}
        </div>`)}};x4=w([x(`ap-pause-offer`)],x4);var S4=class extends ss{render(){let n=this.panel.view.summary.get();return e`<div aria-live="polite">
      ${n?.interruption?this.interruption(n.interruption):t}
      ${n?.pause?e`<ap-pause-offer .panel=${this.panel}></ap-pause-offer>`:t}
      ${n?.stalled?this.stall():t}
    </div>`}interruption({continuing:n}){let r=e`<p class="muted">${T(`It continues once Claude Code is ready.`)}</p>`;return c(`info`,e`<p>${T(`Claude can go on from where it was interrupted.`)}</p>
        ${n?r:t}
        <div class="actions">
          ${this.button(`continue`,T(`Continue`),{primary:!0,alreadyGiven:n})}
          ${this.button(`dismissInterruption`,T(`Dismiss`))}
        </div>`)}stall(){return c(`warning`,e`<p>
          <b>${T(`No output for ten minutes`)}</b><br />
          ${T(`Claude Code may be stuck, or busy with something long.`)}
        </p>
        <div class="actions">
          ${this.button(`stop`,T(`End the turn`))}
          ${this.button(`keepWaiting`,T(`Keep waiting`))}
        </div>`)}};S4=w([x(`ap-turn-offers`)],S4);var $=(t,n)=>e`<div class="setting">
    <span class="label">${t}</span>
    <div>${n}</div>
  </div>`;function C4(n,{key:r,label:i,hint:a},o,s=t){return e`<div
    class="setting"
    role="radiogroup"
    aria-labelledby=${r}
    aria-describedby="${r}-hint"
  >
    <span id=${r} class="label">${i}</span>
    <div>
      ${o.map(([i,a,o])=>e`<label class="option">
        <input
          type="radio"
          name=${r}
          aria-describedby=${o?`${r}-${i}`:t}
          .value=${i}
          @change=${()=>n({[r]:i})}
        />
        ${a}
      </label>
      ${o?e`<p id="${r}-${i}" class="hint meaning">${o}</p>`:t}`)} ${s}
      <p id="${r}-hint" class="hint">${a}</p>
    </div>
  </div>`}function w4(n,{key:r,label:i,hint:a},o=t){return e`<label class="option">
      <input type="checkbox" name=${r} aria-describedby="${r}-hint" @change=${({target:e})=>n({[r]:e.checked})} />
      ${i}
    </label>
    <p id="${r}-hint" class="hint meaning">${o}${a}</p>`}var T4=(e,t)=>w4(e,t,_(`warning`));function E4(n,{key:r,label:i,hint:a},o,s=t){return e`<div class="setting">
    <label for=${r} class="label">${i}</label>
    <div>
      <input
        id=${r}
        type="text"
        spellcheck="false"
        autocomplete="off"
        aria-describedby="${r}-hint"
        placeholder=${T(`Found automatically`)}
        .value=${o}
        @change=${({target:e})=>n({[r]:e.value.trim().toWellFormed()})}
      />
      <p id="${r}-hint" class="hint">${a}</p>
      ${s}
    </div>
  </div>`}function e3(n,r){return r===null?t:c(`error`,e`<p>${n}</p>
      ${ht(r)}`)}function t3({allowRules:n,rulesError:r},i){let o=e`<p class="hint">
    ${T(`Removing a rule that lasts until Claude Code restarts ends all such rules, once no turn is running.`)}
  </p>`,s=T(n?`None. “Always allow” on a card adds one.`:`Loading…`),c=r===null?e`<p class="value">${s}</p>`:t;return $(T(`Always-allow rules`),e`<div role="alert">
        ${e3(T(`The rules could not be read or changed.`),r)}
      </div>
      ${n?.length?function(t,n){return e`<ul class="rules">
    ${a(t,({rule:e,scope:t,file:n})=>JSON.stringify([e,t,n]),(e,t)=>n3(e,`rule-source-${t}`,n))}
  </ul>`}(n,i):c}
      ${n?.some(({scope:e})=>e===`session`)?o:t}`)}function n3(n,r,i){let{rule:a,scope:o,file:s,removable:c}=n,l=e`<button
    aria-label=${T(E`Remove ${function(e){let{action:t,limit:n}=ta(e);return g(n?`${t}: ${n}`:t)}(a)}`)}
    aria-describedby=${r}
    @click=${e=>ct(e)||i(n)}
  >
    ${T(`Remove`)}
  </button>`;return e`<li class="inset">
    <div>
      <p>${na(a)}</p>
      <p id=${r} class="hint">
        ${bt[o]()}${s===null?t:e` · ${S(s)}`}
      </p>
      ${c?t:e`<p class="hint">${T(`It cannot be removed here.`)}</p>`}
    </div>
    ${c?l:t}
  </li>`}var r3={ask:()=>[T(`None: always ask`),T(`Everything that Claude Code asks about gets a card.`)],readOnly:()=>[T(`Unity tools that only read`),T(`Claude may look at the editor and its logs without asking.`)],undoable:()=>[T(`Unity tools that can be undone`),T(`Also changes that Unity’s Undo takes back.`)],play:()=>[T(`Also playing and testing`),T(`Also Play mode, playtests, profiles and tests. New code still gets a card.`)],unity:()=>[T(`Every Unity tool`),T(`Also what cannot be undone, such as applying script changes and compiling.`)],all:()=>[T(`Every tool`),T(`Also file edits and shell commands. Questions, plans, safety checks and your “ask” rules still get a card.`)]},i3=e=>e===`unity`||e===`all`,a3=(e,t)=>C4(e,{key:`autoApprove`,label:T(`Approve automatically`),hint:T(`Takes effect from the next tool call.`)},Object.keys(r3).map(e=>[e,...r3[e]()]),t);function o3(n,r,i){let[a]=r3[n](),o=e`<div role="alert">
      <p id="level-question"><b>${T(E`Turn on “${a}”?`)}</b></p>
      <p>
        ${T(`This lets Claude change scripts, and so run code in the editor, without asking you.`)}
        ${n===`all`?T(`It may also run shell commands and change files on this computer.`):t}
      </p>
    </div>
    ${r.notice()}
    <div class="actions">
      <button @click=${r.listener(()=>i(!0))}>${T(`Turn on`)}</button>
      <button @click=${()=>i(!1)}>${T(`Cancel`)}</button>
    </div>`;return e`<div class="level-confirmation" role="group" aria-labelledby="level-question">
    ${c(`warning`,o)}
  </div>`}var s3=e=>$(T(`Scripts`),w4(e,{key:`scriptGate`,label:T(`Script gate`),hint:T(`Claude’s scripts are compiled before Unity sees them, and reach the project only if they pass. The setting holds at once; Claude Code restarts when idle to learn of it.`)}));function c3(n,r){return n===null?t:$(T(`Permission mode`),e`<p class="value" aria-live="polite">${oe(n)}</p>
      ${n==="default"?t:e`<button @click=${r}>${T(`Reset to default`)}</button>`}`)}function l3(t,n,r,i){return e`<label class="limit">
    <input
      type="text"
      inputmode="decimal"
      autocomplete="off"
      aria-describedby="limits-hint"
      placeholder=${T(`No limit`)}
      .value=${i===0?``:`${i}`}
      @change=${({target:e})=>{let r=e,i=r.value.normalize(`NFKC`).replace(/^\s*\$|\s/g,``),a=/^(\d{1,6}(\.\d{1,4})?)?$/.test(i);r.ariaInvalid=`${!a}`,a&&t({[n]:Number(i)})}}
    />
    ${r} <span class="not-saved" role="alert">${T(`Not saved: enter a number.`)}</span>
  </label>`}var u3=(t,{turnMinutes:n,turnCostUsd:r})=>[$(T(`Pause a turn after`),e`${l3(t,`turnMinutes`,T(`minutes`),n)}
      ${l3(t,`turnCostUsd`,T(`US dollars`),r)}
      <p id="limits-hint" class="hint">
        ${T(`Claude stops before its next step, and asks whether to go on. The cost is Claude Code’s estimate.`)}
      </p>`),$(T(`When you are away`),e`${w4(t,{key:`alertSound`,label:T(`Play a sound`),hint:T(`When Claude waits for you or ends a long turn, and Unity is not in front.`)})}
      ${w4(t,{key:`alertNotification`,label:T(`Show a notification`),hint:T(`At the same times. It names only the project.`)})} <ap-alert-trial></ap-alert-trial>`)],d3=class extends te{constructor(...e){super(...e),this.trial=new b(this)}render(){let{error:n,loading:r}=this.trial;return e`<button ?disabled=${r} @click=${()=>{let e=ve(this);e&&this.trial.follow(ot(e,`done`))}}>${T(`Try them`)}</button>
      <div role="alert">
        ${n===null?t:e3(T(`The alert could not be given.`),n)}
      </div>`}};d3=w([x(`ap-alert-trial`)],d3);var f3=class extends te{constructor(...e){super(...e),this.report=new b(this)}render(){let{value:n,error:r,loading:i}=this.report,a=i?void 0:n;return e`<div class="actions">
        <button @click=${this.create}>${T(`Create a report`)}</button>
        ${a?e`<ap-copy-button .text=${a} .label=${T(`Copy the report`)}></ap-copy-button>`:t}
      </div>
      <p class="hint">
        ${T(`To paste into a bug report. It holds no secrets, messages or user name.`)}
      </p>
      <div aria-live="polite">
        ${i?Ee():e3(T(`The report could not be created.`),r)}
      </div>
      ${a?e`<pre class="verbatim inset report" tabindex="0">${a}</pre>`:t}`}create(){let e=ve(this)?.worker.query(`diagnostics`,{});e&&this.report.follow(e)}};f3=w([x(`ap-diagnostics-report`)],f3);var p3=(e,t,{platform:n})=>[C4(e,{key:`language`,label:T(`Language`),hint:T(`Takes effect at once.`)},[[`auto`,T(`Automatic`)],[`en`,`English`],[`ja`,`日本語`]]),m3(e,t.fontSize),C4(e,{key:`sendKey`,label:T(`Key that sends`),hint:T(`Takes effect at once.`)},[[`enter`,`Enter`],[`ctrlEnter`,n===`macos`?`Cmd+Enter`:`Ctrl+Enter`]])];function m3(t,n){let r=(r,i,a)=>{let o=n+r,s=o>=St.smallest&&o<=St.largest;return e`<button
      aria-label=${a}
      aria-disabled=${!s}
      @click=${()=>s&&t({fontSize:o})}
    >
      ${_(i)}
    </button>`};return $(T(`Font size`),e`<div class="actions">
        ${r(-1,`minus`,T(`Smaller text`))}
        <span aria-live="polite">${n} px</span> ${r(1,`plus`,T(`Larger text`))}
      </div>
      <p class="hint">${T(`Of the chat’s text. Takes effect at once.`)}</p>`)}function h3(t,n){return e`<div class="setting">
    <label for="instructions" class="label">${T(`Standing instructions`)}</label>
    <div>
      <textarea
        id="instructions"
        rows="4"
        maxlength=${pt}
        spellcheck="false"
        aria-describedby="instructions-hint"
        placeholder=${T(`For example: we use URP and the new Input System.`)}
        .value=${n}
        @change=${({target:e})=>t({instructions:e.value.toWellFormed()})}
      ></textarea>
      <p id="instructions-hint" class="hint">
        ${T(E`Given to Claude in every chat of this project, up to ${Se(pt)} characters.`)}
        ${T(`Takes effect the next time Claude Code starts.`)}
      </p>
    </div>
  </div>`}var g3=(n,{settings:r,cli:i})=>[E4(n,{key:`cliPath`,label:T(`Claude Code path`),hint:T(`Takes effect the next time Claude Code starts.`)},r.cliPath,i?e`<p class="hint">${T(E`In use: version ${i.version}, ${i.path}`)}</p>`:t),E4(n,{key:`browserPath`,label:T(`Browser path`),hint:T(`The Edge, Chrome or Chromium that draws the Unity window. Takes effect the next time it starts.`)},r.browserPath)],_3={untouched:()=>T(`A running turn is not affected by entering Play mode.`),keptThroughReload:()=>T(`A running turn carries on through that reload.`),interrupted:()=>T(`A running turn is interrupted by that reload, because Claude Code is set to restart.`)};function v3({control:e,options:t,reloadsDomain:n,reloadsScene:r}){if(e===`dropdown`)return[[`When entering Play Mode`,n?r?`Reload Domain and Scene`:`Reload Domain only`:r?`Reload Scene only`:`Do not reload Domain or Scene`]];let i=e=>T(e?`On`:`Off`),a=[`Enter Play Mode Options`,i(t.enabled)];return t.enabled?[a,[`Reload Domain`,i(n)],[`Reload Scene`,i(r)]]:[a]}var y3=t=>e`<dl class="unity-controls inset">
      ${v3(t).map(([t,n])=>e`<div>
            <dt lang="en">${t}</dt>
            <dd>${n}</dd>
          </div>`)}
    </dl>
    <p>
      ${t.reloadsDomain?T(`Entering Play mode reloads the domain.`):T(`Entering Play mode does not reload the domain.`)}
      ${_3[t.turn]()}
    </p>`;function b3(t,n){let r=e`<p>${T(`This project’s options show here once Unity is connected.`)}</p>`;return $(T(`Play mode`),e`<div class="play-mode" aria-live="polite">${t?y3(t):r}</div>
      <p class="hint">
        ${T(`Leaving Play mode normally does not reload the domain. Recompiling scripts always does, whatever these options say. The panel never changes them.`)}
      </p>
      <button class="link" ?disabled=${!t} @click=${n}>
        ${T(`Open Project Settings > Editor`)}
      </button>`)}var x3=t=>[C4(t,{key:`onReload`,label:T(`When Unity reloads`),hint:T(`Takes effect from the next domain reload.`)},[[`keep`,T(`Keep Claude Code running`),T(`The turn carries on, and permission requests stay open. Unity tools wait until Unity is back.`)],[`restart`,T(`Restart Claude Code`),T(`The conversation is resumed, but a running turn is interrupted and its permission requests are dropped.`)]]),$(T(`Auto-continue`),e`${T4(t,{key:`autoContinueAfterCompile`,label:T(`After a compile`),hint:T(`Sends the compile result if a turn applied script changes and ended before it was known. Claude may then change more files and use more tokens while you are away.`)})}
      ${T4(t,{key:`autoContinueInterruptedTurn`,label:T(`After an interruption`),hint:T(`Continues an interrupted turn without asking you. Claude may repeat a step that had already taken effect, or cause the same interruption again.`)})}
      <p class="hint">
        ${T(`Neither has a limit on how often it chains. The compile chain ends when a turn applies no script change. Both end when Claude Code is suspended or you press Stop.`)}
      </p>`)],S3=i`
  :host {
    container-type: inline-size;
  }

  h2 {
    margin-bottom: 6px;
    font-size: 14px;
  }

  .help-box {
    margin-bottom: 8px;
  }

  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .setting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px 10px;
    padding: 8px 0;
    border-top: 1px solid var(--rule);
  }

  .label {
    font-weight: 600;
    line-height: 22px;
  }

  .value {
    padding-top: 2px;
  }

  .level-confirmation .help-box {
    margin: 6px 0 0;
  }

  textarea {
    display: block;
    field-sizing: content;
    min-height: calc(3lh + 6px);
    max-height: 40vh;
    resize: none;
  }

  button[aria-disabled='true'] {
    opacity: 0.5;
  }

  .report {
    max-height: 220px;
    margin-top: 4px;
    overflow-y: auto;
    font-size: var(--size-small);
  }

  .rules {
    display: grid;
    gap: 4px;
    margin: 0;
    padding: 0;

    li {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: start;
      gap: 6px;
    }

    .hint {
      margin: 0;
    }
  }

  .hint {
    margin-top: 3px;
    color: var(--text-muted);
    font-size: var(--size-small);
    overflow-wrap: anywhere;
  }

  .meaning {
    margin: 0 0 6px 19px;
  }

  .meaning .icon {
    width: 12px;
    height: 12px;
    margin-right: 4px;
    color: var(--warning);
    vertical-align: -2px;
  }

  .unity-controls {
    margin-bottom: 4px;

    div {
      display: flex;
      flex-wrap: wrap;
      justify-content: space-between;
      gap: 0 8px;
    }

    dd {
      font-weight: 600;
    }
  }

  button.link,
  button.link:hover:enabled {
    padding: 0;
    border: 0;
    background: none;
    color: var(--link);
    text-align: start;
    text-decoration: underline;
    cursor: pointer;
  }

  p + button {
    margin-top: 4px;
  }

  @container (min-width: 390px) {
    .setting {
      grid-template-columns: max(140px, 28%) minmax(0, 1fr);
    }
  }

  .limit {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 6px;
    margin-bottom: 3px;

    input[type='text'] {
      width: 90px;
    }
  }

  .not-saved {
    color: var(--error);
  }

  :not([aria-invalid='true']) + .not-saved {
    display: none;
  }

  ap-alert-trial {
    display: grid;
    justify-items: start;
    gap: 4px;
    margin-top: 4px;
  }
`,C3=e=>$(T(`When Play ends`),w4(e,{key:`offerPlayValues`,label:T(`Offer to keep changed values`),hint:T(`Lists what you or Claude changed while the game ran. Nothing is kept unasked.`)})),w3=class extends h{constructor(...e){super(...e),this.opened={},this.unsaved={},this.unconfirmed=null,this.clicks=new mr(this),this.rulesAskedFor=!1}static{this.styles=[v,S3]}willUpdate(){this.clicks.showing(this.unconfirmed)}render(){let t=this.panel.view.summary.get(),n=T(`These can be changed once the panel is connected.`);return e`<h2>${T(`Settings`)}</h2>
      ${t?this.form(t):c(`info`,n)}`}updated(e){let t=this.panel.view.active.get();t&&!this.rulesAskedFor&&this.panel.act({type:`listRules`}),this.rulesAskedFor=t,e.has(`opened`)&&this.opened.field&&this.renderRoot.querySelector(`#${this.opened.field}`)?.focus(),e.has(`unconfirmed`)&&this.renderRoot.querySelector(`.level-confirmation`)?.scrollIntoView({block:`nearest`});let n={...this.panel.view.summary.get()?.settings,...this.unsaved};for(let e of this.renderRoot.querySelectorAll(`.option input`))e.checked=n[e.name]===(e.type!==`radio`||e.value)}form(n){let r=e=>void this.save(e),i=()=>void this.panel.act({type:`openPlayModeSettings`}),a=n.host.settingsFile,o=T(E`Some or all of the panel’s settings file could not be used, so cautious values apply in its place. The file is kept: ${a}`);return e`<div role="alert">${e3(o,n.settingsError)}</div>
      <fieldset ?disabled=${!this.panel.view.active.get()}>
        ${p3(r,{...n.settings,...this.unsaved},n.host)}
        ${this.permissions(r,n)} ${h3(r,n.settings.instructions)}
        ${u3(r,n.settings)} ${C3(r)} ${x3(r)}
        ${b3(n.playMode,i)} ${g3(r,n)}
        ${this.projectCommands(n.projectCommands)}
      </fieldset>
      ${$(T(`Diagnostics`),e`<ap-diagnostics-report></ap-diagnostics-report>`)}
      ${this.panel.surface===`window`?this.openInBrowser():t}`}permissions(e,n){let{unconfirmed:r,panel:i}=this;return[a3(t=>{this.unconfirmed=i3(t.autoApprove)?t.autoApprove:null,this.unconfirmed||e(t),this.requestUpdate()},r?(t=>o3(t,this.clicks,r=>{this.unconfirmed=null,r&&e({autoApprove:t});let i=r?t:n.settings.autoApprove;this.renderRoot.querySelector(`[value=${i}]`)?.focus()}))(r):t),c3(n.permissionMode,()=>void i.act({type:`setMode`,mode:`default`})),t3(n,({rule:e,file:t})=>void i.act({type:`removeRule`,rule:e,file:t})),s3(e)]}projectCommands(n){return n===null?t:$(T(`Project commands`),e`<p>
          ${T(n===`loaded`?`This project’s commands and permissions are loaded.`:`This project’s commands and permissions are skipped. Its rules that deny or ask still hold.`)}
        </p>
        <button @click=${()=>{this.panel.act({type:`reviewTrust`}),this.dispatchEvent(new C)}}>${T(`Review them`)}</button>`)}openInBrowser(){return $(T(`Browser tab`),e`<button @click=${()=>this.panel.worker.ask(`openTab`)}>
          ${_(`external`)}${T(`Open in browser`)}
        </button>
        <p class="hint">${T(`For a screen reader or a second monitor.`)}</p>`)}async save(e){this.panel.saveError.set(null);let t=this.unsaved={...this.unsaved,...e};try{await this.panel.worker.changeSettings(e)}catch(e){this.panel.saveError.set(ge(e))}this.unsaved===t&&(this.unsaved={})}};w([o({attribute:!1})],w3.prototype,`opened`,void 0),w([y()],w3.prototype,`unsaved`,void 0),w([y()],w3.prototype,`unconfirmed`,void 0),w3=w([x(`ap-settings-page`)],w3);