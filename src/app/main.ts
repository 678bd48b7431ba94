import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import '../tokens.css';
import './base.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { followFolder } from './folder/folder.svelte.ts';
import { listenForCompanion } from './own/companion.ts';
import { workOffline } from './state/updates.svelte.ts';

mount(App, { target: document.body });
listenForCompanion();
followFolder();

// Where service workers are missing or blocked, the app still works online.
if (import.meta.env.PROD) workOffline().catch(() => {});
