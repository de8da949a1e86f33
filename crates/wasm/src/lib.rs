//! The application, for the site's workers in `web/site`. Requests, responses and jobs cross as
//! JSON text, since JavaScript's numbers cannot hold a seed.

#![cfg(target_family = "wasm")]

mod home;
mod transfers;

use parlor_core::{Budget, Exhausted};
use parlor_play::wording::sentence;
use parlor_play::{App, Job, JobId, JobResult, Millis, Now, Order, Saving};
use parlor_store::Store;
use transfers::{Export, Upload};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn date() -> f64;

    /// Whatever runs jobs.
    pub type Jobs;
    #[wasm_bindgen(method)]
    fn start(this: &Jobs, id: f64, job: String);
    #[wasm_bindgen(method)]
    fn stop(this: &Jobs, id: f64);
}

fn now() -> Now {
    Now { steady: steady() as Millis, date: date() as Millis }
}

#[wasm_bindgen]
pub struct Parlor {
    app: App,
    jobs: Jobs,
}

#[wasm_bindgen]
impl Parlor {
    #[wasm_bindgen(constructor)]
    pub fn new(jobs: Jobs, entropy: u64) -> Self {
        Self { app: App::new(Some(Box::new(Store::new(home::Browser))), None, entropy), jobs }
    }

    pub fn handle(&mut self, request: &str) -> Result<String, JsError> {
        let response = self.app.handle(serde_json::from_str(request)?, now());
        self.follow_orders()?;
        Ok(serde_json::to_string(&response)?)
    }

    /// Does the next piece of the work on `upload`. It gives the response after the last.
    #[wasm_bindgen(js_name = uploadMore)]
    pub fn upload_more(&mut self, upload: &mut Upload) -> Result<Option<String>, JsError> {
        let response = self.app.upload_more(&mut upload.0, now());
        self.follow_orders()?;
        Ok(response.as_ref().map(serde_json::to_string).transpose()?)
    }

    #[wasm_bindgen(js_name = beginExport)]
    pub fn begin_export(&mut self) -> Result<Export, JsError> {
        self.app.begin_export().map(Export).map_err(|error| JsError::new(&sentence(&error)))
    }

    /// The next bytes of the file, or nothing after the last.
    #[wasm_bindgen(js_name = exportMore)]
    pub fn export_more(&mut self, export: &mut Export) -> Result<Option<Vec<u8>>, JsError> {
        self.app.export_more(&mut export.0).map_err(|error| JsError::new(&sentence(&error)))
    }

    #[wasm_bindgen(js_name = finishExport)]
    pub fn finish_export(&mut self, export: &Export) {
        self.app.finish_export(&export.0, now());
    }

    /// Takes in what [`run_job`] gave.
    pub fn deliver(&mut self, id: f64, result: &str) -> Result<(), JsError> {
        self.app.deliver(JobId(id as u64), serde_json::from_str(result)?, now());
        self.follow_orders()
    }

    /// Stores the moves that are waiting, if it can.
    pub fn retry(&mut self) {
        self.app.retry(now());
    }

    #[wasm_bindgen(getter, js_name = isSaved)]
    pub fn is_saved(&self) -> bool {
        self.app.saving() == Saving::Done
    }

    /// Closes the store's files, so that another tab can open them.
    #[wasm_bindgen(js_name = closeFiles)]
    pub fn close_files(&mut self) -> Result<(), JsError> {
        self.app.close_storage();
        home::close_files()
    }

    fn follow_orders(&mut self) -> Result<(), JsError> {
        for order in self.app.take_orders() {
            match order {
                Order::Start(id, job) => self.jobs.start(id.0 as f64, serde_json::to_string(&job)?),
                Order::Stop(id) => self.jobs.stop(id.0 as f64),
            }
        }
        Ok(())
    }
}

/// Runs a job with no deadline: it is stopped by ending its worker.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&serde_json::from_str::<Job>(job)?.run(&mut Budget::new()))?)
}

/// The result of a job whose worker broke down for `reason`, or with none, was ended for its time.
#[wasm_bindgen(js_name = failedJob)]
pub fn failed_job(reason: Option<String>) -> Result<String, JsError> {
    Ok(serde_json::to_string(&JobResult::failed(reason.unwrap_or(Exhausted::Time.to_string())))?)
}
