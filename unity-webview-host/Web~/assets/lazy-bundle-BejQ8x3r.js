import{a as e,n as t,r as n,s as r,u as i}from"./lit-iv3z9mOn.js";import{$ as a,A as o,At as s,B as c,Bt as l,C as u,Ct as d,Dt as f,E as p,Et as m,F as ee,Ft as te,G as ne,Gt as re,H as ie,Ht as ae,I as oe,It as h,J as g,Jt as se,K as ce,Kt as le,L as ue,M as de,Mt as fe,N as pe,Nt as _,O as me,Ot as v,P as he,R as ge,St as _e,T as ve,Tt as y,U as ye,Ut as be,V as xe,W as Se,Wt as Ce,X as we,Xt as b,Y as Te,Yt as x,Zt as S,_ as Ee,_t as et,a as tt,b as nt,bt as rt,d as it,f as at,ft as ot,g as st,gt as ct,h as lt,ht as ut,j as dt,jt as ft,k as pt,kt as C,l as mt,m as ht,mt as gt,p as _t,q as vt,qt as yt,t as bt,u as xt,v as St,w as Ct,wt,xt as w,yt as Tt,z as Et}from"./preferences-BpRMMrvy.js";import{n as T,r as E}from"./lit-localize-C2CFDusx.js";var en=Symbol.for(``),tn=e=>{if(e?.r===en)return e?._$litStatic$},nn=(e,...t)=>({_$litStatic$:t.reduce((t,n,r)=>t+(e=>{if(e._$litStatic$!==void 0)return e._$litStatic$;throw Error(`Value passed to 'literal' function must be a 'literal' result: ${e}. Use 'unsafeStatic' to pass non-literal values, but
            take care to ensure page security.`)})(n)+e[r+1],e[0]),r:en}),rn=new Map,an=(e=>(t,...n)=>{let r=n.length,i,a,o=[],s=[],c,l=0,u=!1;for(;l<r;){for(c=t[l];l<r&&(a=n[l],(i=tn(a))!==void 0);)c+=i+t[++l],u=!0;l!==r&&s.push(a),o.push(c),l++}if(l===r&&o.push(t[r]),u){let e=o.join(`$$lit$$`);(t=rn.get(e))===void 0&&(o.raw=o,rn.set(e,t=o)),n=s}return e(t,...n)})(e),on={added:()=>T(`Added`),edited:()=>T(`Edited`),deleted:()=>T(`Deleted`),moved:()=>T(`Moved`)},sn=({change:t,path:n,from:r})=>e`<b>${on[t]()}</b>
    <code class="verbatim">${v(r===null?n:`${r} → ${n}`)}</code>`,cn=t=>e`<p class="diff-aside">
    ${T(t===`moved`?`Its text is unchanged.`:`It is not UTF-8, so it is not shown.`)}
  </p>`,ln={fieldRemoved:({name:e})=>T(E`${e} is removed, and its values are lost.`),fieldRenamed:({name:e,to:t})=>T(E`${e} is replaced by ${t}, and its values are lost.`),fieldRetyped:({name:e,from:t,to:n})=>T(E`${e} changes from ${t} to ${n}, which can lose its values.`),fieldUnserialized:({name:e})=>T(E`Unity no longer saves ${e}, and its values are lost.`),classRemoved:({name:e})=>T(E`${e} is removed. Objects that use it lose their script.`),classRenamed:({name:e,to:t})=>T(E`${e} is replaced by ${t}. Objects that use it can lose their script and values.`),enumRenumbered:({name:e,from:t,to:n})=>T(E`${e} is renumbered: what was set to ${t} becomes ${n}.`),methodRemoved:({name:e})=>T(E`${e} is removed. Events that call it stop working.`),methodRenamed:({name:e,to:t})=>T(E`${e} is replaced by ${t}. Events that call it stop working.`)},un={binary:({count:e,detail:t})=>T(E`Binary files could not be checked for values that would be lost (${e}): ${t}`),unreadable:({count:e,detail:t})=>T(E`Some files could not be read, and may lose values (${e}): ${t}`),openScenes:({detail:e})=>T(E`Unsaved changes in open scenes could not be checked for lost values: ${e}`),playing:()=>T(`Values that are not saved yet cannot be checked in Play mode.`),notCompared:({detail:e})=>T(E`Not checked for lost values, because there was no compiled code to compare: ${e}`),failed:({detail:e})=>T(E`The check for lost values could not run: ${e}`)},dn=e=>ln[e.kind](e),fn=e=>un[e.code](e);function pn({files:{scenes:e,prefabs:t,assets:n}}){return[e>0&&T(e===1?`1 scene`:E`${e} scenes`),t>0&&T(t===1?`1 prefab`:E`${t} prefabs`),n>0&&T(n===1?`1 asset`:E`${n} assets`)].filter(Boolean).join(` · `)}var mn=2,hn=class extends _{constructor(...e){super(...e),this.past=!1}static{this.styles=[y,me,i`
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
    `]}render(){let{losses:e,blindSpots:n}=this.report,r=!this.past&&e.length<=mn;return[...e.map(e=>gn(dn(e),_n(e,r))),...n.map(e=>gn(fn(e),t))]}};h([b({attribute:!1})],hn.prototype,`report`,void 0),h([b({type:Boolean})],hn.prototype,`past`,void 0),hn=h([S(`ap-lost-values`)],hn);var gn=(t,n)=>e`<div class="loss">
    ${s(`warning`)}
    <div>
      <p>${v(t)}</p>
      ${n}
    </div>
  </div>`;function _n(n,r){let i=n.count-n.places.length;return e`<details ?open=${r}>
    <summary>${s(`chevron`)}${pn(n)}</summary>
    <ul class="plain-list">
      ${n.places.map(vn)}
      ${i>0?e`<li class="aside">${T(E`Further places: ${i}`)}</li>`:t}
    </ul>
  </details>`}function vn({file:n,object:r,value:i,override:a,unsaved:o}){let s=[a&&T(`prefab override`),o&&T(`not saved yet`)];return e`<li>
    ${v(r)}${i?e` = <b>${v(i)}</b>`:t}
    <span class="aside">
      ${n?dt(n):T(`Untitled scene`)}
      ${s.map(e=>e?` · ${e}`:t)}
    </span>
  </li>`}var yn=t=>e`<p class="warning-line">${s(`warning`)}<span>${v(t)}</span></p>`,bn=re(class extends le{constructor(e){if(super(e),e.type!==yt.PROPERTY&&e.type!==yt.ATTRIBUTE&&e.type!==yt.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!Ce(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[r]){if(r===n||r===t)return r;let i=e.element,a=e.name;if(e.type===yt.PROPERTY){if(r===i[a])return n}else if(e.type===yt.BOOLEAN_ATTRIBUTE){if(!!r===i.hasAttribute(a))return n}else if(e.type===yt.ATTRIBUTE&&i.getAttribute(a)===r+``)return n;return be(e),r}}),xn={next:1/0,latest:1/0};window.addEventListener(`stalepicture`,({detail:e})=>{xn.next=performance.now()-e}),window.addEventListener(`pointerdown`,()=>{xn.latest=xn.next,xn.next=1/0},{capture:!0});var Sn=class{constructor(e){this.host=e,this.shownSince=0,this.refusedLateClick=!1}showing(...e){let t=JSON.stringify(e);t!==this.shown&&(this.shown=t,this.shownSince=performance.now(),this.refusedLateClick=!1)}listener(e){return t=>{if(et(t))return;let n=t.detail>0;this.refusedLateClick=n&&xn.latest<=this.shownSince,this.host.requestUpdate(),this.refusedLateClick||e()}}notice(){return this.refusedLateClick?e`<p class="late-click" role="alert">
      ${T(`Your click came before Unity had drawn this, so it did not count.`)}
    </p>`:t}};function Cn({key:e},t){let n=new AbortController,r={capture:!0,signal:n.signal};window.addEventListener(`keyup`,r=>{r.key.toUpperCase()===e.toUpperCase()&&(n.abort(),t())},r),window.addEventListener(`pointerdown`,()=>n.abort(),r)}var wn=i`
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
`,Tn=i`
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

  /* In a strip, each line of the foot costs one of the few that the body has. */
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

  @media ${l} {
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
`,D=class extends _{constructor(...e){super(...e),this.more=0,this.collapsed=!1,this.answering=!1,this.lettersAnswer=!1,this.clicks=new Sn(this)}static{this.styles=[y,wn,Tn]}async toggleKeys(){if(this.lettersAnswer)return void this.dispatchEvent(new w);await this.updateComplete,this.body.focus(),this.lettersAnswer=!0}giveBackKeys(){this.shadowRoot?.activeElement&&!this.answering&&this.dispatchEvent(new w)}denial(e){return{label:e,key:`N`,answer:()=>this.deny()}}approval(){return{label:T(`Allow`),key:`Y`,primary:!0,answer:()=>({type:`allow`,permission:this.request.id})}}get text(){return this.panel.cardTexts.get(this.request.id)}type(e,t){let n={...this.text.typed,[e]:t?.toWellFormed()??``};t===null&&delete n[e],this.panel.cardTexts.keep({...this.text,typed:n})}onInput(e){return({target:t})=>this.type(e,t.value)}onEnter(e){return t=>{Tt(t)&&!t.repeat&&(t.preventDefault(),this.give({answer:e}))}}approvalForChat(){return{label:T(`Allow for this chat`),answer:()=>({type:`allow`,permission:this.request.id,forChat:!0})}}deny(){return{type:`deny`,permission:this.request.id,reason:this.reason}}get reason(){return this.text.typed.reason?.trim()??``}get disabled(){return this.answering||!this.panel.view.active.get()}willUpdate(){this.clicks.showing(this.panel.view.active.get(),this.collapsed)}render(){let n=this.content(),{body:r,terms:i,reasonLabel:a}=n,o=this.request.forChat?n.choices.toSpliced(-1,0,this.approvalForChat()):n.choices;return e`<section class="card" aria-labelledby="title">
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
      ${s(n.icon)}
      <div class="heading">
        <h2 id="title">${v(n.title)}</h2>
        ${a===null?t:e`<p>${v(T(E`Subagent: ${a}`))}</p>`}
        ${r>0?e`<p>${T(E`${r} more waiting`)}</p>`:t}
      </div>
      <button
        class="flat collapse"
        aria-label=${T(i?`Show the request`:`Collapse the request`)}
        aria-expanded=${!i}
        @click=${()=>this.dispatchEvent(new rt(!i))}
      >
        ${s(`chevron`)}
      </button>
    </div>`}reasonField(t){return e`<input
      class="reason"
      type="text"
      autocomplete="off"
      aria-label=${t}
      placeholder=${t}
      .value=${bn(this.text.typed.reason??``)}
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
    </p>`}answerByLetter(e,t){if(!this.lettersAnswer||!ct(e))return;let n=t.find(({key:t})=>t===e.key.toUpperCase());n&&(e.preventDefault(),this.give(n,e))}async give({answer:e,leavesText:t},n){if(this.disabled||!e)return;this.answering=!0;let{host:r}=this.getRootNode(),i=()=>r.dispatchEvent(new w);n?Cn(n,i):i();let[{panel:a,reason:o},s]=[this,e()],c=()=>a.act(o&&s.type!==`deny`?{...s,note:o}:s);await(t?c():a.cardTexts.sendWith(this.request.id,c)),this.answering=!1}};h([b({attribute:!1})],D.prototype,`request`,void 0),h([b({attribute:!1})],D.prototype,`more`,void 0),h([b({type:Boolean})],D.prototype,`collapsed`,void 0),h([se(`.card-body`)],D.prototype,`body`,void 0),h([x()],D.prototype,`answering`,void 0),h([x()],D.prototype,`lettersAnswer`,void 0);var En={assemblyDefinition:e=>T(E`The check could not judge these changes, because they change the assembly definition ${e}. Only syntax was checked.`),newAssembly:e=>T(E`The check could not judge ${e}, the first script of its assembly. Only syntax was checked.`),notCompiled:e=>T(E`The check could not judge ${e}, because Unity would not compile it.`),responseFile:e=>T(E`The check could not judge ${e} and ran without it. Such a file changes the compiler’s options, and can make it run analysers.`),alreadyBroken:e=>T(E`${e} already has errors, which may hide new ones from the check.`),checkFailed:e=>T(E`The check could not judge these changes, because the compiler could not be run: ${e}`)},er=class extends D{constructor(...e){super(...e),this.leftOut=[]}static{this.styles=[D.styles,pe,i`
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
    `]}content(){let{id:n,files:r,caveats:i,otherErrors:a,values:o}=this.request,{leftOut:s}=this,c=r.length-s.length,l=T(E`Compile errors that would remain, not caused by these changes: ${a}`),u=()=>({type:`allow`,permission:n,without:s}),d=this.approval();return s.length>0&&(d.answer=c>0?u:null),{icon:`script`,title:Ee(Ct(c||r.length)),body:[o?e`<ap-lost-values .panel=${this.panel} .report=${o}></ap-lost-values>`:t,i.map(({code:e,detail:t})=>yn(En[e](t))),a>0?yn(l):t,r.map((e,t)=>this.fileChange(e,t))],terms:e`<p>
        ${T(`Allowing this lets Unity compile and run this code.`)}
        ${s.length>0&&c>0?T(`It is first checked again, without what you left out.`):t}
      </p>`,reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),d]}}fileChange(n,r){let{files:i,merged:a=[]}=this.request,{change:s,path:c,diff:l}=n,u=!this.leftOut.includes(c),d=e`<input type="checkbox" aria-label=${c} .checked=${u} @change=${()=>this.leftOut=u?[...this.leftOut,c]:this.leftOut.filter(e=>e!==c)} />`,f=T(`You changed this file too. Your edit is kept, and this goes on top of it.`);return e`<div class="file">
      <label class="diff-head">
        ${i.length>1?d:t} ${sn(n)}
        ${u?l&&pt(l):e`<span class="muted">${T(`Left out`)}</span>`}
      </label>
      <div ?hidden=${!u}>
        ${a.includes(c)?e`<p class="diff-note">${f}</p>`:t}
        ${l?o(l,r):cn(s)}
      </div>
    </div>`}};h([x()],er.prototype,`leftOut`,void 0),er=h([S(`ap-commit-request`)],er);var tr=3,nr=({action:e})=>e===`createTag`||e===`createLayer`;function rr(e){let t=[];for(let n of e){let e=t.at(-1);e&&e[0]?.each===n.each?e.push(n):t.push([n])}return t.flatMap(e=>{let[t,n]=[e.filter(nr),e.filter(e=>!nr(e))],r=new Set(n.map(({object:e,namesake:t})=>`${t?.number} ${e}`));if(e[0]?.each===void 0||r.size===1)return[e];let i={changes:n,objects:r.size,lines:ir(n)};return t.length>0?[t,i]:[i]})}function ir(e){return[...Map.groupBy(e,({action:e,property:t})=>`${e} ${t}`).values()].map(e=>({...e[0],count:e.length,oldValue:or(e.map(({oldValue:e})=>e)),newValue:or(e.map(({newValue:e})=>e)),instances:[...Map.groupBy(e,ar).values()].reduce((e,t)=>e+Math.max(...t.map(({instances:e})=>e)),0),undoable:e.every(({undoable:e})=>e)}))}var ar=({object:e})=>/^.*?\.prefab/.exec(e)?.[0]??``;function or(e){let t=[...Map.groupBy(e,e=>e)].filter(([e])=>e!==null);if(t.length<=1)return t[0]?.[0]??null;let n=t.sort(([,e],[,t])=>t.length-e.length).map(([e,{length:t}])=>`${e} ×${t}`);return[...n.slice(0,tr),...n.length>tr?[`…`]:[]].join(`, `)}function sr(t,n=1){let r=({currentTarget:e})=>void te(e)?.links.ping(t,n,T(E`${C(t)} is not in the open scenes or the project now.`));return e`<span class="file-link verbatim" role="link" tabindex="0" @click=${r} @keydown=${e=>e.key===`Enter`&&!e.repeat&&r(e)}>${v(t)}</span>`}var cr=new Map([[`m_LocalPosition`,`Position`],[`m_LocalRotation`,`Rotation`],[`m_LocalScale`,`Scale`],[`m_IsActive`,`Active`],[`m_TagString`,`Tag`],[`m_StaticEditorFlags`,`Static`],[`m_BlendShapeWeights`,`BlendShapes`],[`m_AABB`,`Bounds`],[`m_BackGroundColor`,`Background`]]),lr=e=>cr.get(e)??p(e.replace(/^<(.*)>k__BackingField$/,`$1`).replace(/^m_|^k(?=[A-Z])/,``));function ur(e,t){let[n=``,...r]=e.split(`[`);return t===0&&/^[A-Z]/.test(n)?[[lr(n),...r].join(` [`)]:[lr(n),...r.map(e=>`Element ${e.replace(`]`,``)}`)]}function dr(e){let[,t=e,n]=/^((?:.*?\.)?blendShapes)\.(.*)$/s.exec(e)??[];return[...t.replaceAll(`.Array.data[`,`[`).split(`.`).flatMap(ur),...n?[n]:[]].join(` › `)}var fr=/"(?:[^"\\]|\\.)*"?|(?<=\{|, )([\w<>]+)(?=: )/g,pr=e=>`#${e.map(e=>Math.round(Math.min(1,Math.max(0,e))*255)).map(e=>e.toString(16).padStart(2,`0`)).join(``)}`.toUpperCase();function mr(e){let t=/^RGBA \((.*)\)$/.exec(e)?.[1]?.split(`, `).map(Number);return t?.length===4&&!t.some(Number.isNaN)?t:null}function hr(e){let t=mr(e);return t?.every(e=>e>=0&&e<=1)?pr(t[3]===1?t.slice(0,3):t):/^[[{]/.test(e)?e.replace(fr,(e,t)=>t?lr(t):e):e.replace(/^Euler (?=\()/,``)}var gr=t=>e`<svg class="swatch" viewBox="0 0 20 12" aria-hidden="true">
    <rect width="20" height="10" fill=${pr(t.slice(0,3))} />
    <rect y="10" width="20" height="2" fill="#000" />
    <rect y="10" width=${Math.max(0,t[3]??1)*20} height="2" fill="#fff" />
  </svg>`;function _r(t){if(t===``)return e`<i>${T(`empty`)}</i>`;if(/^(Assets|Packages)\/.*[^…]$/.test(t))return sr(t);let n=mr(t);return[n&&gr(n),v(hr(t))]}var vr={set:()=>``,create:()=>T(`Create`),instantiate:()=>T(`Instantiate`),duplicate:()=>T(`Duplicate`),rename:()=>T(`Rename`),reparent:()=>T(`Change parent`),delete:()=>T(`Delete`),addComponent:()=>T(`Add component`),removeComponent:()=>T(`Remove component`),revertPrefab:()=>T(`Revert to prefab`),createTag:()=>T(`Create tag`),createLayer:()=>T(`Create layer`)},yr={ProjectSettings:()=>T(`Project Settings: Player`),DynamicsManager:()=>T(`Project Settings: Physics`),Physics2DSettings:()=>T(`Project Settings: Physics 2D`),QualitySettings:()=>T(`Project Settings: Quality`),TimeManager:()=>T(`Project Settings: Time`),TagManager:()=>T(`Project Settings: Tags and Layers`),EditorBuildSettings:()=>T(`Scenes in the build`)},br=[`create`,`instantiate`,`duplicate`];function xr(n,r=!0,i){let a=yr[/^ProjectSettings\/(\w+)\.asset$/.exec(n)?.[1]??``];if(a)return e`<span>${a()}</span>`;let o=/^((?:Assets|Packages)\/.*)\.meta$/.exec(n)?.[1],s=o??n;return e`${r?sr(s,i):e`<span class="verbatim">${v(s)}</span>`}
  ${o?e`<span class="namesake">${T(`Import settings`)}</span>`:t}`}function Sr(n,r=()=>t,i=!1){let a=n.filter(({action:e})=>i?e===`delete`:br.includes(e)).map(({object:e})=>`${e}/`),o=({object:e})=>!a.some(t=>`${e}/`.startsWith(t));return e`<ul class="plain-list changes">
    ${n.map((i,a)=>{let c=e`<p class="change-object">
      ${s(`object`)}${xr(i.object,o(i),i.namesake?.number)}
      ${i.namesake?e`<span class="namesake">${Cr(i.namesake)}</span>`:t}
    </p>`;return e`<li>
      ${wr(i,n[a-1])?t:c}
      <div class="change">
        <div class="change-words">${Tr(i)}</div>
        ${r(i,a)}
      </div>
    </li>`})}
  </ul>`}var Cr=({number:e,of:t})=>T(E`${e} of ${t} with this name`),wr=(e,t)=>!br.includes(e.action)&&e.object===t?.object&&e.namesake?.number===t.namesake?.number;function Tr(n){let{action:r,oldValue:i,newValue:a,instances:o,undoable:s}=n,c=r===`createTag`?``:dr(n.property),l=r===`delete`||r===`removeComponent`,u=T(o===1?`Reaches 1 open prefab instance`:E`Reaches ${o} open prefab instances`);return e`${r===`set`?t:e`<b class=${l?`destroys`:``}>${vr[r]()}</b>`}
    ${c?e`<span>${v(c)}</span>`:t}
    <span>
      ${i===null?t:e`<code class="old verbatim">${_r(i)}</code>`}
      ${i!==null&&a!==null?`→`:t}
      ${a===null?t:e`<code class="new verbatim">${_r(a)}</code>`}
    </span>
    ${o>0?e`<span class="change-note">${u}</span>`:t}
    ${s?t:e`<span class="change-note">${T(`Undo does not cover this`)}</span>`}`}var Er={value:()=>T(`A value changed after you allowed this, so nothing was done. These are the present values.`),playStarted:()=>T(`Play mode started while this waited, so nothing was done.`),playEnded:()=>T(`Play mode ended while this waited, so nothing was done. These changes would now last.`),unseen:()=>T(`An object was reloaded, or changed in a way that is not shown here, so nothing was done.`)};function ei({changes:n,objects:r,lines:i}){return e`<div class="changes">
    <p class="change-object">${s(`object`)}${T(E`${r} objects`)}</p>
    ${i.map(n=>e`<div class="change">
      <div class="change-words">
        ${Tr(n)}${n.count===r?t:e`<span>×${n.count}</span>`}
      </div>
    </div>`)}
    <details>
      <summary>${T(`Show each`)}</summary>
      ${Sr(n)}
    </details>
  </div>`}var ti=class extends D{static{this.styles=[D.styles,oe,i`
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
    `]}content(){let{changes:n,playing:r,askedAgain:i}=this.request,a=n.length,o=n.filter(({undoable:e})=>!e).length,s=T(o?E`Unity’s Undo does not cover ${o} of these.`:`One Undo in Unity takes all of this back.`);return{icon:`object`,title:T(a===1?`Make 1 change in Unity?`:E`Make ${a} changes in Unity?`),body:[i?yn(Er[i]()):t,r?yn(T(`Unity is in Play mode. Changes to the scene are lost when it ends.`)):t,rr(n).map(e=>Array.isArray(e)?Sr(e):ei(e))],terms:e`<p>${s}</p>`,reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),this.approval()]}}};ti=h([S(`ap-edit-request`)],ti);var ni={registry:()=>T(`From the project’s package registries, with the packages that it needs.`),git:()=>T(`From a Git repository, with the packages that it needs.`),disk:()=>T(`From a folder or a file, with the packages that it needs.`)},ri=class extends D{static{this.styles=[D.styles,i`
      .package {
        padding: 5px 8px;
      }
    `]}content(){let{action:n,target:r,origin:i,installed:a}=this.request,o=n===`add`,s=T(o?`This can bring code into Unity, which would run it without the script check.`:`Scripts, scenes and assets that use this package will stop working.`);return{icon:`download`,title:Ee(T(o?`Add a package`:`Remove a package`)),body:e`${yn(s)}
        <div class="package">
          <p><code class="verbatim">${v(r)}</code></p>
          ${o?e`<p class="muted">${ni[i]()}</p>`:t}
          ${a===null?t:e`<p class="muted">${v(T(E`The project has version ${a}.`))}</p>`}
        </div>`,terms:e`<p>
        ${T(`Unity reloads its scripts. Neither Undo nor Rewind takes this back.`)}
      </p>`,reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),this.approval()]}}};ri=h([S(`ap-package-request`)],ri);var ii=/(?<=\p{Extended_Pictographic})\ufe0f/gu;function ai(e){let t=e.replaceAll(`\r
`,`
`).replace(ii,``);return C(t).replace(ht,e=>{let t=lt(e),n=C(t);return n===t?e:n})}var oi=class extends D{constructor(...e){super(...e),this.editing=!1}static{this.styles=[D.styles,ue,i`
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
      .value=${bn(i)}
      @input=${this.onInput(`plan`)}
      @keydown=${this.leaveOnEscape}
    ></textarea>`,s=e`<button class="small" @click=${this.discardEdits}>
      ${T(`Undo my edits`)}
    </button>`,c=!i.trim()&&i!==this.request.plan,l=e`<p class="warning-line">${T(`The plan has no text.`)}</p>`,u=ft([i],()=>ai(i));return{icon:`plan`,title:r.plan?T(`Claude’s plan, with your edits`):T(`Claude has a plan`),body:n?o:i.trim()?e`<ap-markdown .text=${u}></ap-markdown>`:l,terms:e`<div class="plan-terms">
        <label class="option"
          ><input type="checkbox" />${T(`Accept edits automatically afterwards`)}</label
        >
        ${r.plan||c?s:t}
        <button class="small toggle" @click=${this.toggleEditing}>
          ${T(n?`Preview`:`Edit plan`)}
        </button>
      </div>`,reasonLabel:T(`What should change (optional)`),choices:[this.denial(T(`Send back`)),{label:T(`Approve plan`),key:`Y`,primary:!0,answer:c?null:a}]}}async toggleEditing(){this.editing=!this.editing,await this.updateComplete;let e=this.renderRoot.querySelector(`textarea`);e?.setSelectionRange(0,0),(e??this.toggle).focus()}discardEdits(){this.type(`plan`,null),this.toggle.focus()}leaveOnEscape(e){e.key!==`Escape`||ut(e)||(e.stopPropagation(),this.toggleEditing())}};h([se(`#terms input`)],oi.prototype,`acceptEdits`,void 0),h([se(`.toggle`)],oi.prototype,`toggle`,void 0),h([x()],oi.prototype,`editing`,void 0),oi=h([S(`ap-plan-request`)],oi);var O=e=>`“${String(e)}”`,si=e=>JSON.stringify(e).replaceAll(`,`,`, `);function ci({frames:e,seconds:t}){return t===void 0?e===void 0?null:T(e===1?`1 frame`:E`${e} frames`):T(E`${t} s`)}function li({equals:e,within:t,min:n,max:r}){return[e!==void 0&&`= ${si(e)}${t===void 0?``:` ± ${t}`}`,n!==void 0&&`≥ ${n}`,r!==void 0&&`≤ ${r}`].filter(Boolean).join(`, `)}var ui=({object:e,property:t=``})=>`${e} › ${dr(t)}`;function di(e){let{object:t=``,property:n,target:r,log:i,exists:a=!0,change:o}=e;if(i!==void 0)return T(a?E`The log has ${O(i)}`:E`The log has no ${O(i)}`);if(r!==void 0)return T(a?E`${O(r)} is on screen`:E`${O(r)} is not on screen`);if(n===void 0)return T(a?E`${t} is there`:E`${t} is gone`);let[s,c]=[ui(e),li(e)];return o?T(c?E`${s} changes by ${c}`:E`${s} changes`):`${s} ${c}`}function fi(e,t){return e.action===`down`?T(E`Hold down ${t}`):e.action===`up`?T(E`Release ${t}`):T(E`Press ${t}`)}function pi(e){let{key:t=``,button:n,at:r,delta:i,scroll:a,target:o,to:s,value:c}=e;switch(e.op){case`key`:return fi(e,t);case`gamepad`:return fi(e,`${T(`Gamepad`)} ${n}${c===void 0?``:` ${si(c)}`}`);case`mouse`:{let t=[r,i].flatMap(e=>e?` ${si(e)}`:[]).join(``);return n===void 0?a===void 0?T(`Move the mouse`)+t:T(E`Turn the wheel by ${a}`)+t:fi(e,`${T(`Mouse`)} ${n}`)+t}case`click`:return T(E`Click ${O(o)}`);case`drag`:return T(E`Drag ${O(o)} to ${typeof s==`string`?O(s):si(s)}`);case`type`:return T(E`Type ${O(e.text)} into ${O(o)}`);case`listUi`:return T(`List what can be clicked`);case`wait`:return e.object??o??e.log?T(E`Wait until: ${di(e)}`):T(`Wait`);case`expect`:return T(E`Check: ${di(e)}`);case`set`:return T(E`Set ${ui(e)} to ${si(c)}`);case`scene`:return T(E`Load the scene ${e.scene}`);case`screenshot`:return T(`Take a screenshot`)}}function mi(e){let t=ci(e);return t===null?pi(e):`${pi(e)} (${t})`}var hi=class extends D{static{this.styles=[D.styles,i`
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
    `]}content(){let{test:n,profiles:r,savesTo:i}=this.request,{label:a,steps:o,watch:s}=n,c=T(E`Watches: ${s.map(ui).join(`, `)}`);return{icon:`play`,title:T(r?E`Profile the game: ${a}`:E`Play the game: ${a}`),body:e`<ol>
          ${o.map(t=>e`<li>${v(mi(t))}</li>`)}
        </ol>
        ${s.length?e`<p class="watched muted">${v(c)}</p>`:t}`,terms:e`<p>
        ${T(`Unity plays by itself, and then leaves Play mode as it was.`)}
        ${i===null?t:v(T(E`These steps are also saved as ${i}.`))}
      </p>`,reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),this.approval()]}}};hi=h([S(`ap-playtest-request`)],hi);var gi=class extends D{static{this.styles=[D.styles,i`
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
    `]}content(){let{id:t,questions:n}=this.request,{text:r}=this,i=n.map((e,t)=>vi(e,t,r)),a=()=>({type:`answerQuestions`,permission:t,answers:{}}),o=i.every(Boolean)?()=>({type:`answerQuestions`,permission:t,answers:Object.fromEntries(n.map(({question:e},t)=>[e,i[t]??``]))}):null;return{icon:`question`,title:n.length>1?T(`Claude has questions`):T(`Claude has a question`),body:e`<div @input=${this.readForm} @keydown=${this.onEnter(o)}>
        ${n.map((e,t)=>yi(e,t,r))}
      </div>`,choices:[{label:T(`Skip`),key:`N`,answer:a,leavesText:!0},{label:T(`Answer`),primary:!0,answer:o}]}}readForm(){let e=[...this.renderRoot.querySelectorAll(`input`)],t=e.filter(({type:e})=>e===`text`);this.panel.cardTexts.keep({...this.text,typed:Object.fromEntries(t.map(({value:e},t)=>[t,e.toWellFormed()])),ticked:e.filter(({checked:e})=>e).map(({name:e,value:t})=>`${e}/${t}`)})}};gi=h([S(`ap-question-request`)],gi);var _i=({ticked:e},t,n)=>e.includes(`question-${t}/${n}`);function vi({options:e},t,n){return[...e.map(({label:e})=>e).filter(e=>_i(n,t,e)),n.typed[t]?.trim()].filter(Boolean).join(`, `)}function yi({question:n,header:r,multiSelect:i,options:a},o,s){let c=`question-${o}`,l=(n,r,a)=>e`<label class="option">
      <input
        type=${i?`checkbox`:`radio`}
        name=${c}
        value=${n}
        .checked=${bn(_i(s,o,n))}
        aria-describedby=${a??t}
      />
      <span>${r}</span>
    </label>`,u=({label:t,description:n},r)=>{if(!n)return l(t,v(t));let i=`${c}-${r}`;return e`${l(t,v(t),i)}
      <p id=${i} class="description muted">${v(n)}</p>`},d=i||!a.length?t:l(``,T(`None of these`));return e`<fieldset>
    <legend>
      <span class="muted">${v(r)}</span> <span class="verbatim">${v(n)}</span>
    </legend>
    ${a.map(u)} ${d}
    <input
      type="text"
      autocomplete="off"
      aria-label=${T(`In your own words`)}
      placeholder=${T(`In your own words`)}
      .value=${bn(s.typed[o]??``)}
    />
  </fieldset>`}var bi=class extends D{static{this.styles=[D.styles,ue,i`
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
    `]}content(){let{code:n,seconds:r,playing:i,askedAgain:a}=this.request,o=C(n.replaceAll(`\r
