/** The part of the `WebAssembly` namespace that wasm-bindgen's glue uses. */
export type Engine = Pick<typeof WebAssembly, 'Instance' | 'Module' | 'instantiate'>;

/** wasm-bindgen's output, wrapped so that each call gives a copy with no instance yet. */
export type Glue = (
  engine: Engine,
) => ModuleExports & ((from: { module_or_path: object }) => Promise<WebAssembly.ModuleImports>);

/** Wasm as it travels: it has its operands set apart, and is gzipped, then base64-encoded. */
export interface Packed {
  wasm: string;
  layout: Layout;
}

export interface Layout {
  code: [start: number, end: number][];
  streams: [firstOpcode: number, lastOpcode: number, isAligned: boolean, start: number][];
}

export interface PackedModule extends Packed {
  glue: Glue;
}

/** A module that is ready to instantiate. A fallback asset arrives in this form. */
export interface CompiledModule {
  glue: Glue;
  engine: Engine;
  module: object;
}

/** A part as it travels: `wasm` holds its pieces one after another, and `pieces` their names and lengths. */
export interface PackedPart extends Packed {
  pieces: [string, number][];
}

/** A module's phrases in one language. `texts` is for `phrasebook::learn`. */
export interface Translation {
  language: string;
  texts: string;
}

export type Delivery = PackedModule | CompiledModule | PackedPart | Translation;

/** How a part arrives before its module asks for it. */
export type Early = 'embedded' | 'preloaded' | 'preloadedInFullscreen';

/** The file names of a module's assets. An embedded module has no `packed`; a quick build has no `fallback`. */
export interface ModuleAssets {
  packed?: string;
  fallback?: string;
  /** Empty for a module that is whole. */
  parts: Record<string, string>;
  /** By language. English has none. */
  translations: Record<string, string>;
}

/** The words of the shim's notices, by language, from `locales/`. */
export type Notices = Record<string, Record<'load' | 'crash' | 'old' | 'retry', string>>;

/** What packaging tells the shim about its component. */
export interface Build {
  /** The AMD name that SharePoint's loader waits for. */
  moduleId: string;
  /** AMD dependencies, as the component manifest's `scriptResources` names them. */
  dependencies: string[];
  alias: string;
  /** The data site that the package is stamped with: an address, or a path from the tenant's root. */
  siteUrl?: string;
  /** The name of the module that is mounted first, and that `embedded` holds. */
  first: string;
  embedded: PackedModule;
  /** Both are about the first module. */
  earlyParts: Record<string, Early>;
  embeddedParts: Record<string, PackedPart>;
  assets: Record<string, ModuleAssets>;
  notices: Notices;
  /** A web part's properties, by language. */
  pane?: Record<string, PaneField[]>;
}

/** A text box, or else a choice whose first is the default. */
export interface PaneField {
  name: string;
  label: string;
  description?: string;
  choices?: { key: string; text: string }[];
}

export interface ModuleExports {
  mount(root: HTMLElement, link: Link): Mounted;
}

/** One instance's way to its module's parts. */
export interface PartLoader {
  hasPart(part: string): boolean;
  /** Never rejects: `hasPart` tells how it went. */
  loadPart(part: string): Promise<void>;
}

/** An instance that has yet to be mounted. */
export interface Loaded extends ModuleExports {
  parts: PartLoader;
  translation?: Translation;
}

export type Load = (module: string, instance: Component) => Promise<Loaded>;

export interface Mounted {
  update(): void;
  free(): void;
}

/** All that a module gets from JavaScript. `copilot-host` is the other side. */
export interface Link extends PartLoader {
  alias: string;
  surface: 'copilot' | 'page';
  instance: Component;
  libraries: { copilot?: object; http?: object };
  siteUrl?: string;
  /** The `src` of the bundle's script. Empty if the host ran the bundle without one. */
  bundleUrl: string;
  /** `fallback` where the frame forbids wasm, and the module runs as JavaScript. */
  engine: 'wasm' | 'fallback';
  theme?: Theme;
  /** Only in Teams. It fires `link` when a sub-entity has arrived. */
  teams?: EventTarget & { takeSubEntity(): string | undefined; openLink(url: string): Promise<boolean> };
  handover?: string;
  /** Absent for English, which also stands in for a file that is late or does not load. */
  translation?: Translation;
  switchTo(module: string, handover: () => string): void;
  crashed(message: string): void;
}

export interface Theme {
  isInverted?: boolean;
  isHighContrast?: boolean;
}

/** What SharePoint hands to a web part in Teams. */
export interface TeamsSdk {
  context?: { theme?: string };
  teamsJs: {
    app: {
      getContext(): Promise<{ app: { theme?: string; userClickTime?: number }; page: { subPageId?: string | null } }>;
      registerOnThemeChangeHandler(handler: (theme: string) => void): void;
      openLink(url: string): Promise<void>;
    };
  };
}

/** The members of an SPFx component that the shim touches. */
export interface Component {
  context: {
    domElement: HTMLElement;
    pageContext?: { cultureInfo?: { currentUICultureName?: string } };
    sdks?: { microsoftTeams?: TeamsSdk };
  };
  hostContext?: { theme?: string; locale?: string; displayMode?: string };
  requestSizeChangeAsync?(width: number, height: number): Promise<unknown>;
}

declare class BaseComponent {
  context: Component['context'];
  properties: Record<string, unknown>;
  onInit(): Promise<void>;
  onDispose(): void;
}

declare class BaseCopilotComponent extends BaseComponent {
  onTeardown(reason?: string): Promise<void>;
}

export interface CopilotLibrary {
  BaseCopilotComponent: typeof BaseCopilotComponent;
}

export interface WebPartLibrary {
  BaseClientSideWebPart: typeof BaseComponent;
}

export type PaneLibrary = Record<'PropertyPaneTextField' | 'PropertyPaneChoiceGroup', (name: string, settings: object) => object>;

export interface LoaderLibrary {
  SPComponentLoader: { loadComponentById(id: string): Promise<PaneLibrary> };
}

declare global {
  /** The host's AMD loader. */
  function define<Libraries extends unknown[]>(
    id: string,
    dependencies: string[],
    factory: (...libraries: Libraries) => object,
  ): void;

  interface HTMLScriptElement {
    /** Where an asset leaves what it holds. */
    delivery?: Delivery;
  }
}
