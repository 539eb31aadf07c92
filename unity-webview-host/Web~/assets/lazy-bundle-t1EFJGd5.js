import{a as e,n as t,s as n,u as r}from"./lit-iv3z9mOn.js";import{A as i,At as a,B as o,C as s,Ct as c,D as l,Dt as u,E as d,Et as f,F as p,Ft as m,H as ee,I as te,It as h,J as g,K as ne,L as re,M as ie,Mt as ae,N as oe,Nt as se,O as ce,P as le,Pt as _,R as ue,S as de,St as fe,T as pe,U as me,V as he,W as ge,X as _e,Y as et,Z as tt,_t as nt,a as rt,b as it,bt as at,d as ot,et as st,f as ct,g as lt,gt as v,h as ut,ht as dt,j as ft,k as pt,l as mt,m as ht,p as gt,pt as _t,q as en,t as tn,u as nn,v as rn,vt as an,wt as y,x as on,xt as b,y as sn,yt as x,z as cn}from"./preferences-DWiFC_-p.js";import{n as S,r as C}from"./lit-localize-C2CFDusx.js";var ln=Symbol.for(``),un=e=>{if(e?.r===ln)return e?._$litStatic$},dn=(e,...t)=>({_$litStatic$:t.reduce((t,n,r)=>t+(e=>{if(e._$litStatic$!==void 0)return e._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${e}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(n)+e[r+1],e[0]),r:ln}),fn=new Map,pn=(e=>(t,...n)=>{let r=n.length,i,a,o=[],s=[],c,l=0,u=!1;for(;l<r;){for(c=t[l];l<r&&(a=n[l],(i=un(a))!==void 0);)c+=i+t[++l],u=!0;l!==r&&s.push(a),o.push(c),l++}if(l===r&&o.push(t[r]),u){let e=o.join(`$$lit$$`);(t=fn.get(e))===void 0&&(o.raw=o,fn.set(e,t=o)),n=s}return e(t,...n)})(e),mn={added:()=>S(`Added`),edited:()=>S(`Edited`),deleted:()=>S(`Deleted`),moved:()=>S(`Moved`)},hn=({change:t,path:n,from:r})=>e`<b>${mn[t]()}</b>
    <code class="verbatim">${x(r===null?n:`${r} → ${n}`)}</code>`,gn=t=>e`<p class="diff-aside">
    ${S(t===`moved`?`Its text is unchanged.`:`It is not UTF-8, so it is not shown.`)}
  </p>`,_n={fieldRemoved:({name:e})=>S(C`${e} is removed, and its values are lost.`),fieldRenamed:({name:e,to:t})=>S(C`${e} is replaced by ${t}, and its values are lost.`),fieldRetyped:({name:e,from:t,to:n})=>S(C`${e} changes from ${t} to ${n}, which can lose its values.`),fieldUnserialized:({name:e})=>S(C`Unity no longer saves ${e}, and its values are lost.`),classRemoved:({name:e})=>S(C`${e} is removed. Objects that use it lose their script.`),classRenamed:({name:e,to:t})=>S(C`${e} is replaced by ${t}. Objects that use it can lose their script and values.`),enumRenumbered:({name:e,from:t,to:n})=>S(C`${e} is renumbered: what was set to ${t} becomes ${n}.`),methodRemoved:({name:e})=>S(C`${e} is removed. Events that call it stop working.`),methodRenamed:({name:e,to:t})=>S(C`${e} is replaced by ${t}. Events that call it stop working.`)},er={binary:({count:e,detail:t})=>S(C`Binary files could not be checked for values that would be lost (${e}): ${t}`),unreadable:({count:e,detail:t})=>S(C`Some files could not be read, and may lose values (${e}): ${t}`),openScenes:({detail:e})=>S(C`Unsaved changes in open scenes could not be checked for lost values: ${e}`),playing:()=>S(`Values that are not saved yet cannot be checked in Play mode.`),notCompared:({detail:e})=>S(C`Not checked for lost values, because there was no compiled code to compare: ${e}`),failed:({detail:e})=>S(C`The check for lost values could not run: ${e}`)},tr=e=>_n[e.kind](e),nr=e=>er[e.code](e);function rr({files:{scenes:e,prefabs:t,assets:n}}){return[e>0&&S(e===1?`1 scene`:C`${e} scenes`),t>0&&S(t===1?`1 prefab`:C`${t} prefabs`),n>0&&S(n===1?`1 asset`:C`${n} assets`)].filter(Boolean).join(` · `)}var ir=2,ar=class extends y{constructor(...e){super(...e),this.past=!1}static{this.styles=[v,rn,r`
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
    `]}render(){let{losses:e,blindSpots:n}=this.report,r=!this.past&&e.length<=ir;return[...e.map(e=>or(tr(e),sr(e,r))),...n.map(e=>or(nr(e),t))]}};u([m({attribute:!1})],ar.prototype,`report`,void 0),u([m({type:Boolean})],ar.prototype,`past`,void 0),ar=u([h(`ap-lost-values`)],ar);var or=(t,n)=>e`<div class="loss">
    ${b(`warning`)}
    <div>
      <p>${x(t)}</p>
      ${n}
    </div>
  </div>`;function sr(n,r){let i=n.count-n.places.length;return e`<details ?open=${r}>
    <summary>${b(`chevron`)}${rr(n)}</summary>
    <ul class="plain-list">
      ${n.places.map(cr)}
      ${i>0?e`<li class="aside">${S(C`Further places: ${i}`)}</li>`:t}
    </ul>
  </details>`}function cr({file:n,object:r,value:i,override:a,unsaved:o}){let s=[a&&S(`prefab override`),o&&S(`not saved yet`)];return e`<li>
    ${x(r)}${i?e` = <b>${x(i)}</b>`:t}
    <span class="aside">
      ${n?on(n):S(`Untitled scene`)}
      ${s.map(e=>e?` · ${e}`:t)}
    </span>
  </li>`}var lr=t=>e`<p class="warning-line">${b(`warning`)}<span>${x(t)}</span></p>`,ur={next:1/0,latest:1/0};window.addEventListener(`stalepicture`,({detail:e})=>{ur.next=performance.now()-e}),window.addEventListener(`pointerdown`,()=>{ur.latest=ur.next,ur.next=1/0},{capture:!0});var dr=class{constructor(e){this.host=e,this.shownSince=0,this.refusedLateClick=!1}showing(...e){let t=JSON.stringify(e);t!==this.shown&&(this.shown=t,this.shownSince=performance.now(),this.refusedLateClick=!1)}listener(e){return t=>{if(ge(t))return;let n=t.detail>0;this.refusedLateClick=n&&ur.latest<=this.shownSince,this.host.requestUpdate(),this.refusedLateClick||e()}}notice(){return this.refusedLateClick?e`<p class="late-click" role="alert">
      ${S(`Your click came before Unity had drawn this, so it did not count.`)}
    </p>`:t}};function fr({key:e},t){let n=new AbortController,r={capture:!0,signal:n.signal};window.addEventListener(`keyup`,r=>{r.key.toUpperCase()===e.toUpperCase()&&(n.abort(),t())},r),window.addEventListener(`pointerdown`,()=>n.abort(),r)}var pr=r`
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
`,mr=r`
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

  @media ${a} {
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
`,w=class extends y{constructor(...e){super(...e),this.more=0,this.collapsed=!1,this.answering=!1,this.lettersAnswer=!1,this.clicks=new dr(this)}static{this.styles=[v,pr,mr]}async toggleKeys(){if(this.lettersAnswer)return void this.dispatchEvent(new g);await this.updateComplete,this.body.focus(),this.lettersAnswer=!0}giveBackKeys(){this.shadowRoot?.activeElement&&!this.answering&&this.dispatchEvent(new g)}denial(e){return{label:e,key:`N`,answer:()=>this.deny()}}approval(){return{label:S(`Allow`),key:`Y`,primary:!0,answer:()=>({type:`allow`,permission:this.request.id})}}onEnter(e){return t=>{ne(t)&&!t.repeat&&(t.preventDefault(),this.give(e))}}approvalForChat(){return{label:S(`Allow for this chat`),answer:()=>({type:`allow`,permission:this.request.id,forChat:!0})}}deny(){let e=this.reason?.value.trim().toWellFormed()??``;return{type:`deny`,permission:this.request.id,reason:e}}get disabled(){return this.answering||!this.panel.view.active.get()}willUpdate(){this.clicks.showing(this.panel.view.active.get(),this.collapsed)}render(){let n=this.content(),{body:r,terms:i,reasonLabel:a}=n,o=this.request.forChat?n.choices.toSpliced(-1,0,this.approvalForChat()):n.choices;return e`<section class="card" aria-labelledby="title">
      ${this.head(n)}
      <div
        class="card-body"
        tabindex="0"
        role="group"
        aria-label=${S(`Details`)}
        aria-describedby="title keys"
        @keydown=${e=>this.answerByLetter(e,o)}
        @blur=${()=>this.lettersAnswer=!1}
      >
        ${r}
      </div>
      <div class="card-foot">
        ${i?e`<div id="terms">${i}</div>`:t} ${this.clicks.notice()}
        <div class="actions">
          ${a?this.reasonField(a):t}
          <div class="answers">${o.map(e=>this.button(e))}</div>
        </div>
        ${this.keyHint(o)}
      </div>
    </section>`}head(n){let{more:r,collapsed:i}=this,{agent:a}=this.request;return e`<div class="card-head">
      ${b(n.icon)}
      <div class="heading">
        <h2 id="title">${x(n.title)}</h2>
        ${a===null?t:e`<p>${x(S(C`Subagent: ${a}`))}</p>`}
        ${r>0?e`<p>${S(C`${r} more waiting`)}</p>`:t}
      </div>
      <button
        class="flat collapse"
        aria-label=${S(i?`Show the request`:`Collapse the request`)}
        aria-expanded=${!i}
        @click=${()=>this.dispatchEvent(new en(!i))}
      >
        ${b(`chevron`)}
      </button>
    </div>`}reasonField(t){return e`<input
      class="reason"
      type="text"
      autocomplete="off"
      aria-label=${t}
      placeholder=${t}
      @keydown=${this.onEnter(()=>this.deny())}
    />`}button({label:t,primary:n,answer:r}){return e`<button
      class=${n?`primary`:``}
      ?disabled=${this.disabled||!r}
      @click=${this.clicks.listener(()=>void this.give(r))}
    >
      ${t}
    </button>`}keyHint(n){return e`<p id="keys" class=${this.lettersAnswer?`live`:``}>
      ${this.lettersAnswer?t:e`<span>${S(e`<kbd>${`F6`}</kbd> then`)}</span>`}
      ${n.map(({key:n,label:r})=>n?e` <span><kbd>${n}</kbd> ${r}</span>`:t)}
    </p>`}answerByLetter(e,t){if(!this.lettersAnswer||!me(e))return;let n=t.find(({key:t})=>t===e.key.toUpperCase());n&&(e.preventDefault(),this.give(n.answer,e))}async give(e,t){if(this.disabled||!e)return;this.answering=!0;let{host:n}=this.getRootNode(),r=()=>n.dispatchEvent(new g);t?fr(t,r):r(),await this.panel.act(e()),this.answering=!1}};u([m({attribute:!1})],w.prototype,`request`,void 0),u([m({attribute:!1})],w.prototype,`more`,void 0),u([m({type:Boolean})],w.prototype,`collapsed`,void 0),u([se(`.card-body`)],w.prototype,`body`,void 0),u([se(`.reason`)],w.prototype,`reason`,void 0),u([_()],w.prototype,`answering`,void 0),u([_()],w.prototype,`lettersAnswer`,void 0);var hr={assemblyDefinition:e=>S(C`The check could not judge these changes, because they change the assembly definition ${e}. Only syntax was checked.`),newAssembly:e=>S(C`The check could not judge ${e}, the first script of its assembly. Only syntax was checked.`),notCompiled:e=>S(C`The check could not judge ${e}, because Unity would not compile it.`),responseFile:e=>S(C`The check could not judge ${e} and ran without it. Such a file changes the compiler’s options, and can make it run analysers.`),alreadyBroken:e=>S(C`${e} already has errors, which may hide new ones from the check.`),checkFailed:e=>S(C`The check could not judge these changes, because the compiler could not be run: ${e}`)},gr=class extends w{constructor(...e){super(...e),this.leftOut=[]}static{this.styles=[w.styles,s,r`
      .file + .file {
        border-top: 1px solid var(--scrollbar);
      }

      .diff-head {
        background: var(--raised);
      }

      .diff-head input {
        flex: none;
        align-self: center;
        margin: 0;
        accent-color: var(--accent);
      }

      .diff-head b {
        flex: none;
      }
    `]}content(){let{id:n,files:r,caveats:i,otherErrors:a,values:o}=this.request,{leftOut:s}=this,c=r.length-s.length,l=S(C`Compile errors that would remain, not caused by these changes: ${a}`),u=()=>({type:`allow`,permission:n,without:s}),d=this.approval();return s.length>0&&(d.answer=c>0?u:null),{icon:`script`,title:ht(c||r.length),body:[o?e`<ap-lost-values .panel=${this.panel} .report=${o}></ap-lost-values>`:t,i.map(({code:e,detail:t})=>lr(hr[e](t))),a>0?lr(l):t,r.map(e=>this.fileChange(e))],terms:e`<p>
        ${S(`Allowing this lets Unity compile and run this code.`)}
        ${s.length>0&&c>0?S(`It is first checked again, without what you left out.`):t}
      </p>`,reasonLabel:S(`Reason for refusing (optional)`),choices:[this.denial(S(`Deny`)),d]}}fileChange(n){let{files:r,merged:i=[]}=this.request,{change:a,path:o,diff:s}=n,c=!this.leftOut.includes(o),l=e`<input type="checkbox" aria-label=${o} .checked=${c} @change=${()=>this.leftOut=c?[...this.leftOut,o]:this.leftOut.filter(e=>e!==o)} />`,u=S(`You changed this file too. Your edit is kept, and this goes on top of it.`);return e`<div class="file">
      <label class="diff-head">
        ${r.length>1?l:t} ${hn(n)}
        ${c?s&&sn(s):e`<span class="muted">${S(`Left out`)}</span>`}
      </label>
      <div ?hidden=${!c}>
        ${i.includes(o)?e`<p class="diff-note">${u}</p>`:t}
        ${s?it(s):gn(a)}
      </div>
    </div>`}};u([_()],gr.prototype,`leftOut`,void 0),gr=u([h(`ap-commit-request`)],gr);var _r={value:()=>S(`A value changed after you allowed this, so nothing was done. These are the present values.`),playStarted:()=>S(`Play mode started while this waited, so nothing was done.`),playEnded:()=>S(`Play mode ended while this waited, so nothing was done. These changes would now last.`),unseen:()=>S(`An object was reloaded, or changed in a way that is not shown here, so nothing was done.`)},ei=class extends w{static{this.styles=[w.styles,d,r`
      .changes {
        padding: 0 8px 4px;
      }
    `]}content(){let{changes:n,playing:r,askedAgain:i}=this.request,a=n.length,o=n.filter(({undoable:e})=>!e).length,s=S(o?C`Unity’s Undo does not cover ${o} of these.`:`One Undo in Unity takes all of this back.`);return{icon:`object`,title:S(a===1?`Claude wants to make 1 change in Unity`:C`Claude wants to make ${a} changes in Unity`),body:[i?lr(_r[i]()):t,r?lr(S(`Unity is in Play mode. Changes to the scene are lost when it ends.`)):t,l(n)],terms:e`<p>${s}</p>`,reasonLabel:S(`Reason for refusing (optional)`),choices:[this.denial(S(`Deny`)),this.approval()]}}};ei=u([h(`ap-edit-request`)],ei);var ti=/(?<=\p{Extended_Pictographic})\ufe0f/gu;function ni(e){let t=e.replaceAll(`\r
`,`
`).replace(ti,``);return at(t).replace(ot,e=>{let t=ct(e),n=at(t);return n===t?e:n})}var ri=class extends w{static{this.styles=[w.styles,ce,r`
      ap-markdown {
        padding: 6px 8px;
      }
    `]}content(){let{id:t,plan:n}=this.request,r=e`<p class="warning-line">${S(`The plan has no text.`)}</p>`,i=fe([n],()=>ni(n));return{icon:`plan`,title:S(`Claude has a plan`),body:n.trim()?e`<ap-markdown .text=${i}></ap-markdown>`:r,terms:e`<label class="option">
        <input type="checkbox" />${S(`Accept edits automatically afterwards`)}
      </label>`,reasonLabel:S(`What should change (optional)`),choices:[this.denial(S(`Send back`)),{label:S(`Approve plan`),key:`Y`,primary:!0,answer:()=>({type:`approvePlan`,permission:t,acceptEdits:this.acceptEdits.checked})}]}}};u([se(`#terms input`)],ri.prototype,`acceptEdits`,void 0),ri=u([h(`ap-plan-request`)],ri);var T=e=>`“${String(e)}”`,ii=e=>JSON.stringify(e).replaceAll(`,`,`, `);function ai({frames:e,seconds:t}){return t===void 0?e===void 0?null:S(e===1?`1 frame`:C`${e} frames`):S(C`${t} s`)}function oi({equals:e,within:t,min:n,max:r}){return[e!==void 0&&`= ${ii(e)}${t===void 0?``:` ± ${t}`}`,n!==void 0&&`≥ ${n}`,r!==void 0&&`≤ ${r}`].filter(Boolean).join(`, `)}var si=({object:e,property:t})=>`${e} › ${t}`;function ci(e){let{object:t=``,property:n,target:r,log:i,exists:a=!0,change:o}=e;if(i!==void 0)return S(a?C`The log has ${T(i)}`:C`The log has no ${T(i)}`);if(r!==void 0)return S(a?C`${T(r)} is on screen`:C`${T(r)} is not on screen`);if(n===void 0)return S(a?C`${t} is there`:C`${t} is gone`);let[s,c]=[si(e),oi(e)];return o?S(c?C`${s} changes by ${c}`:C`${s} changes`):`${s} ${c}`}function li(e,t){return e.action===`down`?S(C`Hold down ${t}`):e.action===`up`?S(C`Release ${t}`):S(C`Press ${t}`)}function ui(e){let{key:t=``,button:n,at:r,delta:i,scroll:a,target:o,to:s,value:c}=e;switch(e.op){case`key`:return li(e,t);case`gamepad`:return li(e,`${S(`Gamepad`)} ${n}${c===void 0?``:` ${ii(c)}`}`);case`mouse`:{let t=[r,i].flatMap(e=>e?` ${ii(e)}`:[]).join(``);return n===void 0?a===void 0?S(`Move the mouse`)+t:S(C`Turn the wheel by ${a}`)+t:li(e,`${S(`Mouse`)} ${n}`)+t}case`click`:return S(C`Click ${T(o)}`);case`drag`:return S(C`Drag ${T(o)} to ${typeof s==`string`?T(s):ii(s)}`);case`type`:return S(C`Type ${T(e.text)} into ${T(o)}`);case`listUi`:return S(`List what can be clicked`);case`wait`:return e.object??o??e.log?S(C`Wait until: ${ci(e)}`):S(`Wait`);case`expect`:return S(C`Check: ${ci(e)}`);case`set`:return S(C`Set ${si(e)} to ${ii(c)}`);case`scene`:return S(C`Load the scene ${e.scene}`);case`screenshot`:return S(`Take a screenshot`)}}function di(e){let t=ai(e);return t===null?ui(e):`${ui(e)} (${t})`}var fi=class extends w{static{this.styles=[w.styles,r`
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
    `]}content(){let{test:n,profiles:r,savesTo:i}=this.request,{label:a,steps:o,watch:s}=n,c=S(C`Watches: ${s.map(si).join(`, `)}`);return{icon:`play`,title:S(r?C`Profile the game: ${a}`:C`Play the game: ${a}`),body:e`<ol>
          ${o.map(t=>e`<li>${x(di(t))}</li>`)}
        </ol>
        ${s.length?e`<p class="watched muted">${x(c)}</p>`:t}`,terms:e`<p>
        ${S(`Unity plays by itself, and then leaves Play mode as it was.`)}
        ${i===null?t:x(S(C`These steps are also saved as ${i}.`))}
      </p>`,reasonLabel:S(`Reason for refusing (optional)`),choices:[this.denial(S(`Deny`)),this.approval()]}}};fi=u([h(`ap-playtest-request`)],fi);var pi=class extends w{constructor(...e){super(...e),this.replies=[]}static{this.styles=[w.styles,r`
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
    `]}content(){let{id:t,questions:n}=this.request,r=n.every((e,t)=>this.replies[t])?()=>({type:`answerQuestions`,permission:t,answers:Object.fromEntries(n.map(({question:e},t)=>[e,this.replies[t]??``]))}):null;return{icon:`question`,title:n.length>1?S(`Claude has questions`):S(`Claude has a question`),body:e`<div @input=${this.readForm} @keydown=${this.onEnter(r)}>
        ${n.map(mi)}
      </div>`,choices:[this.denial(S(`Skip`)),{label:S(`Answer`),primary:!0,answer:r}]}}readForm(){this.replies=[...this.renderRoot.querySelectorAll(`fieldset`)].map(e=>[...e.querySelectorAll(`input`)].filter(e=>e.checked||e.type===`text`).map(({type:e,value:t})=>e===`text`?t.trim().toWellFormed():t).filter(Boolean).join(`, `))}};u([_()],pi.prototype,`replies`,void 0),pi=u([h(`ap-question-request`)],pi);function mi({question:n,header:r,multiSelect:i,options:a},o){let s=`question-${o}`,c=(n,r,a)=>e`<label class="option">
      <input
        type=${i?`checkbox`:`radio`}
        name=${s}
        value=${n}
        aria-describedby=${a??t}
      />
      <span>${r}</span>
    </label>`,l=({label:t,description:n},r)=>{if(!n)return c(t,x(t));let i=`${s}-${r}`;return e`${c(t,x(t),i)}
      <p id=${i} class="description muted">${x(n)}</p>`},u=i||!a.length?t:c(``,S(`None of these`));return e`<fieldset>
    <legend>
      <span class="muted">${x(r)}</span> <span class="verbatim">${x(n)}</span>
    </legend>
    ${a.map(l)} ${u}
    <input
      type="text"
      autocomplete="off"
      aria-label=${S(`In your own words`)}
      placeholder=${S(`In your own words`)}
    />
  </fieldset>`}var hi={getsCodeIntoUnity:()=>S(`This can bring code into Unity, which would run it without the script check.`),claudeSettings:()=>S(`This touches Claude Code’s own settings, which decide what it may do without asking.`),networkPath:()=>S(`This names another computer or a device. Windows would connect to it with your sign-in.`),cannotJudge:()=>S(`The panel cannot tell which files this would touch.`)},gi={rule:()=>S(`“Always allow” adds the rule`),mode:()=>S(`“Always allow” switches to the mode`),directory:()=>S(`“Always allow” gives access to the folder`)},_i=class extends w{static{this.styles=[w.styles,s,r`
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
    `]}content(){let{request:e}=this,{id:n,why:r,always:i,askedAgain:a}=e,o={label:S(`Always allow`),key:`A`,answer:()=>({type:`allowAlways`,permission:n})};return{icon:`shield`,title:S(C`Claude wants to use ${e.tool}`),body:[a?lr(S(`The file changed while this waited, so nothing was done. This is what would change now.`)):t,r?lr(ea(r)):t,ta(e)],terms:i.length>0&&i.map(na),reasonLabel:S(`Reason for refusing (optional)`),choices:[this.denial(S(`Deny`)),...i.length?[o]:[],this.approval()]}}};_i=u([h(`ap-tool-request`)],_i);var ea=({cause:e,path:t})=>hi[e]()+(t?` (${t})`:``);function ta({subject:t,fields:n,diff:r}){return r||n.length?de(n,r):e`<p class="subject">${t?x(t):S(`No arguments.`)}</p>`}function na({kind:t,value:n,scope:r,file:i}){let a=t===`mode`&&r===`session`?S(`For this conversation`):p[r](),o=S(i===null?`Not saved to a file`:C`Saved in ${i}`);return e`<div class="grant">
    <p>${gi[t]()} <code class="verbatim">${x(n)}</code></p>
    <p class="muted">${a} · ${x(o)}</p>
  </div>`}var ra={tool:dn`ap-tool-request`,question:dn`ap-question-request`,plan:dn`ap-plan-request`,edit:dn`ap-edit-request`,playtest:dn`ap-playtest-request`,commit:dn`ap-commit-request`},ia=class extends y{constructor(...e){super(...e),this.collapsed=!1,this.onKey=e=>{let{card:t}=this;e.key===`F6`&&me(e)&&t&&!this.hidden&&(e.preventDefault(),t.removeAttribute(`collapsed`),this.dispatchEvent(new en(!1)),t.toggleKeys())}}static{this.styles=[v,r`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
    `]}connectedCallback(){super.connectedCallback(),window.addEventListener(`keydown`,this.onKey)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener(`keydown`,this.onKey)}willUpdate(){let{summary:e,connection:t}=this.panel.view,n=!!e.get()?.permission;n||this.card?.giveBackKeys(),this.hidden=!n||t.get().state===`standby`}render(){let e=this.panel.view.summary.get();if(!e?.permission)return t;let{permission:n,morePermissions:r}=e,i=ra[n.kind];return ae(n.id,pn`<${i} class="request" .panel=${this.panel} .request=${n} .more=${r} ?collapsed=${this.collapsed}></${i}>`)}};u([m({type:Boolean})],ia.prototype,`collapsed`,void 0),u([se(`.request`)],ia.prototype,`card`,void 0),ia=u([h(`ap-permission-card`)],ia);var aa=`https://code.claude.com/docs/en/setup`,oa={hook:()=>S(`Hook`),mcp:()=>S(`MCP server`),setting:()=>S(`Setting`),skill:()=>S(`Skill`),agent:()=>S(`Subagent`),rule:()=>S(`Allowed without asking`),mode:()=>S(`Permission mode`),directory:()=>S(`Access to a folder`),unreadable:()=>S(`Could not be checked`)};function sa(n,r){switch(n.kind){case`cliMissing`:return{title:S(`Claude Code was not found`),body:[n.setting?ua(n.setting):t,fa(r),pa(n.searched)]};case`cliTooOld`:return{title:S(`Claude Code is too old`),body:[E(S(C`Version ${n.version} is installed, and the panel needs ${n.minimum} or later. Run this in a terminal:`)),ca(r),da(n.command),la(n.path)]};case`cliBroken`:return{title:S(`Claude Code does not start`),body:[nt(n.detail),la(n.path),E(S(`Installing it again usually mends this.`)),fa(r)]};case`suspended`:return{title:S(`Claude Code keeps quitting`),body:[E(S(`It quit four times in a row, so restarting is suspended. Your chat and queued messages are kept.`)),nt(n.detail)]};case`resumeFailed`:return{title:S(`This chat could not be resumed`),body:[E(S(`Claude still has its history. Try again in a moment, or start a new chat.`)),nt(n.detail)]};case`signedOut`:return{title:S(`Sign in to Claude Code`),body:[E(S(`Claude Code is signed out. Run this in a terminal; the panel never sees your credentials.`)),ca(r),da(n.command),la(n.path)]};case`trust`:return{title:n.changed?S(`This project’s commands or permissions have changed`):S(`This project has commands or permissions of its own`),body:[E(S(`The project’s Claude configuration would run, change or allow the following on your computer, without asking again. Load them only if you trust where the project came from.`)),ma(n.commands).map(ha),e`<p class="muted">${S(`Its rules that deny or ask hold either way.`)}</p>`]}}}var E=t=>e`<p>${t}</p>`,ca=n=>n===`windows`?e`<p class="muted">${S(`Use PowerShell.`)}</p>`:t,la=t=>e`<p class="muted">${S(C`In use: ${t}`)}</p>`,ua=e=>E(S(C`There is no program at ${e}. Correct or clear the Claude Code path in Settings.`)),da=t=>e`<div class="command inset">
    <code class="verbatim">${t}</code>
    <ap-copy-button .text=${t}></ap-copy-button>
  </div>`;function fa(t){let n=t===`windows`?[E(S(`To install it, run this in PowerShell:`)),da(`irm https://claude.ai/install.ps1 | iex`)]:[E(S(`To install it, run this in a terminal:`)),da(`curl -fsSL https://claude.ai/install.sh | bash`)];return e`${n}
    <p>
      ${S(`If it is installed somewhere else, enter its path in Settings.`)}
      <a href=${aa} target="_blank" rel="noopener noreferrer"
        >${S(`Installation guide`)}</a
      >
    </p>`}function pa(n){return n.length===0?t:e`<details>
    <summary>${S(`Places searched`)}</summary>
    ${nt(n.join(`
`))}
  </details>`}function ma(e){let t=new Map;for(let n of e){let e=n.kind===`rule`?n.file:n;t.set(e,[...t.get(e)??[],n])}return[...t.values()]}function ha([n,...r]){if(!n)return t;let{file:i,kind:a,name:o}=n,s=[n,...r].map(({command:e})=>e).join(`
`);return e`<div>
    <p>
      <b>${oa[a]()}</b> ${x(o)} <span class="muted">${x(i)}</span>
    </p>
    <pre class="verbatim inset">${x(a===`mode`?te(s):s)}</pre>
  </div>`}var ga=class extends y{constructor(...e){super(...e),this.attempt=null,this.clicks=new dr(this)}static{this.styles=[v,pr,r`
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
    `]}willUpdate(){let{summary:e,active:t}=this.panel.view,n=e.get()?.setup;n||(this.attempt=null),this.clicks.showing(n?.kind===`trust`&&n.fingerprint,t.get())}render(){let n=this.panel.view.summary.get();if(!n?.setup)return t;let{setup:r,host:i}=n,{title:a,body:o}=sa(r,i.platform);return e`<section class="card" aria-labelledby="title">
      <div class="card-head">
        ${b(r.kind===`trust`?`shield`:`warning`)}
        <h2 id="title" aria-live="polite">${a}</h2>
      </div>
      <div class="card-body" tabindex="0">${o}</div>
      ${this.clicks.notice()}
      <div class="actions">${this.actions(r)}</div>
    </section>`}async tryAgain(){let e=this.attempt={at:null},t=await this.panel.act({type:`checkAgain`});this.attempt===e&&(this.attempt=t?{at:new Date}:null)}attemptState(){if(!this.attempt)return t;if(!this.attempt.at)return S(`Trying…`);let e=this.attempt.at.toLocaleTimeString(this.panel.appearance.get().language);return S(C`Last tried at ${e}`)}actions(n){let r=!this.panel.view.active.get();if(n.kind!==`trust`){let i=n.kind===`suspended`||n.kind===`resumeFailed`;return e`<span class="muted" role="status">${this.attemptState()}</span>
        ${i?t:e`<button @click=${()=>this.dispatchEvent(new et({name:`settings`,field:`cliPath`}))}>${S(`Set its path`)}</button>`}
        <button class="primary" ?disabled=${r} @click=${this.tryAgain}>
          ${S(i?`Retry`:`Check again`)}
        </button>`}let{fingerprint:i}=n,a=e=>this.clicks.listener(()=>{this.panel.act({type:`answerTrust`,fingerprint:i,load:e}),this.dispatchEvent(new g)});return ae(i,e`<button ?disabled=${r} @click=${a(!1)}>${S(`Skip them`)}</button>
        <button ?disabled=${r} @click=${a(!0)}>${S(`Load them`)}</button>`)}};u([_()],ga.prototype,`attempt`,void 0),ga=u([h(`ap-setup-card`)],ga);var _a=e=>new RegExp(e.replace(/[\\^$.*+?()[\]{}|]/g,`\\$&`),`giu`);function eo(e){switch(e.kind){case`tool`:return[ut(e),lt(e),e.diff?.path??``,...e.diff?.hunks.flat().map(({text:e})=>e)??[],...e.fields.map(({value:e})=>e),mt(e.output)];case`proof`:return[e.test.label];case`note`:return[e.detail];case`receipt`:return[...e.files,...(e.byCommands?.files??[]).map(({path:e})=>e),...e.changes.flatMap(e=>[e.object,e.property,e.oldValue??``,e.newValue??``]),...e.newErrors,...e.goneErrors];default:return[e.text]}}function to(e,t){let n=e=>e.match(t)?.length??0,r=n(eo(e).join(`
`));return e.kind===`text`||e.kind===`thinking`?Math.max(r,n(e.text.replace(/\*\*|`/g,``))):(e.kind===`tool`?e.agent?.rows??[]:[]).reduce((e,n)=>e+to(n,t),r)}var no=`.for-screen-readers, .code-head, .output-head, .live-steps, .line-number, dt, button`,ro=2e3;function io(e,t){let n=document.createTreeWalker(e,NodeFilter.SHOW_TEXT),r=[],i=``;for(;n.nextNode();){let e=n.currentNode;e.parentElement?.closest(no)||(r.push({node:e,start:i.length}),i+=e.data)}let a=0,o=t=>{for(;(r[a+1]?.start??1/0)<=t;)a++;let{node:n,start:i}=r[a]??{node:e,start:t};return[n,t-i]},s=[];for(let e of i.matchAll(t)){let t=new Range;t.setStart(...o(e.index));let[n,r]=o(e.index+e[0].length-1);if(t.setEnd(n,r+1),s.push(t)===ro)break}return s}function ao(e,t){for(let n=e.startContainer.parentElement;n;n=n.parentElement){if(getComputedStyle(n).overflowY===`auto`){let t=e.getBoundingClientRect(),r=n.getBoundingClientRect();(t.top<r.top+28||t.bottom>r.bottom-28)&&(n.scrollTop+=t.top-r.top-r.height/3),(t.left<r.left||t.right>r.right)&&(n.scrollLeft+=t.left-r.left-28)}if(n===t)return}}var oo=`ap-tool-card, ap-thinking, ap-panel-message, ap-receipt`,so=()=>new Promise(requestAnimationFrame),co=class{constructor(e){this.transcript=e,this.search=null,this.repaint=0,this.observer=new MutationObserver(()=>{this.repaint||=requestAnimationFrame(()=>this.paint())})}clear(){this.search=null,this.observer.disconnect(),this.paint()}async show(e,t,n){let r=this.search={pattern:e,rows:t,current:n},{transcript:i}=this,a=async()=>(await so(),this.search!==r);if(this.observer.observe(i.scroller,{childList:!0,characterData:!0,subtree:!0}),!this.rowElement(n.row)&&(i.goTo(n.row),await a()||await a()))return;let o=new Set;for(;this.openAround(n.row,e,o);)if(await a())return;for(let e=0;e<4;e++){let e=this.paint();if(e?ao(e,i.scroller):this.rowElement(n.row)?.scrollIntoView({block:`nearest`}),i.holdWhatShows(),await a())return}}rowElement(e){return this.transcript.scroller.querySelector(`[data-row="${CSS.escape(e)}"]`)}openAround(e,t,n){let r=this.rowElement(e),i=r?.matches(`[data-folded]`)?r.closest(`ap-tool-run`):null,a=(i?[i]:[...r?.querySelectorAll(oo)??[]]).filter(e=>!n.has(e)&&(!e.row||to(e.row,t)>0));for(let e of a)n.add(e),e.expand();return a.length>0}paint(){this.repaint=0;let{search:e}=this,t=new Highlight,n;for(let r of e?this.transcript.scroller.querySelectorAll(`[data-row]`):[]){let i=r.getAttribute(`data-row`)??``;if(!e?.rows.has(i))continue;let a=io(r,e.pattern);for(let e of a)t.add(e);i===e.current.row&&(n=a[e.current.nth]??a.at(-1))}return CSS.highlights.set(`found`,t),CSS.highlights.set(`found-current`,Object.assign(new Highlight(...n?[n]:[]),{priority:1})),n}},lo=class extends y{constructor(...e){super(...e),this.result=null}static{this.styles=[v,r`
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
    `]}focus(){this.field.focus(),this.field.select()}disconnectedCallback(){super.disconnectedCallback(),this.marker?.clear()}firstUpdated(){this.marker=new co(this.transcript),this.focus()}render(){let{result:t}=this,n=t&&(t.total?S(C`${t.place} of ${t.total}`):S(`No matches`)),r=(n,r,i)=>e`<button
        class="flat tip"
        aria-label=${i}
        ?disabled=${!t}
        @click=${()=>this.search(n)}
      >
        ${b(r)}
      </button>`;return e`<div role="search">
      <input
        type="text"
        spellcheck="false"
        autocomplete="off"
        aria-label=${S(`Find in the conversation`)}
        placeholder=${S(`Find in the conversation`)}
        @input=${e=>e.isComposing||this.search(0)}
        @compositionend=${()=>this.search(0)}
        @keydown=${this.stepOnEnter}
      />
      <span class="count muted" aria-live="polite">${n}</span>
      ${r(-1,`up`,S(`Earlier match`))} ${r(1,`down`,S(`Later match`))}
      <button
        class="flat tip"
        aria-label=${S(`Close Find`)}
        @click=${()=>this.dispatchEvent(new Event(`close`))}
      >
        ${b(`close`)}
      </button>
    </div>`}stepOnEnter(e){e.key===`Enter`&&!ee(e)&&this.search(e.shiftKey?1:-1)}search(e){let t=this.field.value,n=_a(t),r=(t?this.panel.view.rows.get():[]).flatMap(e=>Array.from({length:to(e.get(),n)},(t,n)=>({row:e.id,nth:n}))),i=r.length,a=r.findIndex(({row:e,nth:t})=>e===this.current?.row&&t===this.current.nth),o=e===0||a<0?i-1:(a+e+i)%i;this.current=r[o],this.result=t?{place:o+1,total:i}:null,this.current?this.marker?.show(n,new Set(r.map(({row:e})=>e)),this.current):this.marker?.clear()}};u([m({attribute:!1})],lo.prototype,`transcript`,void 0),u([se(`input`)],lo.prototype,`field`,void 0),u([_()],lo.prototype,`result`,void 0),lo=u([h(`ap-find-bar`)],lo);var uo=r`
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
`,fo=200,po=50,mo=class extends y{constructor(...e){super(...e),this.search=``,this.shown=po,this.allPutAside=!1,this.entries=new cn(this),this.lastExport=new cn(this),this.wasActive=!1,this.timer=0}static{this.styles=[v,uo,r`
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
    `]}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}willUpdate(){let e=this.panel.view.active.get();e&&!this.wasActive&&this.load(),this.wasActive=e}firstUpdated(){this.renderRoot.querySelector(`input`)?.focus()}render(){let{active:t,rows:n}=this.panel.view;return e`<h2>${S(`History`)}</h2>
      <div class="actions tools">
        <input
          type="text"
          spellcheck="false"
          autocomplete="off"
          aria-label=${S(`Search conversations`)}
          placeholder=${S(`Search conversations`)}
          @input=${this.onInput}
        />
        <button ?disabled=${!t.get()||!n.get().length} @click=${()=>this.export(null)}>
          ${b(`download`)}${S(`Export this chat`)}
        </button>
      </div>
      ${this.exportOutcome(null)} ${this.putAside()}
      <h3>${this.search?S(`Search results`):S(`All conversations`)}</h3>
      <div aria-live="polite">${this.listState()}</div>
      ${this.list()}`}putAside(){let n=this.search.toLowerCase(),r=e=>this.panel.drafts.get(e),i=(this.panel.view.summary.get()?.recent??[]).filter(({id:e,title:t})=>`${t}
${r(e).text}`.toLowerCase().includes(n));if(!i.length)return t;let a=new Set(this.entries.value?.map(({title:e})=>e)),o=i.filter(({id:e,title:t})=>this.allPutAside||!st(r(e))||t&&!a.has(t)),s=i.length-o.length,c=e`<button class="flat small" @click=${()=>this.allPutAside=!0}>
      ${b(`down`)}${S(C`Show ${s} more`)}
    </button>`;return e`<h3>${S(`Put aside in this panel`)}</h3>
      <ap-recent-chats .panel=${this.panel} .chats=${o}></ap-recent-chats>
      ${s?c:t}`}listState(){let{value:t,error:n,loading:r}=this.entries,i=t=>e`<p class="muted none">${t}</p>`;return this.panel.view.active.get()?n===null?r&&!t?.length?ue():t?.length?e`<p class="for-screen-readers">${S(C`Conversations: ${t.length}`)}</p>`:i(this.search?S(`No conversation holds this text.`):S(`None yet. This project’s conversations are listed here, including those begun in a terminal.`)):re(S(`The history could not be read.`),n,()=>this.load()):i(S(`They are listed once the panel is connected.`))}list(){let n=this.entries.value??[],r=Math.min(po,n.length-this.shown),i=e`<button class="flat small" @click=${()=>this.shown+=r}>
      ${b(`down`)}${S(C`Show ${r} more`)}
    </button>`;return e`<ul class="plain-list" aria-busy=${this.entries.loading}>
        ${he(n.slice(0,this.shown),({sessionId:e})=>e,e=>this.entry(e))}
      </ul>
      ${r>0?i:t}`}entry({sessionId:n,title:r,modifiedAt:i,excerpt:a,current:o}){let s=!this.panel.view.active.get(),c=r||S(`Untitled chat`);return e`<li>
      <div class="entry">
        <button class="flat open" aria-current=${o} ?disabled=${s} @click=${()=>this.dispatchEvent(o?new g:new tt({type:`openSession`,sessionId:n}))}>
          <span class="ellipsis">${c}</span>
          <span class="hint ${o?`current`:``}"
            >${o?S(`Open now`):oe(i)}</span
          >
          ${a?e`<span class="hint excerpt">${a}</span>`:t}
        </button>
        <button
          class="flat"
          aria-label=${S(C`Export ${c}`)}
          ?disabled=${s}
          @click=${()=>this.export(n)}
        >
          ${b(`download`)}
        </button>
      </div>
      ${this.exportOutcome(n)}
    </li>`}exportOutcome(n){if(n!==this.exported)return t;let{value:r,error:i}=this.lastExport;return i===null?e`<div aria-live="polite">
      ${r&&!this.lastExport.loading?(({path:t,markdown:n})=>an(`info`,e`<p>${S(C`Saved as Markdown in ${t}`)}</p>
          <div class="actions">
            <ap-copy-button .text=${n} .label=${S(`Copy the Markdown`)}></ap-copy-button>
          </div>`))(r):ue()}
    </div>`:re(S(`The conversation could not be exported.`),i,()=>this.export(n))}onInput({target:e}){clearTimeout(this.timer),this.timer=window.setTimeout(()=>{this.search=e.value.trim().toWellFormed(),this.shown=po,this.load()},fo)}load(){this.entries.follow(this.panel.worker.query(`history`,{search:this.search}))}export(e){this.exported=e,this.lastExport.follow(this.panel.worker.query(`exportChat`,{sessionId:e}))}};u([_()],mo.prototype,`search`,void 0),u([_()],mo.prototype,`shown`,void 0),u([_()],mo.prototype,`allPutAside`,void 0),mo=u([h(`ap-history-page`)],mo);var ho=3,go=e=>S(C`${ie(e)} ms`),_o=e=>e<1024?`${ie(e)} B`:`${ie(Math.round(e/102.4)/10)} KB`,es=e=>e.replace(/^.*(::|!)| \[Invoke\]$/g,``);function ts(n,r){if(n.frames===0)return e`<p class="muted">${S(`The Profiler recorded no frame.`)}</p>`;let i=r?[r,n]:[n],a=(t,n)=>e`<tr>
      <th scope="row">${t}</th>
      ${i.map(t=>e`<td>${n(t)}</td>`)}
    </tr>`,o=(n,r,o)=>{let s=i.flatMap(({markers:e})=>e.filter(e=>e[r]>0)).sort((e,t)=>t[r]-e[r]),c=[...new Set(s.map(({name:e})=>e))].slice(0,ho),l=({markers:e},t)=>e.find(e=>e.name===t)?.[r];return c.length===0?t:e`<tbody>
      <tr>
        <th class="part" scope="rowgroup" colspan=${i.length+1}>${n}</th>
      </tr>
      ${c.map(e=>a(es(e),t=>{let n=l(t,e);return n===void 0?`–`:o(n)}))}
    </tbody>`};return e`<table class="profile">
    <thead>
      <tr>
        <th scope="col">${S(`In one frame`)}</th>
        ${r?e`<th scope="col">${S(`Before`)}</th>`:t}
        <th scope="col">${S(`Now`)}</th>
      </tr>
    </thead>
    <tbody>
      ${a(S(`Typical time`),({medianMs:e})=>go(e))}
      ${a(S(`95% are within`),({p95Ms:e})=>go(e))}
      ${a(S(`Worst time`),({worstMs:e})=>go(e))}
      ${a(S(`Garbage`),({bytes:e})=>_o(e))}
    </tbody>
    ${o(S(`Most time`),`ms`,go)} ${o(S(`Most garbage`),`bytes`,_o)}
  </table>`}var ns=r`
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
`,rs={good:`done`,bad:`failed`,unknown:`minus`},is={cancelled:()=>S(`It was stopped.`),playEnded:()=>S(`Play mode ended before the last step.`),paused:()=>S(`The game was paused.`),stalled:()=>S(`The game stood still.`),reloaded:()=>S(`Unity reloaded its scripts during the run.`),notStarted:()=>S(`Unity did not enter Play mode.`)};function as({result:e,error:t,stale:n,profiles:r}){if(!e)return[`unknown`,S(t===null?`Playing…`:`Not run`)];let{failure:i,checks:a}=e;return i&&is[i.cause]?[`unknown`,S(`Not finished`)]:n?[`unknown`,S(`Out of date`)]:i?[`bad`,S(`Failed`)]:a.length>0?[`good`,S(`Passed`)]:[`unknown`,S(r?`Measured`:`Nothing checked`)]}function os({cause:e,step:t,frame:n,detail:r}){return e===`check`?null:e===`exception`?S(C`An exception ended the run in frame ${n}.`):is[e]?.()??S(C`Step ${t+1} could not be carried out: ${r}`)}var ss=class extends c{constructor(...e){super(...e),this.watches=[],this.blob=null,this.charts=new cn(this)}willUpdate(e){if(!e.has(`blob`)||this.blob===null)return;let t=f(this)?.worker.query(`readBlob`,{id:this.blob});t&&this.charts.follow(t.then(e=>JSON.parse(e)))}render(){return this.watches.map((n,r)=>{let{range:i}=n;return e`<figure class="watch">
        <figcaption>
          <span class="ellipsis">${si(n)}</span>
          ${i?e`<b>${ie(i.first)} → ${ie(i.last)}</b>`:t}
        </figcaption>
        ${i?cs(i,this.charts.value?.[r]??[]):ls(n)}
      </figure>`})}};u([m({attribute:!1})],ss.prototype,`watches`,void 0),u([m({attribute:!1})],ss.prototype,`blob`,void 0),ss=u([h(`ap-watch-charts`)],ss);function cs({min:t,max:r},i){let a=i.at(-1)?.[0]||1,o=e=>r===t?.5:(r-e)/(r-t),s=i.map(([e,t],n)=>t===null?``:`${typeof i[n-1]?.[1]==`number`?`L`:`M`}${e/a} ${o(t)}`),[c,l]=[ie(t),ie(r)];return e`<div class="plot" role="img" aria-label=${S(C`Lowest ${c}, highest ${l}`)}>
    <svg viewBox="0 0 1 1" preserveAspectRatio="none">${n`<path d=${s.join(``)} />`}</svg>
    <div class="scale"><span>${l}</span><span>${c}</span></div>
  </div>`}function ls({changes:t,changeCount:n,problem:r}){if(t.length===0)return e`<p class="muted">${S(`It could not be read.`)} ${r}</p>`;let i=t.map(({value:e})=>e).join(` → `);return e`<p class="verbatim">${i}${n>t.length?` → …`:``}</p>`}var us=(n,r,i=t)=>e`<li class="line">
    <span class=${n}>${b(rs[n])}</span><span>${r}</span> ${i}
  </li>`,ds=e=>e.startsWith(`"`)?e:e.replace(/\d+\.\d{4,}(?![\dE])/g,e=>`${Number(Number(e).toFixed(3))}`),fs=class extends y{constructor(...e){super(...e),this.within=!1,this.chosenOpen=null}static{this.styles=[v,rn,ns]}expand(){this.chosenOpen=!0}render(){let{test:n,result:r,error:i,onReceipt:a}=this.row,o=this.chosenOpen??(this.within||!a),[s,c]=as(this.row);return e`<details .open=${o}>
      <summary @click=${e=>{e.preventDefault(),this.chosenOpen=!o}}>
        ${b(`chevron`)}${b(`play`)}<b>${x(n.label)}</b>
        <span class="verdict ${s}">${b(rs[s])}${c}</span>
      </summary>
      ${o?e`<div class="body">
        ${r?this.findings(r):e`<p class="muted">${i??S(`To stop it, end Play mode in Unity.`)}</p>`}
        ${r||i!==null?this.actions():t}
      </div>`:t}
    </details>`}findings({failure:n,checks:r,errors:i,watches:a,charts:o,shots:s,profile:c}){let{stale:l,before:u}=this.row,d=n&&os(n);return e`${l?e`<p class="muted">${S(`The project has changed since this ran.`)}</p>`:t}
    ${d?e`<p class="verbatim">${d}</p>`:t}
    ${r.length+i.length?e`<ul class="plain-list">
            ${r.map(e=>this.check(e))}${i.map(({message:n,place:r,count:i})=>us(`bad`,pe(`${n} ${r}`),i>1?e`<b>×${i}</b>`:t))}
          </ul>`:t}
    ${a.length?e`<ap-watch-charts .watches=${a} .blob=${o}></ap-watch-charts>`:t}
    ${s.length?e`<div class="shots">${s.map(({frame:t,blob:n})=>{let r=S(C`Frame ${t}`);return e`<figure>
        <figcaption>${r}</figcaption>
        ${n===null?S(`No picture could be taken.`):e`<ap-blob-image .blob=${n} .description=${r}></ap-blob-image>`}
      </figure>`})}</div>`:t}
    ${c?ts(c,u):t}`}check({step:n,passed:r,measured:i,problem:a}){let o=this.row.test.steps[n];return us(r?this.row.stale?`unknown`:`good`:`bad`,e`<span class="for-screen-readers"
        >${S(r?`Passed`:`Failed`)}:</span
      >
      ${o&&x(ci(o))}
      ${a?e`<p class="muted">${a}</p>`:t}`,i&&o?.property?e`<b>${x(r?ds(i):i)}</b>`:t)}actions(){let{id:t,savedAs:n}=this.row,{active:r,busy:i}=this.panel.view,a=(n,i,a)=>e`<button
        class="small"
        ?disabled=${a||!r.get()}
        @click=${e=>ge(e)||void this.panel.act({type:n,row:t})}
      >
        ${i}
      </button>`;return e`<div class="actions">
      ${a(`runPlaytest`,S(`Run again`),i.get())}
      ${n===null?a(`savePlaytest`,S(`Save in the project`),!1):e`<span class="muted">${S(C`Saved as ${n}`)}</span>`}
    </div>`}};u([m({attribute:!1})],fs.prototype,`row`,void 0),u([m({type:Boolean,reflect:!0})],fs.prototype,`within`,void 0),u([_()],fs.prototype,`chosenOpen`,void 0),fs=u([h(`ap-proof`)],fs);var ps=({errors:e,unchecked:t,inUse:n,unsaved:r,playing:i})=>[...new Set([...e.map(({file:e})=>`${e||`The project`} would not compile.`),...n.map(({path:e})=>`${e} is in use.`),...r.map(e=>`${e} is open in Unity.`),...i?[`Unity is in Play mode.`]:[],...t===null?[]:[`It could not be checked.`]])];function ms(e){let t=Object.values(e).filter(e=>typeof e==`number`);return Object.entries(e).filter(([e,n])=>t.indexOf(+e)===-1).map(([e,t])=>t)}function hs(e,t=`|`){return e.map(e=>gc(e)).join(t)}function gs(e,t){return typeof t==`bigint`?t.toString():t}var _s=class{constructor(e){this._getter=e,this._value=void 0}get value(){let e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function ec(e){return new _s(e)}function tc(e){let t=+!!e.startsWith(`^`),n=e.endsWith(`$`)?e.length-1:e.length;return e.slice(t,n)}function nc(e,t,n){Object.defineProperty(e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}function rc(e){let t=Object.getOwnPropertyDescriptor(e,`shape`);return t?.get?t.get.raw:t?.value}function D(e){return rc(e._zod.def)??e._zod.def.shape}function ic(e,t,n){Object.defineProperty(e,t,{get(){let e=n();return nc(this,t,e),e},enumerable:!0,configurable:!0})}function ac(e,t,n){t in e?nc(e,t,n):e[t]=n}function oc(e,t,n,r){let i=D(t);for(let a of n){let n=Object.getOwnPropertyDescriptor(i,a);n.enumerable&&(n.get?ic(e,a,()=>{let e=t._zod.def.shape[a];return r?r(e,a):e}):ac(e,a,r?r(n.value,a):n.value))}}function sc(e,t){for(let n of Reflect.ownKeys(t)){let r=Object.getOwnPropertyDescriptor(t,n);r.enumerable&&(r.get?ic(e,n,()=>t[n]):ac(e,n,r.value))}}function O(...e){let t={};for(let n of e){let e=Object.getOwnPropertyDescriptors(n);Object.assign(t,e)}return Object.defineProperties({},t)}function cc(e){return JSON.stringify(e)}var lc=`captureStackTrace`in Error?Error.captureStackTrace:(...e)=>{};function uc(e){return typeof e==`object`&&!!e&&!Array.isArray(e)}var dc=ec(()=>{if(I.jitless||typeof navigator<`u`&&navigator?.userAgent?.includes(`Cloudflare`))return!1;try{return Function(``),!0}catch{return!1}});function fc(e){if(uc(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!=`function`)return!0;let n=t.prototype;return uc(n)!==!1&&Object.prototype.hasOwnProperty.call(n,`isPrototypeOf`)!==!1}function pc(e){return fc(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}var mc=new Set([`string`,`number`,`symbol`]);function hc(e){return e.replace(/[.*+?^${}()|[\]\\]/g,`\\$&`)}function k(e,t,n){let r=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(r._zod.parent=e),r}function A(e){let t=e;if(!t)return{};if(typeof t==`string`)return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error==`string`?{...t,error:()=>t.error}:t}function gc(e){return typeof e==`bigint`?e.toString()+`n`:typeof e==`string`?`"${e}"`:`${e}`}var _c={safeint:[-(2**53-1),2**53-1],int32:[-0x80000000,0x7fffffff],uint32:[0,0xffffffff],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},el={int64:[BigInt(`-9223372036854775808`),BigInt(`9223372036854775807`)],uint64:[BigInt(0),BigInt(`18446744073709551615`)]};function tl(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>0)throw Error(`.pick() cannot be used on object schemas containing refinements`);let i={};return oc(i,e,nl(e,t)),k(e,O(n,{shape:i,checks:[]}))}function nl(e,t){let n=D(e),r=[];for(let e of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(n,e)?.enumerable)throw Error(`Unrecognized key: "${String(e)}"`);t[e]&&r.push(e)}return r}function rl(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>0)throw Error(`.omit() cannot be used on object schemas containing refinements`);let i=new Set(nl(e,t)),a={};return oc(a,e,Reflect.ownKeys(D(e)).filter(e=>!i.has(e))),k(e,O(n,{shape:a,checks:[]}))}function il(e,t){if(!fc(t))throw Error(`Invalid input to extend: expected a plain object`);let n=e._zod.def.checks;if(n&&n.length>0){let n=D(e);for(let e of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(n,e)!==void 0)throw Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return k(e,O(e._zod.def,{shape:al(e,t)}))}function al(e,t){let n={};return oc(n,e,Reflect.ownKeys(D(e))),sc(n,t),n}function ol(e,t){if(!t?._zod?.def)throw Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw Error(`.merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.`);let n={};return oc(n,e,Reflect.ownKeys(D(e))),oc(n,t,Reflect.ownKeys(D(t))),k(e,O(e._zod.def,{shape:n,get catchall(){return t._zod.def.catchall},checks:t._zod.def.checks??[]}))}function sl(e,t,n,r=`partial`){let i=t._zod.def.checks;if(i&&i.length>0)throw Error(`.${r}() cannot be used on object schemas containing refinements`);let a=n?new Set(nl(t,n)):void 0,o={};return oc(o,t,Reflect.ownKeys(D(t)),e&&((t,n)=>a&&!a.has(n)?t:new e({type:`optional`,innerType:t}))),k(t,O(t._zod.def,{shape:o,checks:[]}))}function cl(e,t,n){let r=n?new Set(nl(t,n)):void 0,i={};return oc(i,t,Reflect.ownKeys(D(t)),(t,n)=>r&&!r.has(n)?t:new e({type:`nonoptional`,innerType:t})),k(t,O(t._zod.def,{shape:i}))}function j(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function ll(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue===!1)return!0;return!1}function ul(e,t){return t.map(t=>{var n;return(n=t).path??(n.path=[]),t.path.unshift(e),t})}function dl(e){return typeof e==`string`?e:e?.message}function fl(e){let t=[];for(let n of e??[]){let e=n._zod.def;if(!/_(length|size)$|_equals$/.test(e.check))break;let r=e.maximum??e.length??e.size;r>=0&&t.push([r,n])}return t}function pl(e,t,n){var r;for(let i=t;i<e.length;i++)(r=e[i]).schema??(r.schema=n)}function M(e,t,n){var r;let i=e.inst?._zod?.traits;i?.has(`$ZodType`)&&(i.has(`$ZodCheck`)?(r=e).schema??(r.schema=e.inst):e.schema=e.inst);let a=e.schema===e.inst?void 0:e.schema?._zod.def?.error,o=e.message?e.message:dl(e.inst?._zod.def?.error?.(e))??dl(a?.(e))??dl(t?.error?.(e))??dl(n.customError?.(e))??dl(n.localeError?.(e))??`Invalid input`,s={};for(let t of Object.keys(e))t!==`inst`&&t!==`schema`&&t!==`continue`&&t!==`input`&&t!==`__proto__`&&(s[t]=e[t]);return s.path??=[],s.message=o,t?.reportInput&&(s.input=e.input),s}var ml=/[\uD800-\uDBFF]/;function hl(e){let t=e.length;if(!ml.test(e))return t;let n=t;for(let r=0;r<t-1;r++)(e.charCodeAt(r)&64512)==55296&&(e.charCodeAt(r+1)&64512)==56320&&(n--,r++);return n}function gl(e){return Array.isArray(e)?`array`:typeof e==`string`?`string`:`unknown`}function _l(e){let t=typeof e;switch(t){case`number`:return Number.isNaN(e)?`nan`:`number`;case`object`:{if(e===null)return`null`;if(Array.isArray(e))return`array`;let t=e;if(t&&Object.getPrototypeOf(t)!==Object.prototype&&`constructor`in t&&t.constructor)return t.constructor.name}}return t}function eu(...e){let[t,n,r]=e;return typeof t==`string`?{message:t,code:`custom`,input:n,inst:r}:{...t}}function tu(e,t){for(let n in t){let r=Object.getOwnPropertyDescriptor(t,n);r.get?Object.defineProperty(e,n,{...r,enumerable:!1}):iu(e,n,r.value)}}function N(e,t,n,r=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:r,value:n}),n}function nu(e,t,n){return N(e,t,n,!1)}function ru(e,t){for(let n in e){let r=e[n];Object.defineProperty(t,n,{configurable:!0,enumerable:!0,get(){return N(this,n,r(this))},set(e){N(this,n,e)}})}return t}function iu(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?n:N(this,t,n.bind(this))},set(e){N(this,t,e)}})}var au,ou=!1,su={configurable:!0,get(){ou=!0}};function P(e,t,n){let r=Object.getPrototypeOf(e._zod);t in r&&au!==e._zod?au=void 0:(au=e._zod,Object.defineProperty(r,t,{configurable:!0,get(){Object.defineProperty(this,t,su);let e=ou;ou=!1;try{let r=n(this);return ou?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:r}),ou||=e,r}catch(n){throw delete this[t],ou||=e,n}},set(e){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:e})}}))}function cu(e,t,n,r){let i=function(e,t){let n=Object.getPrototypeOf(e);return t in n?void 0:n}(e,t);i&&Object.defineProperty(i,t,{configurable:!0,get(){let e={configurable:!0,writable:!0,enumerable:r,value:void 0};return Object.defineProperty(this,t,e),e.value=n(this),Object.defineProperty(this,t,e),e.value},set(e){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:r,value:e})}})}var lu=`~constantCatch`,uu,du={value:void 0,enumerable:!1},fu=`captureStackTrace`in Error?Error:null;function pu(e){let t=fu;if(t){let n=t.stackTraceLimit;if(typeof n==`number`){try{t.stackTraceLimit=0}catch{return fu=null,new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function F(e,t,n,r){function i(e){this.def=e,this.constr=u,this.traits=new Set}i.prototype={};let a=n,o=a&&new WeakSet;function s(n,r){if(!n._zod){du.value=new i(r);try{Object.defineProperty(n,"_zod",du)}finally{du.value=void 0}}else if(n._zod.traits.has(e))return;if(n._zod.traits.add(e),t(n,r),o){let e=Object.getPrototypeOf(n),t=n._zod.constr.prototype,r=e;for(;r&&r!==t;)r=Object.getPrototypeOf(r);let i=r??e;o.has(i)||(o.add(i),tu(i,a))}let s=u.prototype;for(let e in s)Object.prototype.hasOwnProperty.call(s,e)&&(e in n||(n[e]=s[e].bind(n)))}let c=r?.Parent??Object;class l extends c{}Object.defineProperty(l,"name",{value:e});function u(e){let t=r?.Parent?pu(l):this;s(t,e);let n=t._zod.deferred;if(n){for(let e of n)e();t._zod.deferred=void 0}let i=globalThis.__zod_globalConfig?.postProcessor;return i&&i(t),t}return Object.defineProperty(u,"init",{value:s}),Object.defineProperty(u,Symbol.hasInstance,{value:t=>r?.Parent&&t instanceof r.Parent?!0:t?._zod?.traits?.has(e)}),Object.defineProperty(u,"name",{value:e}),u}var mu=class extends Error{constructor(){super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`)}},hu=class extends Error{constructor(e){super(`Encountered unidirectional transform during encode: ${e}`),this.name=`ZodEncodeError`}};(uu=globalThis).__zod_globalConfig??(uu.__zod_globalConfig={});var I=globalThis.__zod_globalConfig;function L(e){return e&&Object.assign(I,e),I}var gu={get:function(){let e=this._zod;return e.message??=JSON.stringify(e.def,gs,2),e.message},set:function(e){this._zod.message=e},enumerable:!0,configurable:!0},_u={value:void 0,enumerable:!1},ed=new WeakSet([Object.prototype,Error.prototype]),td=F(`$ZodError`,(e,t)=>{e.name=`$ZodError`,_u.value=t,Object.defineProperty(e,"issues",_u),_u.value=void 0,Object.defineProperty(e,"message",gu);let n=Object.getPrototypeOf(e);ed.has(n)||(ed.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let e=()=>this.message;return Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0})}}))});function nd(e,t,n){return Object.prototype.hasOwnProperty.call(e,t)||(t===`__proto__`?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function rd(e,t=e=>e.message){let n={},r=[];for(let i of e.issues)i.path.length>0?nd(n,i.path[0],()=>[]).push(t(i)):r.push(t(i));return{formErrors:r,fieldErrors:n}}function id(e,t=e=>e.message){let n={_errors:[]},r=(e,i=[])=>{for(let a of e.issues)if(a.code===`invalid_union`&&a.errors.length)a.errors.map(e=>r({issues:e},[...i,...a.path]));else if(a.code===`invalid_key`)r({issues:a.issues},[...i,...a.path]);else if(a.code===`invalid_element`)r({issues:a.issues},[...i,...a.path]);else{let e=[...i,...a.path];if(e.length===0)n._errors.push(t(a));else{let r=n,i=0;for(;i<e.length;){let n=e[i],o=i===e.length-1;if(n===`_errors`){o&&r._errors.push(t(a)),i++;continue}Object.prototype.hasOwnProperty.call(r,n)||Object.defineProperty(r,n,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let s=r[n];o&&s._errors.push(t(a)),r=s,i++}}}};return r(e),n}function ad(e,t){return{callee:t?.callee??e,Err:t?.Err}}var od=e=>{let t=(n,r,i,a)=>{let o=i?{...i,async:!1}:{async:!1},s=n._zod.run({value:r,issues:[]},o);if(s instanceof Promise)throw new mu;if(s.issues.length){let n=new((a?.Err)??e)(s.issues.map(e=>M(e,o,L())));throw lc(n,a?.callee??t),n}return s.value};return t},sd=e=>{let t=async(n,r,i,a)=>{let o=i?{...i,async:!0}:{async:!0},s=n._zod.run({value:r,issues:[]},o);if(s instanceof Promise&&(s=await s),s.issues.length){let n=new((a?.Err)??e)(s.issues.map(e=>M(e,o,L())));throw lc(n,a?.callee??t),n}return s.value};return t},cd=e=>(t,n,r)=>{let i=r?{...r,async:!1}:{async:!1},a=t._zod.run({value:n,issues:[]},i);if(a instanceof Promise)throw new mu;return a.issues.length?ld(e,a.issues,i):{success:!0,data:a.value}};function ld(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(e=>M(e,n,L()))),n=t=void 0),r},set error(e){r=e,n=t=void 0}}}var ud=e=>async(t,n,r)=>{let i=r?{...r,async:!0}:{async:!0},a=t._zod.run({value:n,issues:[]},i);return a instanceof Promise&&(a=await a),a.issues.length?ld(e,a.issues,i):{success:!0,data:a.value}},dd=Symbol.for(`zod.compile.invalid`),fd=Symbol.for(`zod.compile.fallback`),pd=((e,t,n)=>{let r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==dd)return!0;if(r.definite===!0&&n===void 0)return!1}return md(e,t,n)});function md(e,t,n){let r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},i=e._zod.bag.fallbackRun,a;if(i?(r[fd]=!0,a=i({value:t,issues:[]},r)):a=e._zod.run({value:t,issues:[]},r),a instanceof Promise)throw new mu;return a.issues.length===0}var hd=async(e,t,n)=>{let r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},i=e._zod.run({value:t,issues:[]},r);return i instanceof Promise&&(i=await i),i.issues.length===0},gd=e=>{let t=od(e),n=(e,r,i,a)=>{let o=i?{...i,direction:`backward`}:{direction:`backward`};return t(e,r,o,ad(n,a))};return n},_d=e=>{let t=od(e),n=(e,r,i,a)=>t(e,r,i,ad(n,a));return n},ef=e=>{let t=sd(e),n=async(e,r,i,a)=>{let o=i?{...i,direction:`backward`}:{direction:`backward`};return await t(e,r,o,ad(n,a))};return n},tf=e=>{let t=sd(e),n=async(e,r,i,a)=>await t(e,r,i,ad(n,a));return n},nf=e=>(t,n,r)=>{let i=r?{...r,direction:`backward`}:{direction:`backward`};return cd(e)(t,n,i)},rf=e=>(t,n,r)=>cd(e)(t,n,r),af=e=>async(t,n,r)=>{let i=r?{...r,direction:`backward`}:{direction:`backward`};return ud(e)(t,n,i)},of=e=>async(t,n,r)=>ud(e)(t,n,r),sf=/^[cC][0-9a-z]{6,}$/,cf=/^[0-9a-z]+$/,lf=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,uf=/^[0-9a-vA-V]{20}$/,df=/^[A-Za-z0-9]{27}$/,ff=/^[a-zA-Z0-9_-]{21}$/,pf=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,mf=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,hf=e=>e?RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,gf=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,_f=`^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`,ep=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,tp=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,np=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,rp=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,ip=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,ap=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,op=/^https?$/,sp=/^\+[1-9]\d{6,14}$/,cp=`(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`,lp=function(e){return RegExp(`^${e}$`)}(cp);function up(e){let t=`(?:[01]\\d|2[0-3]):[0-5]\\d`;return typeof e.precision==`number`?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function dp(e){let t=[`Z`];e.offset&&t.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);let n=`${up({precision:e.precision,seconds:!0})}(?:${t.join(`|`)})`,r=e.local?`${n}|${up({precision:e.precision})}`:n;return RegExp(`^${cp}T(?:${r})$`)}var fp=/^[\s\S]{0,}$/,pp=/^-?\d+$/,mp=/^-?\d+(?:\.\d+)?$/,hp=/^(?:true|false)$/i,gp=/^[^A-Z]*$/,_p=/^[^a-z]*$/,R=F(`$ZodCheck`,(e,t)=>{var n;e._zod??={},e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])}),em=e=>{let t=e.value;return t!=null&&t.length!==void 0},tm={number:`number`,bigint:`bigint`,object:`date`},nm=F(`$ZodCheckLessThan`,(e,t)=>{R.init(e,t);let n=tm[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value<=t.value:r.value<t.value)||r.issues.push({origin:tm[typeof r.value]??n,code:`too_big`,maximum:typeof t.value==`object`?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),rm=F(`$ZodCheckGreaterThan`,(e,t)=>{R.init(e,t);let n=tm[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:tm[typeof r.value]??n,code:`too_small`,minimum:typeof t.value==`object`?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),im=F(`$ZodCheckMultipleOf`,(e,t)=>{R.init(e,t),e._zod.check=n=>{if(typeof n.value!=typeof t.value)throw Error(`Cannot mix number and bigint in multiple_of check.`);(typeof n.value==`bigint`?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):function(e,t){let n=e/t,r=Math.round(n),i=4*2**-52*Math.max(Math.abs(n),1);return Math.abs(n-r)<i?0:n-r}(n.value,t.value)===0)||n.issues.push({origin:typeof n.value,code:`not_multiple_of`,divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),am=F(`$ZodCheckNumberFormat`,(e,t)=>{R.init(e,t),t.format=t.format||`float64`;let n=t.format?.includes(`int`),r=n?`int`:`number`,[i,a]=_c[t.format];e._zod.check=o=>{let s=o.value;if(n){if(!Number.isInteger(s)){o.issues.push({expected:r,format:t.format,code:`invalid_type`,continue:!1,input:s,inst:e});return}if(!Number.isSafeInteger(s)){s>0?o.issues.push({input:s,code:`too_big`,maximum:2**53-1,note:`Integers must be within the safe integer range.`,inst:e,origin:r,inclusive:!0,continue:!t.abort}):o.issues.push({input:s,code:`too_small`,minimum:-(2**53-1),note:`Integers must be within the safe integer range.`,inst:e,origin:r,inclusive:!0,continue:!t.abort});return}}s<i&&o.issues.push({origin:`number`,input:s,code:`too_small`,minimum:i,inclusive:!0,inst:e,continue:!t.abort}),s>a&&o.issues.push({origin:`number`,input:s,code:`too_big`,maximum:a,inclusive:!0,inst:e,continue:!t.abort})}}),om=F(`$ZodCheckMaxLength`,(e,t)=>{var n;R.init(e,t),(n=e._zod.def).when??(n.when=em),e._zod.check=n=>{let r=n.value,i=r.length;if((typeof r==`string`&&i>t.maximum?hl(r):i)<=t.maximum)return;let a=gl(r);n.issues.push({origin:a,code:`too_big`,maximum:t.maximum,inclusive:!0,input:r,inst:e,continue:!t.abort})}}),sm=F(`$ZodCheckMinLength`,(e,t)=>{var n;R.init(e,t),(n=e._zod.def).when??(n.when=em),e._zod.check=n=>{let r=n.value,i=r.length;if((typeof r==`string`&&i>=t.minimum&&i<t.minimum*2?hl(r):i)>=t.minimum)return;let a=gl(r);n.issues.push({origin:a,code:`too_small`,minimum:t.minimum,inclusive:!0,input:r,inst:e,continue:!t.abort})}}),cm=F(`$ZodCheckLengthEquals`,(e,t)=>{var n;R.init(e,t),(n=e._zod.def).when??(n.when=em),e._zod.check=n=>{let r=n.value,i=r.length,a=typeof r==`string`&&i>=t.length&&i<=t.length*2?hl(r):i;if(a===t.length)return;let o=gl(r),s=a>t.length;n.issues.push({origin:o,...s?{code:`too_big`,maximum:t.length}:{code:`too_small`,minimum:t.length},inclusive:!0,exact:!0,input:n.value,inst:e,continue:!t.abort})}}),lm=F(`$ZodCheckStringFormat`,(e,t)=>{var n,r;R.init(e,t),t.pattern?(n=e._zod).check??(n.check=n=>{t.pattern.lastIndex=0,t.pattern.test(n.value)||n.issues.push({origin:`string`,code:`invalid_format`,format:t.format,input:n.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),um=F(`$ZodCheckRegex`,(e,t)=>{lm.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,t.pattern.test(n.value)||n.issues.push({origin:`string`,code:`invalid_format`,format:`regex`,input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}}),dm=F(`$ZodCheckLowerCase`,(e,t)=>{t.pattern??=gp,lm.init(e,t)}),fm=F(`$ZodCheckUpperCase`,(e,t)=>{t.pattern??=_p,lm.init(e,t)}),pm=F(`$ZodCheckIncludes`,(e,t)=>{R.init(e,t);let n=hc(t.includes);t.pattern=new RegExp(typeof t.position==`number`?`^.{${t.position},}${n}`:n),e._zod.check=n=>{n.value.includes(t.includes,t.position)||n.issues.push({origin:`string`,code:`invalid_format`,format:`includes`,includes:t.includes,input:n.value,inst:e,continue:!t.abort})}}),mm=F(`$ZodCheckStartsWith`,(e,t)=>{R.init(e,t);let n=RegExp(`^${hc(t.prefix)}.*`);t.pattern??=n,e._zod.check=n=>{n.value.startsWith(t.prefix)||n.issues.push({origin:`string`,code:`invalid_format`,format:`starts_with`,prefix:t.prefix,input:n.value,inst:e,continue:!t.abort})}}),hm=F(`$ZodCheckEndsWith`,(e,t)=>{R.init(e,t);let n=RegExp(`.*${hc(t.suffix)}$`);t.pattern??=n,e._zod.check=n=>{n.value.endsWith(t.suffix)||n.issues.push({origin:`string`,code:`invalid_format`,format:`ends_with`,suffix:t.suffix,input:n.value,inst:e,continue:!t.abort})}}),gm=F(`$ZodCheckOverwrite`,(e,t)=>{R.init(e,t),e._zod.check=e=>{e.value=t.tx(e.value)}}),_m=class{constructor(e=[],t={}){this.content=[],this.indent=0,this.args=e,this.closed=t}indented(e){this.indent+=1;try{e(this)}finally{--this.indent}}write(e){if(typeof e==`function`){e(this,{execution:`sync`}),e(this,{execution:`async`});return}let t=e.split(`
`).filter(e=>e),n=Math.min(...t.map(e=>e.length-e.trimStart().length)),r=t.map(e=>e.slice(n)).map(e=>` `.repeat(this.indent*2)+e);for(let e of r)this.content.push(e)}compile(){let e=Function,t=this?.content??[``];return new e(...Object.keys(this.closed),`return function (${this.args.join(`, `)}) {
${t.join(`
`)}
};`)(...Object.values(this.closed))}},eh={major:4,minor:6,patch:7},z=F(`$ZodType`,(e,t)=>{var n;e??={},e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=eh;let r=e._zod.def.checks,i=e._zod.traits.has(`$ZodCheck`)?[e,...r??[]]:r?.length?[...r]:[];for(let t of i)for(let n of t._zod.onattach)n(e);if(i.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let t=(t,n,r)=>{if(t.memo)return t;let i=j(t),a;for(let o of n){if(o._zod.def.when){if(ll(t)||!o._zod.def.when(t))continue}else if(i)continue;let n=t.issues.length,s=o._zod.check(t);if(s instanceof Promise&&r?.async===!1)throw new mu;if(a||s instanceof Promise)a=(a??Promise.resolve()).then(async()=>{await s,t.issues.length!==n&&(pl(t.issues,n,e),i||=j(t,n))});else{if(t.issues.length===n)continue;pl(t.issues,n,e),i||=j(t,n)}}return a?a.then(()=>t):t},n=(n,r,a)=>{if(j(n))return n.aborted=!0,n;let o=t(r,i,a);if(o instanceof Promise){if(a.async===!1)throw new mu;return o.then(t=>e._zod.parse(t,a))}return e._zod.parse(o,a)};e._zod.run=(r,a)=>{if(a.skipChecks)return e._zod.parse(r,a);if(a.direction===`backward`){let t=e._zod.parse({value:r.value,issues:[]},{...a,skipChecks:!0});return t instanceof Promise?t.then(e=>n(e,r,a)):n(t,r,a)}let o=e._zod.parse(r,a);if(o instanceof Promise){if(a.async===!1)throw new mu;return o.then(e=>t(e,i,a))}return t(o,i,a)}}},{get"~standard"(){return nu(this,`~standard`,rh(this))},set"~standard"(e){N(this,`~standard`,e)}}),th=(e,t)=>e.issues.length?{issues:e.issues.map(e=>M(e,t,L()))}:{value:e.value};async function nh(e,t){let n={async:!0};return th(await e._zod.run({value:t,issues:[]},n),n)}function rh(e){return{validate:t=>{let n={async:!1};try{let r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof Promise))return th(r,n)}catch{}return nh(e,t)},vendor:`zod`,version:1}}var ih=F(`$ZodString`,(e,t)=>{z.init(e,t),e._zod.pattern=t.pattern??fp,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value==`string`||n.issues.push({expected:`string`,code:`invalid_type`,input:n.value,inst:e}),n}}),B=F(`$ZodStringFormat`,(e,t)=>{lm.init(e,t),ih.init(e,t)}),ah=F(`$ZodGUID`,(e,t)=>{t.pattern??=mf,B.init(e,t)}),oh=F(`$ZodUUID`,(e,t)=>{if(t.version){let e={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];if(e===void 0)throw Error(`Invalid UUID version: "${t.version}"`);t.pattern??=hf(e)}else t.pattern??=hf();B.init(e,t)}),sh=F(`$ZodEmail`,(e,t)=>{t.pattern??=gf,B.init(e,t)});function ch(e){try{return typeof URL<`u`&&typeof URL.canParse==`function`?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function lh(e,t){return!(`normalize`in t)&&!(`hostname`in t)&&!(`protocol`in t)?ch(e)||2:uh(e,t)}function uh(e,t){if(!t.normalize&&t.protocol?.source===op.source&&!/^https?:\/\//i.test(e))return 1;try{if(typeof URL<`u`){let t=URL;if(typeof t.parse==`function`)return t.parse(e)??2}return new URL(e)}catch{return 2}}var dh=/[\t\n\r]/g;function fh(e){return e.replace(dh,``)}function ph(e,t){return t.lastIndex=0,t.test(e.hostname)}function mh(e,t){return t.lastIndex=0,t.test(e.protocol.endsWith(`:`)?e.protocol.slice(0,-1):e.protocol)}var hh=F(`$ZodURL`,(e,t)=>{B.init(e,t),e._zod.check=n=>{try{let r=n.value.trim(),i=lh(r,t);if(i===1){n.issues.push({code:`invalid_format`,format:`url`,note:`Invalid URL format`,input:n.value,inst:e,continue:!t.abort});return}if(i===2){n.issues.push({code:`invalid_format`,format:`url`,input:n.value,inst:e,continue:!t.abort});return}if(i===!0){n.value=fh(r);return}t.hostname&&!ph(i,t.hostname)&&n.issues.push({code:`invalid_format`,format:`url`,note:`Invalid hostname`,pattern:t.hostname.source,input:n.value,inst:e,continue:!t.abort}),t.protocol&&!mh(i,t.protocol)&&n.issues.push({code:`invalid_format`,format:`url`,note:`Invalid protocol`,pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?i.href:fh(r)}catch{n.issues.push({code:`invalid_format`,format:`url`,input:n.value,inst:e,continue:!t.abort})}}}),gh=F(`$ZodEmoji`,(e,t)=>{t.pattern??=new RegExp(_f,`u`),B.init(e,t)}),_h=F(`$ZodNanoID`,(e,t)=>{if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw Error(`Invalid nanoid length: ${t.length}`);t.pattern??=t.length===void 0?ff:function(e){return RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}(t.length),B.init(e,t)}),eg=F(`$ZodCUID`,(e,t)=>{t.pattern??=sf,B.init(e,t)}),tg=F(`$ZodCUID2`,(e,t)=>{t.pattern??=cf,B.init(e,t)}),ng=F(`$ZodULID`,(e,t)=>{t.pattern??=lf,B.init(e,t)}),rg=F(`$ZodXID`,(e,t)=>{t.pattern??=uf,B.init(e,t)}),ig=F(`$ZodKSUID`,(e,t)=>{t.pattern??=df,B.init(e,t)}),ag=F(`$ZodISODateTime`,(e,t)=>{t.pattern??=dp(t),B.init(e,t)}),og=F(`$ZodISODate`,(e,t)=>{t.pattern??=lp,B.init(e,t)}),sg=F(`$ZodISOTime`,(e,t)=>{t.pattern??=function(e){return RegExp(`^${up(e)}$`)}(t),B.init(e,t)}),cg=F(`$ZodISODuration`,(e,t)=>{t.pattern??=pf,B.init(e,t)}),lg=F(`$ZodIPv4`,(e,t)=>{t.pattern??=ep,B.init(e,t)}),ug=/^[0-9a-fA-F:.]+$/;function dg(e){return ug.test(e)?ch(`http://[${e}]`):!1}var fg=F(`$ZodIPv6`,(e,t)=>{t.pattern??=tp,B.init(e,t),e._zod.check=n=>{dg(n.value)||n.issues.push({code:`invalid_format`,format:`ipv6`,input:n.value,inst:e,continue:!t.abort})}}),pg=F(`$ZodCIDRv4`,(e,t)=>{t.pattern??=np,B.init(e,t)});function mg(e){let t=e.split(`/`);if(t.length!==2)return!1;let[n,r]=t;if(!r)return!1;let i=Number(r);return`${i}`!==r||i<0||i>128?!1:dg(n)}var hg=F(`$ZodCIDRv6`,(e,t)=>{t.pattern??=rp,B.init(e,t),e._zod.check=n=>{mg(n.value)||n.issues.push({code:`invalid_format`,format:`cidrv6`,input:n.value,inst:e,continue:!t.abort})}});function gg(e){if(e===``)return!0;if(/\s/.test(e)||e.length%4!=0)return!1;try{return atob(e),!0}catch{return!1}}var _g=/^[0-9a-zA-Z+/]*={0,2}$/,e_=F(`$ZodBase64`,(e,t)=>{t.pattern??=_g,B.init(e,t),e._zod.check=n=>{gg(n.value)||n.issues.push({code:`invalid_format`,format:`base64`,input:n.value,inst:e,continue:!t.abort})}}),t_=/^[A-Za-z0-9_-]*$/;function n_(e){if(!t_.test(e))return!1;let t=e.replace(/[-_]/g,e=>e===`-`?`+`:`/`);return gg(t.padEnd(Math.ceil(t.length/4)*4,`=`))}var r_=F(`$ZodBase64URL`,(e,t)=>{t.pattern??=t_,B.init(e,t),e._zod.check=n=>{n_(n.value)||n.issues.push({code:`invalid_format`,format:`base64url`,input:n.value,inst:e,continue:!t.abort})}}),i_=F(`$ZodE164`,(e,t)=>{t.pattern??=sp,B.init(e,t)});function a_(e,t=null){try{let n=e.split(`.`);if(n.length!==3)return!1;let[r]=n;if(!r)return!1;let i=JSON.parse(atob(r));return!(`typ`in i&&i?.typ!==`JWT`||!i.alg||t&&(!(`alg`in i)||i.alg!==t))}catch{return!1}}var o_=F(`$ZodJWT`,(e,t)=>{B.init(e,t),e._zod.check=n=>{a_(n.value,t.alg)||n.issues.push({code:`invalid_format`,format:`jwt`,input:n.value,inst:e,continue:!t.abort})}}),s_=F(`$ZodNumber`,(e,t)=>{z.init(e,t),e._zod.pattern=mp,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}let i=n.value;if(typeof i==`number`&&!Number.isNaN(i)&&Number.isFinite(i))return n;let a=typeof i==`number`?Number.isNaN(i)?`NaN`:Number.isFinite(i)?void 0:String(i):void 0;return n.issues.push({expected:`number`,code:`invalid_type`,input:i,inst:e,...a?{received:a}:{}}),n}}),c_=F(`$ZodNumberFormat`,(e,t)=>{am.init(e,t),s_.init(e,t)}),l_=F(`$ZodBoolean`,(e,t)=>{z.init(e,t),e._zod.pattern=hp,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}let i=n.value;return typeof i==`boolean`||n.issues.push({expected:`boolean`,code:`invalid_type`,input:i,inst:e}),n}}),u_=F(`$ZodUnknown`,(e,t)=>{z.init(e,t),e._zod.parse=e=>e}),d_=F(`$ZodNever`,(e,t)=>{z.init(e,t),e._zod.parse=(t,n)=>(t.issues.push({expected:`never`,code:`invalid_type`,input:t.value,inst:e}),t)});function f_(e,t){let n=fl(e._zod.def.checks);if(!n.length)return;let r=Math.min(...n.map(e=>e[0])),i=e._zod.parse;e._zod.parse=(n,a)=>{let o=t(n.value);if(o>r&&!a?.skipChecks&&a?.direction!==`backward`){for(let[t,r]of fl(e._zod.def.checks))if(o>t&&r._zod.def.when(n)){let t=n.issues.length;return r._zod.check(n),n.issues[t].continue=!1,pl(n.issues,t,e),n}}return i(n,a)}}var p_=e=>Array.isArray(e)?e.length:-1;function m_(e,t,n){e.issues.length&&t.issues.push(...ul(n,e.issues)),t.value[n]=e.value}var h_=F(`$ZodArray`,(e,t)=>{z.init(e,t);let n=I.memoizer;n?.attach(e),e._zod.parse=(r,i)=>{let a=r.value;if(!Array.isArray(a))return r.issues.push({expected:`array`,code:`invalid_type`,input:a,inst:e}),r;r.value=n?n.alloc(e,r,Array(a.length),i):Array(a.length);let o=[],s=i?.abortEarly;for(let e=0;e<a.length;e++){let n=a[e],c=t.element._zod.run({value:n,issues:[]},i);if(c instanceof Promise)o.push(c.then(t=>m_(t,r,e)));else if(m_(c,r,e),s&&c.issues.length!==0&&j(c))break}return o.length?Promise.all(o).then(()=>r):r},f_(e,p_)});function g_(e,t,n,r,i,a){let o=n in r,s=a===`optional`;if(o||!s||i!==`optional`){if(e.issues.length){if(i!==void 0&&s&&!o)return;t.issues.push(...ul(n,e.issues))}!o&&i===void 0?e.issues.length||t.issues.push({code:`invalid_type`,expected:`nonoptional`,input:void 0,path:[n]}):e.value===void 0?(o||i===`defaulted`&&!s)&&(t.value[n]=void 0):t.value[n]=e.value}}var __=[];function e1(e){let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),r=n.length?n:__,i=r.length?[...t,...r]:t;for(let t of i)if(!e.shape?.[t]?._zod?.traits?.has(`$ZodType`))throw Error(`Invalid element at key "${String(t)}": expected a Zod schema`);let a=function(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout===`optional`)}(e.shape);return{...e,allKeys:i,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(a)}}function t1(e,t,n,r,i,a,o){let s=[],c=i.keySet,l=i.catchall._zod,u=l.def.type,d=l.optin,f=l.optout,p=0;for(let i in t){if(o&&n.issues.length!==p){if(j(n,p))break;p=n.issues.length}if(c.has(i))continue;if(i===`__proto__`){u===`never`&&s.push(i);continue}if(u===`never`){s.push(i);continue}let a=l.run({value:t[i],issues:[]},r);a instanceof Promise?e.push(a.then(e=>g_(e,n,i,t,d,f))):g_(a,n,i,t,d,f)}return s.length&&n.issues.push({code:`unrecognized_keys`,keys:s,input:t,inst:a,continue:!0}),e.length?Promise.all(e).then(()=>n):n}var n1=F(`$ZodObject`,(e,t)=>{z.init(e,t);let n=Object.getOwnPropertyDescriptor(t,`shape`),r=n?.get?n.get.raw:t.shape??{};if(r){let e=()=>{let n={...r};return Object.defineProperty(t,"shape",{value:n}),e.raw=n,n};e.raw=r,Object.defineProperty(t,"shape",{get:e})}let i=ec(()=>e1(t));P(e,`propValues`,e=>{let t=e.def.shape,n={};for(let e in t){let r=t[e]._zod;if(r.values){Object.prototype.hasOwnProperty.call(n,e)||nc(n,e,new Set);for(let t of r.values)n[e].add(t);r.optin!==void 0&&n[e].add(void 0)}}return n});let a=uc,o=t.catchall,s,c=I.memoizer;c?.attach(e),e._zod.parse=(t,n)=>{s??=i.value;let r=t.value;if(!a(r))return t.issues.push({expected:`object`,code:`invalid_type`,input:r,inst:e}),t;t.value=c?c.alloc(e,t,{},n):{};let l=[],u=s.shape,d=n?.abortEarly,f=t.issues.length;for(let e of s.allKeys){if(d&&t.issues.length!==f){if(j(t,f))break;f=t.issues.length}if(e===`__proto__`)continue;let i=u[e],a=i._zod.optin,o=i._zod.optout,s=i._zod.run({value:r[e],issues:[]},n);s instanceof Promise?l.push(s.then(n=>g_(n,t,e,r,a,o))):g_(s,t,e,r,a,o)}return o?t1(l,r,t,n,i.value,e,d===!0):l.length?Promise.all(l).then(()=>t):t}}),r1=F(`$ZodObjectJIT`,(e,t)=>{n1.init(e,t);let n=e._zod.parse,r=ec(()=>e1(t)),i=I.memoizer,a=t=>{let n=r.value,a=n.symbolKeys,o=new _m([`payload`,`ctx`],{shape:t,inst:e,memo:i,syms:a}),s=e=>`shape[${e}]._zod.run({ value: input[${e}], issues: [] }, ctx)`,c=(e,t)=>`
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
          }`;o.write(`const input = payload.value;`);let l=Object.create(null),u=0;for(let e of n.allKeys)l[e]=`key_${u++}`;o.write(i?`const newResult = memo.alloc(inst, payload, {}, ctx);`:`const newResult = {};`);for(let e of n.allKeys){if(e===`__proto__`)continue;let n=l[e],r=typeof e==`symbol`?`syms[${a.indexOf(e)}]`:cc(e),i=`${r} in input`,u=t[e],d=u?._zod?.optin,f=d!==void 0,p=u?._zod?.optout===`optional`;if(o.write(`const ${n} = ${s(r)};`),f&&p){let e=d===`optional`?`${n}_present`:`${n}.value !== undefined || ${n}_present`;o.write(`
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

      `)}return o.write(`payload.value = newResult;`),o.write(`return payload;`),o.compile()},o,s=uc,c=!I.jitless,l=c&&dc.value,u=t.catchall,d;e._zod.parse=(i,f)=>{d??=r.value;let p=i.value;return s(p)?c&&l&&f?.async===!1&&f.jitless!==!0?(o||=a(t.shape),i=o(i,f),u?t1([],p,i,f,d,e,f?.abortEarly===!0):i):n(i,f):(i.issues.push({expected:`object`,code:`invalid_type`,input:p,inst:e}),i)}});function i1(e,t,n,r){for(let n of e)if(n.issues.length===0)return t.value=n.value,t;let i=e.filter(e=>!j(e));return i.length===1?(t.value=i[0].value,i[0]):(t.issues.push({code:`invalid_union`,input:t.value,inst:n,errors:e.map(e=>e.issues.map(e=>M(e,r,L())))}),t)}var a1=F(`$ZodUnion`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.options.some(e=>e._zod.optin===`defaulted`)?`defaulted`:e.def.options.some(e=>e._zod.optin!==void 0)?`optional`:void 0),P(e,`optout`,e=>e.def.options.some(e=>e._zod.optout===`optional`)?`optional`:void 0),P(e,`values`,e=>{if(e.def.options.every(e=>e._zod.values))return new Set(e.def.options.flatMap(e=>Array.from(e._zod.values)))}),P(e,`pattern`,e=>{if(e.def.options.every(e=>e._zod.pattern)){let t=e.def.options.map(e=>e._zod.pattern);return RegExp(`^(${t.map(e=>tc(e.source)).join(`|`)})$`)}});let n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(r,i)=>{if(n)return n(r,i);let a=!1,o=[];for(let e of t.options){let t=e._zod.run({value:r.value,issues:[]},i);if(t instanceof Promise)o.push(t),a=!0;else{if(t.issues.length===0)return t;o.push(t)}}return a?Promise.all(o).then(t=>i1(t,r,e,i)):i1(o,r,e,i)}}),o1=F(`$ZodIntersection`,(e,t)=>{z.init(e,t),e._zod.parse=(e,n)=>{let r=e.value,i=t.left._zod.run({value:r,issues:[]},n),a=t.right._zod.run({value:r,issues:[]},n);return i instanceof Promise||a instanceof Promise?Promise.all([i,a]).then(([t,n])=>c1(e,t,n)):c1(e,i,a)}});function s1(e,t){if(e===t||e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(fc(e)&&fc(t)){let n=Object.keys(t),r=Object.keys(e).filter(e=>n.indexOf(e)!==-1),i={...e,...t};Object.prototype.hasOwnProperty.call(i,`__proto__`)&&delete i.__proto__;for(let n of r){if(n===`__proto__`)continue;let r=s1(e[n],t[n]);if(!r.valid)return{valid:!1,mergeErrorPath:[n,...r.mergeErrorPath]};i[n]=r.data}return{valid:!0,data:i}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let n=[];for(let r=0;r<e.length;r++){let i=s1(e[r],t[r]);if(!i.valid)return{valid:!1,mergeErrorPath:[r,...i.mergeErrorPath]};n.push(i.data)}return{valid:!0,data:n}}return{valid:!1,mergeErrorPath:[]}}function c1(e,t,n){let r=new Map,i,a=new Map,o=(e,t)=>{let n;if(e.code===`unrecognized_keys`&&!e.path?.length)i??=e,n=e.keys;else if(e.code===`invalid_key`&&e.origin===`record`&&e.path?.length===1){let t=String(e.path[0]);a.has(t)||a.set(t,e),n=[t]}else return!1;for(let e of n)r.has(e)||r.set(e,{}),r.get(e)[t]=!0;return!0};for(let n of t.issues)o(n,`l`)||e.issues.push(n);for(let t of n.issues)o(t,`r`)||e.issues.push(t);let s=[...r].filter(([,e])=>e.l&&e.r).map(([e])=>e);if(s.length){let t=i?s.filter(e=>i.keys.includes(e)):[];t.length&&e.issues.push({...i,keys:t});for(let n of s)!t.includes(n)&&a.has(n)&&e.issues.push(a.get(n))}let c=s1(t.value,n.value);if(!c.valid){if(j(e))return e;throw Error(`Unmergable intersection. Error path: ${JSON.stringify(c.mergeErrorPath)}`)}return e.value=c.data,e}var l1=F(`$ZodRecord`,(e,t)=>{z.init(e,t);let n=I.memoizer;n?.attach(e),e._zod.parse=(r,i)=>{let a=r.value;if(!fc(a))return r.issues.push({expected:`record`,code:`invalid_type`,input:a,inst:e}),r;let o=[],s=t.keyType._zod.values;if(s&&!t.partial){r.value=n?n.alloc(e,r,{},i):{};let c=new Set,l;for(let n of s)if(typeof n==`string`||typeof n==`number`||typeof n==`symbol`){if(c.add(typeof n==`number`?n.toString():n),n===`__proto__`)continue;let s=t.keyType._zod.run({value:n,issues:[]},i);if(s instanceof Promise)throw Error(`Async schemas not supported in object keys currently`);if(s.issues.length){r.issues.push({code:`invalid_key`,origin:`record`,issues:s.issues.map(e=>M(e,i,L())),input:n,path:[n],inst:e});continue}let l=s.value;if(l===`__proto__`)continue;let u=t.valueType._zod.run({value:a[n],issues:[]},i);u instanceof Promise?o.push(u.then(e=>{e.issues.length&&r.issues.push(...ul(n,e.issues)),r.value[l]=e.value})):(u.issues.length&&r.issues.push(...ul(n,u.issues)),r.value[l]=u.value)}for(let e in a)if(!c.has(e)){if(t.mode===`loose`){if(e===`__proto__`)continue;r.value[e]=a[e]}else(l??=[]).push(e)}l&&l.length>0&&r.issues.push({code:`unrecognized_keys`,input:a,inst:e,keys:l,continue:!0})}else{r.value=n?n.alloc(e,r,{},i):{};let c;for(let n of Reflect.ownKeys(a)){if(n===`__proto__`||!Object.prototype.propertyIsEnumerable.call(a,n))continue;let l=t.keyType._zod.run({value:n,issues:[]},i);if(l instanceof Promise)throw Error(`Async schemas not supported in object keys currently`);if(typeof n==`string`&&mp.test(n)&&l.issues.length){let e=t.keyType._zod.run({value:Number(n),issues:[]},i);if(e instanceof Promise)throw Error(`Async schemas not supported in object keys currently`);e.issues.length===0&&(l=e)}if(l.issues.length){t.mode===`loose`?r.value[n]=a[n]:s?(c??=[]).push(n):r.issues.push({code:`invalid_key`,origin:`record`,issues:l.issues.map(e=>M(e,i,L())),input:n,path:[n],inst:e});continue}let u=l.value;if(u===`__proto__`)continue;let d=t.valueType._zod.run({value:a[n],issues:[]},i);d instanceof Promise?o.push(d.then(e=>{e.issues.length&&r.issues.push(...ul(n,e.issues)),r.value[u]=e.value})):(d.issues.length&&r.issues.push(...ul(n,d.issues)),r.value[u]=d.value)}c&&c.length>0&&r.issues.push({code:`unrecognized_keys`,input:a,inst:e,keys:c,continue:!0})}return o.length?Promise.all(o).then(()=>r):r}}),u1=F(`$ZodEnum`,(e,t)=>{z.init(e,t);let n=ms(t.entries),r=new Set(n);e._zod.values=r,P(e,`pattern`,e=>{let t=ms(e.def.entries).filter(e=>mc.has(typeof e));return RegExp(t.length?`^(${t.map(e=>hc(e.toString())).join(`|`)})$`:`^[^\\s\\S]$`)}),e._zod.parse=(t,i)=>{let a=t.value;return r.has(a)||t.issues.push({code:`invalid_value`,values:n,input:a,inst:e}),t}}),d1=F(`$ZodTransform`,(e,t)=>{z.init(e,t),e._zod.optin=`optional`,I.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction===`backward`)throw new hu(e.constructor.name);let i=t.transform(n.value,n);if(r.async)return(i instanceof Promise?i:Promise.resolve(i)).then(e=>(n.value=e,n));if(i instanceof Promise)throw new mu;return n.value=i,n}});function f1(e,t){return e.value=t.issues.length?void 0:t.value,e}var p1=F(`$ZodOptional`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.innerType._zod.optin===`defaulted`?`defaulted`:`optional`),e._zod.optout=`optional`,P(e,`values`,e=>{let t=e.def.innerType._zod.values;return t?new Set([...t,void 0]):void 0}),P(e,`pattern`,e=>{let t=e.def.innerType._zod.pattern;return t?RegExp(`^(${tc(t.source)})?$`):void 0}),e._zod.parse=(e,n)=>{if(e.value===void 0){if(t.innerType._zod.optin!==`defaulted`)return e;let r=t.innerType._zod.run({value:e.value,issues:[]},n);return r instanceof Promise?r.then(t=>f1(e,t)):f1(e,r)}return t.innerType._zod.run(e,n)}}),m1=F(`$ZodExactOptional`,(e,t)=>{p1.init(e,t),P(e,`values`,e=>e.def.innerType._zod.values),P(e,`pattern`,e=>e.def.innerType._zod.pattern),e._zod.parse=(e,n)=>t.innerType._zod.run(e,n)}),h1=F(`$ZodNullable`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.innerType._zod.optin),P(e,`optout`,e=>e.def.innerType._zod.optout),P(e,`pattern`,e=>{let t=e.def.innerType._zod.pattern;return t?RegExp(`^(${tc(t.source)}|null)$`):void 0}),P(e,`values`,e=>e.def.innerType._zod.values?new Set([...e.def.innerType._zod.values,null]):void 0),e._zod.parse=(e,n)=>e.value===null?e:t.innerType._zod.run(e,n)}),g1=F(`$ZodDefault`,(e,t)=>{z.init(e,t),e._zod.optin=`defaulted`,P(e,`values`,e=>e.def.innerType._zod.values),e._zod.parse=(e,n)=>{if(n.direction===`backward`)return t.innerType._zod.run(e,n);if(e.value===void 0)return e.value=t.defaultValue,e;let r=t.innerType._zod.run(e,n);return r instanceof Promise?r.then(e=>_1(e,t)):_1(r,t)}});function _1(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var e0=F(`$ZodPrefault`,(e,t)=>{z.init(e,t),e._zod.optin=`defaulted`,P(e,`values`,e=>e.def.innerType._zod.values),e._zod.parse=(e,n)=>(n.direction===`backward`||e.value===void 0&&(e.value=t.defaultValue),t.innerType._zod.run(e,n))}),t0=F(`$ZodNonOptional`,(e,t)=>{z.init(e,t),P(e,`values`,e=>{let t=e.def.innerType._zod.values;return t?new Set([...t].filter(e=>e!==void 0)):void 0}),e._zod.parse=(n,r)=>{let i=t.innerType._zod.run(n,r);return i instanceof Promise?i.then(t=>n0(t,e)):n0(i,e)}});function n0(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:`invalid_type`,expected:`nonoptional`,input:e.value,inst:t}),e}function r0(e,t,n,r){return t.issues.length?(e.value=n.catchValue({...t,value:e.value,error:{issues:t.issues.map(e=>M(e,r,L()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var i0=F(`$ZodCatch`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.innerType._zod.optin===`defaulted`?`defaulted`:`optional`),P(e,`optout`,e=>e.def.innerType._zod.optout),P(e,`values`,e=>e.def.innerType._zod.values),e._zod.parse=(e,n)=>{if(n.direction===`backward`)return t.innerType._zod.run(e,n);let r=t.innerType._zod.run({value:e.value,issues:[]},n);return r instanceof Promise?r.then(r=>r0(e,r,t,n)):r0(e,r,t,n)}}),a0=F(`$ZodPipe`,(e,t)=>{z.init(e,t),P(e,`values`,e=>e.def.in._zod.values),P(e,`optin`,e=>e.def.in._zod.optin),P(e,`optout`,e=>e.def.out._zod.optout),P(e,`propValues`,e=>e.def.in._zod.propValues),e._zod.parse=(e,n)=>{if(n.direction===`backward`){let r=t.out._zod.run(e,n);return r instanceof Promise?r.then(e=>o0(e,t.in,n)):o0(r,t.in,n)}let r=t.in._zod.run(e,n);return r instanceof Promise?r.then(e=>o0(e,t.out,n)):o0(r,t.out,n)}});function o0(e,t,n){return e.issues.some(e=>e.code!==`unrecognized_keys`)?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}var s0=F(`$ZodReadonly`,(e,t)=>{z.init(e,t),P(e,`propValues`,e=>e.def.innerType._zod.propValues),P(e,`values`,e=>e.def.innerType._zod.values),P(e,`optin`,e=>e.def.innerType?._zod?.optin),P(e,`optout`,e=>e.def.innerType?._zod?.optout),e._zod.parse=(e,n)=>{if(n.direction===`backward`)return t.innerType._zod.run(e,n);let r=t.innerType._zod.run(e,n);return r instanceof Promise?r.then(c0):c0(r)}});function c0(e){return e.memo||(e.value=Object.freeze(e.value)),e}var l0=F(`$ZodCustom`,(e,t)=>{R.init(e,t),z.init(e,t),e._zod.parse=(e,t)=>e,e._zod.check=n=>{let r=n.value,i=t.fn(r);if(i instanceof Promise)return i.then(t=>u0(t,n,r,e));u0(i,n,r,e)}});function u0(e,t,n,r){if(!e){let e={code:`custom`,input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(e.params=r._zod.def.params),t.issues.push(eu(e))}}var d0=class extends Error{constructor(){super(`Cannot parse a reference cycle that closes through a transform`),this.name=`ZodCyclicError`}},f0=`~memo`,p0=[];function m0(e){return typeof e==`object`&&!!e}function h0(e){return e.map(e=>e.path?{...e,path:e.path.slice()}:{...e})}var g0=new WeakMap,_0=0,ev=1,tv=2;function nv(e,t,n){let r=g0.get(e);if(r!==void 0)return r?tv:_0;if(t.has(e))return tv;t.add(e);let i=_0,a=e=>{if(i!==tv&&e?._zod){let r=nv(e,t,n);r>i&&(i=r)}},o=(e,r)=>{let i=_0;for(let a of Reflect.ownKeys(e)){let o=Object.getOwnPropertyDescriptor(e,a);if(r&&!o.enumerable)continue;let s=o.get?ev:o.value?._zod?nv(o.value,t,n):_0;s>i&&(i=s)}return i},s=e=>{e>i&&(i=e)},c=e._zod.def;switch(c.type){case`object`:{let e=rc(c);s(e?o(e,!0):ev),a(c.catchall);break}case`array`:a(c.element);break;case`tuple`:for(let e of c.items)a(e);a(c.rest);break;case`record`:case`map`:a(c.keyType),a(c.valueType);break;case`set`:a(c.valueType);break;case`union`:for(let e of c.options)a(e);break;case`intersection`:a(c.left),a(c.right);break;case`optional`:case`nullable`:case`default`:case`prefault`:case`catch`:case`readonly`:case`nonoptional`:case`promise`:case`success`:a(c.innerType);break;case`pipe`:a(c.in),a(c.out);break;case`function`:a(c.input),a(c.output);break;case`lazy`:{let r=c._cachedInner??(n?e._zod.innerType:void 0);s(r?nv(r,t,!1):ev);break}case`template_literal`:case`string`:case`number`:case`int`:case`boolean`:case`bigint`:case`symbol`:case`undefined`:case`null`:case`void`:case`never`:case`any`:case`unknown`:case`date`:case`nan`:case`enum`:case`literal`:case`file`:case`transform`:case`custom`:break;default:for(let e in c){let t=Object.getOwnPropertyDescriptor(c,e);if(!t||t.get)continue;let n=t.value;if(n&&typeof n==`object`){if(n._zod)a(n);else if(Array.isArray(n))for(let e of n)a(e)}}}return t.delete(e),function(e,t){return t!==ev&&g0.set(e,t===tv),t}(e,i)}var rv,iv=[],av={alloc(e,t,n){let r=rv;if(!r)return n;rv=void 0;let i={value:n,issues:null};return r.set(t.value,i),iv.push(i),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let t=e._zod.parse,n=(e,n)=>{if(n.direction!==`backward`&&function(e,t){let n=e[f0]?.backEdges;return n!==void 0&&m0(t)&&n.has(t)}(n,e.value))throw new d0;return t(e,n)};e._zod.parse=n,e._zod.run===t&&(e._zod.run=n)})},attach(e){var t;let n,r=!1,i,a;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let t=e._zod.parse,o=(s,c)=>{if(n===void 0){let i=nv(e,new Set,!1);if(i===_0)return e._zod.parse=t,e._zod.run===o&&(e._zod.run=t),t(s,c);i===tv||r?n=!0:r=!0}let l=s.value;if(!m0(l))return t(s,c);let u=c[f0],d;u||(u={buckets:new WeakMap,backEdges:void 0},c[f0]=u),i===c?d=a:(d=function(e,t){let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}(u,e),i=c,a=d);let f=d.get(l);if(f)return s.value=f.value,f.issues?f.issues.length&&s.issues.push(...h0(f.issues)):(s.memo=!0,u.backEdges??(u.backEdges=new WeakSet),u.backEdges.add(f.value)),s;rv=d;let p=iv.length,m=t(s,c);rv=void 0;let ee=iv.length>p?iv.pop():void 0;return m instanceof Promise?m.then(e=>(ee&&(ee.issues=e.issues.length?h0(e.issues):p0),e)):(ee&&(ee.issues=m.issues.length?h0(m.issues):p0),m)};e._zod.parse=o,e._zod.run===t&&(e._zod.run=o)})}},ov=()=>{let e={string:{unit:`characters`,verb:`to have`},file:{unit:`bytes`,verb:`to have`},array:{unit:`items`,verb:`to have`},set:{unit:`items`,verb:`to have`},map:{unit:`entries`,verb:`to have`}};function t(t){return e[t]??null}let n={regex:`input`,email:`email address`,url:`URL`,emoji:`emoji`,uuid:`UUID`,uuidv4:`UUIDv4`,uuidv6:`UUIDv6`,nanoid:`nanoid`,guid:`GUID`,cuid:`cuid`,cuid2:`cuid2`,ulid:`ULID`,xid:`XID`,ksuid:`KSUID`,datetime:`ISO datetime`,date:`ISO date`,time:`ISO time`,duration:`ISO duration`,ipv4:`IPv4 address`,ipv6:`IPv6 address`,mac:`MAC address`,cidrv4:`IPv4 range`,cidrv6:`IPv6 range`,base64:`base64-encoded string`,base64url:`base64url-encoded string`,json_string:`JSON string`,e164:`E.164 number`,currency_code:`currency code`,credit_card:`credit card number`,iban:`IBAN`,jwt:`JWT`,template_literal:`input`},r={nan:`NaN`};function i(e,t){return e===`number`&&typeof t==`number`&&!Number.isFinite(t)?String(t):r[e]??e}return e=>{switch(e.code){case`invalid_type`:return`Invalid input: expected ${i(e.expected)}, received ${i(_l(e.input),e.input)}`;case`invalid_value`:return e.values.length===1?`Invalid input: expected ${gc(e.values[0])}`:`Invalid option: expected one of ${hs(e.values,`|`)}`;case`too_big`:{let n=e.exact?`exactly `:e.inclusive?`<=`:`<`,r=t(e.origin);return r?`Too big: expected ${e.origin??`value`} to have ${n}${e.maximum.toString()} ${r.unit??`elements`}`:`Too big: expected ${e.origin??`value`} to be ${n}${e.maximum.toString()}`}case`too_small`:{let n=e.exact?`exactly `:e.inclusive?`>=`:`>`,r=t(e.origin);return r?`Too small: expected ${e.origin} to have ${n}${e.minimum.toString()} ${r.unit}`:`Too small: expected ${e.origin} to be ${n}${e.minimum.toString()}`}case`invalid_format`:{let t=e;return t.format===`starts_with`?`Invalid string: must start with "${t.prefix}"`:t.format===`ends_with`?`Invalid string: must end with "${t.suffix}"`:t.format===`includes`?`Invalid string: must include "${t.includes}"`:t.format===`regex`?`Invalid string: must match pattern ${t.pattern}`:`Invalid ${n[t.format]??e.format}`}case`not_multiple_of`:return`Invalid number: must be a multiple of ${e.divisor}`;case`unrecognized_keys`:return`Unrecognized key${e.keys.length>1?`s`:``}: ${hs(e.keys,`, `)}`;case`invalid_key`:return`Invalid key in ${e.origin}`;case`invalid_union`:return e.options&&Array.isArray(e.options)&&e.options.length>0?`Invalid discriminator value. Expected ${e.options.map(e=>`'${e}'`).join(` | `)}`:e.inclusive===!1?`Invalid input: more than one option matched`:`Invalid input`;case`invalid_element`:return`Invalid value in ${e.origin}`;default:return`Invalid input`}}},sv,cv=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(e,...t){let n=t[0];return this._map.set(e,n),n&&typeof n==`object`&&`id`in n&&this._idmap.set(n.id,e),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(e){let t=this._map.get(e);return t&&typeof t==`object`&&`id`in t&&this._idmap.delete(t.id),this._map.delete(e),this}get(e){let t=e._zod.parent;if(t){let n={...this.get(t)??{}};delete n.id;let r={...n,...this._map.get(e)};return Object.keys(r).length?r:void 0}return this._map.get(e)}has(e){return this._map.has(e)}};(sv=globalThis).__zod_globalRegistry??(sv.__zod_globalRegistry=new cv);var lv=globalThis.__zod_globalRegistry;function uv(e,t){return new nm({check:`less_than`,...A(t),value:e,inclusive:!1})}function dv(e,t){return new nm({check:`less_than`,...A(t),value:e,inclusive:!0})}function fv(e,t){return new rm({check:`greater_than`,...A(t),value:e,inclusive:!1})}function pv(e,t){return new rm({check:`greater_than`,...A(t),value:e,inclusive:!0})}function mv(e,t){return new im({check:`multiple_of`,...A(t),value:e})}function hv(e,t){return new om({check:`max_length`,...A(t),maximum:e})}function gv(e,t){return new sm({check:`min_length`,...A(t),minimum:e})}function _v(e,t){return new cm({check:`length_equals`,...A(t),length:e})}function ey(e){return new gm({check:`overwrite`,tx:e})}function ty(e,t){let n=function(e,t){let n=new R({check:`custom`,...A(t)});return n._zod.check=e,n}(t=>(t.addIssue=e=>{if(typeof e==`string`)t.issues.push(eu(e,t.value,n._zod.def));else{let r=e;r.fatal&&(r.continue=!1),r.code??=`custom`,`input`in r||(r.input=t.value),r.inst??=n,r.continue??=!n._zod.def.abort,t.issues.push(eu(r))}},e(t.value,t)),t);return n}function ny(e,...t){for(let n of t)for(let t of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,t)&&nc(e,t,n[t]);return e}function ry(e){let t=e?.target??`draft-2020-12`;return t===`draft-4`&&(t=`draft-04`),t===`draft-7`&&(t=`draft-07`),{processors:e.processors??{},metadataRegistry:e?.metadata??lv,target:t,unrepresentable:e?.unrepresentable??`throw`,override:e?.override??(()=>{}),io:e?.io??`output`,counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??`ref`,reused:e?.reused??`inline`,intersections:[],deferred:[],external:e?.external??void 0}}function iy(e,t,n,r,i){let a=typeof t.unrepresentable==`function`?t.unrepresentable({zodSchema:e,path:r.path,message:i}):t.unrepresentable;if(a===`any`)return!1;if(a===void 0||a===`throw`)throw Error(i);return Object.assign(n,a),!0}function V(e,t,n={path:[],schemaPath:[]}){var r;let i=e._zod.def,a=t.seen.get(e);if(a)return a.count++,n.schemaPath.includes(e)&&(a.cycle=n.path),a.schema;let o={schema:{},count:1,cycle:void 0,path:n.path};t.seen.set(e,o),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let s=e._zod.toJSONSchema?.();if(s)o.schema=s;else{let r={...n,schemaPath:[...n.schemaPath,e],path:n.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,o.schema,r);else{let n=o.schema,a=t.processors[i.type];if(!a)throw Error(`[toJSONSchema]: Non-representable type encountered: ${i.type}`);a(e,t,n,r)}let a=e._zod.parent;a&&(o.ref||=a,V(a,t,r),t.seen.get(a).isParent=!0)}let c=t.metadataRegistry.get(e);return c&&ny(o.schema,c),t.io===`input`&&H(e)&&(delete o.schema.examples,delete o.schema.default),t.io===`input`&&`_prefault`in o.schema&&((r=o.schema).default??(r.default=o.schema._prefault)),delete o.schema._prefault,t.seen.get(e).schema}function ay(e){return e.replace(/~/g,`~0`).replace(/\//g,`~1`)}function oy(e,t){let n=e.seen.get(t);if(!n)throw Error(`Unprocessed schema. This is a bug in Zod.`);if(e.external&&e.sharedDefsExtractedFor===e.external)return;let r=new Map;for(let t of e.seen.entries()){let n=e.metadataRegistry.get(t[0])?.id;if(n){let e=r.get(n);if(e&&e!==t[0])throw Error(`Duplicate schema id "${n}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);r.set(n,t[0])}}let i=t=>{let r=e.target===`draft-2020-12`?`$defs`:`definitions`;if(e.external){let n=e.external.registry.get(t[0])?.id,i=e.external.uri??(e=>e);if(n)return{ref:i(n)};let a=t[1].defId??t[1].schema.id??`schema${e.counter++}`;return t[1].defId=a,{defId:a,ref:`${i(`__shared`)}#/${r}/${ay(a)}`}}let i=`#/${r}/`;if(t[1]===n&&!t[1].schema.id)return{ref:`#`};let a=t[1].schema.id??`__schema${e.counter++}`;return{defId:a,ref:i+ay(a)}},a=e=>{if(e[1].schema.$ref)return;let t=e[1],{ref:n,defId:r}=i(e);t.def={...t.schema},r&&(t.defId=r);let a=t.schema;for(let e in a)delete a[e];a.$ref=n};if(e.cycles===`throw`)for(let t of e.seen.entries()){let e=t[1];if(e.cycle)throw Error(`Cycle detected: #/${e.cycle?.join(`/`)}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let n of e.seen.entries()){let r=n[1];if(t===n[0])a(n);else{if(e.external){let r=e.external.registry.get(n[0])?.id;if(t!==n[0]&&r){a(n);continue}}(e.metadataRegistry.get(n[0])?.id||r.cycle||r.count>1&&e.reused===`ref`)&&a(n)}}e.external&&(e.sharedDefsExtractedFor=e.external)}function sy(e){let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let n=[];for(let e of t){if(!e||typeof e!=`object`)return;sy(e);let t=Object.keys(e);if(t.length!==1||t[0]!==`type`)return;let r=e.type;for(let e of Array.isArray(r)?r:[r]){if(typeof e!=`string`)return;n.includes(e)||n.push(e)}}delete e.anyOf,e.type=n.length===1?n[0]:n}var cy=new Set([`type`,`properties`,`required`,`additionalProperties`]),ly=[`oneOf`,`anyOf`];function uy(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!=`object`||!t?null:Object.keys(t).length?t:null}function dy(e){let t=[];for(let n of e){if(typeof n!=`object`||n.type!==`object`)return null;for(let e in n)if(!cy.has(e))return null;t.push(n)}let n={},r=new Set;for(let e of t){for(let r in e.properties){if(Object.prototype.hasOwnProperty.call(n,r))continue;let e=[];for(let n of t){let t=n.properties?.[r]??uy(n);t!=null&&(e.some(e=>JSON.stringify(e)===JSON.stringify(t))||e.push(t))}nc(n,r,e.length===1?e[0]:dy(e)??{allOf:e})}for(let t of e.required??[])r.add(t)}let i={type:`object`,properties:n};if(r.size&&(i.required=[...r]),t.every(e=>e.additionalProperties===!1))i.additionalProperties=!1;else{let e=[];for(let n of t){let t=uy(n);t&&!e.some(e=>JSON.stringify(e)===JSON.stringify(t))&&e.push(t)}e.length===1?i.additionalProperties=e[0]:e.length>1&&(i.additionalProperties={allOf:e})}return i}function fy(e){let t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(let t of cy)if(t in e)return;let n=t.filter(e=>ly.some(t=>Array.isArray(e[t]))),r=null;if(!n.length)r=dy(t);else{let e=n[0],i=ly.find(t=>Array.isArray(e[t]));if(Object.keys(e).length!==1)return;let a=t.filter(t=>t!==e),o=e[i].map(e=>dy([...a,e]));if(o.some(e=>!e))return;r={[i]:o}}r&&(delete e.allOf,ny(e,r))}function py(e,t){let n=e.seen.get(t);if(!n)throw Error(`Unprocessed schema. This is a bug in Zod.`);let r=t=>{let n=e.seen.get(t);if(n.ref===null)return;let i=n.def??n.schema,a={...i},o=n.ref;if(n.ref=null,o){r(o);let n=e.seen.get(o),s=n.schema;if(s.$ref&&(e.target===`draft-07`||e.target===`draft-04`||e.target===`openapi-3.0`)?(i.allOf=i.allOf??[],i.allOf.push(s)):ny(i,s),ny(i,a),t._zod.parent===o)for(let e in i)e!==`$ref`&&e!==`allOf`&&(e in a||delete i[e]);if(s.$ref&&n.def)for(let e in i)e!==`$ref`&&e!==`allOf`&&e in n.def&&JSON.stringify(i[e])===JSON.stringify(n.def[e])&&delete i[e]}let s=t._zod.parent;if(s&&s!==o){r(s);let t=e.seen.get(s);if(t?.schema.$ref&&(i.$ref=t.schema.$ref,t.def))for(let e in i)e!==`$ref`&&e!==`allOf`&&e in t.def&&JSON.stringify(i[e])===JSON.stringify(t.def[e])&&delete i[e]}e.override({zodSchema:t,jsonSchema:i,path:n.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(let t of[...e.seen.entries()].reverse())r(t[0]);if(e.target!==`openapi-3.0`)for(let t of e.seen.entries())sy(t[1].def??t[1].schema);for(let t of e.deferred)t();if(e.intersections.length){let t=new Map;for(let n of e.seen.values())for(let e of[n.schema,n.def]){let n=e?.allOf;if(!Array.isArray(n))continue;let r=t.get(n);r?r.push(e):t.set(n,[e])}for(let n of e.intersections)for(let e of t.get(n)??[])fy(e)}}let i={};if(e.target===`draft-2020-12`?i.$schema=`https://json-schema.org/draft/2020-12/schema`:e.target===`draft-07`?i.$schema=`http://json-schema.org/draft-07/schema#`:e.target===`draft-04`?i.$schema=`http://json-schema.org/draft-04/schema#`:e.target,e.external?.uri){let n=e.external.registry.get(t)?.id;if(!n)throw Error("Schema is missing an `id` property");i.$id=e.external.uri(n)}ny(i,n.defId?n.schema:n.def??n.schema);let a=e.metadataRegistry.get(t)?.id;a!==void 0&&i.id===a&&delete i.id;let o=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(let t of e.seen.entries()){let e=t[1];e.def&&e.defId&&(e.def.id===e.defId&&delete e.def.id,nc(o,e.defId,e.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(o).length>0&&(e.target===`draft-2020-12`?i.$defs=o:i.definitions=o);try{let n=JSON.parse(JSON.stringify(i));return Object.defineProperty(n,"~standard",{value:{...t[`~standard`],jsonSchema:{input:hy(t,`input`,e.processors),output:hy(t,`output`,e.processors)}},enumerable:!1,writable:!1}),n}catch{throw Error(`Error converting schema to JSON.`)}}function H(e,t){let n=t??{seen:new Set};if(n.seen.has(e))return!1;n.seen.add(e);let r=e._zod.def;if(r.type===`transform`)return!0;if(r.type===`array`)return H(r.element,n);if(r.type===`set`)return H(r.valueType,n);if(r.type===`lazy`)return H(r.getter(),n);if(r.type===`promise`||r.type===`optional`||r.type===`nonoptional`||r.type===`nullable`||r.type===`readonly`||r.type==="default"||r.type===`prefault`||r.type===`catch`)return H(r.innerType,n);if(r.type===`intersection`)return H(r.left,n)||H(r.right,n);if(r.type===`record`||r.type===`map`)return H(r.keyType,n)||H(r.valueType,n);if(r.type===`pipe`)return e._zod.traits.has(`$ZodCodec`)?!0:H(r.in,n)||H(r.out,n);if(r.type===`object`){for(let e in r.shape)if(H(r.shape[e],n))return!0;return!1}if(r.type===`union`){for(let e of r.options)if(H(e,n))return!0;return!1}if(r.type===`tuple`){for(let e of r.items)if(H(e,n))return!0;return!!(r.rest&&H(r.rest,n))}return!1}var my=(e,t={})=>n=>{let r=ry({...n,processors:t});return V(e,r),oy(r,e),py(r,e)},hy=(e,t,n={})=>r=>{let{libraryOptions:i,target:a}=r??{},o=ry({...i??{},target:a,io:t,processors:n});return V(e,o),oy(o,e),py(o,e)},gy=(e,t,n)=>{(e[t]===void 0||n>e[t])&&(e[t]=n)},_y=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},e2=(e,t)=>{gy(e,`minimum`,t),_y(e,`maximum`,t)},t2=(e,t)=>{e.multipleOf??=[],e.multipleOf.includes(t)||e.multipleOf.push(t)},n2=(e,t)=>{e.patterns??=new Set,e.patterns.add(t)},r2=(e,t)=>{e.mime=e.mime?e.mime.filter(e=>t.includes(e)):[...t]},i2=(e,t)=>{e.format=t,t.includes(`int`)&&(e.isInt=!0)},a2=(e,t)=>gy(e,`minimum`,t.minimum),o2=(e,t)=>_y(e,`maximum`,t.maximum),s2=e=>(t,n)=>{i2(t,n.format);let[r,i]=e[n.format];gy(t,`minimum`,r),_y(t,`maximum`,i)},c2={greater_than:(e,t)=>gy(e,t.inclusive?`minimum`:`exclusiveMinimum`,t.value),less_than:(e,t)=>_y(e,t.inclusive?`maximum`:`exclusiveMaximum`,t.value),multiple_of:(e,t)=>t2(e,t.value),number_format:s2(_c),bigint_format:s2(el),min_length:a2,max_length:o2,length_equals:(e,t)=>e2(e,t.length),min_size:a2,max_size:o2,size_equals:(e,t)=>e2(e,t.size),string_format:(e,t)=>{i2(e,t.format),t.pattern&&n2(e,t.pattern),(t.format===`base64`||t.format===`base64url`)&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>r2(e,t.mime)};function U(e){let t={},n=e._zod.def,r=e._zod.traits.has(`$ZodCheck`)?[e,...n.checks??[]]:n.checks??[];for(let e of r)c2[e._zod.def.check]?.(t,e._zod.def);let i=e._zod.bag;i.minimum!==void 0&&gy(t,`minimum`,i.minimum),i.exclusiveMinimum!==void 0&&gy(t,`exclusiveMinimum`,i.exclusiveMinimum),i.maximum!==void 0&&_y(t,`maximum`,i.maximum),i.exclusiveMaximum!==void 0&&_y(t,`exclusiveMaximum`,i.exclusiveMaximum),i.multipleOf!==void 0&&t2(t,i.multipleOf),i.format!==void 0&&(t.format??=i.format,i.format.includes(`int`)&&(t.isInt=!0)),i.mime&&r2(t,i.mime);for(let e of i.patterns??[])n2(t,e);return t}var l2={guid:`uuid`,url:`uri`,datetime:`date-time`,json_string:`json-string`,regex:``},u2=new Map([[_g,ip],[t_,ap]]),d2=e=>u2.get(e)??e,f2=(e,t,n,r)=>{let i=n;i.type=`string`;let{minimum:a,maximum:o,format:s,patterns:c,contentEncoding:l,laxFormat:u}=U(e);if(typeof a==`number`&&(i.minLength=a),typeof o==`number`&&(i.maxLength=o),s&&(i.format=l2[s]??s,i.format===``&&delete i.format,s===`time`||u)&&delete i.format,l&&(i.contentEncoding=l),c&&c.size>0){let e=[...c].map(d2);e.length===1?i.pattern=e[0].source:e.length>1&&(i.allOf=[...e.map(e=>({...t.target===`draft-07`||t.target===`draft-04`||t.target===`openapi-3.0`?{type:`string`}:{},pattern:e.source}))])}},p2=(e,t,n,r)=>{let i=n,{minimum:a,maximum:o,multipleOf:s,exclusiveMaximum:c,exclusiveMinimum:l,isInt:u}=U(e);i.type=u?`integer`:`number`;let d=typeof l==`number`&&l>=(a??-1/0),f=typeof c==`number`&&c<=(o??1/0),p=t.target===`draft-04`||t.target===`openapi-3.0`;if(d?p?(i.minimum=l,i.exclusiveMinimum=!0):i.exclusiveMinimum=l:typeof a==`number`&&(i.minimum=a),f?p?(i.maximum=c,i.exclusiveMaximum=!0):i.exclusiveMaximum=c:typeof o==`number`&&(i.maximum=o),s){let n=new Set;for(let a of s)Number.isFinite(a)&&a!==0?n.add(Math.abs(a)):iy(e,t,i,r,`A multipleOf divisor of ${a} cannot be represented in JSON Schema`);let[a,...o]=n;a!==void 0&&(i.multipleOf=a),o.length&&(i.allOf=[...i.allOf??[],...o.map(e=>({multipleOf:e}))])}},m2=(e,t,n,r)=>{n.type=`boolean`},h2=(e,t,n,r)=>{n.not={}},g2=(e,t,n,r)=>{let i=ms(e._zod.def.entries);i.length===0?n.not={}:(i.every(e=>typeof e==`number`)&&(n.type=`number`),i.every(e=>typeof e==`string`)&&(n.type=`string`),n.enum=i)},_2=(e,t,n,r)=>{iy(e,t,n,r,`Custom types cannot be represented in JSON Schema`)},e4=(e,t,n,r)=>{iy(e,t,n,r,`Transforms cannot be represented in JSON Schema`)},t4=(e,t,n,r)=>{let i=n,a=e._zod.def,{minimum:o,maximum:s}=U(e);typeof o==`number`&&(i.minItems=o),typeof s==`number`&&(i.maxItems=s),i.type=`array`,i.items=V(a.element,t,{...r,path:[...r.path,`items`]})};function n4(e){let t=e._zod.def;return t.type===`pipe`&&t.in._zod.traits.has(`$ZodTransform`)?n4(t.out):t.type===`catch`?n4(t.innerType):e._zod.optin}var r4=(e,t,n,r)=>{let i=n,a=e._zod.def,o=a.shape;if(Object.getOwnPropertySymbols(o).length&&iy(e,t,i,r,`Symbol keys cannot be represented in JSON Schema`))return;i.type=`object`,i.properties={};for(let e in o)nc(i.properties,e,V(o[e],t,{...r,path:[...r.path,`properties`,e]}));let s=[];for(let e of Object.keys(o)){let n=a.shape[e];(t.io===`input`?n4(n)===void 0:n._zod.optout===void 0)&&s.push(e)}s.length>0&&(i.required=s),a.catchall?._zod.def.type===`never`?i.additionalProperties=!1:a.catchall?a.catchall&&(i.additionalProperties=V(a.catchall,t,{...r,path:[...r.path,`additionalProperties`]})):t.io===`output`&&(i.additionalProperties=!1)},i4=(e,t,n,r)=>{let i=e._zod.def,a=i.inclusive===!1,o=i.options.map((e,n)=>V(e,t,{...r,path:[...r.path,a?`oneOf`:`anyOf`,n]}));a?n.oneOf=o:n.anyOf=o},a4=(e,t,n,r)=>{let i=e._zod.def,a=V(i.left,t,{...r,path:[...r.path,`allOf`,0]}),o=V(i.right,t,{...r,path:[...r.path,`allOf`,1]}),s=e=>`allOf`in e&&Object.keys(e).length===1,c=[...s(a)?a.allOf:[a],...s(o)?o.allOf:[o]];n.allOf=c,t.intersections.push(c)};function o4(e,t,n){if(t.$ref){if(n.has(t))return t;n.add(t);let r=e.get(t)?.def;if(!r)return t;let i=o4(e,r,n);return i===r?t:i}for(let r of[`anyOf`,`oneOf`]){let i=t[r];if(!Array.isArray(i))continue;let a=i.map(t=>o4(e,t,n));a.some((e,t)=>e!==i[t])&&(t={...t,[r]:a})}let r=Array.isArray(t.type)?t.type:[t.type],i=!r.includes(`string`)&&r.some(e=>e===`number`||e===`integer`),a=t.enum??(t.const===void 0?void 0:[t.const]);if(!i&&!a?.some(e=>typeof e==`number`))return t;let{minimum:o,maximum:s,exclusiveMinimum:c,exclusiveMaximum:l,multipleOf:u,format:d,id:f,...p}=t;return p.enum?p.enum=p.enum.map(e=>typeof e==`number`?String(e):e):typeof p.const==`number`&&(p.const=String(p.const)),i&&(p.type=`string`,a||(p.pattern=(r.includes(`number`)?mp:pp).source)),p}var s4=new WeakMap;function c4(e){let t=new Map;for(let n of e.seen.values())n.def&&!t.has(n.schema)&&t.set(n.schema,n);let n=new Map;for(let r of s4.get(e)??[]){let i=e.seen.get(r),a=(i?.def??i?.schema)?.propertyNames;if(!a||a===!0||n.has(a))continue;let o=o4(t,a,new Set);o!==a&&n.set(a,o)}if(n.size)for(let t of e.seen.values())for(let e of[t.schema,t.def]){let t=e&&n.get(e.propertyNames);t&&(e.propertyNames=t)}}var l4=(e,t,n,r)=>{let i=n,a=e._zod.def;i.type=`object`;let o=a.keyType,s=U(o).patterns;if(a.mode===`loose`&&s&&s.size>0){let e=V(a.valueType,t,{...r,path:[...r.path,`patternProperties`,`*`]});i.patternProperties={};for(let t of s)nc(i.patternProperties,d2(t).source,e)}else{if(t.target===`draft-07`||t.target===`draft-2020-12`){i.propertyNames=V(a.keyType,t,{...r,path:[...r.path,`propertyNames`]});let n=s4.get(t);n||(n=[],s4.set(t,n),t.deferred.push(()=>c4(t))),n.push(e)}i.additionalProperties=V(a.valueType,t,{...r,path:[...r.path,`additionalProperties`]})}let c=o._zod.values,l=t.io===`input`&&n4(a.valueType)!==void 0;if(c&&!a.partial&&!l){let e=[...c].filter(e=>typeof e==`string`||typeof e==`number`);e.length>0&&(i.required=e.map(String))}},u4=(e,t,n,r)=>{let i=e._zod.def,a=V(i.innerType,t,r),o=t.seen.get(e);t.target===`openapi-3.0`?(o.ref=i.innerType,n.nullable=!0):n.anyOf=[a,{type:`null`}]},d4=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType},f4=Symbol();function p4(e,t,n,r,i){let a=!1,o=JSON.stringify(e,(e,t)=>typeof t==`bigint`?(a=!0,null):t);return a?(iy(t,n,r,i,`BigInt defaults cannot be represented in JSON Schema`),f4):JSON.parse(o)}var m4=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType;let o=p4(i.defaultValue,e,t,n,r);o!==f4&&(n.default=o)},h4=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);if(a.ref=i.innerType,t.io!==`input`)return;let o=p4(i.defaultValue,e,t,n,r);o!==f4&&(n._prefault=o)},g4=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e),o;a.ref=i.innerType;try{o=i.catchValue(void 0)}catch{iy(e,t,n,r,`Dynamic catch values are not supported in JSON Schema`);return}n.default=o},_4=(e,t,n,r)=>{let i=e._zod.def,a=i.in._zod.traits.has(`$ZodTransform`),o=t.io===`input`?a?i.out:i.in:i.out;V(o,t,r);let s=t.seen.get(e);s.ref=o},e3=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType,n.readOnly=!0},t3=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType},n3=new WeakSet([Object.prototype,Error.prototype]);function r3(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let e=n(this);return Object.defineProperty(this,t,{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,t,{value:e,configurable:!0,writable:!0})}})}var W=F(`ZodError`,(e,t)=>{td.init(e,t),e.name=`ZodError`;let n=Object.getPrototypeOf(e);n3.has(n)||(n3.add(n),r3(n,`format`,e=>t=>id(e,t)),r3(n,`flatten`,e=>t=>rd(e,t)),r3(n,`addIssue`,e=>t=>{e.issues.push(t),e.message=JSON.stringify(e.issues,gs,2)}),r3(n,`addIssues`,e=>t=>{e.issues.push(...t),e.message=JSON.stringify(e.issues,gs,2)}),Object.defineProperty(n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},void 0,{Parent:Error}),i3=od(W),a3=sd(W),o3=cd(W),s3=ud(W),c3=gd(W),l3=_d(W),u3=ef(W),d3=tf(W),f3=nf(W),p3=rf(W),m3=af(W),h3=of(W);function g3(){I.memoizer||L({memoizer:av})}var G=F(`ZodType`,(e,t)=>(I.localeError||L({localeError:ov()}),z.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(O(t,{checks:[...t.checks??[],...e.map(e=>typeof e==`function`?{_zod:{check:e,def:{check:`custom`},onattach:[]}}:e)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return k(this,e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(h8(e,t))},superRefine(e,t){return this.check(function(e,t){return ty(e,t)}(e,t))},overwrite(e){return this.check(ey(e))},optional(){return r8(this)},exactOptional(){return function(e){return new i8({type:`optional`,innerType:e})}(this)},nullable(){return o8(this)},nullish(){return r8(o8(this))},nonoptional(e){return function(e,t){return new l8({type:`nonoptional`,innerType:e,...A(t)})}(this,e)},array(){return X(this)},or(e){return hb([this,e])},and(e){return function(e,t){return new gb({type:`intersection`,left:e,right:t})}(this,e)},transform(e){return f8(this,function(e){return new t8({type:`transform`,transform:e})}(e))},default(e){return function(e,t){return new s8({type:`default`,innerType:e,get defaultValue(){return typeof t==`function`?t():pc(t)}})}(this,e)},prefault(e){return function(e,t){return new c8({type:`prefault`,innerType:e,get defaultValue(){return typeof t==`function`?t():pc(t)}})}(this,e)},catch(e){return function(e,t){return new u8({type:`catch`,innerType:e,catchValue:typeof t==`function`?t:function(e){let t=()=>e;return t[lu]=!0,t}(t)})}(this,e)},pipe(e){return f8(this,e)},readonly(){return function(e){return new p8({type:`readonly`,innerType:e})}(this)},describe(e){let t=this.clone();return lv.add(t,{description:e}),t},meta(...e){if(e.length===0)return lv.get(this);let t=this.clone();return lv.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return nu(this,`~standard`,{...rh(this),jsonSchema:{input:hy(this,`input`),output:hy(this,`output`)}})},set"~standard"(e){N(this,`~standard`,e)},parse:function e(t,n){return i3(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await a3(this,t,n,{callee:e})},safeParse(e,t){return o3(this,e,t)},async safeParseAsync(e,t){return s3(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){N(this,`spa`,e)},validate(e,t){return pd(this,e,t)},validateAsync(e,t){return hd(this,e,t)},encode:function e(t,n){return c3(this,t,n,{callee:e})},decode:function e(t,n){return l3(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await u3(this,t,n,{callee:e})},decodeAsync:async function e(t,n){return await d3(this,t,n,{callee:e})},safeEncode(e,t){return f3(this,e,t)},safeDecode(e,t){return p3(this,e,t)},async safeEncodeAsync(e,t){return m3(this,e,t)},async safeDecodeAsync(e,t){return h3(this,e,t)},toJSONSchema(e){return my(this,{})(e)},get description(){return lv.get(this)?.description},get _def(){return this._zod.def}}),_3=F(`_ZodString`,(e,t)=>{ih.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>f2(e,t,n,r)},ru({format:e=>U(e).format??null,minLength:e=>U(e).minimum??null,maxLength:e=>U(e).maximum??null},{regex(...e){return this.check(function(e,t){return new um({check:`string_format`,format:`regex`,...A(t),pattern:e})}(...e))},includes(...e){return this.check(function(e,t){return new pm({check:`string_format`,format:`includes`,...A(t),includes:e})}(...e))},startsWith(...e){return this.check(function(e,t){return new mm({check:`string_format`,format:`starts_with`,...A(t),prefix:e})}(...e))},endsWith(...e){return this.check(function(e,t){return new hm({check:`string_format`,format:`ends_with`,...A(t),suffix:e})}(...e))},min(...e){return this.check(gv(...e))},max(...e){return this.check(hv(...e))},length(...e){return this.check(_v(...e))},nonempty(...e){return this.check(gv(1,...e))},lowercase(e){return this.check(function(e){return new dm({check:`string_format`,format:`lowercase`,...A(e)})}(e))},uppercase(e){return this.check(function(e){return new fm({check:`string_format`,format:`uppercase`,...A(e)})}(e))},trim(){return this.check(ey(e=>e.trim()))},normalize(...e){return this.check(function(e){return ey(t=>t.normalize(e))}(...e))},toLowerCase(){return this.check(ey(e=>e.toLowerCase()))},toUpperCase(){return this.check(ey(e=>e.toUpperCase()))},slugify(){return this.check(ey(e=>e.toLowerCase().trim().replace(/[^\w\s-]/g,``).replace(/[\s_-]+/g,`-`).replace(/^-+|-+$/g,``)))}})),e6=F(`ZodString`,(e,t)=>{ih.init(e,t),_3.init(e,t)},{email(e){return this.check(function(e,t){return new e({type:`string`,format:`email`,check:`string_format`,abort:!1,...A(t)})}(a6,e))},url(e){return this.check(function(e,t){return new e({type:`string`,format:`url`,check:`string_format`,abort:!1,...A(t)})}(c6,e))},jwt(e){return this.check(function(e,t){return new e({type:`string`,format:`jwt`,check:`string_format`,abort:!1,...A(t)})}(ab,e))},emoji(e){return this.check(function(e,t){return new e({type:`string`,format:`emoji`,check:`string_format`,abort:!1,...A(t)})}(l6,e))},guid(e){return this.check(function(e,t){return new e({type:`string`,format:`guid`,check:`string_format`,abort:!1,...A(t)})}(o6,e))},uuid(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,...A(t)})}(s6,e))},uuidv4(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,version:`v4`,...A(t)})}(s6,e))},uuidv6(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,version:`v6`,...A(t)})}(s6,e))},uuidv7(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,version:`v7`,...A(t)})}(s6,e))},nanoid(e){return this.check(function(e,t){return new e({type:`string`,format:`nanoid`,check:`string_format`,abort:!1,...A(t)})}(u6,e))},cuid(e){return this.check(function(e,t){return new e({type:`string`,format:`cuid`,check:`string_format`,abort:!1,...A(t)})}(d6,e))},cuid2(e){return this.check(function(e,t){return new e({type:`string`,format:`cuid2`,check:`string_format`,abort:!1,...A(t)})}(f6,e))},ulid(e){return this.check(function(e,t){return new e({type:`string`,format:`ulid`,check:`string_format`,abort:!1,...A(t)})}(p6,e))},base64(e){return this.check(function(e,t){return new e({type:`string`,format:`base64`,check:`string_format`,abort:!1,...A(t)})}(nb,e))},base64url(e){return this.check(function(e,t){return new e({type:`string`,format:`base64url`,check:`string_format`,abort:!1,...A(t)})}(rb,e))},xid(e){return this.check(function(e,t){return new e({type:`string`,format:`xid`,check:`string_format`,abort:!1,...A(t)})}(m6,e))},ksuid(e){return this.check(function(e,t){return new e({type:`string`,format:`ksuid`,check:`string_format`,abort:!1,...A(t)})}(h6,e))},ipv4(e){return this.check(function(e,t){return new e({type:`string`,format:`ipv4`,check:`string_format`,abort:!1,...A(t)})}(g6,e))},ipv6(e){return this.check(function(e,t){return new e({type:`string`,format:`ipv6`,check:`string_format`,abort:!1,...A(t)})}(_6,e))},cidrv4(e){return this.check(function(e,t){return new e({type:`string`,format:`cidrv4`,check:`string_format`,abort:!1,...A(t)})}(eb,e))},cidrv6(e){return this.check(function(e,t){return new e({type:`string`,format:`cidrv6`,check:`string_format`,abort:!1,...A(t)})}(tb,e))},e164(e){return this.check(function(e,t){return new e({type:`string`,format:`e164`,check:`string_format`,abort:!1,...A(t)})}(ib,e))},datetime(e){return this.check(function(e,t){return new e({type:`string`,format:`datetime`,check:`string_format`,offset:!1,local:!1,precision:null,...A(t)})}(t6,e))},date(e){return this.check(function(e,t){return new e({type:`string`,format:`date`,check:`string_format`,...A(t)})}(n6,e))},time(e){return this.check(function(e,t){return new e({type:`string`,format:`time`,check:`string_format`,precision:null,...A(t)})}(r6,e))},duration(e){return this.check(function(e,t){return new e({type:`string`,format:`duration`,check:`string_format`,...A(t)})}(i6,e))}});function K(e){return function(e,t){var n;return new e((n={type:`string`,...A(t)},n.checks&&=[...n.checks],n))}(e6,e)}var q=F(`ZodStringFormat`,(e,t)=>{B.init(e,t),_3.init(e,t)}),t6=F(`ZodISODateTime`,(e,t)=>{ag.init(e,t),q.init(e,t)}),n6=F(`ZodISODate`,(e,t)=>{og.init(e,t),q.init(e,t)}),r6=F(`ZodISOTime`,(e,t)=>{sg.init(e,t),q.init(e,t)}),i6=F(`ZodISODuration`,(e,t)=>{cg.init(e,t),q.init(e,t)}),a6=F(`ZodEmail`,(e,t)=>{sh.init(e,t),q.init(e,t)}),o6=F(`ZodGUID`,(e,t)=>{ah.init(e,t),q.init(e,t)}),s6=F(`ZodUUID`,(e,t)=>{oh.init(e,t),q.init(e,t)}),c6=F(`ZodURL`,(e,t)=>{hh.init(e,t),q.init(e,t)}),l6=F(`ZodEmoji`,(e,t)=>{gh.init(e,t),q.init(e,t)}),u6=F(`ZodNanoID`,(e,t)=>{_h.init(e,t),q.init(e,t)}),d6=F(`ZodCUID`,(e,t)=>{eg.init(e,t),q.init(e,t)}),f6=F(`ZodCUID2`,(e,t)=>{tg.init(e,t),q.init(e,t)}),p6=F(`ZodULID`,(e,t)=>{ng.init(e,t),q.init(e,t)}),m6=F(`ZodXID`,(e,t)=>{rg.init(e,t),q.init(e,t)}),h6=F(`ZodKSUID`,(e,t)=>{ig.init(e,t),q.init(e,t)}),g6=F(`ZodIPv4`,(e,t)=>{lg.init(e,t),q.init(e,t)}),_6=F(`ZodIPv6`,(e,t)=>{fg.init(e,t),q.init(e,t)}),eb=F(`ZodCIDRv4`,(e,t)=>{pg.init(e,t),q.init(e,t)}),tb=F(`ZodCIDRv6`,(e,t)=>{hg.init(e,t),q.init(e,t)}),nb=F(`ZodBase64`,(e,t)=>{e_.init(e,t),q.init(e,t)}),rb=F(`ZodBase64URL`,(e,t)=>{r_.init(e,t),q.init(e,t)}),ib=F(`ZodE164`,(e,t)=>{i_.init(e,t),q.init(e,t)}),ab=F(`ZodJWT`,(e,t)=>{o_.init(e,t),q.init(e,t)}),ob=F(`ZodNumber`,(e,t)=>{s_.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>p2(e,t,n,r),e.isFinite=!0},ru({minValue:e=>{let{minimum:t,exclusiveMinimum:n}=U(e);return Math.max(t??-1/0,n??-1/0)},maxValue:e=>{let{maximum:t,exclusiveMaximum:n}=U(e);return Math.min(t??1/0,n??1/0)},isInt:e=>{let{isInt:t,multipleOf:n}=U(e);return!!t||!!n?.some(Number.isSafeInteger)},format:e=>U(e).format??null},{gt(e,t){return this.check(fv(e,t))},gte(e,t){return this.check(pv(e,t))},min(e,t){return this.check(pv(e,t))},lt(e,t){return this.check(uv(e,t))},lte(e,t){return this.check(dv(e,t))},max(e,t){return this.check(dv(e,t))},int(e){return this.check(J(e))},safe(e){return this.check(J(e))},positive(e){return this.check(fv(0,e))},nonnegative(e){return this.check(pv(0,e))},negative(e){return this.check(uv(0,e))},nonpositive(e){return this.check(dv(0,e))},multipleOf(e,t){return this.check(mv(e,t))},step(e,t){return this.check(mv(e,t))},finite(){return this}})),sb=F(`ZodNumberFormat`,(e,t)=>{c_.init(e,t),ob.init(e,t)});function J(e){return function(e,t){return new e({type:`number`,check:`number_format`,abort:!1,format:`safeint`,...A(t)})}(sb,e)}var cb=F(`ZodBoolean`,(e,t)=>{l_.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>m2(e,t,n,r)});function Y(e){return function(e,t){return new e({type:`boolean`,...A(t)})}(cb,e)}var lb=F(`ZodUnknown`,(e,t)=>{u_.init(e,t),G.init(e,t),e._zod.processJSONSchema=(e,t,n)=>void 0});function ub(){return function(e){return new e({type:`unknown`})}(lb)}var db=F(`ZodNever`,(e,t)=>{d_.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>h2(e,t,n,r)}),fb=F(`ZodArray`,(e,t)=>{g3(),h_.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>t4(e,t,n,r),e.element=t.element},{min(e,t){return this.check(gv(e,t))},nonempty(e){return this.check(gv(1,e))},max(e,t){return this.check(hv(e,t))},length(e,t){return this.check(_v(e,t))},unwrap(){return this.element}});function X(e,t){return function(e,t,n){return new e({type:`array`,element:t,...A(n)})}(fb,e,t)}var pb=F(`ZodObject`,(e,t)=>{g3(),r1.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>r4(e,t,n,r),cu(e,`shape`,e=>e._zod.def.shape,!1)},{keyof(){return Q(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(O(this._zod.def,{catchall:e}))},passthrough(){return this.clone(O(this._zod.def,{catchall:ub()}))},loose(){return this.clone(O(this._zod.def,{catchall:ub()}))},strict(){return this.clone(O(this._zod.def,{catchall:function(e){return function(e,t){return new e({type:`never`,...A(t)})}(db,e)}()}))},strip(){return this.clone(O(this._zod.def,{catchall:void 0}))},extend(e){return il(this,e)},safeExtend(e){return function(e,t){if(!fc(t))throw Error(`Invalid input to safeExtend: expected a plain object`);return k(e,O(e._zod.def,{shape:al(e,t)}))}(this,e)},merge(e){return ol(this,e)},pick(e){return tl(this,e)},omit(e){return rl(this,e)},partial(...e){return sl(n8,this,e[0])},exactPartial(...e){return sl(i8,this,e[0],`exactPartial`)},required(...e){return cl(l8,this,e[0])}});function Z(e,t){return new pb({type:`object`,shape:e??{},...A(t)})}var mb=F(`ZodUnion`,(e,t)=>{a1.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>i4(e,t,n,r),e.options=t.options});function hb(e,t){return new mb({type:`union`,options:e,...A(t)})}var gb=F(`ZodIntersection`,(e,t)=>{o1.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>a4(e,t,n,r)}),_b=F(`ZodRecord`,(e,t)=>{g3(),l1.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>l4(e,t,n,r),e.keyType=t.keyType,e.valueType=t.valueType}),e8=F(`ZodEnum`,(e,t)=>{u1.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>g2(e,t,n,r),e.enum=t.entries,e.options=[...e._zod.values];let n=new Set(Object.keys(t.entries));e.extract=(e,r)=>{let i={};for(let r of e)if(n.has(r))i[r]=t.entries[r];else throw Error(`Key ${r} not found in enum`);return new e8({...t,checks:[],...A(r),entries:i})},e.exclude=(e,r)=>{let i={...t.entries};for(let t of e)if(n.has(t))delete i[t];else throw Error(`Key ${t} not found in enum`);return new e8({...t,checks:[],...A(r),entries:i})}});function Q(e,t){return new e8({type:`enum`,entries:Array.isArray(e)?Object.fromEntries(e.map(e=>[e,e])):e,...A(t)})}var t8=F(`ZodTransform`,(e,t)=>{g3(),d1.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>e4(e,t,n,r),e._zod.parse=(n,r)=>{if(r.direction===`backward`)throw new hu(e.constructor.name);n.addIssue=r=>{if(typeof r==`string`)n.issues.push(eu(r,n.value,t));else{let t=r;t.fatal&&(t.continue=!1),t.code??=`custom`,`input`in t||(t.input=n.value),t.inst??=e,n.issues.push(eu(t))}};let i=t.transform(n.value,n);return i instanceof Promise?i.then(e=>(n.value=e,n)):(n.value=i,n)}}),n8=F(`ZodOptional`,(e,t)=>{p1.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>t3(e,t,n,r),e.unwrap=()=>e._zod.def.innerType});function r8(e){return new n8({type:`optional`,innerType:e})}var i8=F(`ZodExactOptional`,(e,t)=>{m1.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>t3(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),a8=F(`ZodNullable`,(e,t)=>{h1.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>u4(e,t,n,r),e.unwrap=()=>e._zod.def.innerType});function o8(e){return new a8({type:`nullable`,innerType:e})}var s8=F(`ZodDefault`,(e,t)=>{g1.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>m4(e,t,n,r),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap}),c8=F(`ZodPrefault`,(e,t)=>{e0.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>h4(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),l8=F(`ZodNonOptional`,(e,t)=>{t0.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>d4(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),u8=F(`ZodCatch`,(e,t)=>{i0.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>g4(e,t,n,r),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap}),d8=F(`ZodPipe`,(e,t)=>{a0.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>_4(e,t,n,r),e.in=t.in,e.out=t.out});function f8(e,t){return new d8({type:`pipe`,in:e,out:t})}var p8=F(`ZodReadonly`,(e,t)=>{s0.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>e3(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),m8=F(`ZodCustom`,(e,t)=>{l0.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>_2(e,t,n,r)});function h8(e,t={}){return function(e,t,n){return new e({type:`custom`,check:`custom`,fn:t,...A(n)})}(m8,e,t)}var g8=K().optional(),_8=K().nullable().optional();Z({op:Q([`set`,`create`,`instantiate`,`duplicate`,`rename`,`reparent`,`delete`,`addComponent`,`removeComponent`]),object:g8,component:g8,prefab:g8,primitive:Q([`Cube`,`Sphere`,`Capsule`,`Cylinder`,`Plane`,`Quad`]).optional(),name:g8,parent:g8,index:J().optional(),values:function(e,t,n){return!t||!t._zod?new _b({type:`record`,keyType:K(),valueType:e,...A(t)}):new _b({type:`record`,keyType:e,valueType:t,...A(n)})}(K(),ub()).optional(),as:g8});var ex=Z({action:Q([`set`,`create`,`instantiate`,`duplicate`,`rename`,`reparent`,`delete`,`addComponent`,`removeComponent`,`revertPrefab`]),object:K(),namesake:Z({number:J(),of:J()}).optional(),property:K(),oldValue:K().nullable(),newValue:K().nullable(),instances:J(),undoable:Y(),lostWithPlay:Y().optional(),revert:K().nullable()});hb([Z({stale:Z({changes:X(ex),fingerprint:K(),playing:Y()})}),Z({changes:X(ex),created:X(Z({path:K(),id:K()})),changed:X(K()).default([]),wayBack:_8,playing:Y()})]),Z({reverted:Y(),now:K()}),Z({holds:Q([`after`,`before`,`other`]),now:K()}),Z({text:K(),changed:X(K()),changes:X(ex).default([]),wayBack:_8}),Z({name:K(),description:K(),parameters:X(Z({name:K(),type:Q([`string`,`integer`,`number`,`boolean`]),choices:X(K()).nullable(),required:Y()}))}),Z({calls:X(Z({wayBack:K(),done:X(J())})),removed:X(K()),rewritten:X(K())});var tx=ex.pick({object:!0,property:!0,oldValue:!0,newValue:!0}).extend({action:Q([...ex.shape.action.options,`applyPrefab`,`restructure`,`newAsset`,`trash`,`move`]),call:J(),step:J(),state:Q([`done`,`partly`,`needless`,`changed`,`inUse`,`notOpen`,`open`,`playing`,`noCopy`,`failed`]),detail:K(),minor:Y()}),nx=({state:e})=>e===`done`||e===`partly`,rx=e=>!nx(e)&&e.state!==`needless`;Z({steps:X(tx),lost:X(J()),folders:X(K()),inUse:X(Z({path:K(),by:X(K())})),unsaved:X(K()),complete:Y()});var ix=class extends nn{renderSummary(){let{path:n,to:r,action:i,diff:a}=this.file,o=S(i===`delete`?`Delete`:r?`Move back`:`Restore`);return e`<b class=${i}>${o}</b>
      <span class="verbatim path">${x(r?`${n} → ${r}`:n)}</span>
      ${a?sn(a):t}`}renderBody(){let{diff:t}=this.file;return e`<div class="file-diff" tabindex="0">
      ${t?it(t):e`<p class="diff-aside">${S(`It is not text, so the change is not shown.`)}</p>`}
    </div>`}};u([m({attribute:!1})],ix.prototype,`file`,void 0),ix=u([h(`ap-rewind-file`)],ix);var ax=r`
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
`,ox=5,sx=(t,n)=>e`<div class="risk">
    ${b(`warning`)}
    <div>
      <p>${t}</p>
      <ul class="plain-list">
        ${n.map(t=>e`<li><code>${x(t)}</code></li>`)}
      </ul>
    </div>
  </div>`;function cx(n){if(ps(n).length===0)return t;let{errors:r,inUse:i,unsaved:a,unchecked:o,playing:s}=n,c=r.length-ox,l=[...r.slice(0,ox).map(({file:e,line:t,message:n})=>`${e}:${t} ${n}`),...c>0?[S(C`And ${c} more.`)]:[]];return e`<div class="risks" role="alert">
    ${s?sx(S(`Objects and assets cannot be taken back in Play mode. Stop it first.`),[]):t}
    ${r.length?sx(S(`The project would no longer compile:`),l):t}
    ${i.map(({path:e,by:t})=>sx(S(C`${e} would be deleted, though these use it:`),t))}
    ${a.length?sx(S(`These files are open or have unsaved changes in Unity, which would be lost:`),a):t}
    ${o===null?t:sx(S(`It could not be checked whether this breaks anything.`),[o])}
  </div>`}var lx=200,ux=()=>S(`Remove`),dx=()=>S(`Bring back`),fx={set:()=>``,create:ux,instantiate:ux,duplicate:ux,addComponent:ux,newAsset:ux,delete:dx,removeComponent:dx,trash:dx,rename:()=>S(`Rename`),reparent:()=>S(`Move back`),move:()=>S(`Move back`),revertPrefab:()=>S(`Bring back its overrides`),applyPrefab:()=>S(`Take its overrides back out of the prefab`),restructure:()=>S(`Restore from a saved copy`)},px={done:()=>``,needless:()=>``,partly:()=>S(`Some of its values or references cannot come back.`),changed:()=>S(`Left alone: it has been changed since.`),inUse:e=>S(C`Left alone: ${e} uses it.`),notOpen:()=>S(`Left alone: its scene is not open.`),open:()=>S(`Left alone: it is open in Unity.`),playing:()=>``,noCopy:()=>S(`Left alone: there is no earlier copy.`),failed:e=>S(C`Left alone: ${e}`)};function mx({action:n,oldValue:r,newValue:i}){if(![`set`,`rename`,`reparent`,`move`].includes(n))return t;let a=t=>t===``?e`<i>${S(`empty`)}</i>`:x(t);return e`<span>
    ${i===null?t:e`<code class="old verbatim">${a(i)}</code>`}
    ${r===null?t:e`→ <code class="new verbatim">${a(r)}</code>`}
  </span>`}function hx(n,r){let{action:i,object:a,property:o,oldValue:s,state:c,detail:l}=n,u=i===`set`&&s===null?ux:fx[i],d=px[c](l),f=e`<p class="change-object">
    ${b(`object`)}<span class="verbatim">${x(a)}</span>
  </p>`;return e`<li class=${rx(n)?`left`:``}>
    ${a===r?.object?t:f}
    <div class="change">
      <div class="change-words">
        ${u()?e`<b class=${u===ux?`destroys`:``}>${u()}</b>`:t}
        ${o?e`<span>${x(o)}</span>`:t} ${mx(n)}
        ${d?e`<span class="change-note">${d}</span>`:t}
      </div>
    </div>
  </li>`}function gx(n){if(n.some(({state:e})=>e===`playing`))return e`<p>${S(`They stay as they are.`)}</p>`;let r=n.length-lx,i=(r>0?n.toSorted((e,t)=>Number(rx(t))-Number(rx(e))):n).slice(0,lx);return e`<ul class="plain-list changes">
      ${i.map((e,t)=>hx(e,i[t-1]))}
    </ul>
    ${r>0?e`<p class="muted">${S(C`And ${r} more.`)}</p>`:t}`}var _x={both:()=>S(`Files and conversation`),conversation:()=>S(`Conversation only`),files:()=>S(`Files only`)},e5={shell:()=>S(`Shell command`),unityTool:()=>S(`Unity tool`),otherTool:()=>S(`Other tool`),notSaved:()=>S(`No earlier copy`),placeTaken:()=>S(`Another file has taken its place`)},t5=({files:e,steps:t,discarded:n})=>e.length+(t?.length??1)+n.length;function n5(e){let t=t5(e)>0;return e.canRewindConversation?t?[`both`,`conversation`,`files`]:[`conversation`]:t?[`files`]:[]}var r5=class extends y{constructor(...e){super(...e),this.chosen=null,this.overwrite=[],this.preview=new cn(this),this.risks=new cn(this),this.isUpdate=!1,this.clicks=new dr(this),this.wasBusy=!1,this.wasPlaying=!1}static{this.styles=[v,rn,uo,s,d,ax]}willUpdate(e){let{link:t,facts:n}=this.panel.view.summary.get()?.editor??{},r=this.panel.view.busy.get()||t!==`connected`||n?.switching===!0,i=n?.playing===!0;(e.has(`message`)||!r&&(this.wasBusy||i!==this.wasPlaying))&&this.load(),[this.wasBusy,this.wasPlaying]=[r,i],this.clicks.showing(this.message.id,this.preview.loading,this.risks.loading)}render(){let{value:n,error:r,loading:i}=this.preview,{text:a,attachments:o}=this.message;return e`<h2>${S(`Rewind to before this message`)}</h2>
      <p class="message verbatim">${a.slice(0,600)||o?.[0]?.label}</p>
      ${r===null?t:re(S(`The rewind could not be previewed.`),r,()=>this.load())}
      ${i&&!this.isUpdate?ue():n&&this.form(n)}`}form(t){let n=n5(t),r=n.find(e=>e===this.chosen)??n[0],i=t=>e`<label class="option">
        <input
          type="radio"
          name="scope"
          .checked=${t===r}
          ?disabled=${!n.includes(t)}
          @change=${()=>this.chosen=t}
        />
        ${_x[t]()}
      </label>`,a=r===`both`||r===`files`;return e`<div role="radiogroup" aria-label=${S(`What to rewind`)}>
        ${Object.keys(_x).map(i)}
      </div>
      <h3>${S(`Conversation`)}</h3>
      <p>${i5(t,r)}</p>
      <h3>${S(`Files`)}</h3>
      ${a?this.changes(t):e`<p>${t5(t)?S(`They stay as they are.`):S(`There are no file changes to take back.`)}</p>`}
      ${a5(t)} ${this.decision(t,r)}`}changes({files:n,steps:r,discarded:i}){let a=this.risks.value?.values,o=(t,n)=>e`<h3>${t}</h3>
        ${n}`,s=e`<ul class="not-undone">
      ${i.map(t=>e`<li><code>${x(t)}</code></li>`)}
    </ul>`;return e`${n.length?n.map(e=>this.file(e)):e`<p>${S(`There are no file changes to take back.`)}</p>`}
    ${a?e`<ap-lost-values .panel=${this.panel} .report=${a}></ap-lost-values>`:t}
    ${r?.length===0?t:o(S(`Objects and assets`),r?gx(r):e`<p>${S(`Unity does not answer, so these cannot be shown. They are taken back once it does.`)}</p>`)}
    ${i.length?o(S(`Unapplied script changes that are discarded`),s):t}`}file(n){let{path:r,editedSince:i,merged:a}=n,o=e`<label class="option ${a?`merged`:``}">
      <input type="checkbox" .checked=${this.overwrite.includes(r)} @change=${({target:e})=>{let t=this.overwrite.filter(e=>e!==r);this.overwrite=e.checked?[...t,r]:t,this.ask(!0)}} />
      ${S(a?`Your own edits in it are kept. Discard them too`:`Edited since Claude wrote it. Discard those edits too`)}
      <span class="for-screen-readers">${at(r)}</span>
    </label>`;return e`<div class="file">
      <ap-rewind-file .file=${n}></ap-rewind-file>${i?o:t}
    </div>`}decision(n,r){let{active:i,busy:a}=this.panel.view,o=n.files.filter(({path:e,editedSince:t,merged:n})=>t&&!n&&!this.overwrite.includes(e)).length,s=o+(n.steps?.filter(rx).length??0),c=r===`both`||r===`files`,l=!r||r===`files`&&s===t5(n),u=c&&(this.risks.loading||this.preview.loading),d=c&&!u?this.risksSeen:null,f=[u?S(`Checking that nothing breaks…`):``,o&&r!==`conversation`?S(C`Edited files that are left alone: ${o}.`):``,a.get()?S(`The running turn is stopped first.`):``];return e`<div class="decision">
      ${d?cx(d):t} ${this.clicks.notice()}
      <div class="actions">
        <p class="hint" aria-live="polite">${f.join(` `)}</p>
        <div class="actions">
          <button @click=${()=>this.dispatchEvent(new g)}>${S(`Cancel`)}</button>
          <button
            class="primary"
            ?disabled=${l||u||!i.get()}
            @click=${this.clicks.listener(()=>this.rewind(r))}
          >
            ${d&&ps(d).length>0?S(`Rewind anyway`):S(`Rewind`)}
          </button>
        </div>
      </div>
    </div>`}get risksSeen(){let{value:e,error:t}=this.risks;return e??{errors:[],inUse:[],unsaved:[],unchecked:t}}rewind(e){let{panel:t,message:n}=this,r=e!==`conversation`,i=e!==`files`;i&&t.rewound.expect(n),t.act({type:`rewind`,message:n.id,files:r,conversation:i,overwrite:r?this.overwrite:[],accepted:r?ps(this.risksSeen):[]}),this.dispatchEvent(new g),this.dispatchEvent(new _e)}load(){this.overwrite=[],this.ask(!1)}ask(e){let t={message:this.message.id,overwrite:this.overwrite};this.isUpdate=e,this.preview.follow(this.panel.worker.query(`previewRewind`,t)),this.risks.follow(this.panel.worker.query(`checkRewind`,t))}};u([m({attribute:!1})],r5.prototype,`message`,void 0),u([_()],r5.prototype,`chosen`,void 0),u([_()],r5.prototype,`overwrite`,void 0),r5=u([h(`ap-rewind-page`)],r5);function i5({canRewindConversation:e,messages:t},n){return S(e?n===`files`?`It stays as it is.`:t===1?`This message and all after it are removed. It returns to the message field.`:C`${t} of your messages and their answers are removed. This one returns to the message field.`:`It cannot be rewound this far: Claude no longer has this message, as after /compact or /clear.`)}function a5({notUndone:n}){return n.length?e`<h3>${S(`What a rewind cannot undo`)}</h3>
    <ul class="not-undone">
      ${n.map(({kind:t,detail:n})=>e`<li><span class="muted">${e5[t]()}:</span> <code>${x(n)}</code></li>`)}
    </ul>`:t}var o5=r`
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
`,s5={open:null,refused:()=>S(`You refused this`),stopped:()=>S(`Left by a stopped turn`),waitsForPlay:()=>S(`Applies when Play ends`)},c5=class extends nn{constructor(...e){super(...e),this.diff=new cn(this),this.loadedHash=null,this.load=()=>{this.loadedHash=this.file.sha256,this.diff.follow(this.panel.worker.query(`unappliedDiff`,{path:this.file.path}))}}willUpdate(e){super.willUpdate(e),this.open&&this.loadedHash!==this.file.sha256&&this.load()}renderSummary(){let{lines:n,state:r}=this.file,i=s5[r];return e`${hn(this.file)}
    ${i?e`<span class="state">${i()}</span>`:t}
    ${n?e`<span class="added-count">+${n.added}</span> <span class="removed-count">−${n.removed}</span>`:t}`}renderBody(){let{value:t,error:n}=this.diff;return n===null?t===void 0?ue():e`<div class="file-diff" tabindex="0">
      ${t?it(t):gn(this.file.change)}
    </div>`:re(S(`This change could not be read.`),n,this.load)}};u([m({attribute:!1})],c5.prototype,`panel`,void 0),u([m({attribute:!1})],c5.prototype,`file`,void 0),c5=u([h(`ap-unapplied-file`)],c5);var l5=({path:e,sha256:t,state:n})=>`${n} ${t} ${e}`,u5=({state:e})=>[`refused`,`stopped`].includes(e),d5=class extends y{constructor(...e){super(...e),this.open=!1,this.ticks={},this.discarding=null,this.clicks=new dr(this)}static{this.styles=[v,rn,s,o5]}get unapplied(){return this.panel.view.summary.get()?.unapplied??null}get chosen(){let e=this.unapplied?.files??[],t=e.every(u5);return e.filter(e=>this.ticks[l5(e)]??(t||!u5(e)))}get choice(){return this.chosen.map(l5).join(`
`)}willUpdate(){let{choice:e}=this;this.discarding!==e&&(this.discarding=null),this.clicks.showing(e,this.unapplied?.busy??null,this.open,this.discarding)}render(){let{unapplied:n,chosen:r}=this;if(!n)return t;let{files:i,busy:a}=n,o=i.length;return e`<section aria-labelledby="title">
      <div class="head actions">
        <button
          class="flat toggle"
          aria-expanded=${this.open}
          @click=${()=>this.open=!this.open}
        >
          ${b(`chevron`)}${b(`script`)}
          <b id="title">
            ${S(o===1?`1 script change not applied`:C`${o} script changes not applied`)}
          </b>
        </button>
        ${a?t:this.buttons(r,o)}
      </div>
      ${this.clicks.notice()} ${this.hint(n)}
      ${this.open?e`<ul class="plain-list">
              ${he(i,({path:e})=>e,e=>this.line(e,r.includes(e),a!==null))}
            </ul>`:t}
    </section>`}hint({files:n,busy:r}){let i=t=>e`<p class="hint muted" role="status">${t}</p>`;if(r===`checking`)return i(S(`Checking that they compile…`));if(this.discarding!==null)return i(S(`Discarded changes cannot be brought back.`));if(this.open||r)return t;if(n.every(({state:e})=>e===`waitsForPlay`))return i(S(`They are applied when Play mode ends.`));let a=n.filter(u5).length;return a>0?i(S(C`Refused or stopped by you: ${a}`)):t}buttons(t,n){let r=t.length,i=r===0||!this.panel.view.active.get(),a=(t,n,r=!1,a=i)=>e`<button
        class="small ${r?`primary`:``}"
        ?disabled=${a}
        @click=${this.clicks.listener(n)}
      >
        ${t}
      </button>`,o=e=>()=>{this.discarding=null,this.panel.act({type:e,files:t.map(({path:e,sha256:t})=>({path:e,sha256:t}))})},s=r===n,c=t.every(({state:e})=>e===`waitsForPlay`);return e`<div class="actions">
      ${this.discarding===null?[a(S(s?`Discard`:C`Discard ${r}`),()=>void Object.assign(this,{discarding:this.choice,open:!0})),a(S(s?`Apply`:C`Apply ${r}`),o(`applyScripts`),!0,i||c)]:[a(S(`Keep them`),()=>this.discarding=null),a(S(`Discard for good`),o(`discardScripts`))]}
    </div>`}line(t,n,r){return e`<li>
      <label class="option">
        <input
          type="checkbox"
          aria-label=${t.path}
          .checked=${n}
          ?disabled=${r}
          @change=${()=>this.ticks={...this.ticks,[l5(t)]:!n}}
        />
      </label>
      <ap-unapplied-file .panel=${this.panel} .file=${t}></ap-unapplied-file>
    </li>`}};u([_()],d5.prototype,`open`,void 0),u([_()],d5.prototype,`ticks`,void 0),u([_()],d5.prototype,`discarding`,void 0),d5=u([h(`ap-unapplied-bar`)],d5);var f5={pending:[`pending`,()=>S(`To do`)],in_progress:[`running`,()=>S(`In progress`)],completed:[`done`,()=>S(`Done`)]},p5=class extends y{static{this.styles=[v,rn,r`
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
        ${b(`chevron`)}${b(`plan`)}<b>${S(C`Tasks ${r}/${n.length}`)}</b>
        <span class="ellipsis muted">${i?.subject}</span>
      </summary>
      <ul class="plain-list" tabindex="0" aria-label=${S(`Tasks`)}>
        ${n.map(m5)}
      </ul>
    </details>`}};p5=u([h(`ap-task-list`)],p5);function m5({subject:t,status:n}){let[r,i]=f5[n];return e`<li class=${n}>
    ${b(r)}<span class="for-screen-readers">${i()}:</span> ${t}
  </li>`}var h5=new Map([[`five_hour`,()=>S(`5-hour limit`)],[`seven_day`,()=>S(`Weekly limit`)],[`seven_day_opus`,()=>S(`Weekly limit for Opus`)],[`seven_day_sonnet`,()=>S(`Weekly limit for Sonnet`)],[`overage`,()=>S(`Extra usage`)]]),g5=new Map([[`connected`,[`good`,()=>S(`Connected`)]],[`failed`,[`bad`,()=>S(`Failed`)]],[`needs-auth`,[`attention`,()=>S(`Needs sign-in`)]],[`pending`,[``,()=>S(`Connecting…`)]],[`disabled`,[``,()=>S(`Off`)]]]),_5=(t,n,r=``)=>e`<p class="fact"><span>${t}</span> <b class=${r}>${n}</b></p>`,e7=t=>e`<p class="hint">${t}</p>`,t7=class extends y{static{this.styles=[v,uo,r`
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
    `]}render(){let t=this.panel.view.summary.get()?.session,n=e7(S(`This shows after Claude’s first answer.`));return e`<h2>${S(`Usage`)}</h2>
      <h3>${S(`Context`)}</h3>
      ${t?.context?n7(t.context):n}
      <h3>${S(`This conversation`)}</h3>
      ${t?.usage?r7(t.usage):n}
      <h3>${S(`Rate limits`)}</h3>
      ${t?.rateLimits.length?t.rateLimits.map(i7):e7(S(`None has been reported.`))}
      <h3>${S(`MCP servers`)}</h3>
      ${a7(t?.mcpServers??[])}`}};t7=u([h(`ap-usage-page`)],t7);function n7({tokens:e,limit:t}){let n=e/(t||1);return[_5(S(C`${ft(e)} of ${ft(t)} tokens`),le(n)),i(n,n>=pt),e7(S(`When it fills up, earlier messages are summarised. Send /compact to do that now.`))]}var r7=({inputTokens:e,outputTokens:t,costUsd:n})=>[_5(S(`Input tokens`),ft(e)),_5(S(`Output tokens`),ft(t)),_5(S(`Estimated cost`),`$${n.toFixed(n>0&&n<.01?4:2)}`),e7(S(`Claude Code’s estimate at API prices. A subscription is not billed by it.`))];function i7({kind:e,status:n,used:r,resetsAt:a}){let[o,s]={allowed:[``,r===null?S(`Within the limit`):``],warning:[`attention`,S(`Nearly reached`)],rejected:[`bad`,S(`Reached`)]}[n],c=[s,r===null?``:le(r)].filter(Boolean).join(` · `);return[_5(h5.get(e)?.()??e,c,o),r===null?t:i(r,n!==`allowed`),a===null?t:e7(S(C`Resets: ${oe(a)}`))]}function a7(e){if(!e.length)return e7(S(`None besides the panel’s own Unity tools.`));let n=e.some(({status:e})=>e===`failed`||e===`needs-auth`);return[e.map(({name:e,status:t})=>{let[n,r]=g5.get(t)??[``,()=>t];return _5(e,r(),n)}),n?e7(S(`To sign in or see why one failed, run claude in a terminal and enter /mcp.`)):t]}var o7=5,s7={good:`done`,bad:`failed`,unknown:`minus`},c7=class extends c{constructor(...e){super(...e),this.whole=!1}expand(){this.whole=!0}render(){let{files:n,changes:r,newErrors:i,goneErrors:a,values:o,byCommands:s}=this.row,c=s?.files??[],u=e=>this.whole?e:e.slice(0,o7),d=[n,c,r,i,a].some(({length:e})=>e>o7),f=(t,n,r)=>e`<ul class="plain-list">
        ${u(t).map(t=>e`<li class="receipt-item">${b(n)}<span>${r(t)}</span></li>`)}
      </ul>`,p=({length:n},r,i,a)=>n?e`<p class="receipt-part">
              ${i} (${n}${n<dt[r]?``:`+`})
            </p>
            ${a}`:t,m=this.proofs(),ee=e`<button
      class="flat small"
      aria-expanded=${this.whole}
      @click=${()=>this.whole=!this.whole}
    >
      ${b(`chevron`)}${S(`Show all`)}
    </button>`;return e`<div
      class="receipt-box"
      role="group"
      tabindex="-1"
      aria-label=${S(`What this turn changed`)}
    >
      <p class="receipt-title">${b(`receipt`)}${S(`What this turn changed`)}</p>
      <ul class="plain-list verdicts">
        ${[...f7(this.row),...d7(m)].map(([t,n])=>e`<li class=${t}>${b(s7[t])}${n}</li>`)}
      </ul>
      ${o?e`<ap-lost-values past .panel=${this.panel} .report=${o}></ap-lost-values>`:t}
      ${m.map(t=>e`<ap-proof within .panel=${this.panel} .row=${t}></ap-proof>`)}
      ${p(n,`changes`,S(`Files`),f(n,`asset`,on))}
      ${p(c,`changes`,S(`Files that changed while commands ran`),f(c,`asset`,l7))}
      ${p(r,`changes`,S(`Changes to objects`),l(u(r),(e,t)=>this.revertControl(e,t)))}
      ${p(i,`errors`,S(`New errors`),f(i,`error`,pe))}
      ${p(a,`errors`,S(`Errors that are gone`),f(a,`check`,pe))}
      ${d?ee:t}
      ${this.row.ranCommands?e`<p class="receipt-part">${u7(this.row)}</p>`:t}
    </div>`}proofs(){let{proofs:e=[]}=this.row;return(e.length?this.panel.view.rows.get().filter(({id:t})=>e.includes(t)):[]).map(e=>e.get()).filter(e=>e.kind===`proof`)}revertControl({state:n,detail:r,revert:i,object:a,property:o},s){if(i===null)return t;if(n===`reverted`)return e`<span class="revert-state">${S(`Reverted`)}</span>`;if(n===`reverting`)return e`<span class="revert-state">${S(`Reverting…`)}</span>`;let c=e=>{ge(e)||(this.querySelector(`.receipt-box`)?.focus({preventScroll:!0}),this.panel.act({type:`revertChange`,receipt:this.row.id,change:s}))},l={applied:null,overwritten:S(C`It has been changed since, and is now ${r}`),changedSince:S(C`Not reverted, because it has been changed since. It is now ${r}`),failed:S(C`Could not revert: ${r}`)}[n];return e`<button
        class="small"
        aria-label=${S(C`Revert ${at(o)} of ${at(a)}`)}
        ?disabled=${!this.panel.view.active.get()}
        @click=${c}
      >
        ${S(`Revert`)}
      </button>
      ${l?e`<p class="change-note">${l}</p>`:t}`}};u([m({attribute:!1})],c7.prototype,`panel`,void 0),u([m({attribute:!1})],c7.prototype,`row`,void 0),u([_()],c7.prototype,`whole`,void 0),c7=u([h(`ap-receipt`)],c7);var l7=({path:e,removed:t})=>t?S(C`${at(e)} (removed)`):on(e);function u7({byCommands:e}){return e?e.complete?S(`Shell commands, menu items or project tools ran too. Only their changes to project files are listed.`):S(`Shell commands, menu items or project tools ran too. Some files that they changed may be missing here.`):S(`Shell commands, menu items or project tools ran too. What they changed is not listed.`)}function d7(e){let t=e.map(e=>as(e)[0]),[n,r]=[`good`,`bad`].map(e=>t.filter(t=>t===e).length);return n+r>0?[[r?`bad`:`good`,S(C`Playtests: ${n} passed, ${r} failed`)]]:e.some(({stale:e})=>e)?[[`unknown`,S(`Playtests: out of date`)]]:[]}function f7({compiled:e,played:t,stoodStill:n,tested:r}){return[...{notNeeded:[],notYet:[[`unknown`,S(`Not compiled yet`)]],succeeded:[[`good`,S(`Compiled`)]],failed:[[`bad`,S(`Compile failed`)]]}[e],t?[`good`,S(`Played`)]:[`unknown`,S(n?`Not played: the game stood still`:`Not played`)],r?[r.failed?`bad`:`good`,S(C`Tests: ${r.passed} passed, ${r.failed} failed`)]:[`unknown`,S(`Not tested`)]]}var p7=class extends y{static{this.styles=[v,r`
      .help-box {
        margin: 4px var(--column-padding) 2px;
      }
    `]}button(t,n,{primary:r=!1,alreadyGiven:i=!1}={}){return e`<button
      class=${r?`primary`:``}
      ?disabled=${i||!this.panel.view.active.get()}
      @click=${e=>{ge(e)||(this.panel.act({type:t}),this.dispatchEvent(new g))}}
    >
      ${n}
    </button>`}},m7={time:({turnMinutes:e})=>[S(`Paused at your time limit`),S(C`If you continue, Claude gets another ${e} min.`)],cost:({turnCostUsd:e})=>[S(`Paused at your cost limit`),S(C`If you continue, Claude may spend another ${`$${e}`}.`)],usageLimit:()=>[S(`Your plan’s usage limit is reached`),S(`Claude can go on once it resets.`)],rateLimit:()=>[S(`Too many requests just now`),S(`Wait a minute, and try again.`)],billing:()=>[S(`Your account has run out of credit`),S(`Add credit to it, and try again.`)],server:()=>[S(`Claude’s service is busy or down`),S(`This usually passes within minutes.`)],connection:()=>[S(`Claude could not be reached`),S(`Check the network, and try again.`)],other:()=>[S(`Claude could not answer`),S(`The reason is in the chat, above.`)]},h7=class extends p7{render(){let n=this.panel.view.summary.get();if(!n?.pause)return t;let{cause:r,resetsAt:i,goesOnThen:a}=n.pause,[o,s]=m7[r](n.settings),c=i===null?null:oe(i),l=S(a?C`Claude goes on just after ${c}, if Unity and this chat stay open.`:C`It resets at ${c}.`);return an(`warning`,e`<p><b>${o}</b><br />${c===null?s:l}</p>
        <div class="actions">
          ${c!==null&&!a?this.button(`goOnAtReset`,S(C`Go on at ${c}`),{primary:!0}):t}
          ${this.button(`goOn`,S(r===`time`||r===`cost`?`Continue`:`Retry`),{primary:c===null})}
          ${this.button(`dismissPause`,S(a?`Cancel`:`Dismiss`))}
        </div>`)}};h7=u([h(`ap-pause-offer`)],h7);var g7=class extends p7{render(){let n=this.panel.view.summary.get();return e`<div aria-live="polite">
      ${n?.interruption?this.interruption(n.interruption):t}
      ${n?.pause?e`<ap-pause-offer .panel=${this.panel}></ap-pause-offer>`:t}
      ${n?.stalled?this.stall():t}
    </div>`}interruption({cause:n,continuing:r}){let i=e`<p class="muted">${S(`It continues once Claude Code is ready.`)}</p>`;return an(`warning`,e`<p><b>${S(`The turn was interrupted`)}</b><br />${gt[n]()}</p>
        ${r?i:t}
        <div class="actions">
          ${this.button(`continue`,S(`Continue`),{primary:!0,alreadyGiven:r})}
          ${this.button(`dismissInterruption`,S(`Dismiss`))}
        </div>`)}stall(){return an(`warning`,e`<p>
          <b>${S(`No output for ten minutes`)}</b><br />
          ${S(`Claude Code may be stuck, or busy with something long.`)}
        </p>
        <div class="actions">
          ${this.button(`stop`,S(`End the turn`))}
          ${this.button(`keepWaiting`,S(`Keep waiting`))}
        </div>`)}};g7=u([h(`ap-turn-offers`)],g7);var $=(t,n)=>e`<div class="setting">
    <span class="label">${t}</span>
    <div>${n}</div>
  </div>`;function _7(n,{key:r,label:i,hint:a},o,s=t){return e`<div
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
  </div>`}function e9(n,{key:r,label:i,hint:a},o=t){return e`<label class="option">
      <input type="checkbox" name=${r} aria-describedby="${r}-hint" @change=${({target:e})=>n({[r]:e.checked})} />
      ${i}
    </label>
    <p id="${r}-hint" class="hint meaning">${o}${a}</p>`}var t9=(e,t)=>e9(e,t,b(`warning`));function n9(n,{key:r,label:i,hint:a},o,s=t){return e`<div class="setting">
    <label for=${r} class="label">${i}</label>
    <div>
      <input
        id=${r}
        type="text"
        spellcheck="false"
        autocomplete="off"
        aria-describedby="${r}-hint"
        placeholder=${S(`Found automatically`)}
        .value=${o}
        @change=${({target:e})=>n({[r]:e.value.trim().toWellFormed()})}
      />
      <p id="${r}-hint" class="hint">${a}</p>
      ${s}
    </div>
  </div>`}function r9(n,r){return r===null?t:an(`error`,e`<p>${n}</p>
      ${nt(r)}`)}function i9({allowRules:n,rulesError:r},i){let a=e`<p class="hint">
    ${S(`Removing a rule that lasts until Claude Code restarts ends all such rules, once no turn is running.`)}
  </p>`,o=S(n?`None. “Always allow” on a card adds one.`:`Loading…`),s=r===null?e`<p class="value">${o}</p>`:t;return $(S(`Always-allow rules`),e`<div role="alert">
        ${r9(S(`The rules could not be read or changed.`),r)}
      </div>
      ${n?.length?function(n,r){return e`<ul class="rules">
    ${he(n,({rule:e,scope:t,file:n})=>JSON.stringify([e,t,n]),(n,i)=>function(n,r,i){let{rule:a,scope:o,file:s,removable:c}=n,l=e`<button
    aria-label=${S(C`Remove ${at(a)}`)}
    aria-describedby=${r}
    @click=${e=>ge(e)||i(n)}
  >
    ${S(`Remove`)}
  </button>`;return e`<li class="inset">
    <div>
      <code class="verbatim">${x(a)}</code>
      <p id=${r} class="hint">
        ${p[o]()}${s===null?t:e` · ${x(s)}`}
      </p>
      ${c?t:e`<p class="hint">${S(`It cannot be removed here.`)}</p>`}
    </div>
    ${c?l:t}
  </li>`}(n,`rule-source-${i}`,r))}
  </ul>`}(n,i):s}
      ${n?.some(({scope:e})=>e===`session`)?a:t}`)}var a9={ask:()=>[S(`None: always ask`),S(`Everything that Claude Code asks about gets a card.`)],readOnly:()=>[S(`Unity tools that only read`),S(`Claude may look at the editor and its logs without asking.`)],undoable:()=>[S(`Unity tools that can be undone`),S(`Also changes that Unity’s Undo takes back.`)],play:()=>[S(`Also playing and testing`),S(`Also Play mode, playtests, profiles and tests. New code still gets a card.`)],unity:()=>[S(`Every Unity tool`),S(`Also what cannot be undone, such as applying script changes and compiling.`)],all:()=>[S(`Every tool`),S(`Also file edits and shell commands. Questions, plans, safety checks and your “ask” rules still get a card.`)]},o9=e=>e===`unity`||e===`all`,s9=(e,t)=>_7(e,{key:`autoApprove`,label:S(`Approve automatically`),hint:S(`Takes effect from the next tool call.`)},Object.keys(a9).map(e=>[e,...a9[e]()]),t);function c9(n,r,i){let[a]=a9[n](),o=e`<div role="alert">
      <p id="level-question"><b>${S(C`Turn on “${a}”?`)}</b></p>
      <p>
        ${S(`This lets Claude change scripts, and so run code in the editor, without asking you.`)}
        ${n===`all`?S(`It may also run shell commands and change files on this computer.`):t}
      </p>
    </div>
    ${r.notice()}
    <div class="actions">
      <button @click=${r.listener(()=>i(!0))}>${S(`Turn on`)}</button>
      <button @click=${()=>i(!1)}>${S(`Cancel`)}</button>
    </div>`;return e`<div class="level-confirmation" role="group" aria-labelledby="level-question">
    ${an(`warning`,o)}
  </div>`}var l9=e=>$(S(`Scripts`),e9(e,{key:`scriptGate`,label:S(`Script gate`),hint:S(`Claude’s scripts are compiled before Unity sees them, and reach the project only if they pass. The setting holds at once; Claude Code restarts when idle to learn of it.`)}));function u9(n,r){return n===null?t:$(S(`Permission mode`),e`<p class="value" aria-live="polite">${te(n)}</p>
      ${n==="default"?t:e`<button @click=${r}>${S(`Reset to default`)}</button>`}`)}function d9(t,n,r,i){return e`<label class="limit">
    <input
      type="text"
      inputmode="decimal"
      autocomplete="off"
      aria-describedby="limits-hint"
      placeholder=${S(`No limit`)}
      .value=${i===0?``:`${i}`}
      @change=${({target:e})=>{let r=e,i=r.value.normalize(`NFKC`).replace(/^\s*\$|\s/g,``),a=/^(\d{1,6}(\.\d{1,4})?)?$/.test(i);r.ariaInvalid=`${!a}`,a&&t({[n]:Number(i)})}}
    />
    ${r} <span class="not-saved" role="alert">${S(`Not saved: enter a number.`)}</span>
  </label>`}var f9=(t,{turnMinutes:n,turnCostUsd:r})=>[$(S(`Pause a turn after`),e`${d9(t,`turnMinutes`,S(`minutes`),n)}
      ${d9(t,`turnCostUsd`,S(`US dollars`),r)}
      <p id="limits-hint" class="hint">
        ${S(`Claude stops before its next step, and asks whether to go on. The cost is Claude Code’s estimate.`)}
      </p>`),$(S(`When you are away`),e`${e9(t,{key:`alertSound`,label:S(`Play a sound`),hint:S(`When Claude waits for you or ends a long turn, and Unity is not in front.`)})}
      ${e9(t,{key:`alertNotification`,label:S(`Show a notification`),hint:S(`At the same times. It names only the project.`)})} <ap-alert-trial></ap-alert-trial>`)],p9=class extends c{constructor(...e){super(...e),this.trial=new cn(this)}render(){let{error:n,loading:r}=this.trial;return e`<button ?disabled=${r} @click=${()=>{let e=f(this);e&&this.trial.follow(rt(e,`done`))}}>${S(`Try them`)}</button>
      <div role="alert">
        ${n===null?t:r9(S(`The alert could not be given.`),n)}
      </div>`}};p9=u([h(`ap-alert-trial`)],p9);var m9=class extends c{constructor(...e){super(...e),this.report=new cn(this)}render(){let{value:n,error:r,loading:i}=this.report,a=i?void 0:n;return e`<div class="actions">
        <button @click=${this.create}>${S(`Create a report`)}</button>
        ${a?e`<ap-copy-button .text=${a} .label=${S(`Copy the report`)}></ap-copy-button>`:t}
      </div>
      <p class="hint">
        ${S(`To paste into a bug report. It holds no secrets, messages or user name.`)}
      </p>
      <div aria-live="polite">
        ${i?ue():r9(S(`The report could not be created.`),r)}
      </div>
      ${a?e`<pre class="verbatim inset report" tabindex="0">${a}</pre>`:t}`}create(){let e=f(this)?.worker.query(`diagnostics`,{});e&&this.report.follow(e)}};m9=u([h(`ap-diagnostics-report`)],m9);var h9=(e,t,{platform:n})=>[_7(e,{key:`language`,label:S(`Language`),hint:S(`Takes effect at once.`)},[[`auto`,S(`Automatic`)],[`en`,`English`],[`ja`,`日本語`]]),g9(e,t.fontSize),_7(e,{key:`sendKey`,label:S(`Key that sends`),hint:S(`Takes effect at once.`)},[[`enter`,`Enter`],[`ctrlEnter`,n===`macos`?`Cmd+Enter`:`Ctrl+Enter`]])];function g9(t,n){let r=(r,i,a)=>{let o=n+r,s=o>=tn.smallest&&o<=tn.largest;return e`<button
      aria-label=${a}
      aria-disabled=${!s}
      @click=${()=>s&&t({fontSize:o})}
    >
      ${b(i)}
    </button>`};return $(S(`Font size`),e`<div class="actions">
        ${r(-1,`minus`,S(`Smaller text`))}
        <span aria-live="polite">${n} px</span> ${r(1,`plus`,S(`Larger text`))}
      </div>
      <p class="hint">${S(`Of the chat’s text. Takes effect at once.`)}</p>`)}function _9(t,n){return e`<div class="setting">
    <label for="instructions" class="label">${S(`Standing instructions`)}</label>
    <div>
      <textarea
        id="instructions"
        rows="4"
        maxlength=${_t}
        spellcheck="false"
        aria-describedby="instructions-hint"
        placeholder=${S(`For example: we use URP and the new Input System.`)}
        .value=${n}
        @change=${({target:e})=>t({instructions:e.value.toWellFormed()})}
      ></textarea>
      <p id="instructions-hint" class="hint">
        ${S(C`Given to Claude in every chat of this project, up to ${ft(_t)} characters.`)}
        ${S(`Takes effect the next time Claude Code starts.`)}
      </p>
    </div>
  </div>`}var eS=(n,{settings:r,cli:i})=>[n9(n,{key:`cliPath`,label:S(`Claude Code path`),hint:S(`Takes effect the next time Claude Code starts.`)},r.cliPath,i?e`<p class="hint">${S(C`In use: version ${i.version}, ${i.path}`)}</p>`:t),n9(n,{key:`browserPath`,label:S(`Browser path`),hint:S(`The Edge, Chrome or Chromium that draws the Unity window. Takes effect the next time it starts.`)},r.browserPath)],tS={untouched:()=>S(`A running turn is not affected by entering Play mode.`),keptThroughReload:()=>S(`A running turn carries on through that reload.`),interrupted:()=>S(`A running turn is interrupted by that reload, because Claude Code is set to restart.`)};function nS({control:e,options:t,reloadsDomain:n,reloadsScene:r}){if(e===`dropdown`)return[[`When entering Play Mode`,n?r?`Reload Domain and Scene`:`Reload Domain only`:r?`Reload Scene only`:`Do not reload Domain or Scene`]];let i=e=>S(e?`On`:`Off`),a=[`Enter Play Mode Options`,i(t.enabled)];return t.enabled?[a,[`Reload Domain`,i(n)],[`Reload Scene`,i(r)]]:[a]}var rS=t=>e`<dl class="unity-controls inset">
      ${nS(t).map(([t,n])=>e`<div>
            <dt lang="en">${t}</dt>
            <dd>${n}</dd>
          </div>`)}
    </dl>
    <p>
      ${t.reloadsDomain?S(`Entering Play mode reloads the domain.`):S(`Entering Play mode does not reload the domain.`)}
      ${tS[t.turn]()}
    </p>`;function iS(t,n){let r=e`<p>${S(`This project’s options show here once Unity is connected.`)}</p>`;return $(S(`Play mode`),e`<div class="play-mode" aria-live="polite">${t?rS(t):r}</div>
      <p class="hint">
        ${S(`Leaving Play mode normally does not reload the domain. Recompiling scripts always does, whatever these options say. The panel never changes them.`)}
      </p>
      <button class="link" ?disabled=${!t} @click=${n}>
        ${S(`Open Project Settings > Editor`)}
      </button>`)}var aS=t=>[_7(t,{key:`onReload`,label:S(`When Unity reloads`),hint:S(`Takes effect from the next domain reload.`)},[[`keep`,S(`Keep Claude Code running`),S(`The turn carries on, and permission requests stay open. Unity tools wait until Unity is back.`)],[`restart`,S(`Restart Claude Code`),S(`The conversation is resumed, but a running turn is interrupted and its permission requests are dropped.`)]]),$(S(`Auto-continue`),e`${t9(t,{key:`autoContinueAfterCompile`,label:S(`After a compile`),hint:S(`Sends the compile result if a turn applied script changes and ended before it was known. Claude may then change more files and use more tokens while you are away.`)})}
      ${t9(t,{key:`autoContinueInterruptedTurn`,label:S(`After an interruption`),hint:S(`Continues an interrupted turn without asking you. Claude may repeat a step that had already taken effect, or cause the same interruption again.`)})}
      <p class="hint">
        ${S(`Neither has a limit on how often it chains. The compile chain ends when a turn applies no script change. Both end when Claude Code is suspended or you press Stop.`)}
      </p>`)],oS=r`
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
`,sS=class extends y{constructor(...e){super(...e),this.opened={},this.saveError=null,this.unsaved={},this.unconfirmed=null,this.clicks=new dr(this),this.rulesAskedFor=!1}static{this.styles=[v,oS]}willUpdate(){this.clicks.showing(this.unconfirmed)}render(){let t=this.panel.view.summary.get(),n=S(`These can be changed once the panel is connected.`);return e`<h2>${S(`Settings`)}</h2>
      ${t?this.form(t):an(`info`,n)}`}updated(e){let t=this.panel.view.active.get();t&&!this.rulesAskedFor&&this.panel.act({type:`listRules`}),this.rulesAskedFor=t,e.has(`opened`)&&this.opened.field&&this.renderRoot.querySelector(`#${this.opened.field}`)?.focus(),e.has(`unconfirmed`)&&this.renderRoot.querySelector(`.level-confirmation`)?.scrollIntoView({block:`nearest`});let n={...this.panel.view.summary.get()?.settings,...this.unsaved};for(let e of this.renderRoot.querySelectorAll(`.option input`))e.checked=n[e.name]===(e.type!==`radio`||e.value)}form(n){let r=e=>void this.save(e),i=()=>void this.panel.act({type:`openPlayModeSettings`}),a=n.host.settingsFile,o=S(C`Some or all of the panel’s settings file could not be used, so cautious values apply in its place. The file is kept: ${a}`);return e`<div role="alert">
        ${r9(o,n.settingsError)}
        ${r9(S(`The change could not be saved.`),this.saveError)}
      </div>
      <fieldset ?disabled=${!this.panel.view.active.get()}>
        ${h9(r,{...n.settings,...this.unsaved},n.host)}
        ${this.permissions(r,n)} ${_9(r,n.settings.instructions)}
        ${f9(r,n.settings)} ${aS(r)}
        ${iS(n.playMode,i)} ${eS(r,n)}
        ${this.projectCommands(n.projectCommands)}
      </fieldset>
      ${$(S(`Diagnostics`),e`<ap-diagnostics-report></ap-diagnostics-report>`)}
      ${this.panel.surface===`window`?this.openInBrowser():t}`}permissions(e,n){let{unconfirmed:r,panel:i}=this;return[s9(t=>{this.unconfirmed=o9(t.autoApprove)?t.autoApprove:null,this.unconfirmed||e(t),this.requestUpdate()},r?(t=>c9(t,this.clicks,r=>{this.unconfirmed=null,r&&e({autoApprove:t});let i=r?t:n.settings.autoApprove;this.renderRoot.querySelector(`[value=${i}]`)?.focus()}))(r):t),u9(n.permissionMode,()=>void i.act({type:`setMode`,mode:`default`})),i9(n,({rule:e,file:t})=>void i.act({type:`removeRule`,rule:e,file:t})),l9(e)]}projectCommands(n){return n===null?t:$(S(`Project commands`),e`<p>
          ${S(n===`loaded`?`This project’s commands and permissions are loaded.`:`This project’s commands and permissions are skipped. Its rules that deny or ask still hold.`)}
        </p>
        <button @click=${()=>{this.panel.act({type:`reviewTrust`}),this.dispatchEvent(new g)}}>${S(`Review them`)}</button>`)}openInBrowser(){return $(S(`Browser tab`),e`<button @click=${()=>this.panel.worker.ask(`openTab`)}>
          ${b(`external`)}${S(`Open in browser`)}
        </button>
        <p class="hint">${S(`For a screen reader or a second monitor.`)}</p>`)}async save(e){this.saveError=null;let t=this.unsaved={...this.unsaved,...e};try{await this.panel.worker.changeSettings(e)}catch(e){this.saveError=o(e)}this.unsaved===t&&(this.unsaved={})}};u([m({attribute:!1})],sS.prototype,`opened`,void 0),u([_()],sS.prototype,`saveError`,void 0),u([_()],sS.prototype,`unsaved`,void 0),u([_()],sS.prototype,`unconfirmed`,void 0),sS=u([h(`ap-settings-page`)],sS);