`,`
`)),s=T(i?`Play mode started while this waited, so nothing was done.`:`Play mode ended while this waited, so nothing was done. These changes would now last.`);return{icon:`script`,title:i?T(`Run C# in the playing game?`):Ee(T(`Run C# in Unity`)),body:e`${a?yn(s):t}
        <div class="code"><ap-code-block .code=${o} .language=${`C#`}></ap-code-block></div>`,terms:e`<p>
        ${T(`It can do all that a script can. Undo takes back only what it records, and Rewind nothing.`)}
        ${T(E`Its own loops are stopped after ${r} s, but a call that hangs freezes Unity.`)}
        ${i?t:T(`Unsaved scenes are copied first.`)}
      </p>`,reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),this.approval()]}}};bi=h([S(`ap-snippet-request`)],bi);function xi(e){let[,t=e,n=``]=/^([^(]+)\((.*)\)$/s.exec(e)??[],{action:r}=St({name:t});return{action:n?r:T(E`${r} (unrestricted)`),limit:n}}function Si(n){let{action:r,limit:i}=xi(n);return e`<span class="rule" title=${C(n)}>${v(r)}${i?e`: <code class="verbatim">${v(i)}</code>`:t}</span>`}var Ci=[`uap_play_mode`,`uap_asset`],wi=new Map([[`command`,()=>T(`Command`)],[`description`,()=>T(`What Claude says it does`)],[`file_path`,()=>T(`File`)],[`path`,()=>T(`Path`)],[`to`,()=>T(`To`)],[`object`,()=>T(`Object`)],[`item`,()=>T(`Menu item`)],[`select`,()=>T(`Objects to select`)],[`url`,()=>`URL`]]);function Ti(e,t=``){return typeof e!=`object`||!e?String(e):Object.entries(e).map(([n,r])=>{let i=Array.isArray(e)?`•`:`${n}:`,a=typeof r==`object`&&r?`
`:` `;return t+i+a+Ti(r,`${t}  `)}).join(`
`)||t+T(`empty`)}function Ei(e){try{let t=JSON.parse(e);return/^[[{]/.test(e)&&JSON.stringify(t,null,2)===e?Ti(t):e}catch{return e}}function ea({tool:t,fields:n}){let r=n.filter(({name:e})=>e!==`action`||!Ci.includes(t));if(r.length===0)return null;let i=e=>!/^(mcp|project)_/.test(t)&&wi.get(e)?.()||p(e);return e`<dl class="fields">
    ${r.map(({name:t,value:n})=>e`<dt>${v(i(t))}</dt>
          <dd>
            <pre class="verbatim">${v(t===`command`?n:Ei(n))}</pre>
          </dd>`)}
  </dl>`}var ta={getsCodeIntoUnity:()=>T(`This can bring code into Unity, which would run it without the script check.`),claudeSettings:()=>T(`This touches Claude Code’s own settings, which decide what it may do without asking.`),networkPath:()=>T(`This names another computer or a device. Windows would connect to it with your sign-in.`),cannotJudge:()=>T(`The panel cannot tell which files this would touch.`)},na={rule:()=>T(`“Always allow” adds the rule`),mode:()=>T(`“Always allow” switches to the mode`),directory:()=>T(`“Always allow” gives access to the folder`)},ra=class extends D{static{this.styles=[D.styles,pe,i`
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
    `]}content(){let{request:e}=this,{id:n,tool:r,subject:i,fields:a,diff:o,why:s,always:c,askedAgain:l}=e,u={label:T(`Always allow`),key:`A`,answer:()=>({type:`allowAlways`,permission:n})};return{icon:`shield`,title:Ee(St({name:r,subject:i,fields:a,diff:o,status:`waiting`}).action),body:[l?yn(T(`The file changed while this waited, so nothing was done. This is what would change now.`)):t,s?yn(ia(s)):t,aa(e)],terms:c.length>0&&c.map(oa),reasonLabel:T(`Reason for refusing (optional)`),choices:[this.denial(T(`Deny`)),...c.length?[u]:[],this.approval()]}}};ra=h([S(`ap-tool-request`)],ra);var ia=({cause:e,path:t})=>ta[e]()+(t?` (${t})`:``);function aa(t){let n=ea(t);return t.diff||n?[de([],t.diff),n]:e`<p class="subject muted">${T(`Claude waits for your answer.`)}</p>`}function oa({kind:t,value:n,scope:r,file:i}){let a=t===`mode`&&r===`session`?T(`For this conversation`):Se[r](),o=T(i===null?`Not saved to a file`:E`Saved in ${i}`),s=t===`rule`?Si(n):e`<code class="verbatim">${v(t===`mode`?ne(n):n)}</code>`;return e`<div class="grant">
    <p>${na[t]()} ${s}</p>
    <p class="muted">${a} · ${v(o)}</p>
  </div>`}var sa={tool:nn`ap-tool-request`,question:nn`ap-question-request`,plan:nn`ap-plan-request`,snippet:nn`ap-snippet-request`,package:nn`ap-package-request`,edit:nn`ap-edit-request`,playtest:nn`ap-playtest-request`,commit:nn`ap-commit-request`},ca=class extends _{constructor(...e){super(...e),this.collapsed=!1,this.onKey=e=>{let{card:t}=this;e.key===`F6`&&ct(e)&&t&&!this.hidden&&(e.preventDefault(),t.removeAttribute(`collapsed`),this.dispatchEvent(new rt(!1)),t.toggleKeys())}}static{this.styles=[y,i`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
    `]}connectedCallback(){super.connectedCallback(),window.addEventListener(`keydown`,this.onKey)}disconnectedCallback(){super.disconnectedCallback(),window.removeEventListener(`keydown`,this.onKey)}willUpdate(){let{summary:e,connection:t}=this.panel.view,n=!!e.get()?.permission;n||this.card?.giveBackKeys(),this.hidden=!n||t.get().state===`standby`}render(){let e=this.panel.view.summary.get();if(!e?.permission)return t;let{permission:n,morePermissions:r}=e,i=sa[n.kind];return ae(n.id,an`<${i} class="request" .panel=${this.panel} .request=${n} .more=${r} ?collapsed=${this.collapsed}></${i}>`)}};h([b({type:Boolean})],ca.prototype,`collapsed`,void 0),h([se(`.request`)],ca.prototype,`card`,void 0),ca=h([S(`ap-permission-card`)],ca);var la=`https://code.claude.com/docs/en/setup`,ua={hook:()=>T(`Hook`),mcp:()=>T(`MCP server`),setting:()=>T(`Setting`),skill:()=>T(`Skill`),agent:()=>T(`Subagent`),rule:()=>T(`Allowed without asking`),mode:()=>T(`Permission mode`),directory:()=>T(`Access to a folder`),unreadable:()=>T(`Could not be checked`)};function da(n,r){switch(n.kind){case`cliMissing`:return{title:T(`Claude Code was not found`),body:[n.setting?ma(n.setting):t,ga(r),_a(n.searched)]};case`cliTooOld`:return{title:T(`Claude Code is too old`),body:[k(T(E`Version ${n.version} is installed, and the panel needs ${n.minimum} or later. Run this in a terminal:`)),fa(r),ha(n.command),pa(n.path)]};case`cliBroken`:return{title:T(`Claude Code does not start`),body:[m(n.detail),pa(n.path),k(T(`Installing it again usually mends this.`)),ga(r)]};case`suspended`:return{title:T(`Claude Code keeps quitting`),body:[k(T(`It quit four times in a row, so restarting is suspended. Your chat and queued messages are kept.`)),m(n.detail)]};case`resumeFailed`:return{title:T(`This chat could not be resumed`),body:[k(T(`Claude still has its history. Try again in a moment, or start a new chat.`)),m(n.detail)]};case`signedOut`:return{title:T(`Sign in to Claude Code`),body:[k(T(`Claude Code is signed out. Run this in a terminal; the panel never sees your credentials.`)),fa(r),ha(n.command),pa(n.path)]};case`trust`:return{title:n.changed?T(`This project’s commands or permissions have changed`):T(`This project has commands or permissions of its own`),body:[k(T(`The project’s Claude configuration would run, change or allow the following on your computer, without asking again. Load them only if you trust where the project came from.`)),va(n.commands).map(ya),e`<p class="muted">${T(`Its rules that deny or ask hold either way.`)}</p>`]}}}var k=t=>e`<p>${t}</p>`,fa=n=>n===`windows`?e`<p class="muted">${T(`Use PowerShell.`)}</p>`:t,pa=t=>e`<p class="muted">${T(E`In use: ${t}`)}</p>`,ma=e=>k(T(E`There is no program at ${e}. Correct or clear the Claude Code path in Settings.`)),ha=t=>e`<div class="command inset">
    <code class="verbatim">${t}</code>
    <ap-copy-button .text=${t}></ap-copy-button>
  </div>`;function ga(t){let n=t===`windows`?[k(T(`To install it, run this in PowerShell:`)),ha(`irm https://claude.ai/install.ps1 | iex`)]:[k(T(`To install it, run this in a terminal:`)),ha(`curl -fsSL https://claude.ai/install.sh | bash`)];return e`${n}
    <p>
      ${T(`If it is installed somewhere else, enter its path in Settings.`)}
      <a href=${la} target="_blank" rel="noopener noreferrer"
        >${T(`Installation guide`)}</a
      >
    </p>`}function _a(n){return n.length===0?t:e`<details>
    <summary>${T(`Places searched`)}</summary>
    ${m(n.join(`
`))}
  </details>`}function va(e){let t=new Map;for(let n of e){let e=n.kind===`rule`?n.file:n;t.set(e,[...t.get(e)??[],n])}return[...t.values()]}function ya([n,...r]){if(!n)return t;let{file:i,kind:a,name:o}=n,s=[n,...r].map(({command:e})=>e).join(`
`);return e`<div>
    <p>
      <b>${ua[a]()}</b> ${v(o)} <span class="muted">${v(i)}</span>
    </p>
    <pre class="verbatim inset">${v(a===`mode`?ne(s):s)}</pre>
  </div>`}var ba=class extends _{constructor(...e){super(...e),this.attempt=null,this.clicks=new Sn(this)}static{this.styles=[y,wn,i`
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
    `]}willUpdate(){let{summary:e,active:t}=this.panel.view,n=e.get()?.setup;n||(this.attempt=null),this.clicks.showing(n?.kind===`trust`&&n.fingerprint,t.get())}render(){let n=this.panel.view.summary.get();if(!n?.setup)return t;let{setup:r,host:i}=n,{title:a,body:o}=da(r,i.platform);return e`<section class="card" aria-labelledby="title">
      <div class="card-head">
        ${s(r.kind===`trust`?`shield`:`warning`)}
        <h2 id="title" aria-live="polite">${a}</h2>
      </div>
      <div class="card-body" tabindex="0">${o}</div>
      ${this.clicks.notice()}
      <div class="actions">${this.actions(r)}</div>
    </section>`}async tryAgain(){let e=this.attempt={at:null},t=await this.panel.act({type:`checkAgain`});this.attempt===e&&(this.attempt=t?{at:new Date}:null)}attemptState(){if(!this.attempt)return t;if(!this.attempt.at)return T(`Trying…`);let e=this.attempt.at.toLocaleTimeString(this.panel.appearance.get().language);return T(E`Last tried at ${e}`)}actions(n){let r=!this.panel.view.active.get();if(n.kind!==`trust`){let i=n.kind===`suspended`||n.kind===`resumeFailed`;return e`<span class="muted" role="status">${this.attemptState()}</span>
        ${i?t:e`<button @click=${()=>this.dispatchEvent(new _e({name:`settings`,field:`cliPath`}))}>${T(`Set its path`)}</button>`}
        <button class="primary" ?disabled=${r} @click=${this.tryAgain}>
          ${T(i?`Retry`:`Check again`)}
        </button>`}let{fingerprint:i}=n,a=e=>this.clicks.listener(()=>{this.panel.act({type:`answerTrust`,fingerprint:i,load:e}),this.dispatchEvent(new w)});return ae(i,e`<button ?disabled=${r} @click=${a(!1)}>${T(`Skip them`)}</button>
        <button ?disabled=${r} @click=${a(!0)}>${T(`Load them`)}</button>`)}};h([x()],ba.prototype,`attempt`,void 0),ba=h([S(`ap-setup-card`)],ba);var xa=e=>e.map(e=>Ca(e)).join(``),Sa=({tokens:e})=>e.map(e=>at(e)?`
`:xa([e])).join(``);function Ca(e){switch(e.type){case`paragraph`:case`heading`:case`blockquote`:return`${xa(e.tokens)}
`;case`strong`:case`em`:case`del`:return xa(e.tokens);case`link`:return _t(e)||ee(e.href)?xa(e.tokens):e.raw;case`list`:return e.items.map(({tokens:e})=>`${xa(e)}
`).join(``);case`table`:return`${[e.header,...e.rows].flat().map(Sa).join(`
`)}
`;case`text`:return e.tokens?`${xa(e.tokens)}
`:lt(e.raw);case`code`:return`${e.text}
`;case`codespan`:case`escape`:return e.text;case`br`:case`hr`:case`def`:case`checkbox`:return`
`;default:return e.raw}}var wa=new WeakMap;function Ta(e){let t=wa.get(e)??xa(st(e.text));return wa.set(e,t),t}function Ea(e){switch(e.kind){case`tool`:{if(nt(e))return[];let{action:t,detail:n}=u(e);return[t,n,e.name,e.diff?.path??``,...e.diff?.hunks.flat().map(({text:e})=>e)??[],...e.fields.map(({value:e})=>e),mt(e.output)]}case`proof`:return[e.test.label];case`note`:return[e.detail];case`receipt`:return[...e.files,...e.takenBack??[],...(e.byCommands?.files??[]).map(({path:e})=>e),...e.changes.flatMap(e=>[e.object,dr(e.property),hr(e.oldValue??``),hr(e.newValue??``)]),...e.newErrors,...e.goneErrors];case`text`:case`thinking`:return[Ta(e)];default:return[e.text]}}function eo(e,t){let n=Ea(e).join(`
`).match(t)?.length??0;return(e.kind===`tool`?e.agent?.rows??[]:[]).reduce((e,n)=>e+eo(n,t),n)}var to=`.for-screen-readers, .code-head, .output-head, .live-steps, .line-number, dt, button`,no=2e3;function ro(e,t){let n=document.createTreeWalker(e,NodeFilter.SHOW_TEXT),r=[],i=``;for(;n.nextNode();){let e=n.currentNode;e.parentElement?.closest(to)||(r.push({node:e,start:i.length}),i+=e.data)}let a=0,o=t=>{for(;(r[a+1]?.start??1/0)<=t;)a++;let{node:n,start:i}=r[a]??{node:e,start:t};return[n,t-i]},s=[];for(let e of i.matchAll(t)){let t=new Range;t.setStart(...o(e.index));let[n,r]=o(e.index+e[0].length-1);if(t.setEnd(n,r+1),s.push(t)===no)break}return s}function io(e,t){for(let n=e.startContainer.parentElement;n;n=n.parentElement){if(getComputedStyle(n).overflowY===`auto`){let t=e.getBoundingClientRect(),r=n.getBoundingClientRect();(t.top<r.top+28||t.bottom>r.bottom-28)&&(n.scrollTop+=t.top-r.top-r.height/3),(t.left<r.left||t.right>r.right)&&(n.scrollLeft+=t.left-r.left-28)}if(n===t)return}}var ao=`ap-tool-card, ap-thinking, ap-panel-message, ap-receipt`,oo=()=>new Promise(requestAnimationFrame),so=class{constructor(e){this.transcript=e,this.search=null,this.repaint=0,this.observer=new MutationObserver(()=>{this.repaint||=requestAnimationFrame(()=>this.paint())})}clear(){this.search=null,this.observer.disconnect(),this.paint()}async show(e,t,n){let r=this.search={pattern:e,rows:t,current:n},{transcript:i}=this,a=async()=>(await oo(),this.search!==r);if(this.observer.observe(i.scroller,{childList:!0,characterData:!0,subtree:!0}),!this.rowElement(n.row)&&(i.goTo(n.row),await a()||await a()))return;let o=new Set;for(;this.openAround(n.row,e,o);)if(await a())return;for(let e=0;e<4;e++){let e=this.paint();if(e?io(e,i.scroller):this.rowElement(n.row)?.scrollIntoView({block:`nearest`}),i.holdWhatShows(),await a())return}}rowElement(e){return this.transcript.scroller.querySelector(`[data-row="${CSS.escape(e)}"]`)}openAround(e,t,n){let r=this.rowElement(e),i=r?.matches(`[data-folded]`)?r.closest(`ap-tool-run`):null,a=(i?[i]:[...r?.querySelectorAll(ao)??[]]).filter(e=>!n.has(e)&&(!e.row||eo(e.row,t)>0));for(let e of a)n.add(e),e.expand();return a.length>0}paint(){this.repaint=0;let{search:e}=this,t=new Highlight,n;for(let r of e?this.transcript.scroller.querySelectorAll(`[data-row]`):[]){let i=r.getAttribute(`data-row`)??``;if(!e?.rows.has(i))continue;let a=ro(r,e.pattern);for(let e of a)t.add(e);i===e.current.row&&(n=a[e.current.nth]??a.at(-1))}return CSS.highlights.set(`found`,t),CSS.highlights.set(`found-current`,Object.assign(new Highlight(...n?[n]:[]),{priority:1})),n}},co=e=>e.replace(/[\\^$.*+?()[\]{}|]/g,`\\$&`),lo=e=>e.normalize(`NFKC`),uo=Array.from({length:159},(e,t)=>String.fromCharCode(65281+t)),fo=new Map([`　`,...uo.flatMap(e=>[e,`${e}ﾞ`,`${e}ﾟ`])].map(e=>[lo(e),e]));function po(e){let t=e.replace(/[\u3000\uff01-\uff9f]+/g,lo).normalize();return new RegExp(Array.from(t,e=>`(?:${[...new Set([e,e.normalize(`NFD`),fo.get(e)??e])].map(co).join(`|`)})`).join(``),`giu`)}var mo=class extends _{constructor(...e){super(...e),this.result=null}static{this.styles=[y,i`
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
    `]}focus(){this.field.focus(),this.field.select()}disconnectedCallback(){super.disconnectedCallback(),this.marker?.clear()}firstUpdated(){this.marker=new so(this.transcript),this.focus()}render(){let{result:t}=this,n=t&&(t.total?T(E`${t.place} of ${t.total}`):T(`No matches`)),r=(n,r,i)=>e`<button
        class="flat tip"
        aria-label=${i}
        ?disabled=${!t}
        @click=${()=>this.search(n)}
      >
        ${s(r)}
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
        ${s(`close`)}
      </button>
    </div>`}stepOnEnter(e){e.key===`Enter`&&!ut(e)&&this.search(e.shiftKey?1:-1)}search(e){let t=this.field.value,n=po(t),r=(t?this.panel.view.rows.get():[]).flatMap(e=>Array.from({length:eo(e.get(),n)},(t,n)=>({row:e.id,nth:n}))),i=r.length,a=r.findIndex(({row:e,nth:t})=>e===this.current?.row&&t===this.current.nth),o=e===0||a<0?i-1:(a+e+i)%i;this.current=r[o],this.result=t?{place:o+1,total:i}:null,this.current?this.marker?.show(n,new Set(r.map(({row:e})=>e)),this.current):this.marker?.clear()}};h([b({attribute:!1})],mo.prototype,`transcript`,void 0),h([se(`input`)],mo.prototype,`field`,void 0),h([x()],mo.prototype,`result`,void 0),mo=h([S(`ap-find-bar`)],mo);var ho={idle:{icon:`chat`,label:()=>``},working:{icon:`running`,label:()=>T(`Working…`)},queued:{icon:`clock`,label:()=>T(`Waiting for another chat`)},waiting:{icon:`warning`,label:()=>T(`Waiting for your answer`)},done:{icon:`done`,label:()=>T(`Finished`)}},go=class extends _{static{this.styles=[y,i`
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
        ${we(n,({id:e})=>e,e=>this.tab(e,e.id===r))}
      </nav>
      <div role="status">
        ${i?e`<p class="ellipsis">${it(i.title)}</p>`:t}
      </div>`}tab({id:t,title:n,state:r},i){let[a,o]=[n||T(`Untitled chat`),ho[r].label()];return e`<button
      class="flat ${r}"
      aria-current=${i}
      ?disabled=${!this.panel.view.active.get()}
      @click=${()=>this.dispatchEvent(new wt({type:`openChat`,conversation:t}))}
    >
      ${s(ho[r].icon)}<span class="ellipsis">${a}</span>
      <span class="for-screen-readers">${o}</span>
    </button>`}};go=h([S(`ap-chat-strip`)],go);var _o=i`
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
`,vo=200,yo=50,bo=class extends _{constructor(...e){super(...e),this.search=``,this.shown=yo,this.allPutAside=!1,this.entries=new g(this),this.lastExport=new g(this),this.wasActive=!1,this.timer=0}static{this.styles=[y,_o,i`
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
          ${s(`download`)}${T(`Export this chat`)}
        </button>
      </div>
      ${this.exportOutcome(null)} ${this.putAside()}
      <h3>${this.search?T(`Search results`):T(`All conversations`)}</h3>
      <div aria-live="polite">${this.listState()}</div>
      ${this.list()}`}putAside(){let n=this.search.toLowerCase(),r=e=>this.panel.drafts.get(e),i=(this.panel.view.summary.get()?.recent??[]).filter(({id:e,title:t})=>`${t}
