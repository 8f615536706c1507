// Maze Workbench starts every Java program through this class, and points the program's calls for the time and for chance at it.
//
// It takes both from the number in MAZE_SEED, so that a run repeats exactly and sleeping takes no time.
// With MAZE_TRACE=1 it also says where a run crashed or spent its time.
// It keeps to Java 8, and has no lambdas, which would slow every start.

package mazeworkbench;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.security.SecureRandom;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Calendar;
import java.util.Collections;
import java.util.Date;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ThreadLocalRandom;

public final class Harness implements Runnable, Thread.UncaughtExceptionHandler {
    private static final String MAIN_CLASS = "THE MAIN CLASS";

    private static final long SEED = setting("MAZE_SEED");
    private static final boolean IS_HURRIED = setting("MAZE_HURRY") != 0;
    private static final boolean IS_TRACING = setting("MAZE_TRACE") != 0;

    private static long setting(String name) {
        String value = System.getenv(name);
        return value == null ? 0 : Long.parseLong(value);
    }

    // Chance

    private static final SplittableRandom CHANCE = new SplittableRandom(SEED);
    private static final Random SHARED = newRandom();
    private static final ThreadLocal<Boolean> IS_SEEDED = new ThreadLocal<>();

    private static synchronized long draw() { return CHANCE.nextLong(); }

    public static Random newRandom() { return new Random(draw()); }

    public static SplittableRandom newSplittableRandom() { return new SplittableRandom(draw()); }

    public static SecureRandom newSecureRandom() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG"); // which takes nothing but its first seed
        random.setSeed(draw() | 1);
        return random;
    }

    public static double random() { return SHARED.nextDouble(); }

    public static void shuffle(List<?> list) { Collections.shuffle(list, SHARED); }

    public static ThreadLocalRandom current() throws Exception {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        if (IS_SEEDED.get() == null) {
            IS_SEEDED.set(true);
            Field seed = Thread.class.getDeclaredField("threadLocalRandomSeed");
            seed.setAccessible(true);
            seed.setLong(Thread.currentThread(), draw());
        }
        return random;
    }

    // The clock, in nanoseconds

    private static final long MICROSECOND = 1000;
    private static final long MILLISECOND = 1000 * MICROSECOND;
    private static final long SECOND = 1000 * MILLISECOND;

    private static long elapsed = CHANCE.nextLong(400 * MILLISECOND);
    private static long looks;

    private static synchronized void pass(long time) { elapsed += time; }

    // Time passes whenever the program looks at the clock, so that a loop which waits for it ends.
    public static synchronized long nanoTime() {
        looks++;
        if (IS_HURRIED) {
            pass(SECOND + MILLISECOND);
        } else if (looks <= 250) { // these give other seeds, and yet fall in one second, as in life
            pass(1013 * MICROSECOND + 7);
        } else {
            pass(20 * MICROSECOND);
        }
        return (1700000000 + 97 * (SEED % 2000000)) * SECOND + elapsed;
    }

    public static long currentTimeMillis() { return nanoTime() / MILLISECOND; }

    public static Date newDate() { return new Date(currentTimeMillis()); }

    public static Calendar getInstance() { return new Calendar.Builder().setInstant(currentTimeMillis()).build(); }

    public static Instant nowInstant() { return Instant.ofEpochSecond(0, nanoTime()); }

    public static LocalDateTime nowLocalDateTime() { return LocalDateTime.ofInstant(nowInstant(), ZoneId.systemDefault()); }

    public static LocalTime nowLocalTime() { return nowLocalDateTime().toLocalTime(); }

    public static void sleep(long milliseconds) throws InterruptedException {
        Thread.sleep(Math.min(milliseconds, 0)); // it still notices an interruption, or a time below zero
        pass(milliseconds * MILLISECOND);
    }

    // Traces. Each is a line on standard error, with tabs between its fields.

    private static final java.io.PrintStream ERRORS = System.err;

    private static void trace(String word, String name, String message, StackTraceElement[] stack) {
        Set<String> places = new LinkedHashSet<>();
        for (StackTraceElement frame : stack) {
            String type = frame.getClassName();
            String folder = type.substring(0, type.lastIndexOf('.') + 1).replace('.', '/');
            if (places.size() < 48) {
                places.add(folder + frame.getFileName() + ":" + frame.getLineNumber());
            }
        }
        String plain = message.replaceAll("\\s+", " ");
        plain = plain.substring(0, Math.min(plain.length(), 200));
        ERRORS.print("\1" + word + "\t" + name + "\t" + plain + "\t" + String.join("\t", places) + "\n");
        ERRORS.flush();
    }

    private static volatile boolean hasCrashed;
    private static byte[] spareMemory = new byte[1 << 20]; // for telling that there is no more

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        spareMemory = null;
        hasCrashed = true;
        if (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            error = error.getCause();
        }
        if (IS_TRACING) {
            trace("crash", error.getClass().getSimpleName(), error.getMessage() == null ? "" : error.getMessage(), error.getStackTrace());
        }
        ERRORS.println("Exception in thread \"" + thread.getName() + "\" " + error);
        int shown = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!frame.getClassName().matches("mazeworkbench.*|.*\\.reflect\\..*|java.lang.Thread") && shown++ < 10) {
                ERRORS.println("\tat " + frame);
            }
        }
    }

    // The program

    private final Method main;
    private final String[] arguments;

    private Harness(String[] arguments) throws Exception {
        Class<?> type = Class.forName(MAIN_CLASS, false, Harness.class.getClassLoader());
        Method found;
        try {
            found = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException none) {
            found = type.getDeclaredMethod("main"); // as Java 25 allows
        }
        found.setAccessible(true);
        this.main = found;
        this.arguments = arguments;
    }

    @Override
    public void run() {
        try {
            Object owner = null;
            if (!Modifier.isStatic(main.getModifiers())) {
                Constructor<?> constructor = main.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                owner = constructor.newInstance();
            }
            main.invoke(owner, main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
        } catch (InvocationTargetException wrapped) {
            uncaughtException(Thread.currentThread(), wrapped.getCause());
        } catch (Throwable error) {
            uncaughtException(Thread.currentThread(), error);
        }
    }

    public static void main(String[] arguments) throws Exception {
        Harness harness = new Harness(arguments);
        if (setting("MAZE_TRIAL") != 0) {
            return;
        }
        Thread.setDefaultUncaughtExceptionHandler(harness);
        // How deep a recursion fits into Java's own small stack differs from run to run.
        Thread program = new Thread(null, harness, "main", 32 << 20);
        program.start();
        program.join(500);
        for (int samples = 0; IS_TRACING && program.isAlive() && samples < 600; samples++) {
            if (program.getState() == Thread.State.RUNNABLE && !hasCrashed) {
                trace("sample", "", "", program.getStackTrace());
            }
            program.join(100);
        }
        program.join();
        if (hasCrashed) {
            System.exit(1);
        }
    }
}
