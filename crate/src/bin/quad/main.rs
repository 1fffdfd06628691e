fn main() -> std::process::ExitCode {
    quad_arcade::run()
}