${r(e).text}`.toLowerCase().includes(n));if(!i.length)return t;let o=new Set(this.entries.value?.map(({title:e})=>e)),c=i.filter(({id:e,title:t})=>this.allPutAside||!a(r(e))||t&&!o.has(t)),l=i.length-c.length,u=e`<button class="flat small" @click=${()=>this.allPutAside=!0}>
      ${s(`down`)}${T(E`Show ${l} more`)}
    </button>`;return e`<h3>${T(`Put aside in this panel`)}</h3>
      <ap-recent-chats .panel=${this.panel} .chats=${c}></ap-recent-chats>
      ${l?u:t}`}listState(){let{value:t,error:n,loading:r}=this.entries,i=t=>e`<p class="muted none">${t}</p>`;return this.panel.view.active.get()?n===null?r&&!t?.length?vt():t?.length?e`<p class="for-screen-readers">${T(E`Conversations: ${t.length}`)}</p>`:i(this.search?T(`No conversation holds this text.`):T(`None yet. This project’s conversations are listed here, including those begun in a terminal.`)):ce(T(`The history could not be read.`),n,()=>this.load()):i(T(`They are listed once the panel is connected.`))}list(){let n=this.entries.value??[],r=Math.min(yo,n.length-this.shown),i=e`<button class="flat small" @click=${()=>this.shown+=r}>
      ${s(`down`)}${T(E`Show ${r} more`)}
    </button>`;return e`<ul class="plain-list" aria-busy=${this.entries.loading}>
        ${we(n.slice(0,this.shown),({sessionId:e})=>e,e=>this.entry(e))}
      </ul>
      ${r>0?i:t}`}entry({sessionId:n,title:r,modifiedAt:i,excerpt:a,current:o}){let c=!this.panel.view.active.get(),l=r||T(`Untitled chat`);return e`<li>
      <div class="entry">
        <button class="flat open" aria-current=${o} ?disabled=${c} @click=${()=>this.dispatchEvent(o?new w:new wt({type:`openSession`,sessionId:n}))}>
          <span class="ellipsis">${l}</span>
          <span class="hint ${o?`current`:``}"
            >${o?T(`Open now`):ie(i)}</span
          >
          ${a?e`<span class="hint excerpt">${a}</span>`:t}
        </button>
        <button
          class="flat"
          aria-label=${T(E`Export ${l}`)}
          ?disabled=${c}
          @click=${()=>this.export(n)}
        >
          ${s(`download`)}
        </button>
      </div>
      ${this.exportOutcome(n)}
    </li>`}exportOutcome(n){if(n!==this.exported)return t;let{value:r,error:i}=this.lastExport;return i===null?e`<div aria-live="polite">
      ${r&&!this.lastExport.loading?(({path:t,markdown:n})=>f(`info`,e`<p>${T(E`Saved as Markdown in ${t}`)}</p>
          <div class="actions">
            <ap-copy-button .text=${n} .label=${T(`Copy the Markdown`)}></ap-copy-button>
          </div>`))(r):vt()}
    </div>`:ce(T(`The conversation could not be exported.`),i,()=>this.export(n))}onInput({target:e}){clearTimeout(this.timer),this.timer=window.setTimeout(()=>{this.search=e.value.trim().toWellFormed(),this.shown=yo,this.load()},vo)}load(){this.entries.follow(this.panel.worker.query(`history`,{search:this.search}))}export(e){this.exported=e,this.lastExport.follow(this.panel.worker.query(`exportChat`,{sessionId:e}))}};h([x()],bo.prototype,`search`,void 0),h([x()],bo.prototype,`shown`,void 0),h([x()],bo.prototype,`allPutAside`,void 0),bo=h([S(`ap-history-page`)],bo);var xo=class extends _{static{this.styles=[y,i`
      .help-box {
        margin: 4px var(--column-padding) 2px;
      }
    `]}button(t,n,{primary:r=!1,alreadyGiven:i=!1}={}){return e`<button
      class=${r?`primary`:``}
      ?disabled=${i||!this.panel.view.active.get()}
      @click=${e=>{et(e)||(this.panel.act({type:t}),this.dispatchEvent(new w))}}
    >
      ${n}
    </button>`}},So=class extends xo{render(){let{panel:n}=this,r=n.view.summary.get()?.moved;if(!r)return t;let{from:i,isCopy:a,bringing:o,error:s}=r;return f(s===null?`info`:`error`,e`<p>
          <b
            >${T(a?`This project looks like a copy of:`:`This project seems to have moved from:`)}</b
          >
        </p>
        ${m(i)}
        <p>
          ${T(`Bring along its chats, drafts, settings and instructions? What you have done here stays. You choose again what Claude may do without asking.`)}
        </p>
        ${s===null?t:e`<p>${T(`They could not be brought along:`)}</p>
                ${m(s)}`}
        <div class="actions">
          <button class="primary" ?disabled=${o||!n.view.active.get()} @click=${()=>n.act({type:`bringAlong`,drafted:n.drafts.written()})}>
            ${T(o?`Bringing them along…`:`Bring them along`)}
          </button>
          ${this.button(`startFresh`,T(`Start fresh`),{alreadyGiven:o})}
        </div>`)}};So=h([S(`ap-move-offer`)],So);var Co=3,wo=e=>T(E`${xe(e)} ms`),To=e=>e<1024?`${xe(e)} B`:`${xe(Math.round(e/102.4)/10)} KB`,Eo=e=>e.replace(/^.*(::|!)| \[Invoke\]$/g,``);function es(n,r){if(n.frames===0)return e`<p class="muted">${T(`The Profiler recorded no frame.`)}</p>`;let i=r?[r,n]:[n],a=(t,n)=>e`<tr>
      <th scope="row">${t}</th>
      ${i.map(t=>e`<td>${n(t)}</td>`)}
    </tr>`,o=(n,r,o)=>{let s=i.flatMap(({markers:e})=>e.filter(e=>e[r]>0)).sort((e,t)=>t[r]-e[r]),c=[...new Set(s.map(({name:e})=>e))].slice(0,Co),l=({markers:e},t)=>e.find(e=>e.name===t)?.[r];return c.length===0?t:e`<tbody>
      <tr>
        <th class="part" scope="rowgroup" colspan=${i.length+1}>${n}</th>
      </tr>
      ${c.map(e=>a(Eo(e),t=>{let n=l(t,e);return n===void 0?`–`:o(n)}))}
    </tbody>`};return e`<table class="profile">
    <thead>
      <tr>
        <th scope="col">${T(`In one frame`)}</th>
        ${r?e`<th scope="col">${T(`Before`)}</th>`:t}
        <th scope="col">${T(`Now`)}</th>
      </tr>
    </thead>
    <tbody>
      ${a(T(`Typical time`),({medianMs:e})=>wo(e))}
      ${a(T(`95% are within`),({p95Ms:e})=>wo(e))}
      ${a(T(`Worst time`),({worstMs:e})=>wo(e))}
      ${a(T(`Garbage`),({bytes:e})=>To(e))}
    </tbody>
    ${o(T(`Most time`),`ms`,wo)} ${o(T(`Most garbage`),`bytes`,To)}
  </table>`}var ts=i`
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
`,ns={good:`done`,bad:`failed`,unknown:`minus`},rs={cancelled:()=>T(`It was stopped.`),playEnded:()=>T(`Play mode ended before the last step.`),paused:()=>T(`The game was paused.`),stalled:()=>T(`The game stood still.`),reloaded:()=>T(`Unity reloaded its scripts during the run.`),notStarted:()=>T(`Unity did not enter Play mode.`)};function is({result:e,error:t,stale:n,profiles:r}){if(!e)return[`unknown`,T(t===null?`Playing…`:`Not run`)];let{failure:i,checks:a}=e;return i&&rs[i.cause]?[`unknown`,T(`Not finished`)]:n?[`unknown`,T(`Out of date`)]:i?[`bad`,T(`Failed`)]:a.length>0?[`good`,T(`Passed`)]:[`unknown`,T(r?`Measured`:`Nothing checked`)]}function as({cause:e,step:t,frame:n,detail:r}){return e===`check`?null:e===`exception`?T(E`An exception ended the run in frame ${n}.`):rs[e]?.()??T(E`Step ${t+1} could not be carried out: ${r}`)}var os=class extends fe{constructor(...e){super(...e),this.watches=[],this.blob=null,this.charts=new g(this)}willUpdate(e){if(!e.has(`blob`)||this.blob===null)return;let t=te(this)?.worker.query(`readBlob`,{id:this.blob});t&&this.charts.follow(t.then(e=>JSON.parse(e)))}render(){return this.watches.map((n,r)=>{let{range:i}=n;return e`<figure class="watch">
        <figcaption>
          <span class="ellipsis">${ui(n)}</span>
          ${i?e`<b>${xe(i.first)} → ${xe(i.last)}</b>`:t}
        </figcaption>
        ${i?ss(i,this.charts.value?.[r]??[]):cs(n)}
      </figure>`})}};h([b({attribute:!1})],os.prototype,`watches`,void 0),h([b({attribute:!1})],os.prototype,`blob`,void 0),os=h([S(`ap-watch-charts`)],os);function ss({min:t,max:n},i){let a=i.at(-1)?.[0]||1,o=e=>n===t?.5:(n-e)/(n-t),s=i.map(([e,t],n)=>t===null?``:`${typeof i[n-1]?.[1]==`number`?`L`:`M`}${e/a} ${o(t)}`),[c,l]=[xe(t),xe(n)];return e`<div class="plot" role="img" aria-label=${T(E`Lowest ${c}, highest ${l}`)}>
    <svg viewBox="0 0 1 1" preserveAspectRatio="none">${r`<path d=${s.join(``)} />`}</svg>
    <div class="scale"><span>${l}</span><span>${c}</span></div>
  </div>`}function cs({changes:t,changeCount:n,problem:r}){if(t.length===0)return e`<p class="muted">${T(`It could not be read.`)} ${r}</p>`;let i=t.map(({value:e})=>e).join(` → `);return e`<p class="verbatim">${i}${n>t.length?` → …`:``}</p>`}var ls=(n,r,i=t)=>e`<li class="line">
    <span class=${n}>${s(ns[n])}</span><span>${r}</span> ${i}
  </li>`,us=e=>e.startsWith(`"`)?e:e.replace(/\d+\.\d{4,}(?![\dE])/g,e=>`${Number(Number(e).toFixed(3))}`),ds=class extends _{constructor(...e){super(...e),this.within=!1,this.chosenOpen=null}static{this.styles=[y,me,ts]}expand(){this.chosenOpen=!0}render(){let{test:n,result:r,error:i,onReceipt:a}=this.row,o=this.chosenOpen??(this.within||!a),[c,l]=is(this.row);return e`<details .open=${o}>
      <summary @click=${e=>{e.preventDefault(),this.chosenOpen=!o}}>
        ${s(`chevron`)}${s(`play`)}<b>${v(n.label)}</b>
        <span class="verdict ${c}">${s(ns[c])}${l}</span>
      </summary>
      ${o?e`<div class="body">
        ${r?this.findings(r):e`<p class="muted">${i??T(`To stop it, end Play mode in Unity.`)}</p>`}
        ${r||i!==null?this.actions():t}
      </div>`:t}
    </details>`}findings({failure:n,checks:r,errors:i,watches:a,charts:o,shots:s,profile:c}){let{stale:l,before:u}=this.row,d=n&&as(n);return e`${l?e`<p class="muted">${T(`The project has changed since this ran.`)}</p>`:t}
    ${d?e`<p class="verbatim">${d}</p>`:t}
    ${r.length+i.length?e`<ul class="plain-list">
            ${r.map(e=>this.check(e))}${i.map(({message:n,place:r,count:i})=>ls(`bad`,he(`${n} ${r}`),i>1?e`<b>×${i}</b>`:t))}
          </ul>`:t}
    ${a.length?e`<ap-watch-charts .watches=${a} .blob=${o}></ap-watch-charts>`:t}
    ${s.length?e`<div class="shots">${s.map(({frame:t,blob:n})=>{let r=T(E`Frame ${t}`);return e`<figure>
        <figcaption>${r}</figcaption>
        ${n===null?T(`No picture could be taken.`):e`<ap-blob-image .blob=${n} .description=${r}></ap-blob-image>`}
      </figure>`})}</div>`:t}
    ${c?es(c,u):t}`}check({step:n,passed:r,measured:i,problem:a}){let o=this.row.test.steps[n];return ls(r?this.row.stale?`unknown`:`good`:`bad`,e`<span class="for-screen-readers"
        >${T(r?`Passed`:`Failed`)}:</span
      >
      ${o&&v(di(o))}
      ${a?e`<p class="muted">${a}</p>`:t}`,i&&o?.property?e`<b>${v(r?us(i):i)}</b>`:t)}actions(){let{id:t,savedAs:n}=this.row,{active:r,busy:i}=this.panel.view,a=(n,i,a)=>e`<button
        class="small"
        ?disabled=${a||!r.get()}
        @click=${e=>et(e)||void this.panel.act({type:n,row:t})}
      >
        ${i}
      </button>`;return e`<div class="actions">
      ${a(`runPlaytest`,T(`Run again`),i.get())}
      ${n===null?a(`savePlaytest`,T(`Save in the project`),!1):e`<span class="muted">${T(E`Saved as ${n}`)}</span>`}
    </div>`}};h([b({attribute:!1})],ds.prototype,`row`,void 0),h([b({type:Boolean,reflect:!0})],ds.prototype,`within`,void 0),h([x()],ds.prototype,`chosenOpen`,void 0),ds=h([S(`ap-proof`)],ds);var fs=({errors:e,unchecked:t,inUse:n,unsaved:r,playing:i})=>[...new Set([...e.map(({file:e})=>`${e||`The project`} would not compile.`),...n.map(({path:e})=>`${e} is in use.`),...r.map(e=>`${e} is open in Unity.`),...i?[`Unity is in Play mode.`]:[],...t===null?[]:[`It could not be checked.`]])];function ps(e){let t=Object.values(e).filter(e=>typeof e==`number`);return Object.entries(e).filter(([e,n])=>t.indexOf(+e)===-1).map(([e,t])=>t)}function ms(e,t=`|`){return e.map(e=>sc(e)).join(t)}function hs(e,t){return typeof t==`bigint`?t.toString():t}var gs=class{constructor(e){this._getter=e,this._value=void 0}get value(){let e=this._getter;return e!==void 0&&(this._value=e(),this._getter=void 0),this._value}};function _s(e){return new gs(e)}function vs(e){let t=+!!e.startsWith(`^`),n=e.endsWith(`$`)?e.length-1:e.length;return e.slice(t,n)}function ys(e,t,n){Object.defineProperty(e,t,{value:n,writable:!0,enumerable:!0,configurable:!0})}function bs(e){let t=Object.getOwnPropertyDescriptor(e,`shape`);return t?.get?t.get.raw:t?.value}function A(e){return bs(e._zod.def)??e._zod.def.shape}function xs(e,t,n){Object.defineProperty(e,t,{get(){let e=n();return ys(this,t,e),e},enumerable:!0,configurable:!0})}function Ss(e,t,n){t in e?ys(e,t,n):e[t]=n}function Cs(e,t,n,r){let i=A(t);for(let a of n){let n=Object.getOwnPropertyDescriptor(i,a);n.enumerable&&(n.get?xs(e,a,()=>{let e=t._zod.def.shape[a];return r?r(e,a):e}):Ss(e,a,r?r(n.value,a):n.value))}}function ws(e,t){for(let n of Reflect.ownKeys(t)){let r=Object.getOwnPropertyDescriptor(t,n);r.enumerable&&(r.get?xs(e,n,()=>t[n]):Ss(e,n,r.value))}}function j(...e){let t={};for(let n of e){let e=Object.getOwnPropertyDescriptors(n);Object.assign(t,e)}return Object.defineProperties({},t)}function Ts(e){return JSON.stringify(e)}var Es=`captureStackTrace`in Error?Error.captureStackTrace:(...e)=>{};function ec(e){return typeof e==`object`&&!!e&&!Array.isArray(e)}var tc=_s(()=>{if(I.jitless||typeof navigator<`u`&&navigator?.userAgent?.includes(`Cloudflare`))return!1;try{return Function(``),!0}catch{return!1}});function nc(e){if(ec(e)===!1)return!1;let t=e.constructor;if(t===void 0||typeof t!=`function`)return!0;let n=t.prototype;return ec(n)!==!1&&Object.prototype.hasOwnProperty.call(n,`isPrototypeOf`)!==!1}function rc(e){return nc(e)?{...e}:Array.isArray(e)?[...e]:e instanceof Map?new Map(e):e instanceof Set?new Set(e):e}var ic=new Set([`string`,`number`,`symbol`]);function ac(e){return e.replace(/[.*+?^${}()|[\]\\]/g,`\\$&`)}function oc(e,t,n){let r=new e._zod.constr(t??e._zod.def);return(!t||n?.parent)&&(r._zod.parent=e),r}function M(e){let t=e;if(!t)return{};if(typeof t==`string`)return{error:()=>t};if(t?.message!==void 0){if(t?.error!==void 0)throw Error("Cannot specify both `message` and `error` params");t.error=t.message}return delete t.message,typeof t.error==`string`?{...t,error:()=>t.error}:t}function sc(e){return typeof e==`bigint`?e.toString()+`n`:typeof e==`string`?`"${e}"`:`${e}`}var cc={safeint:[-(2**53-1),2**53-1],int32:[-0x80000000,0x7fffffff],uint32:[0,0xffffffff],float32:[-34028234663852886e22,34028234663852886e22],float64:[-Number.MAX_VALUE,Number.MAX_VALUE]},lc={int64:[BigInt(`-9223372036854775808`),BigInt(`9223372036854775807`)],uint64:[BigInt(0),BigInt(`18446744073709551615`)]};function uc(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>0)throw Error(`.pick() cannot be used on object schemas containing refinements`);let i={};return Cs(i,e,dc(e,t)),oc(e,j(n,{shape:i,checks:[]}))}function dc(e,t){let n=A(e),r=[];for(let e of Reflect.ownKeys(t)){if(!Object.getOwnPropertyDescriptor(n,e)?.enumerable)throw Error(`Unrecognized key: "${String(e)}"`);t[e]&&r.push(e)}return r}function fc(e,t){let n=e._zod.def,r=n.checks;if(r&&r.length>0)throw Error(`.omit() cannot be used on object schemas containing refinements`);let i=new Set(dc(e,t)),a={};return Cs(a,e,Reflect.ownKeys(A(e)).filter(e=>!i.has(e))),oc(e,j(n,{shape:a,checks:[]}))}function pc(e,t){if(!nc(t))throw Error(`Invalid input to extend: expected a plain object`);let n=e._zod.def.checks;if(n&&n.length>0){let n=A(e);for(let e of Reflect.ownKeys(t))if(Object.getOwnPropertyDescriptor(n,e)!==void 0)throw Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.")}return oc(e,j(e._zod.def,{shape:mc(e,t)}))}function mc(e,t){let n={};return Cs(n,e,Reflect.ownKeys(A(e))),ws(n,t),n}function hc(e,t){if(!t?._zod?.def)throw Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");if(e._zod.def.checks?.length)throw Error(`.merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.`);let n={};return Cs(n,e,Reflect.ownKeys(A(e))),Cs(n,t,Reflect.ownKeys(A(t))),oc(e,j(e._zod.def,{shape:n,get catchall(){return t._zod.def.catchall},checks:t._zod.def.checks??[]}))}function gc(e,t,n,r=`partial`){let i=t._zod.def.checks;if(i&&i.length>0)throw Error(`.${r}() cannot be used on object schemas containing refinements`);let a=n?new Set(dc(t,n)):void 0,o={};return Cs(o,t,Reflect.ownKeys(A(t)),e&&((t,n)=>a&&!a.has(n)?t:new e({type:`optional`,innerType:t}))),oc(t,j(t._zod.def,{shape:o,checks:[]}))}function _c(e,t,n){let r=n?new Set(dc(t,n)):void 0,i={};return Cs(i,t,Reflect.ownKeys(A(t)),(t,n)=>r&&!r.has(n)?t:new e({type:`nonoptional`,innerType:t})),oc(t,j(t._zod.def,{shape:i}))}function N(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue!==!0)return!0;return!1}function vc(e,t=0){if(e.aborted===!0)return!0;for(let n=t;n<e.issues.length;n++)if(e.issues[n]?.continue===!1)return!0;return!1}function yc(e,t){return t.map(t=>{var n;return(n=t).path??(n.path=[]),t.path.unshift(e),t})}function bc(e){return typeof e==`string`?e:e?.message}function xc(e){let t=[];for(let n of e??[]){let e=n._zod.def;if(!/_(length|size)$|_equals$/.test(e.check))break;let r=e.maximum??e.length??e.size;r>=0&&t.push([r,n])}return t}function Sc(e,t,n){var r;for(let i=t;i<e.length;i++)(r=e[i]).schema??(r.schema=n)}function Cc(e,t,n){var r;let i=e.inst?._zod?.traits;i?.has(`$ZodType`)&&(i.has(`$ZodCheck`)?(r=e).schema??(r.schema=e.inst):e.schema=e.inst);let a=e.schema===e.inst?void 0:e.schema?._zod.def?.error,o=e.message?e.message:bc(e.inst?._zod.def?.error?.(e))??bc(a?.(e))??bc(t?.error?.(e))??bc(n.customError?.(e))??bc(n.localeError?.(e))??`Invalid input`,s={};for(let t of Object.keys(e))t!==`inst`&&t!==`schema`&&t!==`continue`&&t!==`input`&&t!==`__proto__`&&(s[t]=e[t]);return s.path??=[],s.message=o,t?.reportInput&&(s.input=e.input),s}var wc=/[\uD800-\uDBFF]/;function Tc(e){let t=e.length;if(!wc.test(e))return t;let n=t;for(let r=0;r<t-1;r++)(e.charCodeAt(r)&64512)==55296&&(e.charCodeAt(r+1)&64512)==56320&&(n--,r++);return n}function Ec(e){return Array.isArray(e)?`array`:typeof e==`string`?`string`:`unknown`}function el(e){let t=typeof e;switch(t){case`number`:return Number.isNaN(e)?`nan`:`number`;case`object`:{if(e===null)return`null`;if(Array.isArray(e))return`array`;let t=e;if(t&&Object.getPrototypeOf(t)!==Object.prototype&&`constructor`in t&&t.constructor)return t.constructor.name}}return t}function tl(...e){let[t,n,r]=e;return typeof t==`string`?{message:t,code:`custom`,input:n,inst:r}:{...t}}function nl(e,t){for(let n in t){let r=Object.getOwnPropertyDescriptor(t,n);r.get?Object.defineProperty(e,n,{...r,enumerable:!1}):ol(e,n,r.value)}}function rl(e,t,n,r=!0){return Object.defineProperty(e,t,{configurable:!0,writable:!0,enumerable:r,value:n}),n}function il(e,t,n){return rl(e,t,n,!1)}function al(e,t){for(let n in e){let r=e[n];Object.defineProperty(t,n,{configurable:!0,enumerable:!0,get(){return rl(this,n,r(this))},set(e){rl(this,n,e)}})}return t}function ol(e,t,n){Object.defineProperty(e,t,{configurable:!0,get(){return this==null?n:rl(this,t,n.bind(this))},set(e){rl(this,t,e)}})}var sl,cl=!1,ll={configurable:!0,get(){cl=!0}};function P(e,t,n){let r=Object.getPrototypeOf(e._zod);t in r&&sl!==e._zod?sl=void 0:(sl=e._zod,Object.defineProperty(r,t,{configurable:!0,get(){Object.defineProperty(this,t,ll);let e=cl;cl=!1;try{let r=n(this);return cl?delete this[t]:Object.defineProperty(this,t,{configurable:!0,writable:!0,value:r}),cl||=e,r}catch(n){throw delete this[t],cl||=e,n}},set(e){Object.defineProperty(this,t,{configurable:!0,writable:!0,value:e})}}))}function ul(e,t,n,r){let i=function(e,t){let n=Object.getPrototypeOf(e);return t in n?void 0:n}(e,t);i&&Object.defineProperty(i,t,{configurable:!0,get(){let e={configurable:!0,writable:!0,enumerable:r,value:void 0};return Object.defineProperty(this,t,e),e.value=n(this),Object.defineProperty(this,t,e),e.value},set(e){Object.defineProperty(this,t,{configurable:!0,writable:!0,enumerable:r,value:e})}})}var dl=`~constantCatch`,fl,pl={value:void 0,enumerable:!1},ml=`captureStackTrace`in Error?Error:null;function hl(e){let t=ml;if(t){let n=t.stackTraceLimit;if(typeof n==`number`){try{t.stackTraceLimit=0}catch{return ml=null,new e}try{return new e}finally{t.stackTraceLimit=n}}}return new e}function F(e,t,n,r){function i(e){this.def=e,this.constr=u,this.traits=new Set}i.prototype={};let a=n,o=a&&new WeakSet;function s(n,r){if(!n._zod){pl.value=new i(r);try{Object.defineProperty(n,"_zod",pl)}finally{pl.value=void 0}}else if(n._zod.traits.has(e))return;if(n._zod.traits.add(e),t(n,r),o){let e=Object.getPrototypeOf(n),t=n._zod.constr.prototype,r=e;for(;r&&r!==t;)r=Object.getPrototypeOf(r);let i=r??e;o.has(i)||(o.add(i),nl(i,a))}let s=u.prototype;for(let e in s)Object.prototype.hasOwnProperty.call(s,e)&&(e in n||(n[e]=s[e].bind(n)))}let c=r?.Parent??Object;class l extends c{}Object.defineProperty(l,"name",{value:e});function u(e){let t=r?.Parent?hl(l):this;s(t,e);let n=t._zod.deferred;if(n){for(let e of n)e();t._zod.deferred=void 0}let i=globalThis.__zod_globalConfig?.postProcessor;return i&&i(t),t}return Object.defineProperty(u,"init",{value:s}),Object.defineProperty(u,Symbol.hasInstance,{value:t=>r?.Parent&&t instanceof r.Parent?!0:t?._zod?.traits?.has(e)}),Object.defineProperty(u,"name",{value:e}),u}var gl=class extends Error{constructor(){super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`)}},_l=class extends Error{constructor(e){super(`Encountered unidirectional transform during encode: ${e}`),this.name=`ZodEncodeError`}};(fl=globalThis).__zod_globalConfig??(fl.__zod_globalConfig={});var I=globalThis.__zod_globalConfig;function L(e){return e&&Object.assign(I,e),I}var vl={get:function(){let e=this._zod;return e.message??=JSON.stringify(e.def,hs,2),e.message},set:function(e){this._zod.message=e},enumerable:!0,configurable:!0},yl={value:void 0,enumerable:!1},bl=new WeakSet([Object.prototype,Error.prototype]),xl=F(`$ZodError`,(e,t)=>{e.name=`$ZodError`,yl.value=t,Object.defineProperty(e,"issues",yl),yl.value=void 0,Object.defineProperty(e,"message",vl);let n=Object.getPrototypeOf(e);bl.has(n)||(bl.add(n),Object.defineProperty(n,"toString",{configurable:!0,enumerable:!1,get(){let e=()=>this.message;return Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,"toString",{value:e,configurable:!0,writable:!0})}}))});function Sl(e,t,n){return Object.prototype.hasOwnProperty.call(e,t)||(t===`__proto__`?Object.defineProperty(e,t,{value:n(),writable:!0,enumerable:!0,configurable:!0}):e[t]=n()),e[t]}function Cl(e,t=e=>e.message){let n={},r=[];for(let i of e.issues)i.path.length>0?Sl(n,i.path[0],()=>[]).push(t(i)):r.push(t(i));return{formErrors:r,fieldErrors:n}}function wl(e,t=e=>e.message){let n={_errors:[]},r=(e,i=[])=>{for(let a of e.issues)if(a.code===`invalid_union`&&a.errors.length)a.errors.map(e=>r({issues:e},[...i,...a.path]));else if(a.code===`invalid_key`)r({issues:a.issues},[...i,...a.path]);else if(a.code===`invalid_element`)r({issues:a.issues},[...i,...a.path]);else{let e=[...i,...a.path];if(e.length===0)n._errors.push(t(a));else{let r=n,i=0;for(;i<e.length;){let n=e[i],o=i===e.length-1;if(n===`_errors`){o&&r._errors.push(t(a)),i++;continue}Object.prototype.hasOwnProperty.call(r,n)||Object.defineProperty(r,n,{value:{_errors:[]},enumerable:!0,writable:!0,configurable:!0});let s=r[n];o&&s._errors.push(t(a)),r=s,i++}}}};return r(e),n}function Tl(e,t){return{callee:t?.callee??e,Err:t?.Err}}var El=e=>{let t=(n,r,i,a)=>{let o=i?{...i,async:!1}:{async:!1},s=n._zod.run({value:r,issues:[]},o);if(s instanceof Promise)throw new gl;if(s.issues.length){let n=new((a?.Err)??e)(s.issues.map(e=>Cc(e,o,L())));throw Es(n,a?.callee??t),n}return s.value};return t},eu=e=>{let t=async(n,r,i,a)=>{let o=i?{...i,async:!0}:{async:!0},s=n._zod.run({value:r,issues:[]},o);if(s instanceof Promise&&(s=await s),s.issues.length){let n=new((a?.Err)??e)(s.issues.map(e=>Cc(e,o,L())));throw Es(n,a?.callee??t),n}return s.value};return t},tu=e=>(t,n,r)=>{let i=r?{...r,async:!1}:{async:!1},a=t._zod.run({value:n,issues:[]},i);if(a instanceof Promise)throw new gl;return a.issues.length?nu(e,a.issues,i):{success:!0,data:a.value}};function nu(e,t,n){let r;return{success:!1,get error(){return r||(r=new e(t.map(e=>Cc(e,n,L()))),n=t=void 0),r},set error(e){r=e,n=t=void 0}}}var ru=e=>async(t,n,r)=>{let i=r?{...r,async:!0}:{async:!0},a=t._zod.run({value:n,issues:[]},i);return a instanceof Promise&&(a=await a),a.issues.length?nu(e,a.issues,i):{success:!0,data:a.value}},iu=Symbol.for(`zod.compile.invalid`),au=Symbol.for(`zod.compile.fallback`),ou=((e,t,n)=>{let r=e._zod.bag.validator;if(r!==void 0){if(r(t)!==iu)return!0;if(r.definite===!0&&n===void 0)return!1}return su(e,t,n)});function su(e,t,n){let r=n?{...n,async:!1,abortEarly:!0}:{async:!1,abortEarly:!0},i=e._zod.bag.fallbackRun,a;if(i?(r[au]=!0,a=i({value:t,issues:[]},r)):a=e._zod.run({value:t,issues:[]},r),a instanceof Promise)throw new gl;return a.issues.length===0}var cu=async(e,t,n)=>{let r=n?{...n,async:!0,abortEarly:!0}:{async:!0,abortEarly:!0},i=e._zod.run({value:t,issues:[]},r);return i instanceof Promise&&(i=await i),i.issues.length===0},lu=e=>{let t=El(e),n=(e,r,i,a)=>{let o=i?{...i,direction:`backward`}:{direction:`backward`};return t(e,r,o,Tl(n,a))};return n},uu=e=>{let t=El(e),n=(e,r,i,a)=>t(e,r,i,Tl(n,a));return n},du=e=>{let t=eu(e),n=async(e,r,i,a)=>{let o=i?{...i,direction:`backward`}:{direction:`backward`};return await t(e,r,o,Tl(n,a))};return n},fu=e=>{let t=eu(e),n=async(e,r,i,a)=>await t(e,r,i,Tl(n,a));return n},pu=e=>(t,n,r)=>{let i=r?{...r,direction:`backward`}:{direction:`backward`};return tu(e)(t,n,i)},mu=e=>(t,n,r)=>tu(e)(t,n,r),hu=e=>async(t,n,r)=>{let i=r?{...r,direction:`backward`}:{direction:`backward`};return ru(e)(t,n,i)},gu=e=>async(t,n,r)=>ru(e)(t,n,r),_u=/^[cC][0-9a-z]{6,}$/,vu=/^[0-9a-z]+$/,yu=/^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/,bu=/^[0-9a-vA-V]{20}$/,xu=/^[A-Za-z0-9]{27}$/,Su=/^[a-zA-Z0-9_-]{21}$/,Cu=/^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/,wu=/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/,Tu=e=>e?RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${e}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`):/^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/,Eu=/^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/,ed=`^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`,td=/^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/,nd=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/,rd=/^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/,id=/^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/,ad=/^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/,od=/^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/,sd=/^https?$/,cd=/^\+[1-9]\d{6,14}$/,ld=`(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`,ud=function(e){return RegExp(`^${e}$`)}(ld);function dd(e){let t=`(?:[01]\\d|2[0-3]):[0-5]\\d`;return typeof e.precision==`number`?e.precision===-1?`${t}`:e.precision===0?`${t}:[0-5]\\d`:`${t}:[0-5]\\d\\.\\d{${e.precision}}`:e.seconds?`${t}:[0-5]\\d(?:\\.\\d+)?`:`${t}(?::[0-5]\\d(?:\\.\\d+)?)?`}function fd(e){let t=[`Z`];e.offset&&t.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);let n=`${dd({precision:e.precision,seconds:!0})}(?:${t.join(`|`)})`,r=e.local?`${n}|${dd({precision:e.precision})}`:n;return RegExp(`^${ld}T(?:${r})$`)}var pd=/^[\s\S]{0,}$/,md=/^-?\d+$/,hd=/^-?\d+(?:\.\d+)?$/,gd=/^(?:true|false)$/i,_d=/^[^A-Z]*$/,vd=/^[^a-z]*$/,R=F(`$ZodCheck`,(e,t)=>{var n;e._zod??={},e._zod.def=t,(n=e._zod).onattach??(n.onattach=[])}),yd=e=>{let t=e.value;return t!=null&&t.length!==void 0},bd={number:`number`,bigint:`bigint`,object:`date`},xd=F(`$ZodCheckLessThan`,(e,t)=>{R.init(e,t);let n=bd[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value<=t.value:r.value<t.value)||r.issues.push({origin:bd[typeof r.value]??n,code:`too_big`,maximum:typeof t.value==`object`?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),Sd=F(`$ZodCheckGreaterThan`,(e,t)=>{R.init(e,t);let n=bd[typeof t.value];e._zod.check=r=>{(t.inclusive?r.value>=t.value:r.value>t.value)||r.issues.push({origin:bd[typeof r.value]??n,code:`too_small`,minimum:typeof t.value==`object`?t.value.getTime():t.value,input:r.value,inclusive:t.inclusive,inst:e,continue:!t.abort})}}),Cd=F(`$ZodCheckMultipleOf`,(e,t)=>{R.init(e,t),e._zod.check=n=>{if(typeof n.value!=typeof t.value)throw Error(`Cannot mix number and bigint in multiple_of check.`);(typeof n.value==`bigint`?t.value!==BigInt(0)&&n.value%t.value===BigInt(0):function(e,t){let n=e/t,r=Math.round(n),i=4*2**-52*Math.max(Math.abs(n),1);return Math.abs(n-r)<i?0:n-r}(n.value,t.value)===0)||n.issues.push({origin:typeof n.value,code:`not_multiple_of`,divisor:t.value,input:n.value,inst:e,continue:!t.abort})}}),wd=F(`$ZodCheckNumberFormat`,(e,t)=>{R.init(e,t),t.format=t.format||`float64`;let n=t.format?.includes(`int`),r=n?`int`:`number`,[i,a]=cc[t.format];e._zod.check=o=>{let s=o.value;if(n){if(!Number.isInteger(s)){o.issues.push({expected:r,format:t.format,code:`invalid_type`,continue:!1,input:s,inst:e});return}if(!Number.isSafeInteger(s)){s>0?o.issues.push({input:s,code:`too_big`,maximum:2**53-1,note:`Integers must be within the safe integer range.`,inst:e,origin:r,inclusive:!0,continue:!t.abort}):o.issues.push({input:s,code:`too_small`,minimum:-(2**53-1),note:`Integers must be within the safe integer range.`,inst:e,origin:r,inclusive:!0,continue:!t.abort});return}}s<i&&o.issues.push({origin:`number`,input:s,code:`too_small`,minimum:i,inclusive:!0,inst:e,continue:!t.abort}),s>a&&o.issues.push({origin:`number`,input:s,code:`too_big`,maximum:a,inclusive:!0,inst:e,continue:!t.abort})}}),Td=F(`$ZodCheckMaxLength`,(e,t)=>{var n;R.init(e,t),(n=e._zod.def).when??(n.when=yd),e._zod.check=n=>{let r=n.value,i=r.length;if((typeof r==`string`&&i>t.maximum?Tc(r):i)<=t.maximum)return;let a=Ec(r);n.issues.push({origin:a,code:`too_big`,maximum:t.maximum,inclusive:!0,input:r,inst:e,continue:!t.abort})}}),Ed=F(`$ZodCheckMinLength`,(e,t)=>{var n;R.init(e,t),(n=e._zod.def).when??(n.when=yd),e._zod.check=n=>{let r=n.value,i=r.length;if((typeof r==`string`&&i>=t.minimum&&i<t.minimum*2?Tc(r):i)>=t.minimum)return;let a=Ec(r);n.issues.push({origin:a,code:`too_small`,minimum:t.minimum,inclusive:!0,input:r,inst:e,continue:!t.abort})}}),ef=F(`$ZodCheckLengthEquals`,(e,t)=>{var n;R.init(e,t),(n=e._zod.def).when??(n.when=yd),e._zod.check=n=>{let r=n.value,i=r.length,a=typeof r==`string`&&i>=t.length&&i<=t.length*2?Tc(r):i;if(a===t.length)return;let o=Ec(r),s=a>t.length;n.issues.push({origin:o,...s?{code:`too_big`,maximum:t.length}:{code:`too_small`,minimum:t.length},inclusive:!0,exact:!0,input:n.value,inst:e,continue:!t.abort})}}),tf=F(`$ZodCheckStringFormat`,(e,t)=>{var n,r;R.init(e,t),t.pattern?(n=e._zod).check??(n.check=n=>{t.pattern.lastIndex=0,t.pattern.test(n.value)||n.issues.push({origin:`string`,code:`invalid_format`,format:t.format,input:n.value,...t.pattern?{pattern:t.pattern.toString()}:{},inst:e,continue:!t.abort})}):(r=e._zod).check??(r.check=()=>{})}),nf=F(`$ZodCheckRegex`,(e,t)=>{tf.init(e,t),e._zod.check=n=>{t.pattern.lastIndex=0,t.pattern.test(n.value)||n.issues.push({origin:`string`,code:`invalid_format`,format:`regex`,input:n.value,pattern:t.pattern.toString(),inst:e,continue:!t.abort})}}),rf=F(`$ZodCheckLowerCase`,(e,t)=>{t.pattern??=_d,tf.init(e,t)}),af=F(`$ZodCheckUpperCase`,(e,t)=>{t.pattern??=vd,tf.init(e,t)}),of=F(`$ZodCheckIncludes`,(e,t)=>{R.init(e,t);let n=ac(t.includes);t.pattern=new RegExp(typeof t.position==`number`?`^.{${t.position},}${n}`:n),e._zod.check=n=>{n.value.includes(t.includes,t.position)||n.issues.push({origin:`string`,code:`invalid_format`,format:`includes`,includes:t.includes,input:n.value,inst:e,continue:!t.abort})}}),sf=F(`$ZodCheckStartsWith`,(e,t)=>{R.init(e,t);let n=RegExp(`^${ac(t.prefix)}.*`);t.pattern??=n,e._zod.check=n=>{n.value.startsWith(t.prefix)||n.issues.push({origin:`string`,code:`invalid_format`,format:`starts_with`,prefix:t.prefix,input:n.value,inst:e,continue:!t.abort})}}),cf=F(`$ZodCheckEndsWith`,(e,t)=>{R.init(e,t);let n=RegExp(`.*${ac(t.suffix)}$`);t.pattern??=n,e._zod.check=n=>{n.value.endsWith(t.suffix)||n.issues.push({origin:`string`,code:`invalid_format`,format:`ends_with`,suffix:t.suffix,input:n.value,inst:e,continue:!t.abort})}}),lf=F(`$ZodCheckOverwrite`,(e,t)=>{R.init(e,t),e._zod.check=e=>{e.value=t.tx(e.value)}}),uf=class{constructor(e=[],t={}){this.content=[],this.indent=0,this.args=e,this.closed=t}indented(e){this.indent+=1;try{e(this)}finally{--this.indent}}write(e){if(typeof e==`function`){e(this,{execution:`sync`}),e(this,{execution:`async`});return}let t=e.split(`
`).filter(e=>e),n=Math.min(...t.map(e=>e.length-e.trimStart().length)),r=t.map(e=>e.slice(n)).map(e=>` `.repeat(this.indent*2)+e);for(let e of r)this.content.push(e)}compile(){let e=Function,t=this?.content??[``];return new e(...Object.keys(this.closed),`return function (${this.args.join(`, `)}) {
${t.join(`
`)}
};`)(...Object.values(this.closed))}},df={major:4,minor:6,patch:7},z=F(`$ZodType`,(e,t)=>{var n;e??={},e._zod.def=t,e._zod.bag=e._zod.bag||{},e._zod.version=df;let r=e._zod.def.checks,i=e._zod.traits.has(`$ZodCheck`)?[e,...r??[]]:r?.length?[...r]:[];for(let t of i)for(let n of t._zod.onattach)n(e);if(i.length===0)(n=e._zod).deferred??(n.deferred=[]),e._zod.deferred?.push(()=>{e._zod.run=e._zod.parse});else{let t=(t,n,r)=>{if(t.memo)return t;let i=N(t),a;for(let o of n){if(o._zod.def.when){if(vc(t)||!o._zod.def.when(t))continue}else if(i)continue;let n=t.issues.length,s=o._zod.check(t);if(s instanceof Promise&&r?.async===!1)throw new gl;if(a||s instanceof Promise)a=(a??Promise.resolve()).then(async()=>{await s,t.issues.length!==n&&(Sc(t.issues,n,e),i||=N(t,n))});else{if(t.issues.length===n)continue;Sc(t.issues,n,e),i||=N(t,n)}}return a?a.then(()=>t):t},n=(n,r,a)=>{if(N(n))return n.aborted=!0,n;let o=t(r,i,a);if(o instanceof Promise){if(a.async===!1)throw new gl;return o.then(t=>e._zod.parse(t,a))}return e._zod.parse(o,a)};e._zod.run=(r,a)=>{if(a.skipChecks)return e._zod.parse(r,a);if(a.direction===`backward`){let t=e._zod.parse({value:r.value,issues:[]},{...a,skipChecks:!0});return t instanceof Promise?t.then(e=>n(e,r,a)):n(t,r,a)}let o=e._zod.parse(r,a);if(o instanceof Promise){if(a.async===!1)throw new gl;return o.then(e=>t(e,i,a))}return t(o,i,a)}}},{get"~standard"(){return il(this,`~standard`,mf(this))},set"~standard"(e){rl(this,`~standard`,e)}}),ff=(e,t)=>e.issues.length?{issues:e.issues.map(e=>Cc(e,t,L()))}:{value:e.value};async function pf(e,t){let n={async:!0};return ff(await e._zod.run({value:t,issues:[]},n),n)}function mf(e){return{validate:t=>{let n={async:!1};try{let r=e._zod.run({value:t,issues:[]},n);if(!(r instanceof Promise))return ff(r,n)}catch{}return pf(e,t)},vendor:`zod`,version:1}}var hf=F(`$ZodString`,(e,t)=>{z.init(e,t),e._zod.pattern=t.pattern??pd,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=String(n.value)}catch{}return typeof n.value==`string`||n.issues.push({expected:`string`,code:`invalid_type`,input:n.value,inst:e}),n}}),B=F(`$ZodStringFormat`,(e,t)=>{tf.init(e,t),hf.init(e,t)}),gf=F(`$ZodGUID`,(e,t)=>{t.pattern??=wu,B.init(e,t)}),_f=F(`$ZodUUID`,(e,t)=>{if(t.version){let e={v1:1,v2:2,v3:3,v4:4,v5:5,v6:6,v7:7,v8:8}[t.version];if(e===void 0)throw Error(`Invalid UUID version: "${t.version}"`);t.pattern??=Tu(e)}else t.pattern??=Tu();B.init(e,t)}),vf=F(`$ZodEmail`,(e,t)=>{t.pattern??=Eu,B.init(e,t)});function yf(e){try{return typeof URL<`u`&&typeof URL.canParse==`function`?URL.canParse(e):(new URL(e),!0)}catch{return!1}}function bf(e,t){return!(`normalize`in t)&&!(`hostname`in t)&&!(`protocol`in t)?yf(e)||2:xf(e,t)}function xf(e,t){if(!t.normalize&&t.protocol?.source===sd.source&&!/^https?:\/\//i.test(e))return 1;try{if(typeof URL<`u`){let t=URL;if(typeof t.parse==`function`)return t.parse(e)??2}return new URL(e)}catch{return 2}}var Sf=/[\t\n\r]/g;function Cf(e){return e.replace(Sf,``)}function wf(e,t){return t.lastIndex=0,t.test(e.hostname)}function Tf(e,t){return t.lastIndex=0,t.test(e.protocol.endsWith(`:`)?e.protocol.slice(0,-1):e.protocol)}var Ef=F(`$ZodURL`,(e,t)=>{B.init(e,t),e._zod.check=n=>{try{let r=n.value.trim(),i=bf(r,t);if(i===1){n.issues.push({code:`invalid_format`,format:`url`,note:`Invalid URL format`,input:n.value,inst:e,continue:!t.abort});return}if(i===2){n.issues.push({code:`invalid_format`,format:`url`,input:n.value,inst:e,continue:!t.abort});return}if(i===!0){n.value=Cf(r);return}t.hostname&&!wf(i,t.hostname)&&n.issues.push({code:`invalid_format`,format:`url`,note:`Invalid hostname`,pattern:t.hostname.source,input:n.value,inst:e,continue:!t.abort}),t.protocol&&!Tf(i,t.protocol)&&n.issues.push({code:`invalid_format`,format:`url`,note:`Invalid protocol`,pattern:t.protocol.source,input:n.value,inst:e,continue:!t.abort}),n.value=t.normalize?i.href:Cf(r)}catch{n.issues.push({code:`invalid_format`,format:`url`,input:n.value,inst:e,continue:!t.abort})}}}),ep=F(`$ZodEmoji`,(e,t)=>{t.pattern??=new RegExp(ed,`u`),B.init(e,t)}),tp=F(`$ZodNanoID`,(e,t)=>{if(t.length!==void 0&&(!Number.isInteger(t.length)||t.length<1))throw Error(`Invalid nanoid length: ${t.length}`);t.pattern??=t.length===void 0?Su:function(e){return RegExp(`^[a-zA-Z0-9_-]{${e}}$`)}(t.length),B.init(e,t)}),np=F(`$ZodCUID`,(e,t)=>{t.pattern??=_u,B.init(e,t)}),rp=F(`$ZodCUID2`,(e,t)=>{t.pattern??=vu,B.init(e,t)}),ip=F(`$ZodULID`,(e,t)=>{t.pattern??=yu,B.init(e,t)}),ap=F(`$ZodXID`,(e,t)=>{t.pattern??=bu,B.init(e,t)}),op=F(`$ZodKSUID`,(e,t)=>{t.pattern??=xu,B.init(e,t)}),sp=F(`$ZodISODateTime`,(e,t)=>{t.pattern??=fd(t),B.init(e,t)}),cp=F(`$ZodISODate`,(e,t)=>{t.pattern??=ud,B.init(e,t)}),lp=F(`$ZodISOTime`,(e,t)=>{t.pattern??=function(e){return RegExp(`^${dd(e)}$`)}(t),B.init(e,t)}),up=F(`$ZodISODuration`,(e,t)=>{t.pattern??=Cu,B.init(e,t)}),dp=F(`$ZodIPv4`,(e,t)=>{t.pattern??=td,B.init(e,t)}),fp=/^[0-9a-fA-F:.]+$/;function pp(e){return fp.test(e)?yf(`http://[${e}]`):!1}var mp=F(`$ZodIPv6`,(e,t)=>{t.pattern??=nd,B.init(e,t),e._zod.check=n=>{pp(n.value)||n.issues.push({code:`invalid_format`,format:`ipv6`,input:n.value,inst:e,continue:!t.abort})}}),hp=F(`$ZodCIDRv4`,(e,t)=>{t.pattern??=rd,B.init(e,t)});function gp(e){let t=e.split(`/`);if(t.length!==2)return!1;let[n,r]=t;if(!r)return!1;let i=Number(r);return`${i}`!==r||i<0||i>128?!1:pp(n)}var _p=F(`$ZodCIDRv6`,(e,t)=>{t.pattern??=id,B.init(e,t),e._zod.check=n=>{gp(n.value)||n.issues.push({code:`invalid_format`,format:`cidrv6`,input:n.value,inst:e,continue:!t.abort})}});function vp(e){if(e===``)return!0;if(/\s/.test(e)||e.length%4!=0)return!1;try{return atob(e),!0}catch{return!1}}var yp=/^[0-9a-zA-Z+/]*={0,2}$/,bp=F(`$ZodBase64`,(e,t)=>{t.pattern??=yp,B.init(e,t),e._zod.check=n=>{vp(n.value)||n.issues.push({code:`invalid_format`,format:`base64`,input:n.value,inst:e,continue:!t.abort})}}),xp=/^[A-Za-z0-9_-]*$/;function Sp(e){if(!xp.test(e))return!1;let t=e.replace(/[-_]/g,e=>e===`-`?`+`:`/`);return vp(t.padEnd(Math.ceil(t.length/4)*4,`=`))}var Cp=F(`$ZodBase64URL`,(e,t)=>{t.pattern??=xp,B.init(e,t),e._zod.check=n=>{Sp(n.value)||n.issues.push({code:`invalid_format`,format:`base64url`,input:n.value,inst:e,continue:!t.abort})}}),wp=F(`$ZodE164`,(e,t)=>{t.pattern??=cd,B.init(e,t)});function Tp(e,t=null){try{let n=e.split(`.`);if(n.length!==3)return!1;let[r]=n;if(!r)return!1;let i=JSON.parse(atob(r));return!(`typ`in i&&i?.typ!==`JWT`||!i.alg||t&&(!(`alg`in i)||i.alg!==t))}catch{return!1}}var Ep=F(`$ZodJWT`,(e,t)=>{B.init(e,t),e._zod.check=n=>{Tp(n.value,t.alg)||n.issues.push({code:`invalid_format`,format:`jwt`,input:n.value,inst:e,continue:!t.abort})}}),em=F(`$ZodNumber`,(e,t)=>{z.init(e,t),e._zod.pattern=hd,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=Number(n.value)}catch{}let i=n.value;if(typeof i==`number`&&!Number.isNaN(i)&&Number.isFinite(i))return n;let a=typeof i==`number`?Number.isNaN(i)?`NaN`:Number.isFinite(i)?void 0:String(i):void 0;return n.issues.push({expected:`number`,code:`invalid_type`,input:i,inst:e,...a?{received:a}:{}}),n}}),tm=F(`$ZodNumberFormat`,(e,t)=>{wd.init(e,t),em.init(e,t)}),nm=F(`$ZodBoolean`,(e,t)=>{z.init(e,t),e._zod.pattern=gd,e._zod.parse=(n,r)=>{if(t.coerce)try{n.value=!!n.value}catch{}let i=n.value;return typeof i==`boolean`||n.issues.push({expected:`boolean`,code:`invalid_type`,input:i,inst:e}),n}}),rm=F(`$ZodUnknown`,(e,t)=>{z.init(e,t),e._zod.parse=e=>e}),im=F(`$ZodNever`,(e,t)=>{z.init(e,t),e._zod.parse=(t,n)=>(t.issues.push({expected:`never`,code:`invalid_type`,input:t.value,inst:e}),t)});function am(e,t){let n=xc(e._zod.def.checks);if(!n.length)return;let r=Math.min(...n.map(e=>e[0])),i=e._zod.parse;e._zod.parse=(n,a)=>{let o=t(n.value);if(o>r&&!a?.skipChecks&&a?.direction!==`backward`){for(let[t,r]of xc(e._zod.def.checks))if(o>t&&r._zod.def.when(n)){let t=n.issues.length;return r._zod.check(n),n.issues[t].continue=!1,Sc(n.issues,t,e),n}}return i(n,a)}}var om=e=>Array.isArray(e)?e.length:-1;function sm(e,t,n){e.issues.length&&t.issues.push(...yc(n,e.issues)),t.value[n]=e.value}var cm=F(`$ZodArray`,(e,t)=>{z.init(e,t);let n=I.memoizer;n?.attach(e),e._zod.parse=(r,i)=>{let a=r.value;if(!Array.isArray(a))return r.issues.push({expected:`array`,code:`invalid_type`,input:a,inst:e}),r;r.value=n?n.alloc(e,r,Array(a.length),i):Array(a.length);let o=[],s=i?.abortEarly;for(let e=0;e<a.length;e++){let n=a[e],c=t.element._zod.run({value:n,issues:[]},i);if(c instanceof Promise)o.push(c.then(t=>sm(t,r,e)));else if(sm(c,r,e),s&&c.issues.length!==0&&N(c))break}return o.length?Promise.all(o).then(()=>r):r},am(e,om)});function lm(e,t,n,r,i,a){let o=n in r,s=a===`optional`;if(o||!s||i!==`optional`){if(e.issues.length){if(i!==void 0&&s&&!o)return;t.issues.push(...yc(n,e.issues))}!o&&i===void 0?e.issues.length||t.issues.push({code:`invalid_type`,expected:`nonoptional`,input:void 0,path:[n]}):e.value===void 0?(o||i===`defaulted`&&!s)&&(t.value[n]=void 0):t.value[n]=e.value}}var um=[];function dm(e){let t=Object.keys(e.shape),n=Object.getOwnPropertySymbols(e.shape),r=n.length?n:um,i=r.length?[...t,...r]:t;for(let t of i)if(!e.shape?.[t]?._zod?.traits?.has(`$ZodType`))throw Error(`Invalid element at key "${String(t)}": expected a Zod schema`);let a=function(e){return Object.keys(e).filter(t=>e[t]._zod.optin!==void 0&&e[t]._zod.optout===`optional`)}(e.shape);return{...e,allKeys:i,symbolKeys:r,keySet:new Set(t),numKeys:t.length,optionalKeys:new Set(a)}}function fm(e,t,n,r,i,a,o){let s=[],c=i.keySet,l=i.catchall._zod,u=l.def.type,d=l.optin,f=l.optout,p=0;for(let i in t){if(o&&n.issues.length!==p){if(N(n,p))break;p=n.issues.length}if(c.has(i))continue;if(i===`__proto__`){u===`never`&&s.push(i);continue}if(u===`never`){s.push(i);continue}let a=l.run({value:t[i],issues:[]},r);a instanceof Promise?e.push(a.then(e=>lm(e,n,i,t,d,f))):lm(a,n,i,t,d,f)}return s.length&&n.issues.push({code:`unrecognized_keys`,keys:s,input:t,inst:a,continue:!0}),e.length?Promise.all(e).then(()=>n):n}var pm=F(`$ZodObject`,(e,t)=>{z.init(e,t);let n=Object.getOwnPropertyDescriptor(t,`shape`),r=n?.get?n.get.raw:t.shape??{};if(r){let e=()=>{let n={...r};return Object.defineProperty(t,"shape",{value:n}),e.raw=n,n};e.raw=r,Object.defineProperty(t,"shape",{get:e})}let i=_s(()=>dm(t));P(e,`propValues`,e=>{let t=e.def.shape,n={};for(let e in t){let r=t[e]._zod;if(r.values){Object.prototype.hasOwnProperty.call(n,e)||ys(n,e,new Set);for(let t of r.values)n[e].add(t);r.optin!==void 0&&n[e].add(void 0)}}return n});let a=ec,o=t.catchall,s,c=I.memoizer;c?.attach(e),e._zod.parse=(t,n)=>{s??=i.value;let r=t.value;if(!a(r))return t.issues.push({expected:`object`,code:`invalid_type`,input:r,inst:e}),t;t.value=c?c.alloc(e,t,{},n):{};let l=[],u=s.shape,d=n?.abortEarly,f=t.issues.length;for(let e of s.allKeys){if(d&&t.issues.length!==f){if(N(t,f))break;f=t.issues.length}if(e===`__proto__`)continue;let i=u[e],a=i._zod.optin,o=i._zod.optout,s=i._zod.run({value:r[e],issues:[]},n);s instanceof Promise?l.push(s.then(n=>lm(n,t,e,r,a,o))):lm(s,t,e,r,a,o)}return o?fm(l,r,t,n,i.value,e,d===!0):l.length?Promise.all(l).then(()=>t):t}}),mm=F(`$ZodObjectJIT`,(e,t)=>{pm.init(e,t);let n=e._zod.parse,r=_s(()=>dm(t)),i=I.memoizer,a=t=>{let n=r.value,a=n.symbolKeys,o=new uf([`payload`,`ctx`],{shape:t,inst:e,memo:i,syms:a}),s=e=>`shape[${e}]._zod.run({ value: input[${e}], issues: [] }, ctx)`,c=(e,t)=>`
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
          }`;o.write(`const input = payload.value;`);let l=Object.create(null),u=0;for(let e of n.allKeys)l[e]=`key_${u++}`;o.write(i?`const newResult = memo.alloc(inst, payload, {}, ctx);`:`const newResult = {};`);for(let e of n.allKeys){if(e===`__proto__`)continue;let n=l[e],r=typeof e==`symbol`?`syms[${a.indexOf(e)}]`:Ts(e),i=`${r} in input`,u=t[e],d=u?._zod?.optin,f=d!==void 0,p=u?._zod?.optout===`optional`;if(o.write(`const ${n} = ${s(r)};`),f&&p){let e=d===`optional`?`${n}_present`:`${n}.value !== undefined || ${n}_present`;o.write(`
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

      `)}return o.write(`payload.value = newResult;`),o.write(`return payload;`),o.compile()},o,s=ec,c=!I.jitless,l=c&&tc.value,u=t.catchall,d;e._zod.parse=(i,f)=>{d??=r.value;let p=i.value;return s(p)?c&&l&&f?.async===!1&&f.jitless!==!0?(o||=a(t.shape),i=o(i,f),u?fm([],p,i,f,d,e,f?.abortEarly===!0):i):n(i,f):(i.issues.push({expected:`object`,code:`invalid_type`,input:p,inst:e}),i)}});function hm(e,t,n,r){for(let n of e)if(n.issues.length===0)return t.value=n.value,t;let i=e.filter(e=>!N(e));return i.length===1?(t.value=i[0].value,i[0]):(t.issues.push({code:`invalid_union`,input:t.value,inst:n,errors:e.map(e=>e.issues.map(e=>Cc(e,r,L())))}),t)}var gm=F(`$ZodUnion`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.options.some(e=>e._zod.optin===`defaulted`)?`defaulted`:e.def.options.some(e=>e._zod.optin!==void 0)?`optional`:void 0),P(e,`optout`,e=>e.def.options.some(e=>e._zod.optout===`optional`)?`optional`:void 0),P(e,`values`,e=>{if(e.def.options.every(e=>e._zod.values))return new Set(e.def.options.flatMap(e=>Array.from(e._zod.values)))}),P(e,`pattern`,e=>{if(e.def.options.every(e=>e._zod.pattern)){let t=e.def.options.map(e=>e._zod.pattern);return RegExp(`^(${t.map(e=>vs(e.source)).join(`|`)})$`)}});let n=t.options.length===1?t.options[0]._zod.run:null;e._zod.parse=(r,i)=>{if(n)return n(r,i);let a=!1,o=[];for(let e of t.options){let t=e._zod.run({value:r.value,issues:[]},i);if(t instanceof Promise)o.push(t),a=!0;else{if(t.issues.length===0)return t;o.push(t)}}return a?Promise.all(o).then(t=>hm(t,r,e,i)):hm(o,r,e,i)}}),_m=F(`$ZodIntersection`,(e,t)=>{z.init(e,t),e._zod.parse=(e,n)=>{let r=e.value,i=t.left._zod.run({value:r,issues:[]},n),a=t.right._zod.run({value:r,issues:[]},n);return i instanceof Promise||a instanceof Promise?Promise.all([i,a]).then(([t,n])=>ym(e,t,n)):ym(e,i,a)}});function vm(e,t){if(e===t||e instanceof Date&&t instanceof Date&&+e==+t)return{valid:!0,data:e};if(nc(e)&&nc(t)){let n=Object.keys(t),r=Object.keys(e).filter(e=>n.indexOf(e)!==-1),i={...e,...t};Object.prototype.hasOwnProperty.call(i,`__proto__`)&&delete i.__proto__;for(let n of r){if(n===`__proto__`)continue;let r=vm(e[n],t[n]);if(!r.valid)return{valid:!1,mergeErrorPath:[n,...r.mergeErrorPath]};i[n]=r.data}return{valid:!0,data:i}}if(Array.isArray(e)&&Array.isArray(t)){if(e.length!==t.length)return{valid:!1,mergeErrorPath:[]};let n=[];for(let r=0;r<e.length;r++){let i=vm(e[r],t[r]);if(!i.valid)return{valid:!1,mergeErrorPath:[r,...i.mergeErrorPath]};n.push(i.data)}return{valid:!0,data:n}}return{valid:!1,mergeErrorPath:[]}}function ym(e,t,n){let r=new Map,i,a=new Map,o=(e,t)=>{let n;if(e.code===`unrecognized_keys`&&!e.path?.length)i??=e,n=e.keys;else if(e.code===`invalid_key`&&e.origin===`record`&&e.path?.length===1){let t=String(e.path[0]);a.has(t)||a.set(t,e),n=[t]}else return!1;for(let e of n)r.has(e)||r.set(e,{}),r.get(e)[t]=!0;return!0};for(let n of t.issues)o(n,`l`)||e.issues.push(n);for(let t of n.issues)o(t,`r`)||e.issues.push(t);let s=[...r].filter(([,e])=>e.l&&e.r).map(([e])=>e);if(s.length){let t=i?s.filter(e=>i.keys.includes(e)):[];t.length&&e.issues.push({...i,keys:t});for(let n of s)!t.includes(n)&&a.has(n)&&e.issues.push(a.get(n))}let c=vm(t.value,n.value);if(!c.valid){if(N(e))return e;throw Error(`Unmergable intersection. Error path: ${JSON.stringify(c.mergeErrorPath)}`)}return e.value=c.data,e}var bm=F(`$ZodRecord`,(e,t)=>{z.init(e,t);let n=I.memoizer;n?.attach(e),e._zod.parse=(r,i)=>{let a=r.value;if(!nc(a))return r.issues.push({expected:`record`,code:`invalid_type`,input:a,inst:e}),r;let o=[],s=t.keyType._zod.values;if(s&&!t.partial){r.value=n?n.alloc(e,r,{},i):{};let c=new Set,l;for(let n of s)if(typeof n==`string`||typeof n==`number`||typeof n==`symbol`){if(c.add(typeof n==`number`?n.toString():n),n===`__proto__`)continue;let s=t.keyType._zod.run({value:n,issues:[]},i);if(s instanceof Promise)throw Error(`Async schemas not supported in object keys currently`);if(s.issues.length){r.issues.push({code:`invalid_key`,origin:`record`,issues:s.issues.map(e=>Cc(e,i,L())),input:n,path:[n],inst:e});continue}let l=s.value;if(l===`__proto__`)continue;let u=t.valueType._zod.run({value:a[n],issues:[]},i);u instanceof Promise?o.push(u.then(e=>{e.issues.length&&r.issues.push(...yc(n,e.issues)),r.value[l]=e.value})):(u.issues.length&&r.issues.push(...yc(n,u.issues)),r.value[l]=u.value)}for(let e in a)if(!c.has(e)){if(t.mode===`loose`){if(e===`__proto__`)continue;r.value[e]=a[e]}else(l??=[]).push(e)}l&&l.length>0&&r.issues.push({code:`unrecognized_keys`,input:a,inst:e,keys:l,continue:!0})}else{r.value=n?n.alloc(e,r,{},i):{};let c;for(let n of Reflect.ownKeys(a)){if(n===`__proto__`||!Object.prototype.propertyIsEnumerable.call(a,n))continue;let l=t.keyType._zod.run({value:n,issues:[]},i);if(l instanceof Promise)throw Error(`Async schemas not supported in object keys currently`);if(typeof n==`string`&&hd.test(n)&&l.issues.length){let e=t.keyType._zod.run({value:Number(n),issues:[]},i);if(e instanceof Promise)throw Error(`Async schemas not supported in object keys currently`);e.issues.length===0&&(l=e)}if(l.issues.length){t.mode===`loose`?r.value[n]=a[n]:s?(c??=[]).push(n):r.issues.push({code:`invalid_key`,origin:`record`,issues:l.issues.map(e=>Cc(e,i,L())),input:n,path:[n],inst:e});continue}let u=l.value;if(u===`__proto__`)continue;let d=t.valueType._zod.run({value:a[n],issues:[]},i);d instanceof Promise?o.push(d.then(e=>{e.issues.length&&r.issues.push(...yc(n,e.issues)),r.value[u]=e.value})):(d.issues.length&&r.issues.push(...yc(n,d.issues)),r.value[u]=d.value)}c&&c.length>0&&r.issues.push({code:`unrecognized_keys`,input:a,inst:e,keys:c,continue:!0})}return o.length?Promise.all(o).then(()=>r):r}}),xm=F(`$ZodEnum`,(e,t)=>{z.init(e,t);let n=ps(t.entries),r=new Set(n);e._zod.values=r,P(e,`pattern`,e=>{let t=ps(e.def.entries).filter(e=>ic.has(typeof e));return RegExp(t.length?`^(${t.map(e=>ac(e.toString())).join(`|`)})$`:`^[^\\s\\S]$`)}),e._zod.parse=(t,i)=>{let a=t.value;return r.has(a)||t.issues.push({code:`invalid_value`,values:n,input:a,inst:e}),t}}),Sm=F(`$ZodTransform`,(e,t)=>{z.init(e,t),e._zod.optin=`optional`,I.memoizer?.guard(e),e._zod.parse=(n,r)=>{if(r.direction===`backward`)throw new _l(e.constructor.name);let i=t.transform(n.value,n);if(r.async)return(i instanceof Promise?i:Promise.resolve(i)).then(e=>(n.value=e,n));if(i instanceof Promise)throw new gl;return n.value=i,n}});function Cm(e,t){return e.value=t.issues.length?void 0:t.value,e}var wm=F(`$ZodOptional`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.innerType._zod.optin===`defaulted`?`defaulted`:`optional`),e._zod.optout=`optional`,P(e,`values`,e=>{let t=e.def.innerType._zod.values;return t?new Set([...t,void 0]):void 0}),P(e,`pattern`,e=>{let t=e.def.innerType._zod.pattern;return t?RegExp(`^(${vs(t.source)})?$`):void 0}),e._zod.parse=(e,n)=>{if(e.value===void 0){if(t.innerType._zod.optin!==`defaulted`)return e;let r=t.innerType._zod.run({value:e.value,issues:[]},n);return r instanceof Promise?r.then(t=>Cm(e,t)):Cm(e,r)}return t.innerType._zod.run(e,n)}}),Tm=F(`$ZodExactOptional`,(e,t)=>{wm.init(e,t),P(e,`values`,e=>e.def.innerType._zod.values),P(e,`pattern`,e=>e.def.innerType._zod.pattern),e._zod.parse=(e,n)=>t.innerType._zod.run(e,n)}),Em=F(`$ZodNullable`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.innerType._zod.optin),P(e,`optout`,e=>e.def.innerType._zod.optout),P(e,`pattern`,e=>{let t=e.def.innerType._zod.pattern;return t?RegExp(`^(${vs(t.source)}|null)$`):void 0}),P(e,`values`,e=>e.def.innerType._zod.values?new Set([...e.def.innerType._zod.values,null]):void 0),e._zod.parse=(e,n)=>e.value===null?e:t.innerType._zod.run(e,n)}),eh=F(`$ZodDefault`,(e,t)=>{z.init(e,t),e._zod.optin=`defaulted`,P(e,`values`,e=>e.def.innerType._zod.values),e._zod.parse=(e,n)=>{if(n.direction===`backward`)return t.innerType._zod.run(e,n);if(e.value===void 0)return e.value=t.defaultValue,e;let r=t.innerType._zod.run(e,n);return r instanceof Promise?r.then(e=>th(e,t)):th(r,t)}});function th(e,t){return e.value===void 0&&(e.value=t.defaultValue),e}var nh=F(`$ZodPrefault`,(e,t)=>{z.init(e,t),e._zod.optin=`defaulted`,P(e,`values`,e=>e.def.innerType._zod.values),e._zod.parse=(e,n)=>(n.direction===`backward`||e.value===void 0&&(e.value=t.defaultValue),t.innerType._zod.run(e,n))}),rh=F(`$ZodNonOptional`,(e,t)=>{z.init(e,t),P(e,`values`,e=>{let t=e.def.innerType._zod.values;return t?new Set([...t].filter(e=>e!==void 0)):void 0}),e._zod.parse=(n,r)=>{let i=t.innerType._zod.run(n,r);return i instanceof Promise?i.then(t=>ih(t,e)):ih(i,e)}});function ih(e,t){return!e.issues.length&&e.value===void 0&&e.issues.push({code:`invalid_type`,expected:`nonoptional`,input:e.value,inst:t}),e}function ah(e,t,n,r){return t.issues.length?(e.value=n.catchValue({...t,value:e.value,error:{issues:t.issues.map(e=>Cc(e,r,L()))},input:e.value}),e):(e.value=t.value,t.memo&&(e.memo=!0),e)}var oh=F(`$ZodCatch`,(e,t)=>{z.init(e,t),P(e,`optin`,e=>e.def.innerType._zod.optin===`defaulted`?`defaulted`:`optional`),P(e,`optout`,e=>e.def.innerType._zod.optout),P(e,`values`,e=>e.def.innerType._zod.values),e._zod.parse=(e,n)=>{if(n.direction===`backward`)return t.innerType._zod.run(e,n);let r=t.innerType._zod.run({value:e.value,issues:[]},n);return r instanceof Promise?r.then(r=>ah(e,r,t,n)):ah(e,r,t,n)}}),sh=F(`$ZodPipe`,(e,t)=>{z.init(e,t),P(e,`values`,e=>e.def.in._zod.values),P(e,`optin`,e=>e.def.in._zod.optin),P(e,`optout`,e=>e.def.out._zod.optout),P(e,`propValues`,e=>e.def.in._zod.propValues),e._zod.parse=(e,n)=>{if(n.direction===`backward`){let r=t.out._zod.run(e,n);return r instanceof Promise?r.then(e=>ch(e,t.in,n)):ch(r,t.in,n)}let r=t.in._zod.run(e,n);return r instanceof Promise?r.then(e=>ch(e,t.out,n)):ch(r,t.out,n)}});function ch(e,t,n){return e.issues.some(e=>e.code!==`unrecognized_keys`)?(e.aborted=!0,e):t._zod.run({value:e.value,issues:e.issues},n)}var lh=F(`$ZodReadonly`,(e,t)=>{z.init(e,t),P(e,`propValues`,e=>e.def.innerType._zod.propValues),P(e,`values`,e=>e.def.innerType._zod.values),P(e,`optin`,e=>e.def.innerType?._zod?.optin),P(e,`optout`,e=>e.def.innerType?._zod?.optout),e._zod.parse=(e,n)=>{if(n.direction===`backward`)return t.innerType._zod.run(e,n);let r=t.innerType._zod.run(e,n);return r instanceof Promise?r.then(uh):uh(r)}});function uh(e){return e.memo||(e.value=Object.freeze(e.value)),e}var dh=F(`$ZodCustom`,(e,t)=>{R.init(e,t),z.init(e,t),e._zod.parse=(e,t)=>e,e._zod.check=n=>{let r=n.value,i=t.fn(r);if(i instanceof Promise)return i.then(t=>fh(t,n,r,e));fh(i,n,r,e)}});function fh(e,t,n,r){if(!e){let e={code:`custom`,input:n,inst:r,path:[...r._zod.def.path??[]],continue:!r._zod.def.abort};r._zod.def.params&&(e.params=r._zod.def.params),t.issues.push(tl(e))}}var ph=class extends Error{constructor(){super(`Cannot parse a reference cycle that closes through a transform`),this.name=`ZodCyclicError`}},mh=`~memo`,hh=[];function gh(e){return typeof e==`object`&&!!e}function _h(e){return e.map(e=>e.path?{...e,path:e.path.slice()}:{...e})}var vh=new WeakMap,yh=0,bh=1,xh=2;function Sh(e,t,n){let r=vh.get(e);if(r!==void 0)return r?xh:yh;if(t.has(e))return xh;t.add(e);let i=yh,a=e=>{if(i!==xh&&e?._zod){let r=Sh(e,t,n);r>i&&(i=r)}},o=(e,r)=>{let i=yh;for(let a of Reflect.ownKeys(e)){let o=Object.getOwnPropertyDescriptor(e,a);if(r&&!o.enumerable)continue;let s=o.get?bh:o.value?._zod?Sh(o.value,t,n):yh;s>i&&(i=s)}return i},s=e=>{e>i&&(i=e)},c=e._zod.def;switch(c.type){case`object`:{let e=bs(c);s(e?o(e,!0):bh),a(c.catchall);break}case`array`:a(c.element);break;case`tuple`:for(let e of c.items)a(e);a(c.rest);break;case`record`:case`map`:a(c.keyType),a(c.valueType);break;case`set`:a(c.valueType);break;case`union`:for(let e of c.options)a(e);break;case`intersection`:a(c.left),a(c.right);break;case`optional`:case`nullable`:case`default`:case`prefault`:case`catch`:case`readonly`:case`nonoptional`:case`promise`:case`success`:a(c.innerType);break;case`pipe`:a(c.in),a(c.out);break;case`function`:a(c.input),a(c.output);break;case`lazy`:{let r=c._cachedInner??(n?e._zod.innerType:void 0);s(r?Sh(r,t,!1):bh);break}case`template_literal`:case`string`:case`number`:case`int`:case`boolean`:case`bigint`:case`symbol`:case`undefined`:case`null`:case`void`:case`never`:case`any`:case`unknown`:case`date`:case`nan`:case`enum`:case`literal`:case`file`:case`transform`:case`custom`:break;default:for(let e in c){let t=Object.getOwnPropertyDescriptor(c,e);if(!t||t.get)continue;let n=t.value;if(n&&typeof n==`object`){if(n._zod)a(n);else if(Array.isArray(n))for(let e of n)a(e)}}}return t.delete(e),function(e,t){return t!==bh&&vh.set(e,t===xh),t}(e,i)}var Ch,wh=[],Th={alloc(e,t,n){let r=Ch;if(!r)return n;Ch=void 0;let i={value:n,issues:null};return r.set(t.value,i),wh.push(i),n},guard(e){var t;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let t=e._zod.parse,n=(e,n)=>{if(n.direction!==`backward`&&function(e,t){let n=e[mh]?.backEdges;return n!==void 0&&gh(t)&&n.has(t)}(n,e.value))throw new ph;return t(e,n)};e._zod.parse=n,e._zod.run===t&&(e._zod.run=n)})},attach(e){var t;let n,r=!1,i,a;(t=e._zod).deferred??(t.deferred=[]),e._zod.deferred.push(()=>{let t=e._zod.parse,o=(s,c)=>{if(n===void 0){let i=Sh(e,new Set,!1);if(i===yh)return e._zod.parse=t,e._zod.run===o&&(e._zod.run=t),t(s,c);i===xh||r?n=!0:r=!0}let l=s.value;if(!gh(l))return t(s,c);let u=c[mh],d;u||(u={buckets:new WeakMap,backEdges:void 0},c[mh]=u),i===c?d=a:(d=function(e,t){let n=e.buckets.get(t);return n||(n=new WeakMap,e.buckets.set(t,n)),n}(u,e),i=c,a=d);let f=d.get(l);if(f)return s.value=f.value,f.issues?f.issues.length&&s.issues.push(..._h(f.issues)):(s.memo=!0,u.backEdges??(u.backEdges=new WeakSet),u.backEdges.add(f.value)),s;Ch=d;let p=wh.length,m=t(s,c);Ch=void 0;let ee=wh.length>p?wh.pop():void 0;return m instanceof Promise?m.then(e=>(ee&&(ee.issues=e.issues.length?_h(e.issues):hh),e)):(ee&&(ee.issues=m.issues.length?_h(m.issues):hh),m)};e._zod.parse=o,e._zod.run===t&&(e._zod.run=o)})}},Eh=()=>{let e={string:{unit:`characters`,verb:`to have`},file:{unit:`bytes`,verb:`to have`},array:{unit:`items`,verb:`to have`},set:{unit:`items`,verb:`to have`},map:{unit:`entries`,verb:`to have`}};function t(t){return e[t]??null}let n={regex:`input`,email:`email address`,url:`URL`,emoji:`emoji`,uuid:`UUID`,uuidv4:`UUIDv4`,uuidv6:`UUIDv6`,nanoid:`nanoid`,guid:`GUID`,cuid:`cuid`,cuid2:`cuid2`,ulid:`ULID`,xid:`XID`,ksuid:`KSUID`,datetime:`ISO datetime`,date:`ISO date`,time:`ISO time`,duration:`ISO duration`,ipv4:`IPv4 address`,ipv6:`IPv6 address`,mac:`MAC address`,cidrv4:`IPv4 range`,cidrv6:`IPv6 range`,base64:`base64-encoded string`,base64url:`base64url-encoded string`,json_string:`JSON string`,e164:`E.164 number`,currency_code:`currency code`,credit_card:`credit card number`,iban:`IBAN`,jwt:`JWT`,template_literal:`input`},r={nan:`NaN`};function i(e,t){return e===`number`&&typeof t==`number`&&!Number.isFinite(t)?String(t):r[e]??e}return e=>{switch(e.code){case`invalid_type`:return`Invalid input: expected ${i(e.expected)}, received ${i(el(e.input),e.input)}`;case`invalid_value`:return e.values.length===1?`Invalid input: expected ${sc(e.values[0])}`:`Invalid option: expected one of ${ms(e.values,`|`)}`;case`too_big`:{let n=e.exact?`exactly `:e.inclusive?`<=`:`<`,r=t(e.origin);return r?`Too big: expected ${e.origin??`value`} to have ${n}${e.maximum.toString()} ${r.unit??`elements`}`:`Too big: expected ${e.origin??`value`} to be ${n}${e.maximum.toString()}`}case`too_small`:{let n=e.exact?`exactly `:e.inclusive?`>=`:`>`,r=t(e.origin);return r?`Too small: expected ${e.origin} to have ${n}${e.minimum.toString()} ${r.unit}`:`Too small: expected ${e.origin} to be ${n}${e.minimum.toString()}`}case`invalid_format`:{let t=e;return t.format===`starts_with`?`Invalid string: must start with "${t.prefix}"`:t.format===`ends_with`?`Invalid string: must end with "${t.suffix}"`:t.format===`includes`?`Invalid string: must include "${t.includes}"`:t.format===`regex`?`Invalid string: must match pattern ${t.pattern}`:`Invalid ${n[t.format]??e.format}`}case`not_multiple_of`:return`Invalid number: must be a multiple of ${e.divisor}`;case`unrecognized_keys`:return`Unrecognized key${e.keys.length>1?`s`:``}: ${ms(e.keys,`, `)}`;case`invalid_key`:return`Invalid key in ${e.origin}`;case`invalid_union`:return e.options&&Array.isArray(e.options)&&e.options.length>0?`Invalid discriminator value. Expected ${e.options.map(e=>`'${e}'`).join(` | `)}`:e.inclusive===!1?`Invalid input: more than one option matched`:`Invalid input`;case`invalid_element`:return`Invalid value in ${e.origin}`;default:return`Invalid input`}}},eg,tg=class{constructor(){this._map=new WeakMap,this._idmap=new Map}add(e,...t){let n=t[0];return this._map.set(e,n),n&&typeof n==`object`&&`id`in n&&this._idmap.set(n.id,e),this}clear(){return this._map=new WeakMap,this._idmap=new Map,this}remove(e){let t=this._map.get(e);return t&&typeof t==`object`&&`id`in t&&this._idmap.delete(t.id),this._map.delete(e),this}get(e){let t=e._zod.parent;if(t){let n={...this.get(t)??{}};delete n.id;let r={...n,...this._map.get(e)};return Object.keys(r).length?r:void 0}return this._map.get(e)}has(e){return this._map.has(e)}};(eg=globalThis).__zod_globalRegistry??(eg.__zod_globalRegistry=new tg);var ng=globalThis.__zod_globalRegistry;function rg(e,t){return new xd({check:`less_than`,...M(t),value:e,inclusive:!1})}function ig(e,t){return new xd({check:`less_than`,...M(t),value:e,inclusive:!0})}function ag(e,t){return new Sd({check:`greater_than`,...M(t),value:e,inclusive:!1})}function og(e,t){return new Sd({check:`greater_than`,...M(t),value:e,inclusive:!0})}function sg(e,t){return new Cd({check:`multiple_of`,...M(t),value:e})}function cg(e,t){return new Td({check:`max_length`,...M(t),maximum:e})}function lg(e,t){return new Ed({check:`min_length`,...M(t),minimum:e})}function ug(e,t){return new ef({check:`length_equals`,...M(t),length:e})}function dg(e){return new lf({check:`overwrite`,tx:e})}function fg(e,t){let n=function(e,t){let n=new R({check:`custom`,...M(t)});return n._zod.check=e,n}(t=>(t.addIssue=e=>{if(typeof e==`string`)t.issues.push(tl(e,t.value,n._zod.def));else{let r=e;r.fatal&&(r.continue=!1),r.code??=`custom`,`input`in r||(r.input=t.value),r.inst??=n,r.continue??=!n._zod.def.abort,t.issues.push(tl(r))}},e(t.value,t)),t);return n}function pg(e,...t){for(let n of t)for(let t of Reflect.ownKeys(n))Object.prototype.propertyIsEnumerable.call(n,t)&&ys(e,t,n[t]);return e}function mg(e){let t=e?.target??`draft-2020-12`;return t===`draft-4`&&(t=`draft-04`),t===`draft-7`&&(t=`draft-07`),{processors:e.processors??{},metadataRegistry:e?.metadata??ng,target:t,unrepresentable:e?.unrepresentable??`throw`,override:e?.override??(()=>{}),io:e?.io??`output`,counter:0,seen:new Map,sharedDefsExtractedFor:void 0,sharedEmitDoneFor:void 0,cycles:e?.cycles??`ref`,reused:e?.reused??`inline`,intersections:[],deferred:[],external:e?.external??void 0}}function hg(e,t,n,r,i){let a=typeof t.unrepresentable==`function`?t.unrepresentable({zodSchema:e,path:r.path,message:i}):t.unrepresentable;if(a===`any`)return!1;if(a===void 0||a===`throw`)throw Error(i);return Object.assign(n,a),!0}function V(e,t,n={path:[],schemaPath:[]}){var r;let i=e._zod.def,a=t.seen.get(e);if(a)return a.count++,n.schemaPath.includes(e)&&(a.cycle=n.path),a.schema;let o={schema:{},count:1,cycle:void 0,path:n.path};t.seen.set(e,o),t.sharedDefsExtractedFor=void 0,t.sharedEmitDoneFor=void 0;let s=e._zod.toJSONSchema?.();if(s)o.schema=s;else{let r={...n,schemaPath:[...n.schemaPath,e],path:n.path};if(e._zod.processJSONSchema)e._zod.processJSONSchema(t,o.schema,r);else{let n=o.schema,a=t.processors[i.type];if(!a)throw Error(`[toJSONSchema]: Non-representable type encountered: ${i.type}`);a(e,t,n,r)}let a=e._zod.parent;a&&(o.ref||=a,V(a,t,r),t.seen.get(a).isParent=!0)}let c=t.metadataRegistry.get(e);return c&&pg(o.schema,c),t.io===`input`&&H(e)&&(delete o.schema.examples,delete o.schema.default),t.io===`input`&&`_prefault`in o.schema&&((r=o.schema).default??(r.default=o.schema._prefault)),delete o.schema._prefault,t.seen.get(e).schema}function gg(e){return e.replace(/~/g,`~0`).replace(/\//g,`~1`)}function _g(e,t){let n=e.seen.get(t);if(!n)throw Error(`Unprocessed schema. This is a bug in Zod.`);if(e.external&&e.sharedDefsExtractedFor===e.external)return;let r=new Map;for(let t of e.seen.entries()){let n=e.metadataRegistry.get(t[0])?.id;if(n){let e=r.get(n);if(e&&e!==t[0])throw Error(`Duplicate schema id "${n}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);r.set(n,t[0])}}let i=t=>{let r=e.target===`draft-2020-12`?`$defs`:`definitions`;if(e.external){let n=e.external.registry.get(t[0])?.id,i=e.external.uri??(e=>e);if(n)return{ref:i(n)};let a=t[1].defId??t[1].schema.id??`schema${e.counter++}`;return t[1].defId=a,{defId:a,ref:`${i(`__shared`)}#/${r}/${gg(a)}`}}let i=`#/${r}/`;if(t[1]===n&&!t[1].schema.id)return{ref:`#`};let a=t[1].schema.id??`__schema${e.counter++}`;return{defId:a,ref:i+gg(a)}},a=e=>{if(e[1].schema.$ref)return;let t=e[1],{ref:n,defId:r}=i(e);t.def={...t.schema},r&&(t.defId=r);let a=t.schema;for(let e in a)delete a[e];a.$ref=n};if(e.cycles===`throw`)for(let t of e.seen.entries()){let e=t[1];if(e.cycle)throw Error(`Cycle detected: #/${e.cycle?.join(`/`)}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`)}for(let n of e.seen.entries()){let r=n[1];if(t===n[0])a(n);else{if(e.external){let r=e.external.registry.get(n[0])?.id;if(t!==n[0]&&r){a(n);continue}}(e.metadataRegistry.get(n[0])?.id||r.cycle||r.count>1&&e.reused===`ref`)&&a(n)}}e.external&&(e.sharedDefsExtractedFor=e.external)}function vg(e){let t=e.anyOf;if(!Array.isArray(t)||t.length===0||e.type!==void 0)return;let n=[];for(let e of t){if(!e||typeof e!=`object`)return;vg(e);let t=Object.keys(e);if(t.length!==1||t[0]!==`type`)return;let r=e.type;for(let e of Array.isArray(r)?r:[r]){if(typeof e!=`string`)return;n.includes(e)||n.push(e)}}delete e.anyOf,e.type=n.length===1?n[0]:n}var yg=new Set([`type`,`properties`,`required`,`additionalProperties`]),bg=[`oneOf`,`anyOf`];function xg(e){let t=e.additionalProperties;return t===void 0||t===!1||typeof t!=`object`||!t?null:Object.keys(t).length?t:null}function Sg(e){let t=[];for(let n of e){if(typeof n!=`object`||n.type!==`object`)return null;for(let e in n)if(!yg.has(e))return null;t.push(n)}let n={},r=new Set;for(let e of t){for(let r in e.properties){if(Object.prototype.hasOwnProperty.call(n,r))continue;let e=[];for(let n of t){let t=n.properties?.[r]??xg(n);t!=null&&(e.some(e=>JSON.stringify(e)===JSON.stringify(t))||e.push(t))}ys(n,r,e.length===1?e[0]:Sg(e)??{allOf:e})}for(let t of e.required??[])r.add(t)}let i={type:`object`,properties:n};if(r.size&&(i.required=[...r]),t.every(e=>e.additionalProperties===!1))i.additionalProperties=!1;else{let e=[];for(let n of t){let t=xg(n);t&&!e.some(e=>JSON.stringify(e)===JSON.stringify(t))&&e.push(t)}e.length===1?i.additionalProperties=e[0]:e.length>1&&(i.additionalProperties={allOf:e})}return i}function Cg(e){let t=e.allOf;if(!Array.isArray(t)||t.length<2)return;for(let t of yg)if(t in e)return;let n=t.filter(e=>bg.some(t=>Array.isArray(e[t]))),r=null;if(!n.length)r=Sg(t);else{let e=n[0],i=bg.find(t=>Array.isArray(e[t]));if(Object.keys(e).length!==1)return;let a=t.filter(t=>t!==e),o=e[i].map(e=>Sg([...a,e]));if(o.some(e=>!e))return;r={[i]:o}}r&&(delete e.allOf,pg(e,r))}function wg(e,t){let n=e.seen.get(t);if(!n)throw Error(`Unprocessed schema. This is a bug in Zod.`);let r=t=>{let n=e.seen.get(t);if(n.ref===null)return;let i=n.def??n.schema,a={...i},o=n.ref;if(n.ref=null,o){r(o);let n=e.seen.get(o),s=n.schema;if(s.$ref&&(e.target===`draft-07`||e.target===`draft-04`||e.target===`openapi-3.0`)?(i.allOf=i.allOf??[],i.allOf.push(s)):pg(i,s),pg(i,a),t._zod.parent===o)for(let e in i)e!==`$ref`&&e!==`allOf`&&(e in a||delete i[e]);if(s.$ref&&n.def)for(let e in i)e!==`$ref`&&e!==`allOf`&&e in n.def&&JSON.stringify(i[e])===JSON.stringify(n.def[e])&&delete i[e]}let s=t._zod.parent;if(s&&s!==o){r(s);let t=e.seen.get(s);if(t?.schema.$ref&&(i.$ref=t.schema.$ref,t.def))for(let e in i)e!==`$ref`&&e!==`allOf`&&e in t.def&&JSON.stringify(i[e])===JSON.stringify(t.def[e])&&delete i[e]}e.override({zodSchema:t,jsonSchema:i,path:n.path??[]})};if(!e.external||e.sharedEmitDoneFor!==e.external){for(let t of[...e.seen.entries()].reverse())r(t[0]);if(e.target!==`openapi-3.0`)for(let t of e.seen.entries())vg(t[1].def??t[1].schema);for(let t of e.deferred)t();if(e.intersections.length){let t=new Map;for(let n of e.seen.values())for(let e of[n.schema,n.def]){let n=e?.allOf;if(!Array.isArray(n))continue;let r=t.get(n);r?r.push(e):t.set(n,[e])}for(let n of e.intersections)for(let e of t.get(n)??[])Cg(e)}}let i={};if(e.target===`draft-2020-12`?i.$schema=`https://json-schema.org/draft/2020-12/schema`:e.target===`draft-07`?i.$schema=`http://json-schema.org/draft-07/schema#`:e.target===`draft-04`?i.$schema=`http://json-schema.org/draft-04/schema#`:e.target,e.external?.uri){let n=e.external.registry.get(t)?.id;if(!n)throw Error("Schema is missing an `id` property");i.$id=e.external.uri(n)}pg(i,n.defId?n.schema:n.def??n.schema);let a=e.metadataRegistry.get(t)?.id;a!==void 0&&i.id===a&&delete i.id;let o=e.external?.defs??{};if(!e.external||e.sharedEmitDoneFor!==e.external)for(let t of e.seen.entries()){let e=t[1];e.def&&e.defId&&(e.def.id===e.defId&&delete e.def.id,ys(o,e.defId,e.def))}e.external&&(e.sharedEmitDoneFor=e.external),e.external||Object.keys(o).length>0&&(e.target===`draft-2020-12`?i.$defs=o:i.definitions=o);try{let n=JSON.parse(JSON.stringify(i));return Object.defineProperty(n,"~standard",{value:{...t[`~standard`],jsonSchema:{input:Eg(t,`input`,e.processors),output:Eg(t,`output`,e.processors)}},enumerable:!1,writable:!1}),n}catch{throw Error(`Error converting schema to JSON.`)}}function H(e,t){let n=t??{seen:new Set};if(n.seen.has(e))return!1;n.seen.add(e);let r=e._zod.def;if(r.type===`transform`)return!0;if(r.type===`array`)return H(r.element,n);if(r.type===`set`)return H(r.valueType,n);if(r.type===`lazy`)return H(r.getter(),n);if(r.type===`promise`||r.type===`optional`||r.type===`nonoptional`||r.type===`nullable`||r.type===`readonly`||r.type==="default"||r.type===`prefault`||r.type===`catch`)return H(r.innerType,n);if(r.type===`intersection`)return H(r.left,n)||H(r.right,n);if(r.type===`record`||r.type===`map`)return H(r.keyType,n)||H(r.valueType,n);if(r.type===`pipe`)return e._zod.traits.has(`$ZodCodec`)?!0:H(r.in,n)||H(r.out,n);if(r.type===`object`){for(let e in r.shape)if(H(r.shape[e],n))return!0;return!1}if(r.type===`union`){for(let e of r.options)if(H(e,n))return!0;return!1}if(r.type===`tuple`){for(let e of r.items)if(H(e,n))return!0;return!!(r.rest&&H(r.rest,n))}return!1}var Tg=(e,t={})=>n=>{let r=mg({...n,processors:t});return V(e,r),_g(r,e),wg(r,e)},Eg=(e,t,n={})=>r=>{let{libraryOptions:i,target:a}=r??{},o=mg({...i??{},target:a,io:t,processors:n});return V(e,o),_g(o,e),wg(o,e)},e_=(e,t,n)=>{(e[t]===void 0||n>e[t])&&(e[t]=n)},t_=(e,t,n)=>{(e[t]===void 0||n<e[t])&&(e[t]=n)},n_=(e,t)=>{e_(e,`minimum`,t),t_(e,`maximum`,t)},r_=(e,t)=>{e.multipleOf??=[],e.multipleOf.includes(t)||e.multipleOf.push(t)},i_=(e,t)=>{e.patterns??=new Set,e.patterns.add(t)},a_=(e,t)=>{e.mime=e.mime?e.mime.filter(e=>t.includes(e)):[...t]},o_=(e,t)=>{e.format=t,t.includes(`int`)&&(e.isInt=!0)},s_=(e,t)=>e_(e,`minimum`,t.minimum),c_=(e,t)=>t_(e,`maximum`,t.maximum),l_=e=>(t,n)=>{o_(t,n.format);let[r,i]=e[n.format];e_(t,`minimum`,r),t_(t,`maximum`,i)},u_={greater_than:(e,t)=>e_(e,t.inclusive?`minimum`:`exclusiveMinimum`,t.value),less_than:(e,t)=>t_(e,t.inclusive?`maximum`:`exclusiveMaximum`,t.value),multiple_of:(e,t)=>r_(e,t.value),number_format:l_(cc),bigint_format:l_(lc),min_length:s_,max_length:c_,length_equals:(e,t)=>n_(e,t.length),min_size:s_,max_size:c_,size_equals:(e,t)=>n_(e,t.size),string_format:(e,t)=>{o_(e,t.format),t.pattern&&i_(e,t.pattern),(t.format===`base64`||t.format===`base64url`)&&(e.contentEncoding=t.format),(t.local||t.precision===-1)&&(e.laxFormat=!0)},mime_type:(e,t)=>a_(e,t.mime)};function U(e){let t={},n=e._zod.def,r=e._zod.traits.has(`$ZodCheck`)?[e,...n.checks??[]]:n.checks??[];for(let e of r)u_[e._zod.def.check]?.(t,e._zod.def);let i=e._zod.bag;i.minimum!==void 0&&e_(t,`minimum`,i.minimum),i.exclusiveMinimum!==void 0&&e_(t,`exclusiveMinimum`,i.exclusiveMinimum),i.maximum!==void 0&&t_(t,`maximum`,i.maximum),i.exclusiveMaximum!==void 0&&t_(t,`exclusiveMaximum`,i.exclusiveMaximum),i.multipleOf!==void 0&&r_(t,i.multipleOf),i.format!==void 0&&(t.format??=i.format,i.format.includes(`int`)&&(t.isInt=!0)),i.mime&&a_(t,i.mime);for(let e of i.patterns??[])i_(t,e);return t}var d_={guid:`uuid`,url:`uri`,datetime:`date-time`,json_string:`json-string`,regex:``},f_=new Map([[yp,ad],[xp,od]]),p_=e=>f_.get(e)??e,m_=(e,t,n,r)=>{let i=n;i.type=`string`;let{minimum:a,maximum:o,format:s,patterns:c,contentEncoding:l,laxFormat:u}=U(e);if(typeof a==`number`&&(i.minLength=a),typeof o==`number`&&(i.maxLength=o),s&&(i.format=d_[s]??s,i.format===``&&delete i.format,s===`time`||u)&&delete i.format,l&&(i.contentEncoding=l),c&&c.size>0){let e=[...c].map(p_);e.length===1?i.pattern=e[0].source:e.length>1&&(i.allOf=[...e.map(e=>({...t.target===`draft-07`||t.target===`draft-04`||t.target===`openapi-3.0`?{type:`string`}:{},pattern:e.source}))])}},h_=(e,t,n,r)=>{let i=n,{minimum:a,maximum:o,multipleOf:s,exclusiveMaximum:c,exclusiveMinimum:l,isInt:u}=U(e);i.type=u?`integer`:`number`;let d=typeof l==`number`&&l>=(a??-1/0),f=typeof c==`number`&&c<=(o??1/0),p=t.target===`draft-04`||t.target===`openapi-3.0`;if(d?p?(i.minimum=l,i.exclusiveMinimum=!0):i.exclusiveMinimum=l:typeof a==`number`&&(i.minimum=a),f?p?(i.maximum=c,i.exclusiveMaximum=!0):i.exclusiveMaximum=c:typeof o==`number`&&(i.maximum=o),s){let n=new Set;for(let a of s)Number.isFinite(a)&&a!==0?n.add(Math.abs(a)):hg(e,t,i,r,`A multipleOf divisor of ${a} cannot be represented in JSON Schema`);let[a,...o]=n;a!==void 0&&(i.multipleOf=a),o.length&&(i.allOf=[...i.allOf??[],...o.map(e=>({multipleOf:e}))])}},g_=(e,t,n,r)=>{n.type=`boolean`},__=(e,t,n,r)=>{n.not={}},v_=(e,t,n,r)=>{let i=ps(e._zod.def.entries);i.length===0?n.not={}:(i.every(e=>typeof e==`number`)&&(n.type=`number`),i.every(e=>typeof e==`string`)&&(n.type=`string`),n.enum=i)},y_=(e,t,n,r)=>{hg(e,t,n,r,`Custom types cannot be represented in JSON Schema`)},b_=(e,t,n,r)=>{hg(e,t,n,r,`Transforms cannot be represented in JSON Schema`)},x_=(e,t,n,r)=>{let i=n,a=e._zod.def,{minimum:o,maximum:s}=U(e);typeof o==`number`&&(i.minItems=o),typeof s==`number`&&(i.maxItems=s),i.type=`array`,i.items=V(a.element,t,{...r,path:[...r.path,`items`]})};function S_(e){let t=e._zod.def;return t.type===`pipe`&&t.in._zod.traits.has(`$ZodTransform`)?S_(t.out):t.type===`catch`?S_(t.innerType):e._zod.optin}var C_=(e,t,n,r)=>{let i=n,a=e._zod.def,o=a.shape;if(Object.getOwnPropertySymbols(o).length&&hg(e,t,i,r,`Symbol keys cannot be represented in JSON Schema`))return;i.type=`object`,i.properties={};for(let e in o)ys(i.properties,e,V(o[e],t,{...r,path:[...r.path,`properties`,e]}));let s=[];for(let e of Object.keys(o)){let n=a.shape[e];(t.io===`input`?S_(n)===void 0:n._zod.optout===void 0)&&s.push(e)}s.length>0&&(i.required=s),a.catchall?._zod.def.type===`never`?i.additionalProperties=!1:a.catchall?a.catchall&&(i.additionalProperties=V(a.catchall,t,{...r,path:[...r.path,`additionalProperties`]})):t.io===`output`&&(i.additionalProperties=!1)},w_=(e,t,n,r)=>{let i=e._zod.def,a=i.inclusive===!1,o=i.options.map((e,n)=>V(e,t,{...r,path:[...r.path,a?`oneOf`:`anyOf`,n]}));a?n.oneOf=o:n.anyOf=o},T_=(e,t,n,r)=>{let i=e._zod.def,a=V(i.left,t,{...r,path:[...r.path,`allOf`,0]}),o=V(i.right,t,{...r,path:[...r.path,`allOf`,1]}),s=e=>`allOf`in e&&Object.keys(e).length===1,c=[...s(a)?a.allOf:[a],...s(o)?o.allOf:[o]];n.allOf=c,t.intersections.push(c)};function E_(e,t,n){if(t.$ref){if(n.has(t))return t;n.add(t);let r=e.get(t)?.def;if(!r)return t;let i=E_(e,r,n);return i===r?t:i}for(let r of[`anyOf`,`oneOf`]){let i=t[r];if(!Array.isArray(i))continue;let a=i.map(t=>E_(e,t,n));a.some((e,t)=>e!==i[t])&&(t={...t,[r]:a})}let r=Array.isArray(t.type)?t.type:[t.type],i=!r.includes(`string`)&&r.some(e=>e===`number`||e===`integer`),a=t.enum??(t.const===void 0?void 0:[t.const]);if(!i&&!a?.some(e=>typeof e==`number`))return t;let{minimum:o,maximum:s,exclusiveMinimum:c,exclusiveMaximum:l,multipleOf:u,format:d,id:f,...p}=t;return p.enum?p.enum=p.enum.map(e=>typeof e==`number`?String(e):e):typeof p.const==`number`&&(p.const=String(p.const)),i&&(p.type=`string`,a||(p.pattern=(r.includes(`number`)?hd:md).source)),p}var e1=new WeakMap;function t1(e){let t=new Map;for(let n of e.seen.values())n.def&&!t.has(n.schema)&&t.set(n.schema,n);let n=new Map;for(let r of e1.get(e)??[]){let i=e.seen.get(r),a=(i?.def??i?.schema)?.propertyNames;if(!a||a===!0||n.has(a))continue;let o=E_(t,a,new Set);o!==a&&n.set(a,o)}if(n.size)for(let t of e.seen.values())for(let e of[t.schema,t.def]){let t=e&&n.get(e.propertyNames);t&&(e.propertyNames=t)}}var n1=(e,t,n,r)=>{let i=n,a=e._zod.def;i.type=`object`;let o=a.keyType,s=U(o).patterns;if(a.mode===`loose`&&s&&s.size>0){let e=V(a.valueType,t,{...r,path:[...r.path,`patternProperties`,`*`]});i.patternProperties={};for(let t of s)ys(i.patternProperties,p_(t).source,e)}else{if(t.target===`draft-07`||t.target===`draft-2020-12`){i.propertyNames=V(a.keyType,t,{...r,path:[...r.path,`propertyNames`]});let n=e1.get(t);n||(n=[],e1.set(t,n),t.deferred.push(()=>t1(t))),n.push(e)}i.additionalProperties=V(a.valueType,t,{...r,path:[...r.path,`additionalProperties`]})}let c=o._zod.values,l=t.io===`input`&&S_(a.valueType)!==void 0;if(c&&!a.partial&&!l){let e=[...c].filter(e=>typeof e==`string`||typeof e==`number`);e.length>0&&(i.required=e.map(String))}},r1=(e,t,n,r)=>{let i=e._zod.def,a=V(i.innerType,t,r),o=t.seen.get(e);t.target===`openapi-3.0`?(o.ref=i.innerType,n.nullable=!0):n.anyOf=[a,{type:`null`}]},i1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType},a1=Symbol();function o1(e,t,n,r,i){let a=!1,o=JSON.stringify(e,(e,t)=>typeof t==`bigint`?(a=!0,null):t);return a?(hg(t,n,r,i,`BigInt defaults cannot be represented in JSON Schema`),a1):JSON.parse(o)}var s1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType;let o=o1(i.defaultValue,e,t,n,r);o!==a1&&(n.default=o)},c1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);if(a.ref=i.innerType,t.io!==`input`)return;let o=o1(i.defaultValue,e,t,n,r);o!==a1&&(n._prefault=o)},l1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e),o;a.ref=i.innerType;try{o=i.catchValue(void 0)}catch{hg(e,t,n,r,`Dynamic catch values are not supported in JSON Schema`);return}n.default=o},u1=(e,t,n,r)=>{let i=e._zod.def,a=i.in._zod.traits.has(`$ZodTransform`),o=t.io===`input`?a?i.out:i.in:i.out;V(o,t,r);let s=t.seen.get(e);s.ref=o},d1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType,n.readOnly=!0},f1=(e,t,n,r)=>{let i=e._zod.def;V(i.innerType,t,r);let a=t.seen.get(e);a.ref=i.innerType},p1=new WeakSet([Object.prototype,Error.prototype]);function m1(e,t,n){Object.defineProperty(e,t,{configurable:!0,enumerable:!1,get(){let e=n(this);return Object.defineProperty(this,t,{value:e,configurable:!0,writable:!0}),e},set(e){Object.defineProperty(this,t,{value:e,configurable:!0,writable:!0})}})}var W=F(`ZodError`,(e,t)=>{xl.init(e,t),e.name=`ZodError`;let n=Object.getPrototypeOf(e);p1.has(n)||(p1.add(n),m1(n,`format`,e=>t=>wl(e,t)),m1(n,`flatten`,e=>t=>Cl(e,t)),m1(n,`addIssue`,e=>t=>{e.issues.push(t),e.message=JSON.stringify(e.issues,hs,2)}),m1(n,`addIssues`,e=>t=>{e.issues.push(...t),e.message=JSON.stringify(e.issues,hs,2)}),Object.defineProperty(n,"isEmpty",{configurable:!0,enumerable:!1,get(){return this.issues.length===0}}))},void 0,{Parent:Error}),h1=El(W),g1=eu(W),_1=tu(W),v1=ru(W),y1=lu(W),b1=uu(W),x1=du(W),S1=fu(W),C1=pu(W),w1=mu(W),T1=hu(W),E1=gu(W);function e0(){I.memoizer||L({memoizer:Th})}var G=F(`ZodType`,(e,t)=>(I.localeError||L({localeError:Eh()}),z.init(e,t),e.def=t,e.type=t.type,e),{check(...e){let t=this.def;return this.clone(j(t,{checks:[...t.checks??[],...e.map(e=>typeof e==`function`?{_zod:{check:e,def:{check:`custom`},onattach:[]}}:e)]}),{parent:!0})},with(...e){return this.check(...e)},clone(e,t){return oc(this,e,t)},brand(){return this},register(e,t){return e.add(this,t),this},refine(e,t){return this.check(ty(e,t))},superRefine(e,t){return this.check(function(e,t){return fg(e,t)}(e,t))},overwrite(e){return this.check(dg(e))},optional(){return gv(this)},exactOptional(){return function(e){return new _v({type:`optional`,innerType:e})}(this)},nullable(){return yv(this)},nullish(){return gv(yv(this))},nonoptional(e){return function(e,t){return new Sv({type:`nonoptional`,innerType:e,...M(t)})}(this,e)},array(){return Y(this)},or(e){return lv([this,e])},and(e){return function(e,t){return new uv({type:`intersection`,left:e,right:t})}(this,e)},transform(e){return Tv(this,function(e){return new mv({type:`transform`,transform:e})}(e))},default(e){return function(e,t){return new bv({type:`default`,innerType:e,get defaultValue(){return typeof t==`function`?t():rc(t)}})}(this,e)},prefault(e){return function(e,t){return new xv({type:`prefault`,innerType:e,get defaultValue(){return typeof t==`function`?t():rc(t)}})}(this,e)},catch(e){return function(e,t){return new Cv({type:`catch`,innerType:e,catchValue:typeof t==`function`?t:function(e){let t=()=>e;return t[dl]=!0,t}(t)})}(this,e)},pipe(e){return Tv(this,e)},readonly(){return function(e){return new Ev({type:`readonly`,innerType:e})}(this)},describe(e){let t=this.clone();return ng.add(t,{description:e}),t},meta(...e){if(e.length===0)return ng.get(this);let t=this.clone();return ng.add(t,e[0]),t},isOptional(){return this.safeParse(void 0).success},isNullable(){return this.safeParse(null).success},apply(e,...t){return t.length===0?e(this):e(this,...t)},get"~standard"(){return il(this,`~standard`,{...mf(this),jsonSchema:{input:Eg(this,`input`),output:Eg(this,`output`)}})},set"~standard"(e){rl(this,`~standard`,e)},parse:function e(t,n){return h1(this,t,n,{callee:e})},parseAsync:async function e(t,n){return await g1(this,t,n,{callee:e})},safeParse(e,t){return _1(this,e,t)},async safeParseAsync(e,t){return v1(this,e,t)},get spa(){return this?.safeParseAsync},set spa(e){rl(this,`spa`,e)},validate(e,t){return ou(this,e,t)},validateAsync(e,t){return cu(this,e,t)},encode:function e(t,n){return y1(this,t,n,{callee:e})},decode:function e(t,n){return b1(this,t,n,{callee:e})},encodeAsync:async function e(t,n){return await x1(this,t,n,{callee:e})},decodeAsync:async function e(t,n){return await S1(this,t,n,{callee:e})},safeEncode(e,t){return C1(this,e,t)},safeDecode(e,t){return w1(this,e,t)},async safeEncodeAsync(e,t){return T1(this,e,t)},async safeDecodeAsync(e,t){return E1(this,e,t)},toJSONSchema(e){return Tg(this,{})(e)},get description(){return ng.get(this)?.description},get _def(){return this._zod.def}}),t0=F(`_ZodString`,(e,t)=>{hf.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>m_(e,t,n,r)},al({format:e=>U(e).format??null,minLength:e=>U(e).minimum??null,maxLength:e=>U(e).maximum??null},{regex(...e){return this.check(function(e,t){return new nf({check:`string_format`,format:`regex`,...M(t),pattern:e})}(...e))},includes(...e){return this.check(function(e,t){return new of({check:`string_format`,format:`includes`,...M(t),includes:e})}(...e))},startsWith(...e){return this.check(function(e,t){return new sf({check:`string_format`,format:`starts_with`,...M(t),prefix:e})}(...e))},endsWith(...e){return this.check(function(e,t){return new cf({check:`string_format`,format:`ends_with`,...M(t),suffix:e})}(...e))},min(...e){return this.check(lg(...e))},max(...e){return this.check(cg(...e))},length(...e){return this.check(ug(...e))},nonempty(...e){return this.check(lg(1,...e))},lowercase(e){return this.check(function(e){return new rf({check:`string_format`,format:`lowercase`,...M(e)})}(e))},uppercase(e){return this.check(function(e){return new af({check:`string_format`,format:`uppercase`,...M(e)})}(e))},trim(){return this.check(dg(e=>e.trim()))},normalize(...e){return this.check(function(e){return dg(t=>t.normalize(e))}(...e))},toLowerCase(){return this.check(dg(e=>e.toLowerCase()))},toUpperCase(){return this.check(dg(e=>e.toUpperCase()))},slugify(){return this.check(dg(e=>e.toLowerCase().trim().replace(/[^\w\s-]/g,``).replace(/[\s_-]+/g,`-`).replace(/^-+|-+$/g,``)))}})),n0=F(`ZodString`,(e,t)=>{hf.init(e,t),t0.init(e,t)},{email(e){return this.check(function(e,t){return new e({type:`string`,format:`email`,check:`string_format`,abort:!1,...M(t)})}(s0,e))},url(e){return this.check(function(e,t){return new e({type:`string`,format:`url`,check:`string_format`,abort:!1,...M(t)})}(u0,e))},jwt(e){return this.check(function(e,t){return new e({type:`string`,format:`jwt`,check:`string_format`,abort:!1,...M(t)})}(T0,e))},emoji(e){return this.check(function(e,t){return new e({type:`string`,format:`emoji`,check:`string_format`,abort:!1,...M(t)})}(d0,e))},guid(e){return this.check(function(e,t){return new e({type:`string`,format:`guid`,check:`string_format`,abort:!1,...M(t)})}(c0,e))},uuid(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,...M(t)})}(l0,e))},uuidv4(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,version:`v4`,...M(t)})}(l0,e))},uuidv6(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,version:`v6`,...M(t)})}(l0,e))},uuidv7(e){return this.check(function(e,t){return new e({type:`string`,format:`uuid`,check:`string_format`,abort:!1,version:`v7`,...M(t)})}(l0,e))},nanoid(e){return this.check(function(e,t){return new e({type:`string`,format:`nanoid`,check:`string_format`,abort:!1,...M(t)})}(f0,e))},cuid(e){return this.check(function(e,t){return new e({type:`string`,format:`cuid`,check:`string_format`,abort:!1,...M(t)})}(p0,e))},cuid2(e){return this.check(function(e,t){return new e({type:`string`,format:`cuid2`,check:`string_format`,abort:!1,...M(t)})}(m0,e))},ulid(e){return this.check(function(e,t){return new e({type:`string`,format:`ulid`,check:`string_format`,abort:!1,...M(t)})}(h0,e))},base64(e){return this.check(function(e,t){return new e({type:`string`,format:`base64`,check:`string_format`,abort:!1,...M(t)})}(S0,e))},base64url(e){return this.check(function(e,t){return new e({type:`string`,format:`base64url`,check:`string_format`,abort:!1,...M(t)})}(C0,e))},xid(e){return this.check(function(e,t){return new e({type:`string`,format:`xid`,check:`string_format`,abort:!1,...M(t)})}(g0,e))},ksuid(e){return this.check(function(e,t){return new e({type:`string`,format:`ksuid`,check:`string_format`,abort:!1,...M(t)})}(_0,e))},ipv4(e){return this.check(function(e,t){return new e({type:`string`,format:`ipv4`,check:`string_format`,abort:!1,...M(t)})}(v0,e))},ipv6(e){return this.check(function(e,t){return new e({type:`string`,format:`ipv6`,check:`string_format`,abort:!1,...M(t)})}(y0,e))},cidrv4(e){return this.check(function(e,t){return new e({type:`string`,format:`cidrv4`,check:`string_format`,abort:!1,...M(t)})}(b0,e))},cidrv6(e){return this.check(function(e,t){return new e({type:`string`,format:`cidrv6`,check:`string_format`,abort:!1,...M(t)})}(x0,e))},e164(e){return this.check(function(e,t){return new e({type:`string`,format:`e164`,check:`string_format`,abort:!1,...M(t)})}(w0,e))},datetime(e){return this.check(function(e,t){return new e({type:`string`,format:`datetime`,check:`string_format`,offset:!1,local:!1,precision:null,...M(t)})}(r0,e))},date(e){return this.check(function(e,t){return new e({type:`string`,format:`date`,check:`string_format`,...M(t)})}(i0,e))},time(e){return this.check(function(e,t){return new e({type:`string`,format:`time`,check:`string_format`,precision:null,...M(t)})}(a0,e))},duration(e){return this.check(function(e,t){return new e({type:`string`,format:`duration`,check:`string_format`,...M(t)})}(o0,e))}});function K(e){return function(e,t){var n;return new e((n={type:`string`,...M(t)},n.checks&&=[...n.checks],n))}(n0,e)}var q=F(`ZodStringFormat`,(e,t)=>{B.init(e,t),t0.init(e,t)}),r0=F(`ZodISODateTime`,(e,t)=>{sp.init(e,t),q.init(e,t)}),i0=F(`ZodISODate`,(e,t)=>{cp.init(e,t),q.init(e,t)}),a0=F(`ZodISOTime`,(e,t)=>{lp.init(e,t),q.init(e,t)}),o0=F(`ZodISODuration`,(e,t)=>{up.init(e,t),q.init(e,t)}),s0=F(`ZodEmail`,(e,t)=>{vf.init(e,t),q.init(e,t)}),c0=F(`ZodGUID`,(e,t)=>{gf.init(e,t),q.init(e,t)}),l0=F(`ZodUUID`,(e,t)=>{_f.init(e,t),q.init(e,t)}),u0=F(`ZodURL`,(e,t)=>{Ef.init(e,t),q.init(e,t)}),d0=F(`ZodEmoji`,(e,t)=>{ep.init(e,t),q.init(e,t)}),f0=F(`ZodNanoID`,(e,t)=>{tp.init(e,t),q.init(e,t)}),p0=F(`ZodCUID`,(e,t)=>{np.init(e,t),q.init(e,t)}),m0=F(`ZodCUID2`,(e,t)=>{rp.init(e,t),q.init(e,t)}),h0=F(`ZodULID`,(e,t)=>{ip.init(e,t),q.init(e,t)}),g0=F(`ZodXID`,(e,t)=>{ap.init(e,t),q.init(e,t)}),_0=F(`ZodKSUID`,(e,t)=>{op.init(e,t),q.init(e,t)}),v0=F(`ZodIPv4`,(e,t)=>{dp.init(e,t),q.init(e,t)}),y0=F(`ZodIPv6`,(e,t)=>{mp.init(e,t),q.init(e,t)}),b0=F(`ZodCIDRv4`,(e,t)=>{hp.init(e,t),q.init(e,t)}),x0=F(`ZodCIDRv6`,(e,t)=>{_p.init(e,t),q.init(e,t)}),S0=F(`ZodBase64`,(e,t)=>{bp.init(e,t),q.init(e,t)}),C0=F(`ZodBase64URL`,(e,t)=>{Cp.init(e,t),q.init(e,t)}),w0=F(`ZodE164`,(e,t)=>{wp.init(e,t),q.init(e,t)}),T0=F(`ZodJWT`,(e,t)=>{Ep.init(e,t),q.init(e,t)}),E0=F(`ZodNumber`,(e,t)=>{em.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>h_(e,t,n,r),e.isFinite=!0},al({minValue:e=>{let{minimum:t,exclusiveMinimum:n}=U(e);return Math.max(t??-1/0,n??-1/0)},maxValue:e=>{let{maximum:t,exclusiveMaximum:n}=U(e);return Math.min(t??1/0,n??1/0)},isInt:e=>{let{isInt:t,multipleOf:n}=U(e);return!!t||!!n?.some(Number.isSafeInteger)},format:e=>U(e).format??null},{gt(e,t){return this.check(ag(e,t))},gte(e,t){return this.check(og(e,t))},min(e,t){return this.check(og(e,t))},lt(e,t){return this.check(rg(e,t))},lte(e,t){return this.check(ig(e,t))},max(e,t){return this.check(ig(e,t))},int(e){return this.check(J(e))},safe(e){return this.check(J(e))},positive(e){return this.check(ag(0,e))},nonnegative(e){return this.check(og(0,e))},negative(e){return this.check(rg(0,e))},nonpositive(e){return this.check(ig(0,e))},multipleOf(e,t){return this.check(sg(e,t))},step(e,t){return this.check(sg(e,t))},finite(){return this}})),ev=F(`ZodNumberFormat`,(e,t)=>{tm.init(e,t),E0.init(e,t)});function J(e){return function(e,t){return new e({type:`number`,check:`number_format`,abort:!1,format:`safeint`,...M(t)})}(ev,e)}var tv=F(`ZodBoolean`,(e,t)=>{nm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>g_(e,t,n,r)});function nv(e){return function(e,t){return new e({type:`boolean`,...M(t)})}(tv,e)}var rv=F(`ZodUnknown`,(e,t)=>{rm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(e,t,n)=>void 0});function iv(){return function(e){return new e({type:`unknown`})}(rv)}var av=F(`ZodNever`,(e,t)=>{im.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>__(e,t,n,r)}),ov=F(`ZodArray`,(e,t)=>{e0(),cm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>x_(e,t,n,r),e.element=t.element},{min(e,t){return this.check(lg(e,t))},nonempty(e){return this.check(lg(1,e))},max(e,t){return this.check(cg(e,t))},length(e,t){return this.check(ug(e,t))},unwrap(){return this.element}});function Y(e,t){return function(e,t,n){return new e({type:`array`,element:t,...M(n)})}(ov,e,t)}var sv=F(`ZodObject`,(e,t)=>{e0(),mm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>C_(e,t,n,r),ul(e,`shape`,e=>e._zod.def.shape,!1)},{keyof(){return pv(Object.keys(this._zod.def.shape))},catchall(e){return this.clone(j(this._zod.def,{catchall:e}))},passthrough(){return this.clone(j(this._zod.def,{catchall:iv()}))},loose(){return this.clone(j(this._zod.def,{catchall:iv()}))},strict(){return this.clone(j(this._zod.def,{catchall:function(e){return function(e,t){return new e({type:`never`,...M(t)})}(av,e)}()}))},strip(){return this.clone(j(this._zod.def,{catchall:void 0}))},extend(e){return pc(this,e)},safeExtend(e){return function(e,t){if(!nc(t))throw Error(`Invalid input to safeExtend: expected a plain object`);return oc(e,j(e._zod.def,{shape:mc(e,t)}))}(this,e)},merge(e){return hc(this,e)},pick(e){return uc(this,e)},omit(e){return fc(this,e)},partial(...e){return gc(hv,this,e[0])},exactPartial(...e){return gc(_v,this,e[0],`exactPartial`)},required(...e){return _c(Sv,this,e[0])}});function X(e,t){return new sv({type:`object`,shape:e??{},...M(t)})}var cv=F(`ZodUnion`,(e,t)=>{gm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>w_(e,t,n,r),e.options=t.options});function lv(e,t){return new cv({type:`union`,options:e,...M(t)})}var uv=F(`ZodIntersection`,(e,t)=>{_m.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>T_(e,t,n,r)}),dv=F(`ZodRecord`,(e,t)=>{e0(),bm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>n1(e,t,n,r),e.keyType=t.keyType,e.valueType=t.valueType}),fv=F(`ZodEnum`,(e,t)=>{xm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>v_(e,t,n,r),e.enum=t.entries,e.options=[...e._zod.values];let n=new Set(Object.keys(t.entries));e.extract=(e,r)=>{let i={};for(let r of e)if(n.has(r))i[r]=t.entries[r];else throw Error(`Key ${r} not found in enum`);return new fv({...t,checks:[],...M(r),entries:i})},e.exclude=(e,r)=>{let i={...t.entries};for(let t of e)if(n.has(t))delete i[t];else throw Error(`Key ${t} not found in enum`);return new fv({...t,checks:[],...M(r),entries:i})}});function pv(e,t){return new fv({type:`enum`,entries:Array.isArray(e)?Object.fromEntries(e.map(e=>[e,e])):e,...M(t)})}var mv=F(`ZodTransform`,(e,t)=>{e0(),Sm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>b_(e,t,n,r),e._zod.parse=(n,r)=>{if(r.direction===`backward`)throw new _l(e.constructor.name);n.addIssue=r=>{if(typeof r==`string`)n.issues.push(tl(r,n.value,t));else{let t=r;t.fatal&&(t.continue=!1),t.code??=`custom`,`input`in t||(t.input=n.value),t.inst??=e,n.issues.push(tl(t))}};let i=t.transform(n.value,n);return i instanceof Promise?i.then(e=>(n.value=e,n)):(n.value=i,n)}}),hv=F(`ZodOptional`,(e,t)=>{wm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>f1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType});function gv(e){return new hv({type:`optional`,innerType:e})}var _v=F(`ZodExactOptional`,(e,t)=>{Tm.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>f1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),vv=F(`ZodNullable`,(e,t)=>{Em.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>r1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType});function yv(e){return new vv({type:`nullable`,innerType:e})}var bv=F(`ZodDefault`,(e,t)=>{eh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>s1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType,e.removeDefault=e.unwrap}),xv=F(`ZodPrefault`,(e,t)=>{nh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>c1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),Sv=F(`ZodNonOptional`,(e,t)=>{rh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>i1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),Cv=F(`ZodCatch`,(e,t)=>{oh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>l1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType,e.removeCatch=e.unwrap}),wv=F(`ZodPipe`,(e,t)=>{sh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>u1(e,t,n,r),e.in=t.in,e.out=t.out});function Tv(e,t){return new wv({type:`pipe`,in:e,out:t})}var Ev=F(`ZodReadonly`,(e,t)=>{lh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>d1(e,t,n,r),e.unwrap=()=>e._zod.def.innerType}),ey=F(`ZodCustom`,(e,t)=>{dh.init(e,t),G.init(e,t),e._zod.processJSONSchema=(t,n,r)=>y_(e,t,n,r)});function ty(e,t={}){return function(e,t,n){return new e({type:`custom`,check:`custom`,fn:t,...M(n)})}(ey,e,t)}var Z=K().optional(),ny=K().nullable().optional();X({op:pv([`set`,`create`,`instantiate`,`duplicate`,`rename`,`reparent`,`delete`,`addComponent`,`removeComponent`]),object:Z,each:X({root:Z,name:Z,component:Z,type:Z}).optional(),component:Z,prefab:Z,primitive:pv([`Cube`,`Sphere`,`Capsule`,`Cylinder`,`Plane`,`Quad`]).optional(),name:Z,parent:Z,index:J().optional(),values:function(e,t,n){return!t||!t._zod?new dv({type:`record`,keyType:K(),valueType:e,...M(t)}):new dv({type:`record`,keyType:e,valueType:t,...M(n)})}(K(),iv()).optional(),as:Z});var ry=X({action:pv([`set`,`create`,`instantiate`,`duplicate`,`rename`,`reparent`,`delete`,`addComponent`,`removeComponent`,`revertPrefab`,`createTag`,`createLayer`]),object:K(),namesake:X({number:J(),of:J()}).optional(),each:J().optional(),property:K(),oldValue:K().nullable(),newValue:K().nullable(),instances:J(),undoable:nv(),lostWithPlay:nv().optional(),revert:K().nullable()});lv([X({stale:X({changes:Y(ry),fingerprint:K(),playing:nv()})}),X({changes:Y(ry),created:Y(X({path:K(),id:K()})),changed:Y(K()).default([]),wayBack:ny,playing:nv()})]),X({reverted:nv(),now:K()}),X({holds:pv([`after`,`before`,`other`]),now:K()}),X({text:K(),changed:Y(K()),changes:Y(ry).default([]),wayBack:ny}),X({name:K(),description:K(),parameters:Y(X({name:K(),type:pv([`string`,`integer`,`number`,`boolean`]),choices:Y(K()).nullable(),required:nv()}))}),X({calls:Y(X({wayBack:K(),done:Y(J())})),removed:Y(K()),rewritten:Y(K())});var iy=ry.pick({object:!0,property:!0,oldValue:!0,newValue:!0}).extend({action:pv([...ry.shape.action.options,`applyPrefab`,`restructure`,`newAsset`,`trash`,`move`]),call:J(),step:J(),state:pv([`done`,`partly`,`needless`,`changed`,`inUse`,`notOpen`,`open`,`playing`,`noCopy`,`failed`]),detail:K(),minor:nv()}),ay=({state:e})=>e===`done`||e===`partly`,oy=e=>!ay(e)&&e.state!==`needless`;X({steps:Y(iy),lost:Y(J()),folders:Y(K()),inUse:Y(X({path:K(),by:Y(K())})),unsaved:Y(K()),complete:nv()});var sy=class extends xt{renderSummary(){let{path:n,to:r,action:i,diff:a}=this.file,o=T(i===`delete`?`Delete`:r?`Move back`:`Restore`);return e`<b class=${i}>${o}</b>
      <span class="verbatim path">${v(r?`${n} → ${r}`:n)}</span>
      ${a?pt(a):t}`}renderBody(){let{diff:t}=this.file;return e`<div class="file-diff" tabindex="0">
      ${t?o(t):e`<p class="diff-aside">${T(`It is not text, so the change is not shown.`)}</p>`}
    </div>`}};h([b({attribute:!1})],sy.prototype,`file`,void 0),sy=h([S(`ap-rewind-file`)],sy);var cy=i`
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
`,ly=5,uy=(t,n)=>e`<div class="risk">
    ${s(`warning`)}
    <div>
      <p>${t}</p>
      <ul class="plain-list">
        ${n.map(t=>e`<li><code>${v(t)}</code></li>`)}
      </ul>
    </div>
  </div>`;function dy(n){if(fs(n).length===0)return t;let{errors:r,inUse:i,unsaved:a,unchecked:o,playing:s}=n,c=r.length-ly,l=[...r.slice(0,ly).map(({file:e,line:t,message:n})=>`${e}:${t} ${n}`),...c>0?[T(E`And ${c} more.`)]:[]];return e`<div class="risks" role="alert">
    ${s?uy(T(`Objects and assets cannot be taken back in Play mode. Stop it first.`),[]):t}
    ${r.length?uy(T(`The project would no longer compile:`),l):t}
    ${i.map(({path:e,by:t})=>uy(T(E`${e} would be deleted, though these use it:`),t))}
    ${a.length?uy(T(`These files are open or have unsaved changes in Unity, which would be lost:`),a):t}
    ${o===null?t:uy(T(`It could not be checked whether this breaks anything.`),[o])}
  </div>`}var fy=200,Q=()=>T(`Remove`),py=()=>T(`Bring back`),my={set:()=>``,create:Q,instantiate:Q,duplicate:Q,addComponent:Q,newAsset:Q,createTag:Q,createLayer:Q,delete:py,removeComponent:py,trash:py,rename:()=>T(`Rename`),reparent:()=>T(`Move back`),move:()=>T(`Move back`),revertPrefab:()=>T(`Bring back its overrides`),applyPrefab:()=>T(`Take its overrides back out of the prefab`),restructure:()=>T(`Restore from a saved copy`)},hy={done:()=>``,needless:()=>``,partly:()=>T(`Some of its values or references cannot come back.`),changed:()=>T(`Left alone: it has been changed since.`),inUse:e=>T(E`Left alone: ${e} uses it.`),notOpen:()=>T(`Left alone: its scene is not open.`),open:()=>T(`Left alone: it is open in Unity.`),playing:()=>``,noCopy:()=>T(`Left alone: there is no earlier copy.`),failed:e=>T(E`Left alone: ${e}`)};function gy({action:n,oldValue:r,newValue:i}){return[`set`,`createTag`,`createLayer`,`rename`,`reparent`,`move`].includes(n)?e`<span>
    ${i===null?t:e`<code class="old verbatim">${_r(i)}</code>`}
    ${r===null?t:e`→ <code class="new verbatim">${_r(r)}</code>`}
  </span>`:t}function _y(n,r){let{action:i,object:a,property:o,oldValue:c,state:l,detail:u}=n,d=i===`set`&&c===null?Q:my[i],f=hy[l](u),p=i!==`delete`&&i!==`trash`,m=e`<p class="change-object">${s(`object`)}${xr(a,p)}</p>`;return e`<li class=${oy(n)?`left`:``}>
    ${a===r?.object?t:m}
    <div class="change">
      <div class="change-words">
        ${d()?e`<b class=${d===Q?`destroys`:``}>${d()}</b>`:t}
        ${o?e`<span>${v(dr(o))}</span>`:t}
        ${gy(n)} ${f?e`<span class="change-note">${f}</span>`:t}
      </div>
    </div>
  </li>`}function vy(n){if(n.some(({state:e})=>e===`playing`))return e`<p>${T(`They stay as they are.`)}</p>`;let r=n.length-fy,i=(r>0?n.toSorted((e,t)=>Number(oy(t))-Number(oy(e))):n).slice(0,fy);return e`<ul class="plain-list changes">
      ${i.map((e,t)=>_y(e,i[t-1]))}
    </ul>
    ${r>0?e`<p class="muted">${T(E`And ${r} more.`)}</p>`:t}`}var yy={both:()=>T(`Files and conversation`),conversation:()=>T(`Conversation only`),files:()=>T(`Files only`)},by={shell:()=>T(`Shell command`),code:()=>T(`C# code`),package:()=>T(`Package`),notSaved:()=>T(`No earlier copy`),placeTaken:()=>T(`Another file has taken its place`)},xy=({files:e,steps:t,discarded:n})=>e.length+(t?.length??1)+n.length;function Sy(e){let t=xy(e)>0;return e.canRewindConversation?t?[`both`,`conversation`,`files`]:[`conversation`]:t?[`files`]:[]}var Cy=class extends _{constructor(...e){super(...e),this.chosen=null,this.overwrite=[],this.preview=new g(this),this.risks=new g(this),this.isUpdate=!1,this.clicks=new Sn(this),this.wasBusy=!1,this.wasPlaying=!1}static{this.styles=[y,me,_o,pe,oe,cy]}willUpdate(e){let{link:t,facts:n}=this.panel.view.summary.get()?.editor??{},r=this.panel.view.busy.get()||t!==`connected`||n?.switching===!0,i=n?.playing===!0;(e.has(`message`)||!r&&(this.wasBusy||i!==this.wasPlaying))&&this.load(),[this.wasBusy,this.wasPlaying]=[r,i],this.clicks.showing(this.message.id,this.preview.loading,this.risks.loading)}render(){let{value:n,error:r,loading:i}=this.preview,{text:a,attachments:o}=this.message;return e`<h2>${T(`Rewind to before this message`)}</h2>
      <p class="message verbatim">${a.slice(0,600)||o?.[0]?.label}</p>
      ${r===null?t:ce(T(`The rewind could not be previewed.`),r,()=>this.load())}
      ${i&&!this.isUpdate?vt():n&&this.form(n)}`}form(t){let n=Sy(t),r=n.find(e=>e===this.chosen)??n[0],i=t=>e`<label class="option">
        <input
          type="radio"
          name="scope"
          .checked=${t===r}
          ?disabled=${!n.includes(t)}
          @change=${()=>this.chosen=t}
        />
        ${yy[t]()}
      </label>`,a=r===`both`||r===`files`;return e`<div role="radiogroup" aria-label=${T(`What to rewind`)}>
        ${Object.keys(yy).map(i)}
      </div>
      <h3>${T(`Conversation`)}</h3>
      <p>${wy(t,r)}</p>
      <h3>${T(`Files`)}</h3>
      ${a?this.changes(t):e`<p>${xy(t)?T(`They stay as they are.`):T(`There are no file changes to take back.`)}</p>`}
      ${Ey(t)} ${this.decision(t,r)}`}changes({files:n,steps:r,discarded:i}){let a=this.risks.value?.values,o=(t,n)=>e`<h3>${t}</h3>
        ${n}`,s=e`<ul class="not-undone">
      ${i.map(t=>e`<li><code>${v(t)}</code></li>`)}
    </ul>`;return e`${n.length?n.map(e=>this.file(e)):e`<p>${T(`There are no file changes to take back.`)}</p>`}
    ${a?e`<ap-lost-values .panel=${this.panel} .report=${a}></ap-lost-values>`:t}
    ${r?.length===0?t:o(T(`Objects and assets`),r?vy(r):e`<p>${T(`Unity does not answer, so these cannot be shown. They are taken back once it does.`)}</p>`)}
    ${i.length?o(T(`Unapplied script changes that are discarded`),s):t}`}file(n){let{path:r,editedSince:i,merged:a}=n,o=e`<label class="option ${a?`merged`:``}">
      <input type="checkbox" .checked=${this.overwrite.includes(r)} @change=${({target:e})=>{let t=this.overwrite.filter(e=>e!==r);this.overwrite=e.checked?[...t,r]:t,this.ask(!0)}} />
      ${T(a?`Your own edits in it are kept. Discard them too`:`Edited since Claude wrote it. Discard those edits too`)}
      <span class="for-screen-readers">${C(r)}</span>
    </label>`;return e`<div class="file">
      <ap-rewind-file .file=${n}></ap-rewind-file>${i?o:t}
    </div>`}decision(n,r){let{active:i,busy:a}=this.panel.view,o=n.files.filter(({path:e,editedSince:t,merged:n})=>t&&!n&&!this.overwrite.includes(e)).length,s=o+(n.steps?.filter(oy).length??0),c=r===`both`||r===`files`,l=!r||r===`files`&&s===xy(n),u=c&&(this.risks.loading||this.preview.loading),d=c&&!u?this.risksSeen:null,f=[u?T(`Checking that nothing breaks…`):``,o&&r!==`conversation`?T(E`Edited files that are left alone: ${o}.`):``,a.get()?T(`The running turn is stopped first.`):``];return e`<div class="decision">
      ${d?dy(d):t} ${this.clicks.notice()}
      <div class="actions">
        <p class="hint" aria-live="polite">${f.join(` `)}</p>
        <div class="actions">
          <button @click=${()=>this.dispatchEvent(new w)}>${T(`Cancel`)}</button>
          <button
            class="primary"
            ?disabled=${l||u||!i.get()}
            @click=${this.clicks.listener(()=>this.rewind(r))}
          >
            ${d&&fs(d).length>0?T(`Rewind anyway`):T(`Rewind`)}
          </button>
        </div>
      </div>
    </div>`}get risksSeen(){let{value:e,error:t}=this.risks;return e??{errors:[],inUse:[],unsaved:[],unchecked:t}}rewind(e){let{panel:t,message:n}=this,r=e!==`conversation`,i=e!==`files`;i&&t.rewound.expect(n),t.act({type:`rewind`,message:n.id,files:r,conversation:i,overwrite:r?this.overwrite:[],accepted:r?fs(this.risksSeen):[]}),this.dispatchEvent(new w),this.dispatchEvent(new d)}load(){this.overwrite=[],this.ask(!1)}ask(e){let t={message:this.message.id,overwrite:this.overwrite};this.isUpdate=e,this.preview.follow(this.panel.worker.query(`previewRewind`,t)),this.risks.follow(this.panel.worker.query(`checkRewind`,t))}};h([b({attribute:!1})],Cy.prototype,`message`,void 0),h([x()],Cy.prototype,`chosen`,void 0),h([x()],Cy.prototype,`overwrite`,void 0),Cy=h([S(`ap-rewind-page`)],Cy);function wy({canRewindConversation:e,messages:t},n){return T(e?n===`files`?`It stays as it is.`:t===1?`This message and all after it are removed. It returns to the message field.`:E`${t} of your messages and their answers are removed. This one returns to the message field.`:`It cannot be rewound this far: Claude no longer has this message, as after /compact or /clear.`)}function Ty({kind:t,detail:n,call:r}){let i=by[t]?.();if(i)return e`<span class="muted">${i}:</span>
      <code>${v(ve(n))}</code>`;let a=u({name:n,...r});return e`${v(a.action)} <span class="muted">${v(a.detail)}</span>`}function Ey({notUndone:n}){return n.length?e`<h3>${T(`What a rewind cannot undo`)}</h3>
    <ul class="not-undone">
      ${n.map(t=>e`<li>${Ty(t)}</li>`)}
    </ul>`:t}var e2=class extends _{constructor(...e){super(...e),this.receipt=``,this.path=``,this.overwrite=[],this.preview=new g(this),this.clicks=new Sn(this),this.askedWhen=``,this.ask=()=>{let{receipt:e,path:t,overwrite:n}=this;this.preview.follow(this.panel.worker.query(`previewTakeBack`,{receipt:e,path:t,overwrite:n}))}}static{this.styles=[y,me,pe,cy,i`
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
    `]}willUpdate(){let{busy:e,summary:t}=this.panel.view,n=[e.get(),t.get()?.editor.link].join();n!==this.askedWhen&&this.ask(),this.askedWhen=n,this.clicks.showing(this.preview.loading)}updated(){this.preview.value!==this.shown&&this.scrollIntoView({block:`nearest`}),this.shown=this.preview.value}render(){let{value:n,error:r,loading:i}=this.preview,{active:a,busy:o}=this.panel.view,s=n?.file,c=s?.editedSince&&!s.merged&&this.overwrite.length===0,l=n&&!i?fs(n.risks):[],u=i?T(`Checking that nothing breaks…`):n&&t2(n,this.overwrite.length>0);return e`${r===null?t:ce(T(`The rewind could not be previewed.`),r,this.ask)}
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
    ${this.preview.loading?t:dy(r)}`}takeBack(e){let{receipt:t,path:n,overwrite:r}=this;this.panel.act({type:`takeBack`,receipt:t,path:n,overwrite:r,accepted:e}),this.dispatchEvent(new w),this.dispatchEvent(new d)}};h([b({attribute:!1})],e2.prototype,`receipt`,void 0),h([b({attribute:!1})],e2.prototype,`path`,void 0),e2=h([S(`ap-take-back`)],e2);function t2({file:e,obstacle:t},n){return t===`placeTaken`?T(`Another file has taken its place`):t?T(`No earlier copy`):e?e.merged?T(`It has been edited since. This turn’s lines go, and the later edits are kept.`):e.editedSince&&!n?T(`It has been edited since, and those edits cannot be kept if this is taken back.`):e.action===`delete`?T(`The file is deleted, and Claude is told.`):T(`It goes back to how it was before this turn, and Claude is told.`):T(`It no longer has this turn’s change.`)}var n2=class extends _{constructor(...e){super(...e),this.receipt=``,this.chosen=null,this.files=new g(this),this.loadedFor=``,this.load=()=>void this.files.follow(this.panel.worker.query(`turnDiff`,{receipt:this.receipt}))}static{this.styles=[y,_o,pe,i`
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
      ${n===null?t?[t.map((e,t)=>this.file(e,t)),this.others(t)]:vt():ce(T(`This change could not be read.`),n,this.load)}`}file(n,r){let{path:i,diff:a,change:s}=n,c=this.chosen===i,l=e`<p class="diff-aside">
      ${T(`It is not text, or no copy of it is kept.`)}
    </p>`,u=s===`moved`&&a?.hunks.length===0;return e`<div class="file">
      <div class="diff-head">
        ${sn(n)} ${a?pt(a):t}
        <button
          class="small"
          aria-label=${T(E`Take back… ${C(i)}`)}
          aria-expanded=${c}
          ?disabled=${!this.panel.view.active.get()}
          @click=${()=>this.chosen=c?null:i}
        >
          ${T(`Take back…`)}
        </button>
      </div>
      ${c?e`<ap-take-back .panel=${this.panel} .receipt=${this.receipt} .path=${i} @close=${this.cancel}></ap-take-back>`:t}
      ${u?cn(s):a?o(a,r):l}
    </div>`}others(n){let r=new Set(n.flatMap(({path:e,from:t})=>[e,t])),i=this.listed.filter(e=>!r.has(e));return i.length===0?t:e`<h3>${T(`Files with no diff`)}</h3>
      <p class="hint">${T(`Unity wrote these, or they have been rewound or removed again.`)}</p>
      <ul class="plain-list">
        ${i.map(t=>e`<li>${dt(t)}</li>`)}
      </ul>`}cancel(){this.renderRoot.querySelector(`[aria-expanded=true]`)?.focus(),this.chosen=null}};h([b({attribute:!1})],n2.prototype,`receipt`,void 0),h([x()],n2.prototype,`chosen`,void 0),n2=h([S(`ap-turn-diff`)],n2);var r2=i`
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
`,i2={open:null,refused:()=>T(`You refused this`),stopped:()=>T(`Left by a stopped turn`),waitsForPlay:()=>T(`Applies when Play ends`)},a2=class extends xt{constructor(...e){super(...e),this.diff=new g(this),this.loadedHash=null,this.load=()=>{this.loadedHash=this.file.sha256,this.diff.follow(this.panel.worker.query(`unappliedDiff`,{path:this.file.path}))}}willUpdate(e){super.willUpdate(e),this.open&&this.loadedHash!==this.file.sha256&&this.load()}renderSummary(){let{lines:n,state:r}=this.file,i=i2[r];return e`${sn(this.file)}
    ${i?e`<span class="state">${i()}</span>`:t}
    ${n?e`<span class="added-count">+${n.added}</span> <span class="removed-count">−${n.removed}</span>`:t}`}renderBody(){let{value:t,error:n}=this.diff;return n===null?t===void 0?vt():e`<div class="file-diff" tabindex="0">
      ${t?o(t):cn(this.file.change)}
    </div>`:ce(T(`This change could not be read.`),n,this.load)}};h([b({attribute:!1})],a2.prototype,`panel`,void 0),h([b({attribute:!1})],a2.prototype,`file`,void 0),a2=h([S(`ap-unapplied-file`)],a2);var o2=({path:e,sha256:t,state:n})=>`${n} ${t} ${e}`,s2=({state:e})=>[`refused`,`stopped`].includes(e),c2=class extends _{constructor(...e){super(...e),this.open=!1,this.ticks={},this.discarding=null,this.clicks=new Sn(this)}static{this.styles=[y,me,pe,r2]}get unapplied(){return this.panel.view.summary.get()?.unapplied??null}get chosen(){let e=this.unapplied?.files??[],t=e.every(s2);return e.filter(e=>this.ticks[o2(e)]??(t||!s2(e)))}get choice(){return this.chosen.map(o2).join(`
