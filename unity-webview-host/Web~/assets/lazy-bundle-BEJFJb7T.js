import{n as e,r as t}from"./lit-localize-C2CFDusx.js";import{a as n,n as r,u as i}from"./lit-iv3z9mOn.js";import{$ as a,B as o,Ct as s,Et as c,I as l,J as u,K as d,L as f,N as p,R as ee,St as te,Tt as m,V as ne,W as re,_ as ie,_t as h,at as g,b as ae,bt as _,c as oe,ct as se,d as ce,dt as v,f as y,ft as b,g as le,gt as ue,h as x,l as de,lt as S,m as C,mt as w,ot as et,p as T,pt as E,q as tt,st as nt,t as rt,tt as it,u as D,ut as O,wt as k,yt as at,z as A}from"./preferences-DIUPFeb7.js";var ot=`https://code.claude.com/docs/en/setup`,st={hook:()=>e(`Hook`),mcp:()=>e(`MCP server`),setting:()=>e(`Setting`),skill:()=>e(`Skill`),unreadable:()=>e(`Could not be checked`)};function ct(n,i){switch(n.kind){case`cliMissing`:return{title:e(`Claude Code was not found`),body:[n.setting?lt(n.setting):r,F(i),ut(n.searched)]};case`cliTooOld`:return{title:e(`Claude Code is too old`),body:[j(e(t`Version ${n.version} is installed, and the panel needs ${n.minimum} or later. Run this in a terminal:`)),M(i),P(n.command),N(n.path)]};case`cliBroken`:return{title:e(`Claude Code does not start`),body:[O(n.detail),N(n.path),j(e(`Installing it again usually mends this.`)),F(i)]};case`suspended`:return{title:e(`Claude Code keeps quitting`),body:[j(e(`It quit four times in a row, so restarting is suspended. Your chat and queued messages are kept.`)),O(n.detail)]};case`resumeFailed`:return{title:e(`This chat could not be resumed`),body:[j(e(`Claude still has its history. Try again in a moment, or start a new chat.`)),O(n.detail)]};case`signedOut`:return{title:e(`Sign in to Claude Code`),body:[j(e(`Claude Code is signed out. Run this in a terminal; the panel never sees your credentials.`)),M(i),P(n.command),N(n.path)]};case`trust`:return{title:n.changed?e(`This project’s commands have changed`):e(`This project has commands of its own`),body:[j(e(`The project’s Claude configuration would run or change the following on your computer, without asking again. Load them only if you trust where the project came from.`)),n.commands.map(dt)]}}}var j=e=>n`<p>${e}</p>`,M=t=>t===`windows`?n`<p class="muted">${e(`Use PowerShell.`)}</p>`:r,N=r=>n`<p class="muted">${e(t`In use: ${r}`)}</p>`,lt=n=>j(e(t`There is no program at ${n}. Correct or clear the Claude Code path in Settings.`)),P=e=>n`<div class="command inset">
    <code class="verbatim">${e}</code>
    <ap-copy-button .text=${e}></ap-copy-button>
  </div>`;function F(t){let r=t===`windows`?[j(e(`To install it, run this in PowerShell:`)),P(`irm https://claude.ai/install.ps1 | iex`)]:[j(e(`To install it, run this in a terminal:`)),P(`curl -fsSL https://claude.ai/install.sh | bash`)];return n`${r}
    <p>
      ${e(`If it is installed somewhere else, enter its path in Settings.`)}
      <a href=${ot} target="_blank" rel="noopener noreferrer"
        >${e(`Installation guide`)}</a
      >
    </p>`}function ut(t){return t.length===0?r:n`<details>
    <summary>${e(`Places searched`)}</summary>
    ${O(t.join(`
`))}
  </details>`}function dt({file:e,kind:t,name:r,command:i}){return n`<div>
    <p>
      <b>${st[t]()}</b> ${b(r)} <span class="muted">${b(e)}</span>
    </p>
    <pre class="verbatim inset">${b(i)}</pre>
  </div>`}var I=class extends h{constructor(...e){super(...e),this.attempt=null,this.clicks=new A(this)}static{this.styles=[S,ee,i`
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
    `]}willUpdate(){let{summary:e,active:t}=this.panel.view,n=e.get()?.setup;n||(this.attempt=null),this.clicks.showing(n?.kind===`trust`&&n.fingerprint,t.get())}render(){let e=this.panel.view.summary.get();if(!e?.setup)return r;let{setup:t,host:i}=e,{title:a,body:o}=ct(t,i.platform);return n`<section class="card" aria-labelledby="title">
      <div class="card-head">
        ${w(t.kind===`trust`?`shield`:`warning`)}
        <h2 id="title" aria-live="polite">${a}</h2>
      </div>
      <div class="card-body" tabindex="0">${o}</div>
      ${this.clicks.notice()}
      <div class="actions">${this.actions(t)}</div>
    </section>`}async tryAgain(){let e=this.attempt={at:null},t=await this.panel.act({type:`checkAgain`});this.attempt===e&&(this.attempt=t?{at:new Date}:null)}attemptState(){if(!this.attempt)return r;if(!this.attempt.at)return e(`Trying…`);let n=this.attempt.at.toLocaleTimeString(this.panel.appearance.get().language);return e(t`Last tried at ${n}`)}actions(t){let i=!this.panel.view.active.get();if(t.kind!==`trust`){let a=t.kind===`suspended`||t.kind===`resumeFailed`;return n`<span class="muted" role="status">${this.attemptState()}</span>
        ${a?r:n`<button @click=${()=>this.dispatchEvent(new et({name:`settings`,field:`cliPath`}))}>${e(`Set its path`)}</button>`}
        <button class="primary" ?disabled=${i} @click=${this.tryAgain}>
          ${e(a?`Retry`:`Check again`)}
        </button>`}let{fingerprint:a}=t,o=e=>this.clicks.listener(()=>{this.panel.act({type:`answerTrust`,fingerprint:a,load:e}),this.dispatchEvent(new g)});return te(a,n`<button ?disabled=${i} @click=${o(!1)}>${e(`Skip them`)}</button>
        <button ?disabled=${i} @click=${o(!0)}>${e(`Load them`)}</button>`)}};_([k()],I.prototype,`attempt`,void 0),I=_([c(`ap-setup-card`)],I);var en=e=>new RegExp(e.replace(/[\\^$.*+?()[\]{}|]/g,`\\$&`),`giu`);function tn(e){switch(e.kind){case`tool`:return[e.name,e.subject,e.diff?.path??``,...e.diff?.hunks.flat().map(({text:e})=>e)??[],...e.fields.map(({value:e})=>e),oe(e.output)];case`note`:return[e.detail];case`receipt`:return[...e.files,...e.changes.flatMap(e=>[e.object,e.property,e.oldValue??``,e.newValue??``]),...e.newErrors,...e.goneErrors];default:return[e.text]}}function L(e,t){let n=e=>e.match(t)?.length??0,r=n(tn(e).join(`
`));return e.kind===`text`||e.kind===`thinking`?Math.max(r,n(e.text.replace(/\*\*|`/g,``))):(e.kind===`tool`?e.agent?.rows??[]:[]).reduce((e,n)=>e+L(n,t),r)}var nn=`.for-screen-readers, .code-head, .output-head, .live-steps, .line-number, dt, button`,rn=2e3;function an(e,t){let n=document.createTreeWalker(e,NodeFilter.SHOW_TEXT),r=[],i=``;for(;n.nextNode();){let e=n.currentNode;e.parentElement?.closest(nn)||(r.push({node:e,start:i.length}),i+=e.data)}let a=0,o=t=>{for(;(r[a+1]?.start??1/0)<=t;)a++;let{node:n,start:i}=r[a]??{node:e,start:t};return[n,t-i]},s=[];for(let e of i.matchAll(t)){let t=new Range;t.setStart(...o(e.index));let[n,r]=o(e.index+e[0].length-1);if(t.setEnd(n,r+1),s.push(t)===rn)break}return s}function on(e,t){for(let n=e.startContainer.parentElement;n;n=n.parentElement){if(getComputedStyle(n).overflowY===`auto`){let t=e.getBoundingClientRect(),r=n.getBoundingClientRect();(t.top<r.top+28||t.bottom>r.bottom-28)&&(n.scrollTop+=t.top-r.top-r.height/3),(t.left<r.left||t.right>r.right)&&(n.scrollLeft+=t.left-r.left-28)}if(n===t)return}}var sn=`ap-tool-card, ap-thinking, ap-panel-message, ap-receipt`,cn=()=>new Promise(requestAnimationFrame),ln=class{constructor(e){this.transcript=e,this.search=null,this.repaint=0,this.observer=new MutationObserver(()=>{this.repaint||=requestAnimationFrame(()=>this.paint())})}clear(){this.search=null,this.observer.disconnect(),this.paint()}async show(e,t,n){let r=this.search={pattern:e,rows:t,current:n},{transcript:i}=this,a=async()=>(await cn(),this.search!==r);if(this.observer.observe(i.scroller,{childList:!0,characterData:!0,subtree:!0}),!this.rowElement(n.row)&&(i.goTo(n.row),await a()||await a()))return;let o=new Set;for(;this.openAround(n.row,e,o);)if(await a())return;for(let e=0;e<4;e++){let e=this.paint();if(e?on(e,i.scroller):this.rowElement(n.row)?.scrollIntoView({block:`nearest`}),i.holdWhatShows(),await a())return}}rowElement(e){return this.transcript.scroller.querySelector(`[data-row="${CSS.escape(e)}"]`)}openAround(e,t,n){let r=this.rowElement(e),i=r?.matches(`[data-folded]`)?r.closest(`ap-tool-run`):null,a=(i?[i]:[...r?.querySelectorAll(sn)??[]]).filter(e=>!n.has(e)&&(!e.row||L(e.row,t)>0));for(let e of a)n.add(e),e.expand();return a.length>0}paint(){this.repaint=0;let{search:e}=this,t=new Highlight,n;for(let r of e?this.transcript.scroller.querySelectorAll(`[data-row]`):[]){let i=r.getAttribute(`data-row`)??``;if(!e?.rows.has(i))continue;let a=an(r,e.pattern);for(let e of a)t.add(e);i===e.current.row&&(n=a[e.current.nth]??a.at(-1))}return CSS.highlights.set(`found`,t),CSS.highlights.set(`found-current`,Object.assign(new Highlight(...n?[n]:[]),{priority:1})),n}},R=class extends h{constructor(...e){super(...e),this.result=null}static{this.styles=[S,i`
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
    `]}focus(){this.field.focus(),this.field.select()}disconnectedCallback(){super.disconnectedCallback(),this.marker?.clear()}firstUpdated(){this.marker=new ln(this.transcript),this.focus()}render(){let{result:r}=this,i=r&&(r.total?e(t`${r.place} of ${r.total}`):e(`No matches`)),a=(e,t,i)=>n`<button
        class="flat tip"
        aria-label=${i}
        ?disabled=${!r}
        @click=${()=>this.search(e)}
      >
        ${w(t)}
      </button>`;return n`<div role="search">
      <input
        type="text"
        spellcheck="false"
        autocomplete="off"
        aria-label=${e(`Find in the conversation`)}
        placeholder=${e(`Find in the conversation`)}
        @input=${e=>e.isComposing||this.search(0)}
        @compositionend=${()=>this.search(0)}
        @keydown=${this.stepOnEnter}
      />
      <span class="count muted" aria-live="polite">${i}</span>
      ${a(-1,`up`,e(`Earlier match`))} ${a(1,`down`,e(`Later match`))}
      <button
        class="flat tip"
        aria-label=${e(`Close Find`)}
        @click=${()=>this.dispatchEvent(new Event(`close`))}
      >
        ${w(`close`)}
      </button>
    </div>`}stepOnEnter(e){e.key===`Enter`&&!a(e)&&this.search(e.shiftKey?1:-1)}search(e){let t=this.field.value,n=en(t),r=(t?this.panel.view.rows.get():[]).flatMap(e=>Array.from({length:L(e.get(),n)},(t,n)=>({row:e.id,nth:n}))),i=r.length,a=r.findIndex(({row:e,nth:t})=>e===this.current?.row&&t===this.current.nth),o=e===0||a<0?i-1:(a+e+i)%i;this.current=r[o],this.result=t?{place:o+1,total:i}:null,this.current?this.marker?.show(n,new Set(r.map(({row:e})=>e)),this.current):this.marker?.clear()}};_([m({attribute:!1})],R.prototype,`transcript`,void 0),_([s(`input`)],R.prototype,`field`,void 0),_([k()],R.prototype,`result`,void 0),R=_([c(`ap-find-bar`)],R);var z=i`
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
`,un=200,B=50,V=class extends h{constructor(...e){super(...e),this.search=``,this.shown=B,this.allPutAside=!1,this.entries=new x(this),this.lastExport=new x(this),this.wasActive=!1,this.timer=0}static{this.styles=[S,z,i`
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
    `]}disconnectedCallback(){super.disconnectedCallback(),clearTimeout(this.timer)}willUpdate(){let e=this.panel.view.active.get();e&&!this.wasActive&&this.load(),this.wasActive=e}firstUpdated(){this.renderRoot.querySelector(`input`)?.focus()}render(){let{active:t,rows:r}=this.panel.view;return n`<h2>${e(`History`)}</h2>
      <div class="actions tools">
        <input
          type="text"
          spellcheck="false"
          autocomplete="off"
          aria-label=${e(`Search conversations`)}
          placeholder=${e(`Search conversations`)}
          @input=${this.onInput}
        />
        <button ?disabled=${!t.get()||!r.get().length} @click=${()=>this.export(null)}>
          ${w(`download`)}${e(`Export this chat`)}
        </button>
      </div>
      ${this.exportOutcome(null)} ${this.putAside()}
      <h3>${this.search?e(`Search results`):e(`All conversations`)}</h3>
      <div aria-live="polite">${this.listState()}</div>
      ${this.list()}`}putAside(){let i=this.search.toLowerCase(),a=e=>this.panel.drafts.get(e),o=(this.panel.view.summary.get()?.recent??[]).filter(({id:e,title:t})=>`${t}
${a(e).text}`.toLowerCase().includes(i));if(!o.length)return r;let s=new Set(this.entries.value?.map(({title:e})=>e)),c=o.filter(({id:e,title:t})=>this.allPutAside||!ae(a(e))||t&&!s.has(t)),l=o.length-c.length,u=n`<button class="flat small" @click=${()=>this.allPutAside=!0}>
      ${w(`down`)}${e(t`Show ${l} more`)}
    </button>`;return n`<h3>${e(`Put aside in this panel`)}</h3>
      <ap-recent-chats .panel=${this.panel} .chats=${c}></ap-recent-chats>
      ${l?u:r}`}listState(){let{value:r,error:i,loading:a}=this.entries,o=e=>n`<p class="muted none">${e}</p>`;return this.panel.view.active.get()?i===null?a&&!r?.length?C():r?.length?n`<p class="for-screen-readers">${e(t`Conversations: ${r.length}`)}</p>`:o(this.search?e(`No conversation holds this text.`):e(`None yet. This project’s conversations are listed here, including those begun in a terminal.`)):T(e(`The history could not be read.`),i,()=>this.load()):o(e(`They are listed once the panel is connected.`))}list(){let i=this.entries.value??[],a=Math.min(B,i.length-this.shown),o=n`<button class="flat small" @click=${()=>this.shown+=a}>
      ${w(`down`)}${e(t`Show ${a} more`)}
    </button>`;return n`<ul class="plain-list" aria-busy=${this.entries.loading}>
        ${ie(i.slice(0,this.shown),({sessionId:e})=>e,e=>this.entry(e))}
      </ul>
      ${a>0?o:r}`}entry({sessionId:i,title:a,modifiedAt:o,excerpt:s,current:c}){let l=!this.panel.view.active.get(),u=a||e(`Untitled chat`);return n`<li>
      <div class="entry">
        <button class="flat open" aria-current=${c} ?disabled=${l} @click=${()=>this.dispatchEvent(c?new g:new se({type:`openSession`,sessionId:i}))}>
          <span class="ellipsis">${u}</span>
          <span class="hint ${c?`current`:``}"
            >${c?e(`Open now`):tt(o)}</span
          >
          ${s?n`<span class="hint excerpt">${s}</span>`:r}
        </button>
        <button
          class="flat"
          aria-label=${e(t`Export ${u}`)}
          ?disabled=${l}
          @click=${()=>this.export(i)}
        >
          ${w(`download`)}
        </button>
      </div>
      ${this.exportOutcome(i)}
    </li>`}exportOutcome(i){if(i!==this.exported)return r;let{value:a,error:o}=this.lastExport;return o===null?n`<div aria-live="polite">
      ${a&&!this.lastExport.loading?(({path:r,markdown:i})=>v(`info`,n`<p>${e(t`Saved as Markdown in ${r}`)}</p>
          <div class="actions">
            <ap-copy-button .text=${i} .label=${e(`Copy the Markdown`)}></ap-copy-button>
          </div>`))(a):C()}
    </div>`:T(e(`The conversation could not be exported.`),o,()=>this.export(i))}onInput({target:e}){clearTimeout(this.timer),this.timer=window.setTimeout(()=>{this.search=e.value.trim().toWellFormed(),this.shown=B,this.load()},un)}load(){this.entries.follow(this.panel.worker.query(`history`,{search:this.search}))}export(e){this.exported=e,this.lastExport.follow(this.panel.worker.query(`exportChat`,{sessionId:e}))}};_([k()],V.prototype,`search`,void 0),_([k()],V.prototype,`shown`,void 0),_([k()],V.prototype,`allPutAside`,void 0),V=_([c(`ap-history-page`)],V);var H=class extends de{renderSummary(){let{path:t,action:i,diff:a}=this.file;return n`<b class=${i}>${e(i===`delete`?`Delete`:`Restore`)}</b>
      <span class="verbatim path">${b(t)}</span>
      ${a?o(a):r}`}renderBody(){let{diff:t}=this.file;return n`<div class="file-diff" tabindex="0">
      ${t?ne(t):n`<p class="diff-aside">${e(`It is not text, so the change is not shown.`)}</p>`}
    </div>`}};_([m({attribute:!1})],H.prototype,`file`,void 0),H=_([c(`ap-rewind-file`)],H);var dn=i`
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
  }

  .file-diff {
    max-height: 260px;
    overflow-y: auto;
    background: var(--code);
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
`,U={both:()=>e(`Files and conversation`),conversation:()=>e(`Conversation only`),files:()=>e(`Files only`)},er={shell:()=>e(`Shell command`),unityTool:()=>e(`Unity tool`),otherTool:()=>e(`Other tool`),notSaved:()=>e(`No earlier copy`)};function tr({files:e,canRewindConversation:t}){return t?e.length?[`both`,`conversation`,`files`]:[`conversation`]:e.length?[`files`]:[]}var W=class extends h{constructor(...e){super(...e),this.chosen=null,this.overwrite=[],this.preview=new x(this),this.clicks=new A(this),this.wasBusy=!1}static{this.styles=[S,D,z,re,dn]}willUpdate(e){let t=this.panel.view.busy.get();(e.has(`message`)||this.wasBusy&&!t)&&this.load(),this.wasBusy=t,this.clicks.showing(this.message.id,this.preview.loading)}render(){let{value:t,error:i,loading:a}=this.preview,{text:o,attachments:s}=this.message;return n`<h2>${e(`Rewind to before this message`)}</h2>
      <p class="message verbatim">${o.slice(0,600)||s?.[0]?.label}</p>
      ${i===null?r:T(e(`The rewind could not be previewed.`),i,()=>this.load())}
      ${a?C():t&&this.form(t)}`}form(t){let r=tr(t),i=r.find(e=>e===this.chosen)??r[0],a=e=>n`<label class="option">
        <input
          type="radio"
          name="scope"
          .checked=${e===i}
          ?disabled=${!r.includes(e)}
          @change=${()=>this.chosen=e}
        />
        ${U[e]()}
      </label>`,o=i===`both`||i===`files`;return n`<div role="radiogroup" aria-label=${e(`What to rewind`)}>
        ${Object.keys(U).map(a)}
      </div>
      <h3>${e(`Conversation`)}</h3>
      <p>${nr(t,i)}</p>
      <h3>${e(`Files`)}</h3>
      ${o?t.files.map(e=>this.file(e)):n`<p>${t.files.length?e(`They stay as they are.`):e(`There are no file changes to take back.`)}</p>`}
      ${rr(t)} ${this.decision(t,i)}`}file(t){let{path:i,editedSince:a}=t,o=n`<label class="option">
      <input type="checkbox" .checked=${this.overwrite.includes(i)} @change=${({target:e})=>{let t=this.overwrite.filter(e=>e!==i);this.overwrite=e.checked?[...t,i]:t}} />
      ${e(`Edited since Claude wrote it. Discard those edits too`)}
      <span class="for-screen-readers">${E(i)}</span>
    </label>`;return n`<div class="file">
      <ap-rewind-file .file=${t}></ap-rewind-file>${a?o:r}
    </div>`}decision({files:r},i){let{active:a,busy:o}=this.panel.view,s=r.filter(({path:e,editedSince:t})=>t&&!this.overwrite.includes(e)).length,c=!i||i===`files`&&s===r.length,l=[s&&i!==`conversation`?e(t`Edited files that are left alone: ${s}.`):``,o.get()?e(`The running turn is stopped first.`):``];return n`<div class="decision">
      ${this.clicks.notice()}
      <div class="actions">
        <p class="hint" aria-live="polite">${l.join(` `)}</p>
        <div class="actions">
          <button @click=${()=>this.dispatchEvent(new g)}>${e(`Cancel`)}</button>
          <button
            class="primary"
            ?disabled=${c||!a.get()}
            @click=${this.clicks.listener(()=>this.rewind(i))}
          >
            ${e(`Rewind`)}
          </button>
        </div>
      </div>
    </div>`}rewind(e){let{panel:t,message:n}=this,r=e!==`conversation`,i=e!==`files`;i&&t.rewound.expect(n),t.act({type:`rewind`,message:n.id,files:r,conversation:i,overwrite:r?this.overwrite:[]}),this.dispatchEvent(new g),this.dispatchEvent(new nt)}load(){this.overwrite=[],this.preview.follow(this.panel.worker.query(`previewRewind`,{message:this.message.id}))}};_([m({attribute:!1})],W.prototype,`message`,void 0),_([k()],W.prototype,`chosen`,void 0),_([k()],W.prototype,`overwrite`,void 0),W=_([c(`ap-rewind-page`)],W);function nr({canRewindConversation:n,messages:r},i){return e(n?i===`files`?`It stays as it is.`:r===1?`This message and all after it are removed. It returns to the message field.`:t`${r} of your messages and their answers are removed. This one returns to the message field.`:`It cannot be rewound this far: Claude no longer has this message, as after /compact or /clear.`)}function rr({notUndone:t}){return t.length?n`<h3>${e(`What a rewind cannot undo`)}</h3>
    <ul class="not-undone">
      ${t.map(({kind:e,detail:t})=>n`<li><span class="muted">${er[e]()}:</span> <code>${b(t)}</code></li>`)}
    </ul>`:r}var ir={pending:[`pending`,()=>e(`To do`)],in_progress:[`running`,()=>e(`In progress`)],completed:[`done`,()=>e(`Done`)]},G=class extends h{static{this.styles=[S,D,i`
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
    `]}render(){let i=this.panel.view.summary.get()?.session.tasks??[];if(!i.length)return r;let a=i.filter(({status:e})=>e===`completed`).length,o=i.find(({status:e})=>e===`in_progress`);return n`<details>
      <summary>
        ${w(`chevron`)}${w(`plan`)}<b>${e(t`Tasks ${a}/${i.length}`)}</b>
        <span class="ellipsis muted">${o?.subject}</span>
      </summary>
      <ul class="plain-list" tabindex="0" aria-label=${e(`Tasks`)}>
        ${i.map(ar)}
      </ul>
    </details>`}};G=_([c(`ap-task-list`)],G);function ar({subject:e,status:t}){let[r,i]=ir[t];return n`<li class=${t}>
    ${w(r)}<span class="for-screen-readers">${i()}:</span> ${e}
  </li>`}var or=new Map([[`five_hour`,()=>e(`5-hour limit`)],[`seven_day`,()=>e(`Weekly limit`)],[`seven_day_opus`,()=>e(`Weekly limit for Opus`)],[`seven_day_sonnet`,()=>e(`Weekly limit for Sonnet`)],[`overage`,()=>e(`Extra usage`)]]),sr=new Map([[`connected`,[`good`,()=>e(`Connected`)]],[`failed`,[`bad`,()=>e(`Failed`)]],[`needs-auth`,[`attention`,()=>e(`Needs sign-in`)]],[`pending`,[``,()=>e(`Connecting…`)]],[`disabled`,[``,()=>e(`Off`)]]]),K=(e,t,r=``)=>n`<p class="fact"><span>${e}</span> <b class=${r}>${t}</b></p>`,q=e=>n`<p class="hint">${e}</p>`,J=class extends h{static{this.styles=[S,z,i`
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
    `]}render(){let t=this.panel.view.summary.get()?.session,r=q(e(`This shows after Claude’s first answer.`));return n`<h2>${e(`Usage`)}</h2>
      <h3>${e(`Context`)}</h3>
      ${t?.context?cr(t.context):r}
      <h3>${e(`This conversation`)}</h3>
      ${t?.usage?lr(t.usage):r}
      <h3>${e(`Rate limits`)}</h3>
      ${t?.rateLimits.length?t.rateLimits.map(ur):q(e(`None has been reported.`))}
      <h3>${e(`MCP servers`)}</h3>
      ${dr(t?.mcpServers??[])}`}};J=_([c(`ap-usage-page`)],J);function cr({tokens:n,limit:r}){let i=n/(r||1);return[K(e(t`${d(n)} of ${d(r)} tokens`),u(i)),y(i,i>=ce),q(e(`When it fills up, earlier messages are summarised. Send /compact to do that now.`))]}var lr=({inputTokens:t,outputTokens:n,costUsd:r})=>[K(e(`Input tokens`),d(t)),K(e(`Output tokens`),d(n)),K(e(`Estimated cost`),`$${r.toFixed(r>0&&r<.01?4:2)}`),q(e(`Claude Code’s estimate at API prices. A subscription is not billed by it.`))];function ur({kind:n,status:i,used:a,resetsAt:o}){let[s,c]={allowed:[``,a===null?e(`Within the limit`):``],warning:[`attention`,e(`Nearly reached`)],rejected:[`bad`,e(`Reached`)]}[i],l=[c,a===null?``:u(a)].filter(Boolean).join(` · `);return[K(or.get(n)?.()??n,l,s),a===null?r:y(a,i!==`allowed`),o===null?r:q(e(t`Resets: ${tt(o)}`))]}function dr(t){if(!t.length)return q(e(`None besides the panel’s own Unity tools.`));let n=t.some(({status:e})=>e===`failed`||e===`needs-auth`);return[t.map(({name:e,status:t})=>{let[n,r]=sr.get(t)??[``,()=>t];return K(e,r(),n)}),n?q(e(`To sign in or see why one failed, run claude in a terminal and enter /mcp.`)):r]}var Y=(e,t)=>n`<div class="setting">
    <span class="label">${e}</span>
    <div>${t}</div>
  </div>`;function X(e,{key:t,label:i,hint:a},o,s=r){return n`<div
    class="setting"
    role="radiogroup"
    aria-labelledby=${t}
    aria-describedby="${t}-hint"
  >
    <span id=${t} class="label">${i}</span>
    <div>
      ${o.map(([i,a,o])=>n`<label class="option">
        <input
          type="radio"
          name=${t}
          aria-describedby=${o?`${t}-${i}`:r}
          .value=${i}
          @change=${()=>e({[t]:i})}
        />
        ${a}
      </label>
      ${o?n`<p id="${t}-${i}" class="hint meaning">${o}</p>`:r}`)} ${s}
      <p id="${t}-hint" class="hint">${a}</p>
    </div>
  </div>`}function ei(e,{key:t,label:i,hint:a},o=r){return n`<label class="option">
      <input type="checkbox" name=${t} aria-describedby="${t}-hint" @change=${({target:n})=>e({[t]:n.checked})} />
      ${i}
    </label>
    <p id="${t}-hint" class="hint meaning">${o}${a}</p>`}var ti=(e,t)=>ei(e,t,w(`warning`));function ni(t,{key:i,label:a,hint:o},s,c=r){return n`<div class="setting">
    <label for=${i} class="label">${a}</label>
    <div>
      <input
        id=${i}
        type="text"
        spellcheck="false"
        autocomplete="off"
        aria-describedby="${i}-hint"
        placeholder=${e(`Found automatically`)}
        .value=${s}
        @change=${({target:e})=>t({[i]:e.value.trim().toWellFormed()})}
      />
      <p id="${i}-hint" class="hint">${o}</p>
      ${c}
    </div>
  </div>`}function Z(e,t){return t===null?r:v(`error`,n`<p>${e}</p>
      ${O(t)}`)}function ri({allowRules:i,rulesError:a},o){let s=n`<p class="hint">
    ${e(`Removing a rule that lasts until Claude Code restarts ends all such rules, once no turn is running.`)}
  </p>`,c=e(i?`None. “Always allow” on a card adds one.`:`Loading…`),u=a===null?n`<p class="value">${c}</p>`:r;return Y(e(`Always-allow rules`),n`<div role="alert">
        ${Z(e(`The rules could not be read or changed.`),a)}
      </div>
      ${i?.length?function(i,a){return n`<ul class="rules">
    ${ie(i,({rule:e,scope:t,file:n})=>JSON.stringify([e,t,n]),(i,o)=>function(i,a,o){let{rule:s,scope:c,file:u,removable:d}=i,f=n`<button
    aria-label=${e(t`Remove ${E(s)}`)}
    aria-describedby=${a}
    @click=${e=>it(e)||o(i)}
  >
    ${e(`Remove`)}
  </button>`;return n`<li class="inset">
    <div>
      <code class="verbatim">${b(s)}</code>
      <p id=${a} class="hint">
        ${l[c]()}${u===null?r:n` · ${b(u)}`}
      </p>
      ${d?r:n`<p class="hint">${e(`It cannot be removed here.`)}</p>`}
    </div>
    ${d?f:r}
  </li>`}(i,`rule-source-${o}`,a))}
  </ul>`}(i,o):u}
      ${i?.some(({scope:e})=>e===`session`)?s:r}`)}var Q={ask:()=>[e(`None: always ask`),e(`Everything that Claude Code asks about gets a card.`)],readOnly:()=>[e(`Unity tools that only read`),e(`Claude may look at the editor and its logs without asking.`)],undoable:()=>[e(`Unity tools that can be undone`),e(`Also changes that Unity’s Undo takes back.`)],unity:()=>[e(`Every Unity tool`),e(`Also what cannot be undone, such as committing scripts and compiling.`)],all:()=>[e(`Every tool`),e(`Also file edits and shell commands. Questions, plans, safety checks and your “ask” rules still get a card.`)]},ii=e=>e===`unity`||e===`all`,ai=(t,n)=>X(t,{key:`autoApprove`,label:e(`Approve automatically`),hint:e(`Takes effect from the next tool call.`)},Object.keys(Q).map(e=>[e,...Q[e]()]),n);function oi(i,a,o){let[s]=Q[i](),c=n`<div role="alert">
      <p id="level-question"><b>${e(t`Turn on “${s}”?`)}</b></p>
      <p>
        ${e(`This lets Claude commit, and so run, code in the editor without asking you.`)}
        ${i===`all`?e(`It may also run shell commands and change files on this computer.`):r}
      </p>
    </div>
    ${a.notice()}
    <div class="actions">
      <button @click=${a.listener(()=>o(!0))}>${e(`Turn on`)}</button>
      <button @click=${()=>o(!1)}>${e(`Cancel`)}</button>
    </div>`;return n`<div class="level-confirmation" role="group" aria-labelledby="level-question">
    ${v(`warning`,c)}
  </div>`}var si=t=>Y(e(`Scripts`),ei(t,{key:`scriptGate`,label:e(`Script gate`),hint:e(`Claude’s scripts are compiled before Unity sees them, and direct writes to scripts are refused. Refusals follow this setting at once; Claude Code restarts when idle to learn of it.`)}));function ci(t,i){return t===null?r:Y(e(`Permission mode`),n`<p class="value" aria-live="polite">${f(t)}</p>
      ${t==="default"?r:n`<button @click=${i}>${e(`Reset to default`)}</button>`}`)}var li=class extends ue{constructor(...e){super(...e),this.report=new x(this)}render(){let{value:t,error:i,loading:a}=this.report,o=a?void 0:t;return n`<div class="actions">
        <button @click=${this.create}>${e(`Create a report`)}</button>
        ${o?n`<ap-copy-button .text=${o} .label=${e(`Copy the report`)}></ap-copy-button>`:r}
      </div>
      <p class="hint">
        ${e(`To paste into a bug report. It holds no secrets, messages or user name.`)}
      </p>
      <div aria-live="polite">
        ${a?C():Z(e(`The report could not be created.`),i)}
      </div>
      ${o?n`<pre class="verbatim inset report" tabindex="0">${o}</pre>`:r}`}create(){let e=at(this)?.worker.query(`diagnostics`,{});e&&this.report.follow(e)}};li=_([c(`ap-diagnostics-report`)],li);var ui=(t,n,{platform:r})=>[X(t,{key:`language`,label:e(`Language`),hint:e(`Takes effect at once.`)},[[`auto`,e(`Automatic`)],[`en`,`English`],[`ja`,`日本語`]]),di(t,n.fontSize),X(t,{key:`sendKey`,label:e(`Key that sends`),hint:e(`Takes effect at once.`)},[[`enter`,`Enter`],[`ctrlEnter`,r===`macos`?`Cmd+Enter`:`Ctrl+Enter`]])];function di(t,r){let i=(e,i,a)=>{let o=r+e,s=o>=rt.smallest&&o<=rt.largest;return n`<button
      aria-label=${a}
      aria-disabled=${!s}
      @click=${()=>s&&t({fontSize:o})}
    >
      ${w(i)}
    </button>`};return Y(e(`Font size`),n`<div class="actions">
        ${i(-1,`minus`,e(`Smaller text`))}
        <span aria-live="polite">${r} px</span> ${i(1,`plus`,e(`Larger text`))}
      </div>
      <p class="hint">${e(`Of the chat’s text. Takes effect at once.`)}</p>`)}function ea(r,i){return n`<div class="setting">
    <label for="instructions" class="label">${e(`Standing instructions`)}</label>
    <div>
      <textarea
        id="instructions"
        rows="4"
        maxlength=${p}
        spellcheck="false"
        aria-describedby="instructions-hint"
        placeholder=${e(`For example: we use URP and the new Input System.`)}
        .value=${i}
        @change=${({target:e})=>r({instructions:e.value.toWellFormed()})}
      ></textarea>
      <p id="instructions-hint" class="hint">
        ${e(t`Given to Claude in every chat of this project, up to ${d(p)} characters.`)}
        ${e(`Takes effect the next time Claude Code starts.`)}
      </p>
    </div>
  </div>`}var ta=(i,{settings:a,cli:o})=>[ni(i,{key:`cliPath`,label:e(`Claude Code path`),hint:e(`Takes effect the next time Claude Code starts.`)},a.cliPath,o?n`<p class="hint">${e(t`In use: version ${o.version}, ${o.path}`)}</p>`:r),ni(i,{key:`browserPath`,label:e(`Browser path`),hint:e(`The Edge, Chrome or Chromium that draws the Unity window. Takes effect the next time it starts.`)},a.browserPath)],na={untouched:()=>e(`A running turn is not affected by entering Play mode.`),keptThroughReload:()=>e(`A running turn carries on through that reload.`),interrupted:()=>e(`A running turn is interrupted by that reload, because Claude Code is set to restart.`)};function ra({control:t,options:n,reloadsDomain:r,reloadsScene:i}){if(t===`dropdown`)return[[`When entering Play Mode`,r?i?`Reload Domain and Scene`:`Reload Domain only`:i?`Reload Scene only`:`Do not reload Domain or Scene`]];let a=t=>e(t?`On`:`Off`),o=[`Enter Play Mode Options`,a(n.enabled)];return n.enabled?[o,[`Reload Domain`,a(r)],[`Reload Scene`,a(i)]]:[o]}var ia=t=>n`<dl class="unity-controls inset">
      ${ra(t).map(([e,t])=>n`<div>
            <dt lang="en">${e}</dt>
            <dd>${t}</dd>
          </div>`)}
    </dl>
    <p>
      ${t.reloadsDomain?e(`Entering Play mode reloads the domain.`):e(`Entering Play mode does not reload the domain.`)}
      ${na[t.turn]()}
    </p>`;function aa(t,r){let i=n`<p>${e(`This project’s options show here once Unity is connected.`)}</p>`;return Y(e(`Play mode`),n`<div class="play-mode" aria-live="polite">${t?ia(t):i}</div>
      <p class="hint">
        ${e(`Leaving Play mode normally does not reload the domain. Recompiling scripts always does, whatever these options say. The panel never changes them.`)}
      </p>
      <button class="link" ?disabled=${!t} @click=${r}>
        ${e(`Open Project Settings > Editor`)}
      </button>`)}var oa=t=>[X(t,{key:`onReload`,label:e(`When Unity reloads`),hint:e(`Takes effect from the next domain reload.`)},[[`keep`,e(`Keep Claude Code running`),e(`The turn carries on, and permission requests stay open. Unity tools wait until Unity is back.`)],[`restart`,e(`Restart Claude Code`),e(`The conversation is resumed, but a running turn is interrupted and its permission requests are dropped.`)]]),Y(e(`Auto-continue`),n`${ti(t,{key:`autoContinueAfterCompile`,label:e(`After a compile`),hint:e(`Sends the compile result if a turn committed scripts and ended before it was known. Claude may then change more files and use more tokens while you are away.`)})}
      ${ti(t,{key:`autoContinueInterruptedTurn`,label:e(`After an interruption`),hint:e(`Continues an interrupted turn without asking you. Claude may repeat a step that had already taken effect, or cause the same interruption again.`)})}
      <p class="hint">
        ${e(`Neither has a limit on how often it chains. The compile chain ends when a turn commits nothing. Both end when Claude Code is suspended or you press Stop.`)}
      </p>`)],sa=i`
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
`,$=class extends h{constructor(...e){super(...e),this.opened={},this.saveError=null,this.unsaved={},this.unconfirmed=null,this.clicks=new A(this),this.rulesAskedFor=!1}static{this.styles=[S,sa]}willUpdate(){this.clicks.showing(this.unconfirmed)}render(){let t=this.panel.view.summary.get(),r=e(`These can be changed once the panel is connected.`);return n`<h2>${e(`Settings`)}</h2>
      ${t?this.form(t):v(`info`,r)}`}updated(e){let t=this.panel.view.active.get();t&&!this.rulesAskedFor&&this.panel.act({type:`listRules`}),this.rulesAskedFor=t,e.has(`opened`)&&this.opened.field&&this.renderRoot.querySelector(`#${this.opened.field}`)?.focus(),e.has(`unconfirmed`)&&this.renderRoot.querySelector(`.level-confirmation`)?.scrollIntoView({block:`nearest`});let n={...this.panel.view.summary.get()?.settings,...this.unsaved};for(let e of this.renderRoot.querySelectorAll(`.option input`))e.checked=n[e.name]===(e.type!==`radio`||e.value)}form(i){let a=e=>void this.save(e),o=()=>void this.panel.act({type:`openPlayModeSettings`}),s=i.host.settingsFile,c=e(t`Some or all of the panel’s settings file could not be used, so cautious values apply in its place. The file is kept: ${s}`);return n`<div role="alert">
        ${Z(c,i.settingsError)}
        ${Z(e(`The change could not be saved.`),this.saveError)}
      </div>
      <fieldset ?disabled=${!this.panel.view.active.get()}>
        ${ui(a,{...i.settings,...this.unsaved},i.host)}
        ${this.permissions(a,i)} ${ea(a,i.settings.instructions)}
        ${oa(a)} ${aa(i.playMode,o)}
        ${ta(a,i)} ${this.projectCommands(i.projectCommands)}
      </fieldset>
      ${Y(e(`Diagnostics`),n`<ap-diagnostics-report></ap-diagnostics-report>`)}
      ${this.panel.surface===`window`?this.openInBrowser():r}`}permissions(e,t){let{unconfirmed:n,panel:i}=this;return[ai(t=>{this.unconfirmed=ii(t.autoApprove)?t.autoApprove:null,this.unconfirmed||e(t),this.requestUpdate()},n?(n=>oi(n,this.clicks,r=>{this.unconfirmed=null,r&&e({autoApprove:n});let i=r?n:t.settings.autoApprove;this.renderRoot.querySelector(`[value=${i}]`)?.focus()}))(n):r),ci(t.permissionMode,()=>void i.act({type:`setMode`,mode:`default`})),ri(t,({rule:e,file:t})=>void i.act({type:`removeRule`,rule:e,file:t})),si(e)]}projectCommands(t){return t===null?r:Y(e(`Project commands`),n`<p>
          ${e(t===`loaded`?`This project’s hooks and MCP servers are loaded.`:`This project’s hooks and MCP servers are skipped.`)}
        </p>
        <button @click=${()=>{this.panel.act({type:`reviewTrust`}),this.dispatchEvent(new g)}}>${e(`Review them`)}</button>`)}openInBrowser(){return Y(e(`Browser tab`),n`<button @click=${()=>this.panel.worker.ask(`openTab`)}>
          ${w(`external`)}${e(`Open in browser`)}
        </button>
        <p class="hint">${e(`For a screen reader or a second monitor.`)}</p>`)}async save(e){this.saveError=null;let t=this.unsaved={...this.unsaved,...e};try{await this.panel.worker.changeSettings(e)}catch(e){this.saveError=le(e)}this.unsaved===t&&(this.unsaved={})}};_([m({attribute:!1})],$.prototype,`opened`,void 0),_([k()],$.prototype,`saveError`,void 0),_([k()],$.prototype,`unsaved`,void 0),_([k()],$.prototype,`unconfirmed`,void 0),$=_([c(`ap-settings-page`)],$);