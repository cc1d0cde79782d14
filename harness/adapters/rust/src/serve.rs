use std::any::Any;
use std::io::{self, BufRead, Write};
use std::panic::{catch_unwind, AssertUnwindSafe};

use serde::Serialize;

use crate::protocol::{Op, Outcome, Reply, Request, Step};
use crate::records::Records;
use crate::{Case, Failure, Reloaded, Runtime, Value};

/// Speaks the protocol on stdin and stdout until stdin closes. `new_runtime` makes the kernel for each request.
///
/// Call it before you start a thread, as it sets an environment variable. On Unix, whatever else the process prints then
/// goes to stderr.
pub fn serve<R: Runtime>(new_runtime: impl Fn() -> R) -> io::Result<()> {
    let mut output = private_stdout()?;
    let mut records = Records::open()?;
    send(&mut output, &new_runtime().hello())?;
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        if line.trim_ascii().is_empty() {
            continue;
        }
        let reply = match serde_json::from_slice(&line) {
            Ok(request) => answer(request, &new_runtime, &mut records),
            Err(error) => Reply::Fault { id: None, fault: format!("the request cannot be read: {error}") },
        };
        // What was recorded after the last step belongs to no outcome.
        records.take()?;
        send(&mut output, &reply)?;
    }
    Ok(())
}

#[cfg(unix)]
fn private_stdout() -> io::Result<impl Write> {
    use std::os::fd::AsFd;
    let copy = io::stdout().as_fd().try_clone_to_owned()?;
    rustix::stdio::dup2_stdout(io::stderr())?;
    Ok(std::fs::File::from(copy))
}

#[cfg(not(unix))]
fn private_stdout() -> io::Result<impl Write> {
    Ok(io::stdout())
}

fn send(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}

fn answer<R: Runtime>(request: Request, new_runtime: impl Fn() -> R, records: &mut Records) -> Reply {
    let id = request.id;
    let attempt = AssertUnwindSafe(|| {
        let case = Case::open(&request).map_err(|error| error.to_string())?;
        let mut session = Session { runtime: new_runtime(), case: &case, is_running: false };
        let outcomes: Result<_, _> = request.steps.into_iter().map(|step| session.outcome(step, records)).collect();
        // The protocol does not report this stop.
        session.stop().ok();
        Ok(Reply::Answer { id, folder: case.folder.to_string_lossy().into(), outcomes: outcomes? })
    });
    catch_unwind(attempt)
        .unwrap_or_else(|panic| Err(format!("panicked: {}", text_of(&*panic))))
        .unwrap_or_else(|fault| Reply::Fault { id: Some(id), fault })
}

fn text_of(panic: &(dyn Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str);
    text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("with no message")
}

struct Session<'a, R> {
    runtime: R,
    case: &'a Case,
    is_running: bool,
}

impl<R: Runtime> Session<'_, R> {
    fn outcome(&mut self, step: Step, records: &mut Records) -> Result<Outcome, String> {
        let mut outcome = Outcome::default();
        match self.perform(step, &mut outcome) {
            Ok(()) => {}
            Err(Failure::Refused(error)) => outcome.error = Some(error),
            Err(Failure::Fault(fault)) => return Err(fault),
        }
        let records = records.take().map_err(|error| format!("the records cannot be read: {error}"))?;
        Ok(Outcome { records, logs: self.runtime.take_logs(), spans: self.runtime.take_spans(), ..outcome })
    }

    fn perform(&mut self, step: Step, outcome: &mut Outcome) -> Result<(), Failure> {
        let Step { op, file, analyse, name, inputs, form, files } = step;
        match (op, form) {
            (Op::Check, _) => outcome.diagnostics = Some(self.runtime.check(self.case, &self.case.path(&file)?)?),
            (Op::Start, _) => {
                self.stop().ok();
                self.runtime.start(self.case, &self.case.path(&file)?, analyse.unwrap_or(true))?;
                self.is_running = true;
            }
            _ if !self.is_running => outcome.skipped = true,
            (Op::Targets, _) => self.runtime.targets()?,
            (Op::Invoke, None) => outcome.value = Some(self.runtime.invoke(&name, inputs)?),
            (Op::Invoke, Some(_)) => outcome.text = Some(self.runtime.invoke_as_json(&name, inputs)?),
            (Op::Provide, None) => outcome.value = Some(self.runtime.provide(&name)?),
            (Op::Provide, Some(_)) => outcome.text = Some(self.runtime.provide_as_json(&name)?),
            (Op::Reload, _) => {
                self.case.write(&files)?;
                outcome.value = Some(value_of(self.runtime.reload()?));
            }
            (Op::Stop, _) => self.stop()?,
        }
        Ok(())
    }

    fn stop(&mut self) -> Result<(), Failure> {
        match std::mem::take(&mut self.is_running) {
            true => self.runtime.stop(),
            false => Ok(()),
        }
    }
}

fn value_of(Reloaded { reinitialized, removed, restart_required }: Reloaded) -> Value {
    let list = |names: Vec<String>| Value::List(names.into_iter().map(Value::String).collect());
    Value::object([
        ("reinitialized", list(reinitialized)),
        ("removed", list(removed)),
        ("restartRequired", Value::Bool(restart_required)),
    ])
}