`)}willUpdate(){let{choice:e}=this;this.discarding!==e&&(this.discarding=null),this.clicks.showing(e,this.unapplied?.busy??null,this.open,this.discarding)}render(){let{unapplied:n,chosen:r}=this;if(!n)return t;let{files:i,busy:a}=n,o=i.length;return e`<section aria-labelledby="title">
      <div class="head actions">
        <button
          class="flat toggle"
          aria-expanded=${this.open}
          @click=${()=>this.open=!this.open}
        >
          ${s(`chevron`)}${s(`script`)}
          <b id="title">
            ${T(o===1?`1 script change not applied`:E`${o} script changes not applied`)}
          </b>
        </button>
        ${a?t:this.buttons(r,o)}
      </div>
      ${this.clicks.notice()} ${this.hint(n)}
      ${this.open?e`<ul class="plain-list">
              ${we(i,({path:e})=>e,e=>this.line(e,r.includes(e),a!==null))}
            </ul>`:t}
    </section>`}hint({files:n,busy:r}){let i=t=>e`<p class="hint muted" role="status">${t}</p>`;if(r===`checking`)return i(T(`Checking that they compile…`));if(this.discarding!==null)return i(T(`Discarded changes cannot be brought back.`));if(this.open||r)return t;if(n.every(({state:e})=>e===`waitsForPlay`))return i(T(`They are applied when Play mode ends.`));let a=n.filter(s2).length;return a>0?i(T(E`Refused or stopped by you: ${a}`)):t}buttons(t,n){let r=t.length,i=r===0||!this.panel.view.active.get(),a=(t,n,r=!1,a=i)=>e`<button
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
          @change=${()=>this.ticks={...this.ticks,[o2(t)]:!n}}
        />
      </label>
      <ap-unapplied-file .panel=${this.panel} .file=${t}></ap-unapplied-file>
    </li>`}};h([x()],c2.prototype,`open`,void 0),h([x()],c2.prototype,`ticks`,void 0),h([x()],c2.prototype,`discarding`,void 0),c2=h([S(`ap-unapplied-bar`)],c2);var l2={pending:[`pending`,()=>T(`To do`)],in_progress:[`running`,()=>T(`In progress`)],completed:[`done`,()=>T(`Done`)]},u2=class extends _{static{this.styles=[y,me,i`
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
        ${s(`chevron`)}${s(`plan`)}<b>${T(E`Tasks ${r}/${n.length}`)}</b>
        <span class="ellipsis muted">${i?.subject}</span>
      </summary>
      <ul class="plain-list" tabindex="0" aria-label=${T(`Tasks`)}>
        ${n.map(d2)}
      </ul>
    </details>`}};u2=h([S(`ap-task-list`)],u2);function d2({subject:t,status:n}){let[r,i]=l2[n];return e`<li class=${n}>
    ${s(r)}<span class="for-screen-readers">${i()}:</span> ${t}
  </li>`}var f2=new Map([[`five_hour`,()=>T(`5-hour limit`)],[`seven_day`,()=>T(`Weekly limit`)],[`seven_day_opus`,()=>T(`Weekly limit for Opus`)],[`seven_day_sonnet`,()=>T(`Weekly limit for Sonnet`)],[`overage`,()=>T(`Extra usage`)]]),p2=new Map([[`connected`,[`good`,()=>T(`Connected`)]],[`failed`,[`bad`,()=>T(`Failed`)]],[`needs-auth`,[`attention`,()=>T(`Needs sign-in`)]],[`pending`,[``,()=>T(`Connecting…`)]],[`disabled`,[``,()=>T(`Off`)]]]),m2=(t,n,r=``)=>e`<p class="fact"><span>${t}</span> <b class=${r}>${n}</b></p>`,h2=t=>e`<p class="hint">${t}</p>`,g2=class extends _{static{this.styles=[y,_o,i`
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
    `]}render(){let t=this.panel.view.summary.get()?.session,n=h2(T(`This shows after Claude’s first answer.`));return e`<h2>${T(`Usage`)}</h2>
      <h3>${T(`Context`)}</h3>
      ${t?.context?_2(t.context):n}
      <h3>${T(`This conversation`)}</h3>
      ${t?.usage?v2(t.usage):n}
      <h3>${T(`Rate limits`)}</h3>
      ${t?.rateLimits.length?t.rateLimits.map(y2):h2(T(`None has been reported.`))}
      <h3>${T(`MCP servers`)}</h3>
      ${b2(t?.mcpServers??[])}`}};g2=h([S(`ap-usage-page`)],g2);function _2({tokens:e,limit:t}){let n=e/(t||1);return[m2(T(E`${c(e)} of ${c(t)} tokens`),ye(n)),Et(n,n>=ge),h2(T(`When it fills up, earlier messages are summarised. Send /compact to do that now.`))]}var v2=({inputTokens:e,outputTokens:t,costUsd:n})=>[m2(T(`Input tokens`),c(e)),m2(T(`Output tokens`),c(t)),m2(T(`Estimated cost`),`$${n.toFixed(n>0&&n<.01?4:2)}`),h2(T(`Claude Code’s estimate at API prices. A subscription is not billed by it.`))];function y2({kind:e,status:n,used:r,resetsAt:i}){let[a,o]={allowed:[``,r===null?T(`Within the limit`):``],warning:[`attention`,T(`Nearly reached`)],rejected:[`bad`,T(`Reached`)]}[n],s=[o,r===null?``:ye(r)].filter(Boolean).join(` · `);return[m2(f2.get(e)?.()??e,s,a),r===null?t:Et(r,n!==`allowed`),i===null?t:h2(T(E`Resets: ${ie(i)}`))]}function b2(e){if(!e.length)return h2(T(`None besides the panel’s own Unity tools.`));let n=e.some(({status:e})=>e===`failed`||e===`needs-auth`);return[e.map(({name:e,status:t})=>{let[n,r]=p2.get(t)??[``,()=>t];return m2(e,r(),n)}),n?h2(T(`To sign in or see why one failed, run claude in a terminal and enter /mcp.`)):t]}var x2=5,S2={good:`done`,bad:`failed`,unknown:`minus`},C2=class extends fe{constructor(...e){super(...e),this.whole=!1}expand(){this.whole=!0}render(){let{files:n,changes:r,newErrors:i,goneErrors:a,values:o,byCommands:c,takenBack:l=[]}=this.row,u=c?.files??[],d=e=>this.whole?e:e.slice(0,x2),f=[n,l,u,r,i,a].some(({length:e})=>e>x2),p=(t,n,r)=>e`<ul class="plain-list">
        ${d(t).map(t=>e`<li class="receipt-item">${s(n)}<span>${r(t)}</span></li>`)}
      </ul>`,m=({length:n},r,i,a)=>n?e`<p class="receipt-part">
              ${i} (${n}${n<gt[r]?``:`+`})
            </p>
            ${a}`:t,ee=this.proofs(),te=e`<button
      class="flat small"
      aria-expanded=${this.whole}
      @click=${()=>this.whole=!this.whole}
    >
      ${s(`chevron`)}${T(`Show all`)}
    </button>`;return e`<div
      class="receipt-box"
      role="group"
      tabindex="-1"
      aria-label=${T(`What this turn changed`)}
    >
      <p class="receipt-title">${s(`receipt`)}${T(`What this turn changed`)}</p>
      <ul class="plain-list verdicts">
        ${[...e4(this.row),...E2(ee)].map(([t,n])=>e`<li class=${t}>${s(S2[t])}${n}</li>`)}
      </ul>
      ${o?e`<ap-lost-values past .panel=${this.panel} .report=${o}></ap-lost-values>`:t}
      ${ee.map(t=>e`<ap-proof within .panel=${this.panel} .row=${t}></ap-proof>`)}
      ${m(n,`changes`,T(`Files`),[p(n,`asset`,dt),this.diffButton()])}
      ${m(l,`changes`,T(`Files that you took back`),p(l,`rewind`,dt))}
      ${m(u,`changes`,T(`Files that changed while commands ran`),p(u,`asset`,w2))}
      ${m(r,`changes`,T(`Changes to objects`),Sr(d(r),(e,t)=>this.revertControl(e,t),!0))}
      ${m(i,`errors`,T(`New errors`),p(i,`error`,he))}
      ${m(a,`errors`,T(`Errors that are gone`),p(a,`check`,he))}
      ${f?te:t}
      ${this.row.ranCommands?e`<p class="receipt-part">${T2(this.row)}</p>`:t}
    </div>`}diffButton(){return e`<button
      class="small open-diff"
      ?disabled=${!this.panel.view.active.get()}
      @click=${()=>this.dispatchEvent(new _e({name:`turnDiff`,receipt:this.row.id}))}
    >
      ${T(`Review changes`)}
    </button>`}proofs(){let{proofs:e=[]}=this.row;return(e.length?this.panel.view.rows.get().filter(({id:t})=>e.includes(t)):[]).map(e=>e.get()).filter(e=>e.kind===`proof`)}revertControl({state:n,detail:r,revert:i,object:a,property:o},s){if(i===null)return t;if(n===`reverted`)return e`<span class="revert-state">${T(`Reverted`)}</span>`;if(n===`reverting`)return e`<span class="revert-state">${T(`Reverting…`)}</span>`;let c=e=>{et(e)||(this.querySelector(`.receipt-box`)?.focus({preventScroll:!0}),this.panel.act({type:`revertChange`,receipt:this.row.id,change:s}))},l={applied:null,overwritten:T(E`It has been changed since, and is now ${hr(r)}`),changedSince:T(E`Not reverted, because it has been changed since. It is now ${hr(r)}`),failed:T(E`Could not revert: ${r}`)}[n];return e`<button
        class="small"
        aria-label=${T(E`Revert ${C(dr(o))} of ${C(a)}`)}
        ?disabled=${!this.panel.view.active.get()}
        @click=${c}
      >
        ${T(`Revert`)}
      </button>
      ${l?e`<p class="change-note">${l}</p>`:t}`}};h([b({attribute:!1})],C2.prototype,`panel`,void 0),h([b({attribute:!1})],C2.prototype,`row`,void 0),h([x()],C2.prototype,`whole`,void 0),C2=h([S(`ap-receipt`)],C2);var w2=({path:e,removed:t})=>t?T(E`${C(e)} (removed)`):dt(e);function T2({byCommands:e}){return e?e.complete?T(`Shell commands, menu items or C# code ran too. Changes outside the project’s files may be missing here.`):T(`Shell commands, menu items or C# code ran too. Some files that they changed may be missing here.`):T(`Shell commands, menu items or C# code ran too. What they changed is not listed.`)}function E2(e){let t=e.map(e=>is(e)[0]),[n,r]=[`good`,`bad`].map(e=>t.filter(t=>t===e).length);return n+r>0?[[r?`bad`:`good`,T(E`Playtests: ${n} passed, ${r} failed`)]]:e.some(({stale:e})=>e)?[[`unknown`,T(`Playtests: out of date`)]]:[]}function e4({compiled:e,played:t,stoodStill:n,tested:r}){return[...{notNeeded:[],notYet:[[`unknown`,T(`Not compiled yet`)]],succeeded:[[`good`,T(`Compiled`)]],failed:[[`bad`,T(`Compile failed`)]]}[e],t?[`good`,T(`Played`)]:[`unknown`,T(n?`Not played: the game stood still`:`Not played`)],r?[r.failed?`bad`:`good`,T(E`Tests: ${r.passed} passed, ${r.failed} failed`)]:[`unknown`,T(`Not tested`)]]}var t4=i`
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
`,n4=e=>e.map(({key:e})=>e),r4=class extends _{constructor(...e){super(...e),this.open=!0,this.ticks={},this.clicks=new Sn(this)}static{this.styles=[y,me,oe,r2,t4]}get tuned(){return this.panel.view.summary.get()?.tuned??null}get chosen(){return(this.tuned?.values??[]).filter(({key:e,changedSince:t,closedScene:n})=>n===null&&(this.ticks[e]??!t))}willUpdate(){this.clicks.showing(n4(this.tuned?.values??[]).join(),this.open)}render(){let{tuned:n}=this;if(!n)return t;let r=n.values.length;return e`<section aria-label=${T(`Values from Play mode`)}>
      ${r===0?t:e`<div class="head actions">
              <button
                class="flat toggle"
                aria-expanded=${this.open}
                @click=${()=>this.open=!this.open}
              >
                ${s(`chevron`)}
                <b>
                  ${T(r===1?`1 value was changed in Play`:E`${r} values were changed in Play`)}
                </b>
              </button>
              ${this.buttons(n)}
            </div>`}
      ${this.clicks.notice()} ${a4(n)} ${this.open&&r>0?this.list(n):t}
    </section>`}buttons({values:t,busy:n}){let{chosen:r}=this,i=n||!this.panel.view.active.get(),a=(e,t)=>this.clicks.listener(()=>void this.panel.act({type:`answerTuned`,keep:n4(e),discard:n4(t)})),o=t.filter(e=>e.closedScene===null&&!r.includes(e));return e`<div class="actions">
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
    </div>`}list({values:t,busy:n}){let r=new Set(n4(this.chosen));return Sr(t,t=>{let{key:i,object:a,property:o,closedScene:s}=t;return e`<label class="option">
          <input
            type="checkbox"
            aria-label="${a}: ${dr(o)}"
            .checked=${bn(r.has(i))}
            ?disabled=${n||s!==null}
            @change=${()=>this.ticks={...this.ticks,[i]:!r.has(i)}}
          />
        </label>
        ${i4(t)}`})}};h([x()],r4.prototype,`open`,void 0),h([x()],r4.prototype,`ticks`,void 0),r4=h([S(`ap-tuned-card`)],r4);function i4({closedScene:n,changedSince:r}){let i=t=>e`<span class="change-note">${t}</span>`;return n===null?r?i(T(`This has been edited since Play ended.`)):t:i(T(E`Open the scene ${n} to keep this.`))}var a4=({outcome:n,overflowed:r})=>[n&&(`error`in n?T(E`Unity could not keep them. ${n.error}`):`stale`in n?T(`Nothing was changed, since the list was out of date.`):n.kept===1?T(`The scene now has 1 value from Play. Undo takes it back.`):T(E`The scene now has ${n.kept} values from Play. One Undo takes them back.`)),r&&T(`More values were changed than can be listed. The rest are not kept.`)].map(n=>n?e`<p class="hint muted" role="status">${n}</p>`:t),o4={time:({turnMinutes:e})=>[T(`Paused at your time limit`),T(E`If you continue, Claude gets another ${e} min.`)],cost:({turnCostUsd:e})=>[T(`Paused at your cost limit`),T(E`If you continue, Claude may spend another ${`$${e}`}.`)],usageLimit:()=>[T(`Your plan’s usage limit is reached`),T(`Claude can go on once it resets.`)],rateLimit:()=>[T(`Too many requests just now`),T(`Wait a minute, and try again.`)],billing:()=>[T(`Your account has run out of credit`),T(`Add credit to it, and try again.`)],server:()=>[T(`Claude’s service is busy or down`),T(`This usually passes within minutes.`)],connection:()=>[T(`Claude could not be reached`),T(`Check the network, and try again.`)],other:()=>[T(`Claude could not answer`),T(`This is what it reported:`)]},s4=class extends xo{render(){let n=this.panel.view.summary.get();if(!n?.pause)return t;let{cause:r,resetsAt:i,goesOnThen:a}=n.pause,[o,s]=o4[r](n.settings),c=i===null?null:ie(i),l=T(a?E`Claude goes on just after ${c}, if Unity and this chat stay open.`:E`It resets at ${c}.`),u=c!==null&&!a;return f(`warning`,e`<p><b>${o}</b><br />${c===null?s:l}</p>
        ${m(n.reportedNotes.findLast(({detail:e})=>e)?.detail??``)}
        <div class="actions">
          ${u?this.button(`goOnAtReset`,T(E`Go on at ${c}`),{primary:!0}):t}
          ${this.button(`goOn`,T(r===`time`||r===`cost`?`Continue`:`Retry`),{primary:c===null})}
          ${this.button(`dismissPause`,T(a?`Cancel`:`Dismiss`))}
        </div>`)}};s4=h([S(`ap-pause-offer`)],s4);var c4=class extends xo{render(){let n=this.panel.view.summary.get();return e`<div aria-live="polite">
      ${n?.interruption?this.interruption(n.interruption):t}
      ${n?.pause?e`<ap-pause-offer .panel=${this.panel}></ap-pause-offer>`:t}
      ${n?.stalled?this.stall():t}
    </div>`}interruption({continuing:n}){let r=e`<p class="muted">${T(`It continues once Claude Code is ready.`)}</p>`;return f(`info`,e`<p>${T(`Claude can go on from where it was interrupted.`)}</p>
        ${n?r:t}
        <div class="actions">
          ${this.button(`continue`,T(`Continue`),{primary:!0,alreadyGiven:n})}
          ${this.button(`dismissInterruption`,T(`Dismiss`))}
        </div>`)}stall(){return f(`warning`,e`<p>
          <b>${T(`No output for ten minutes`)}</b><br />
          ${T(`Claude Code may be stuck, or busy with something long.`)}
        </p>
        <div class="actions">
          ${this.button(`stop`,T(`End the turn`))}
          ${this.button(`keepWaiting`,T(`Keep waiting`))}
        </div>`)}};c4=h([S(`ap-turn-offers`)],c4);var $=(t,n)=>e`<div class="setting">
    <span class="label">${t}</span>
    <div>${n}</div>
  </div>`;function l4(n,{key:r,label:i,hint:a},o,s=t){return e`<div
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
  </div>`}function u4(n,{key:r,label:i,hint:a},o=t){return e`<label class="option">
      <input type="checkbox" name=${r} aria-describedby="${r}-hint" @change=${({target:e})=>n({[r]:e.checked})} />
      ${i}
    </label>
    <p id="${r}-hint" class="hint meaning">${o}${a}</p>`}var d4=(e,t)=>u4(e,t,s(`warning`));function f4(n,{key:r,label:i,hint:a},o,s=t){return e`<div class="setting">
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
  </div>`}function p4(n,r){return r===null?t:f(`error`,e`<p>${n}</p>
      ${m(r)}`)}function m4({allowRules:n,rulesError:r},i){let a=e`<p class="hint">
    ${T(`Removing a rule that lasts until Claude Code restarts ends all such rules, once no turn is running.`)}
  </p>`,o=T(n?`None. “Always allow” on a card adds one.`:`Loading…`),s=r===null?e`<p class="value">${o}</p>`:t;return $(T(`Always-allow rules`),e`<div role="alert">
        ${p4(T(`The rules could not be read or changed.`),r)}
      </div>
      ${n?.length?function(t,n){return e`<ul class="rules">
    ${we(t,({rule:e,scope:t,file:n})=>JSON.stringify([e,t,n]),(e,t)=>h4(e,`rule-source-${t}`,n))}
  </ul>`}(n,i):s}
      ${n?.some(({scope:e})=>e===`session`)?a:t}`)}function h4(n,r,i){let{rule:a,scope:o,file:s,removable:c}=n,l=e`<button
    aria-label=${T(E`Remove ${function(e){let{action:t,limit:n}=xi(e);return C(n?`${t}: ${n}`:t)}(a)}`)}
    aria-describedby=${r}
    @click=${e=>et(e)||i(n)}
  >
    ${T(`Remove`)}
  </button>`;return e`<li class="inset">
    <div>
      <p>${Si(a)}</p>
      <p id=${r} class="hint">
        ${Se[o]()}${s===null?t:e` · ${v(s)}`}
      </p>
      ${c?t:e`<p class="hint">${T(`It cannot be removed here.`)}</p>`}
    </div>
    ${c?l:t}
  </li>`}var g4={ask:()=>[T(`None: always ask`),T(`Everything that Claude Code asks about gets a card.`)],readOnly:()=>[T(`Unity tools that only read`),T(`Claude may look at the editor and its logs without asking.`)],undoable:()=>[T(`Unity tools that can be undone`),T(`Also changes that Unity’s Undo takes back.`)],play:()=>[T(`Also playing and testing`),T(`Also Play mode, playtests, profiles and tests. New code still gets a card.`)],unity:()=>[T(`Every Unity tool`),T(`Also what cannot be undone, such as applying script changes and compiling.`)],all:()=>[T(`Every tool`),T(`Also file edits and shell commands. Questions, plans, safety checks and your “ask” rules still get a card.`)]},_4=e=>e===`unity`||e===`all`,v4=(e,t)=>l4(e,{key:`autoApprove`,label:T(`Approve automatically`),hint:T(`Takes effect from the next tool call.`)},Object.keys(g4).map(e=>[e,...g4[e]()]),t);function y4(n,r,i){let[a]=g4[n](),o=e`<div role="alert">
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
    ${f(`warning`,o)}
  </div>`}var b4=e=>$(T(`Scripts`),u4(e,{key:`scriptGate`,label:T(`Script gate`),hint:T(`Claude’s scripts are compiled before Unity sees them, and reach the project only if they pass. The setting holds at once; Claude Code restarts when idle to learn of it.`)}));function x4(n,r){return n===null?t:$(T(`Permission mode`),e`<p class="value" aria-live="polite">${ne(n)}</p>
      ${n==="default"?t:e`<button @click=${r}>${T(`Reset to default`)}</button>`}`)}function S4(t,n,r,i){return e`<label class="limit">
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
  </label>`}var C4=(t,{turnMinutes:n,turnCostUsd:r})=>[$(T(`Pause a turn after`),e`${S4(t,`turnMinutes`,T(`minutes`),n)}
      ${S4(t,`turnCostUsd`,T(`US dollars`),r)}
      <p id="limits-hint" class="hint">
        ${T(`Claude stops before its next step, and asks whether to go on. The cost is Claude Code’s estimate.`)}
      </p>`),$(T(`When you are away`),e`${u4(t,{key:`alertSound`,label:T(`Play a sound`),hint:T(`When Claude waits for you or ends a long turn, and Unity is not in front.`)})}
      ${u4(t,{key:`alertNotification`,label:T(`Show a notification`),hint:T(`At the same times. It names only the project.`)})} <ap-alert-trial></ap-alert-trial>`)],w4=class extends fe{constructor(...e){super(...e),this.trial=new g(this)}render(){let{error:n,loading:r}=this.trial;return e`<button ?disabled=${r} @click=${()=>{let e=te(this);e&&this.trial.follow(tt(e,`done`))}}>${T(`Try them`)}</button>
      <div role="alert">
        ${n===null?t:p4(T(`The alert could not be given.`),n)}
      </div>`}};w4=h([S(`ap-alert-trial`)],w4);var T4=class extends fe{constructor(...e){super(...e),this.report=new g(this)}render(){let{value:n,error:r,loading:i}=this.report,a=i?void 0:n;return e`<div class="actions">
        <button @click=${this.create}>${T(`Create a report`)}</button>
        ${a?e`<ap-copy-button .text=${a} .label=${T(`Copy the report`)}></ap-copy-button>`:t}
      </div>
      <p class="hint">
        ${T(`To paste into a bug report. It holds no secrets, messages or user name.`)}
      </p>
      <div aria-live="polite">
        ${i?vt():p4(T(`The report could not be created.`),r)}
      </div>
      ${a?e`<pre class="verbatim inset report" tabindex="0">${a}</pre>`:t}`}create(){let e=te(this)?.worker.query(`diagnostics`,{});e&&this.report.follow(e)}};T4=h([S(`ap-diagnostics-report`)],T4);var E4=(e,t,{platform:n})=>[l4(e,{key:`language`,label:T(`Language`),hint:T(`Takes effect at once.`)},[[`auto`,T(`Automatic`)],[`en`,`English`],[`ja`,`日本語`]]),e3(e,t.fontSize),l4(e,{key:`sendKey`,label:T(`Key that sends`),hint:T(`Takes effect at once.`)},[[`enter`,`Enter`],[`ctrlEnter`,n===`macos`?`Cmd+Enter`:`Ctrl+Enter`]])];function e3(t,n){let r=(r,i,a)=>{let o=n+r,c=o>=bt.smallest&&o<=bt.largest;return e`<button
      aria-label=${a}
      aria-disabled=${!c}
      @click=${()=>c&&t({fontSize:o})}
    >
      ${s(i)}
    </button>`};return $(T(`Font size`),e`<div class="actions">
        ${r(-1,`minus`,T(`Smaller text`))}
        <span aria-live="polite">${n} px</span> ${r(1,`plus`,T(`Larger text`))}
      </div>
      <p class="hint">${T(`Of the chat’s text. Takes effect at once.`)}</p>`)}function t3(t,n){return e`<div class="setting">
    <label for="instructions" class="label">${T(`Standing instructions`)}</label>
    <div>
      <textarea
        id="instructions"
        rows="4"
        maxlength=${ot}
        spellcheck="false"
        aria-describedby="instructions-hint"
        placeholder=${T(`For example: we use URP and the new Input System.`)}
        .value=${n}
        @change=${({target:e})=>t({instructions:e.value.toWellFormed()})}
      ></textarea>
      <p id="instructions-hint" class="hint">
        ${T(E`Given to Claude in every chat of this project, up to ${c(ot)} characters.`)}
        ${T(`Takes effect the next time Claude Code starts.`)}
      </p>
    </div>
  </div>`}var n3=(n,{settings:r,cli:i})=>[f4(n,{key:`cliPath`,label:T(`Claude Code path`),hint:T(`Takes effect the next time Claude Code starts.`)},r.cliPath,i?e`<p class="hint">${T(E`In use: version ${i.version}, ${i.path}`)}</p>`:t),f4(n,{key:`browserPath`,label:T(`Browser path`),hint:T(`The Edge, Chrome or Chromium that draws the Unity window. Takes effect the next time it starts.`)},r.browserPath)],r3={untouched:()=>T(`A running turn is not affected by entering Play mode.`),keptThroughReload:()=>T(`A running turn carries on through that reload.`),interrupted:()=>T(`A running turn is interrupted by that reload, because Claude Code is set to restart.`)};function i3({control:e,options:t,reloadsDomain:n,reloadsScene:r}){if(e===`dropdown`)return[[`When entering Play Mode`,n?r?`Reload Domain and Scene`:`Reload Domain only`:r?`Reload Scene only`:`Do not reload Domain or Scene`]];let i=e=>T(e?`On`:`Off`),a=[`Enter Play Mode Options`,i(t.enabled)];return t.enabled?[a,[`Reload Domain`,i(n)],[`Reload Scene`,i(r)]]:[a]}var a3=t=>e`<dl class="unity-controls inset">
      ${i3(t).map(([t,n])=>e`<div>
            <dt lang="en">${t}</dt>
            <dd>${n}</dd>
          </div>`)}
    </dl>
    <p>
      ${t.reloadsDomain?T(`Entering Play mode reloads the domain.`):T(`Entering Play mode does not reload the domain.`)}
      ${r3[t.turn]()}
    </p>`;function o3(t,n){let r=e`<p>${T(`This project’s options show here once Unity is connected.`)}</p>`;return $(T(`Play mode`),e`<div class="play-mode" aria-live="polite">${t?a3(t):r}</div>
      <p class="hint">
        ${T(`Leaving Play mode normally does not reload the domain. Recompiling scripts always does, whatever these options say. The panel never changes them.`)}
      </p>
      <button class="link" ?disabled=${!t} @click=${n}>
        ${T(`Open Project Settings > Editor`)}
      </button>`)}var s3=t=>[l4(t,{key:`onReload`,label:T(`When Unity reloads`),hint:T(`Takes effect from the next domain reload.`)},[[`keep`,T(`Keep Claude Code running`),T(`The turn carries on, and permission requests stay open. Unity tools wait until Unity is back.`)],[`restart`,T(`Restart Claude Code`),T(`The conversation is resumed, but a running turn is interrupted and its permission requests are dropped.`)]]),$(T(`Auto-continue`),e`${d4(t,{key:`autoContinueAfterCompile`,label:T(`After a compile`),hint:T(`Sends the compile result if a turn applied script changes and ended before it was known. Claude may then change more files and use more tokens while you are away.`)})}
      ${d4(t,{key:`autoContinueInterruptedTurn`,label:T(`After an interruption`),hint:T(`Continues an interrupted turn without asking you. Claude may repeat a step that had already taken effect, or cause the same interruption again.`)})}
      <p class="hint">
        ${T(`Neither has a limit on how often it chains. The compile chain ends when a turn applies no script change. Both end when Claude Code is suspended or you press Stop.`)}
      </p>`)],c3=i`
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
`,l3=e=>$(T(`When Play ends`),u4(e,{key:`offerPlayValues`,label:T(`Offer to keep changed values`),hint:T(`Lists what you or Claude changed while the game ran. Nothing is kept unasked.`)})),u3=class extends _{constructor(...e){super(...e),this.opened={},this.unsaved={},this.unconfirmed=null,this.clicks=new Sn(this),this.rulesAskedFor=!1}static{this.styles=[y,c3]}willUpdate(){this.clicks.showing(this.unconfirmed)}render(){let t=this.panel.view.summary.get(),n=T(`These can be changed once the panel is connected.`);return e`<h2>${T(`Settings`)}</h2>
      ${t?this.form(t):f(`info`,n)}`}updated(e){let t=this.panel.view.active.get();t&&!this.rulesAskedFor&&this.panel.act({type:`listRules`}),this.rulesAskedFor=t,e.has(`opened`)&&this.opened.field&&this.renderRoot.querySelector(`#${this.opened.field}`)?.focus(),e.has(`unconfirmed`)&&this.renderRoot.querySelector(`.level-confirmation`)?.scrollIntoView({block:`nearest`});let n={...this.panel.view.summary.get()?.settings,...this.unsaved};for(let e of this.renderRoot.querySelectorAll(`.option input`))e.checked=n[e.name]===(e.type!==`radio`||e.value)}form(n){let r=e=>void this.save(e),i=()=>void this.panel.act({type:`openPlayModeSettings`}),a=n.host.settingsFile,o=T(E`Some or all of the panel’s settings file could not be used, so cautious values apply in its place. The file is kept: ${a}`);return e`<div role="alert">${p4(o,n.settingsError)}</div>
      <fieldset ?disabled=${!this.panel.view.active.get()}>
        ${E4(r,{...n.settings,...this.unsaved},n.host)}
        ${this.permissions(r,n)} ${t3(r,n.settings.instructions)}
        ${C4(r,n.settings)} ${l3(r)} ${s3(r)}
        ${o3(n.playMode,i)} ${n3(r,n)}
        ${this.projectCommands(n.projectCommands)}
      </fieldset>
      ${$(T(`Diagnostics`),e`<ap-diagnostics-report></ap-diagnostics-report>`)}
      ${this.panel.surface===`window`?this.openInBrowser():t}`}permissions(e,n){let{unconfirmed:r,panel:i}=this;return[v4(t=>{this.unconfirmed=_4(t.autoApprove)?t.autoApprove:null,this.unconfirmed||e(t),this.requestUpdate()},r?(t=>y4(t,this.clicks,r=>{this.unconfirmed=null,r&&e({autoApprove:t});let i=r?t:n.settings.autoApprove;this.renderRoot.querySelector(`[value=${i}]`)?.focus()}))(r):t),x4(n.permissionMode,()=>void i.act({type:`setMode`,mode:`default`})),m4(n,({rule:e,file:t})=>void i.act({type:`removeRule`,rule:e,file:t})),b4(e)]}projectCommands(n){return n===null?t:$(T(`Project commands`),e`<p>
          ${T(n===`loaded`?`This project’s commands and permissions are loaded.`:`This project’s commands and permissions are skipped. Its rules that deny or ask still hold.`)}
        </p>
        <button @click=${()=>{this.panel.act({type:`reviewTrust`}),this.dispatchEvent(new w)}}>${T(`Review them`)}</button>`)}openInBrowser(){return $(T(`Browser tab`),e`<button @click=${()=>this.panel.worker.ask(`openTab`)}>
          ${s(`external`)}${T(`Open in browser`)}
        </button>
        <p class="hint">${T(`For a screen reader or a second monitor.`)}</p>`)}async save(e){this.panel.saveError.set(null);let t=this.unsaved={...this.unsaved,...e};try{await this.panel.worker.changeSettings(e)}catch(e){this.panel.saveError.set(Te(e))}this.unsaved===t&&(this.unsaved={})}};h([b({attribute:!1})],u3.prototype,`opened`,void 0),h([x()],u3.prototype,`unsaved`,void 0),h([x()],u3.prototype,`unconfirmed`,void 0),u3=h([S(`ap-settings-page`)],u3);