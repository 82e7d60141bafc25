// The page's side of the service worker. A new release waits until every tab is between rounds.
{
  // Absent without HTTPS or localhost, and reading it throws where site data is blocked.
  let workers;
  try {
    workers = navigator.serviceWorker;
  } catch {}
  let registration;
  let controlled = Boolean(workers?.controller);

  // Python keeps this true while a reload would interrupt no round.
  halfway.betweenRounds = false;

  halfway.offerUpdate = () => {
    if (registration?.waiting) registration.waiting.postMessage("take-over");
    else if (navigator.onLine) registration?.update().catch(() => {});
  };

  halfway.keepOffline = async () => {
    registration = await workers?.register("sw.js").catch(() => null);
    registration?.waiting?.postMessage("take-over");
    workers?.controller?.postMessage("refresh");
  };

  if (workers) {
    workers.onmessage = (event) => {
      const typing = document.getElementById("guess")?.value;
      event.ports[0]?.postMessage(halfway.betweenRounds && !typing && halfway.local.allSaved());
    };
    workers.oncontrollerchange = () => {
      if (controlled) location.reload();
      controlled = true;
    };
    // A release that cannot start must not keep the one that mends it waiting.
    new MutationObserver(() => {
      if (document.documentElement.dataset.state !== "failed") return;
      halfway.betweenRounds = true;
      if (controlled) halfway.keepOffline();
    }).observe(document.documentElement, { attributeFilter: ["data-state"] });
  }
}
